//! Follows Lupe's corrections and buttons as a publisher would, and then asks a model of the registry.
//!
//! The model shares no code with the rules. It knows what Lupe cannot: the true login, and what is published.

use proptest::{prelude::*, sample::select, test_runner::RngSeed};
use serde_json::Value;

use super::testing::*;
use crate::{
    Input, LoginMethod,
    view::registry::{NextInput, Outcome},
};

const VERSIONS: [&str; 5] = ["1.2.0", "1.3.0", "1.4.0", "1.5.0", "1.6.0"];
const NAMES: [&str; 3] = ["io.github.AcmeCorp/tides", "io.github.acmecorp/tides", "io.github.other/tides"];
const ACCOUNT: &str = "AcmeCorp";

/// A project. Its package is published at each version up to its own, and listed at each one before that.
#[derive(Debug, Clone)]
struct Project {
    kind: &'static str,
    /// The name that each release proves, oldest first. The last is the one in the working copy.
    proofs: Vec<Option<&'static str>>,
}

impl Project {
    fn version(&self) -> &'static str {
        VERSIONS[self.proofs.len() - 1]
    }

    fn proof(&self) -> Option<&'static str> {
        *self.proofs.last().unwrap()
    }

    fn file(&self, input: Input) -> String {
        let version = self.version();
        match (input, self.kind) {
            (Input::Readme, _) => format!("# Tides\n\nmcp-name: {}\n", self.proof().unwrap_or("")),
            (_, "npm") => {
                let proof = self.proof().map_or(String::new(), |name| format!(",\n  \"mcpName\": \"{name}\""));
                format!("{{\n  \"name\": \"tides\",\n  \"version\": \"{version}\"{proof}\n}}")
            }
            (_, "pypi") => format!("[project]\nname = 'Tides'\nversion = '{version}'\nreadme = 'README.md'"),
            _ => format!("[package]\nname = 'tides'\nversion = '{version}'"),
        }
    }

    fn registry_takes(&self, case: &Case) -> bool {
        let Ok(server) = serde_json::from_slice::<Value>(case.0.server.as_ref().unwrap()) else { return false };
        let (name, package) = (server["name"].as_str().unwrap(), &server["packages"][0]);
        let release = VERSIONS.iter().zip(&self.proofs).find(|(version, _)| package["version"] == **version);
        name.starts_with(&format!("io.github.{ACCOUNT}/"))
            && package["registryType"] == self.kind
            && release.is_some_and(|(_, proof)| *proof == Some(name))
            && !VERSIONS[..self.proofs.len() - 1].iter().any(|listed| server["version"] == *listed)
    }
}

#[derive(Debug, Clone, Copy)]
enum Step {
    ApplyCorrection,
    FollowButton(usize),
    /// And publish the next release, as the remedy says.
    PasteProof,
    /// And do not publish: the release that lacks it must not come to be named.
    PasteProofOnly,
}

fn projects() -> impl Strategy<Value = Project> {
    let proof = prop_oneof![4 => Just(Some(NAMES[0])), 1 => Just(Some(NAMES[1])), 1 => Just(None)];
    (select(&["npm", "npm", "pypi", "cargo"][..]), prop::collection::vec(proof, 1..3))
        .prop_map(|(kind, proofs)| Project { kind, proofs })
}

fn first_attempts(project: Project) -> impl Strategy<Value = (Project, Case)> {
    let version = || select(&VERSIONS[..3]);
    let name = prop_oneof![2 => Just(NAMES[0]), 1 => select(&NAMES[..])];
    let login = prop::option::of(select(&[ACCOUNT, "https://github.com/AcmeCorp/tides", "io.github.AcmeCorp"][..]));
    (name, version(), prop::option::weighted(0.9, version()), login, 0..6, 0..4).prop_map(
        move |(name, top, listed, login, slip, package_file)| {
            let mut entry = entry(json!({"registryType": project.kind, "version": listed}));
            if slip == 0 {
                entry["registryType"] = project.kind.to_uppercase().into();
            }
            let text = manifest(json!({"name": name, "version": top, "packages": [entry]}));
            let case = raw(if slip == 1 { text.replacen('{', "{ // for the registry", 1) } else { text });
            let case = match package_file {
                0 => case,
                1 => case.npm(json!({"name": "website", "version": "1.5.0"})),
                _ => case.package_file(&project.file(Input::Package)),
            };
            (project.clone(), login.into_iter().fold(case, |case, login| case.login(LoginMethod::Github, login)))
        },
    )
}

fn steps() -> impl Strategy<Value = Vec<Step>> {
    let step = prop_oneof![
        3 => Just(Step::ApplyCorrection),
        4 => (0..3_usize).prop_map(Step::FollowButton),
        1 => Just(Step::PasteProof),
        1 => Just(Step::PasteProofOnly),
    ];
    // Whatever came before, the publisher then does all that is still offered.
    let button = Step::FollowButton(0);
    let rest = [button, button, button, Step::ApplyCorrection, Step::PasteProof, Step::ApplyCorrection];
    prop::collection::vec(step, 0..5).prop_map(move |first| [&first[..], &rest].concat())
}

fn listed_version(case: &Case) -> Option<String> {
    let text = str::from_utf8(case.0.server.as_ref()?).ok()?.replace("// for the registry", "");
    Some(serde_json::from_str::<Value>(&text).ok()?["packages"][0]["version"].as_str()?.to_owned())
}

/// Whether a refusal became a pass.
fn follow(mut project: Project, mut case: Case, steps: Vec<Step>) -> bool {
    let mut view = case.view();
    let was_refused = view.outcome == Outcome::Refused;
    for step in steps {
        case = match step {
            Step::ApplyCorrection => {
                let Some(correction) = &view.correction else { continue };
                let corrected = case.with_text(&correction.text);
                let is_disproved = case.rules().iter().any(|rule| rule.ends_with("-proof"));
                let (before, after) = (listed_version(&case), listed_version(&corrected));
                assert!(before == after || (before < after && !is_disproved), "{before:?} became {after:?}");
                corrected
            }
            Step::FollowButton(index) => match view.gaps.get(index).and_then(|gap| gap.next.as_ref()) {
                Some((_, NextInput::Login(method))) => case.login(method.unwrap(), ACCOUNT),
                Some((_, NextInput::Paste(Input::Readme))) => case.readme(&project.file(Input::Readme)),
                Some((_, NextInput::Paste(input))) => case.package_file(&project.file(*input)),
                None => continue,
            },
            Step::PasteProof | Step::PasteProofOnly => {
                let Some(mended) = case.with_remedy_pasted("registry/no-mcp-name-proof") else { continue };
                let file: Value = serde_json::from_slice(mended.0.package.as_ref().unwrap()).expect("it is still JSON");
                if let Step::PasteProofOnly = step {
                    // Lupe cannot see that nothing was published, but it must not lead from another release to this one.
                    let corrected = mended.corrected().map_or(mended.clone(), |text| mended.with_text(&text));
                    assert!(listed_version(&corrected) >= listed_version(&case));
                    continue;
                }
                if project.proofs.len() == VERSIONS.len() {
                    continue;
                }
                project.proofs.push(NAMES.into_iter().find(|name| file["mcpName"] == *name));
                mended.package_file(&project.file(Input::Package))
            }
        };
        view = case.view();
        assert!(view.outcome != Outcome::Accepted || project.registry_takes(&case), "{project:?} {:?}", view.headline);
    }
    was_refused && view.outcome == Outcome::Accepted
}

#[test]
fn following_corrections_and_buttons_gives_no_pass_that_the_registry_denies() {
    let config =
        ProptestConfig { cases: 128, rng_seed: RngSeed::Fixed(17), failure_persistence: None, ..Default::default() };
    let mended = std::cell::Cell::new(0);
    let jobs = (projects().prop_flat_map(first_attempts), steps());
    proptest!(config, |(((project, case), steps) in jobs)| {
        mended.set(mended.get() + u32::from(follow(project, case, steps)));
    });
    assert!(mended.get() >= 16, "only {} refusals became a pass, so the test shows little", mended.get());
}
