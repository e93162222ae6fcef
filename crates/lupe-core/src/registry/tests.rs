//! Submissions as a whole: the order of the stages, the boxes, the corrections and every field's type.

use proptest::{prelude::*, test_runner::RngSeed};
use serde_json::Value;

use super::{facts, testing::*};
use crate::{
    Input, Language, LoginMethod, audit,
    messages::Speaker,
    view::{
        fixes::LineKind,
        registry::{NextInput, Outcome, StageState, understood},
    },
};

/// Acceptable, and with every field of the layout.
fn complete() -> Value {
    let input = json!({"description": "d", "value": "v", "default": "d", "placeholder": "p", "isRequired": true,
        "isSecret": false, "format": "string", "choices": ["v"]});
    let extended = |more: Value| {
        let mut object = input.clone();
        object.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        object
    };
    let pair = extended(json!({"name": "KEY", "variables": {"a": input}}));
    let argument = extended(
        json!({"type": "named", "name": "-a", "valueHint": "h", "isRepeated": true, "variables": {"a": input}}),
    );
    let transport = json!({"type": "sse", "url": "https://example.com", "headers": [pair], "variables": {"a": input}});
    let bundle = "https://github.com/a/b/releases/download/v1/c.mcpb";
    let text = manifest(json!({
        "title": "Tides",
        "websiteUrl": "https://example.com",
        "repository": {"url": "https://github.com/sample-dev/tides", "source": "github", "id": "1", "subfolder": "a"},
        "icons": [{"src": "https://example.com/i.png", "mimeType": "image/png", "sizes": ["any"], "theme": "dark"}],
        "packages": [
            entry(json!({"transport": transport, "registryBaseUrl": PLAUSIBLE_BASE, "runtimeHint": "npx",
                "runtimeArguments": [argument], "packageArguments": [argument], "environmentVariables": [pair]})),
            entry(json!({"registryType": "mcpb", "identifier": bundle, "fileSha256": "a".repeat(64)})),
        ],
        "remotes": [transport],
        "_meta": {facts::PUBLISHER_BLOCK: {}},
    }));
    serde_json::from_str(&text).unwrap()
}

fn pointers(value: &Value) -> Vec<String> {
    let children: Vec<(String, &Value)> = match value {
        Value::Object(members) => members.iter().map(|(key, child)| (key.replace('/', "~1"), child)).collect(),
        Value::Array(items) => items.iter().enumerate().map(|(index, child)| (index.to_string(), child)).collect(),
        _ => Vec::new(),
    };
    let below = children
        .into_iter()
        .flat_map(|(step, child)| pointers(child).into_iter().map(move |rest| format!("/{step}{rest}")));
    std::iter::once(String::new()).chain(below).collect()
}

#[test]
fn every_field_with_every_wrong_type_is_422_at_that_field() {
    let complete = complete();
    assert_eq!(raw(complete.to_string()).status(), 200);
    for pointer in pointers(&complete) {
        for wrong in [json!("text"), json!(1), json!(true), json!([]), json!({})] {
            let mut changed = complete.clone();
            let right = std::mem::replace(changed.pointer_mut(&pointer).unwrap(), wrong.clone());
            if std::mem::discriminant(&right) == std::mem::discriminant(&wrong)
                || (pointer.is_empty() && !wrong.is_array())
            {
                continue;
            }
            let report = audit(&raw(changed.to_string()).0).report(Language::German);
            let found = report.findings.iter().filter(|finding| finding.rule == "registry/wrong-type");
            assert_eq!(found.map(|finding| finding.pointer.as_str()).collect::<Vec<_>>(), [&pointer], "{wrong}");
            assert_eq!(report.registry.unwrap().status, 422, "{pointer} = {wrong}");
        }
    }
}

#[test]
fn the_earliest_stage_decides_and_all_are_reported() {
    let mut changes = json!({"description": "a".repeat(112), "name": "io.github.Sample-Dev/tides", "title": " ",
        "_meta": {facts::PUBLISHER_BLOCK: {"a": "a".repeat(5000)}}, "packages": [entry(json!({"registryType": "go"}))]});
    let case = |changes: &Value| server(changes.clone()).login(LoginMethod::Github, "sample-dev");
    let view = case(&changes).view();
    assert_eq!(view.headline.to_string(), "The registry would refuse this with 422.");
    assert!(view.lengths.iter().any(|length| length.count.to_string() == "112 of 100 characters"));
    assert_eq!(view.stages.iter().filter(|stage| stage.state == StageState::Failed).count(), 5);

    for (key, stage) in [
        ("description", "shape"),
        ("name", "namespace"),
        ("title", "meaning"),
        ("_meta", "meta"),
        ("packages", "packages"),
    ] {
        let registry = audit(&case(&changes).0).report(Language::English).registry.unwrap();
        assert_eq!(registry.stage.as_deref(), Some(stage));
        changes.as_object_mut().unwrap().remove(key);
    }
    assert_eq!(case(&changes).view().outcome, Outcome::Accepted);
}

#[test]
fn the_three_most_common_mistakes_come_up_in_turn() {
    let case = |description: &str, name| {
        let changes = json!({"description": description, "name": name, "packages": [entry(json!({}))]});
        server(changes).npm(json!({"version": "1.3.0"})).login(LoginMethod::Github, "sample-dev")
    };
    let miscased = "io.github.Sample-Dev/tides";
    assert_eq!(case(&"a".repeat(112), miscased).status(), 422);
    assert_eq!(case("Tides", miscased).status(), 403);
    assert_eq!(case("Tides", NAME).status(), 400);
    let shortened = case("Tides", miscased);
    assert_eq!(shortened.with_text(&shortened.corrected().unwrap()).view().outcome, Outcome::Accepted);
}

#[test]
fn differing_versions_are_never_a_plain_pass() {
    let all = ["1.2.0", "1.2.1", "1.2.1-1", "v1.2.1", "beta"];
    for (top, listed, local) in all.iter().flat_map(|a| all.iter().flat_map(move |b| all.map(|c| (*a, *b, c)))) {
        let (case, agree) = (versions(top, listed, local), top == listed && listed == local);
        let view = case.view();
        assert!(agree || view.outcome != Outcome::Accepted, "{top} {listed} {local}");
        assert!(
            agree
                || view.status == Some(400)
                || ["differ", "old release", "behind"].iter().any(|word| view.headline.to_string().contains(word))
        );
        case.corrected();
    }
}

#[test]
fn a_stage_passes_only_what_it_checked() {
    let states = |case: Case| {
        let stages = case.view().stages;
        ["Namespace", "Packages"].map(|name| stages.iter().find(|stage| stage.name.to_string() == name).unwrap().state)
    };
    use StageState::*;
    let signed = |case: Case| case.login(LoginMethod::Github, "sample-dev");
    assert_eq!(states(package(json!({}))), [NotChecked, NotChecked]);
    assert_eq!(states(signed(package(json!({})).npm(json!({})))), [Passed, Passed]);
    assert_eq!(states(signed(remote("https://example.com"))), [Passed, Empty]);
    assert_eq!(states(signed(raw("{\"name\": "))), [NotChecked, NotChecked]);
    for case in [
        package(json!({"registryBaseUrl": PLAUSIBLE_BASE})).npm(json!({})),
        package(json!({"registryType": "oci", "version": null})),
        package(json!({})).npm(json!({"private": true})),
        versions("1.3.0", "1.2.0", "1.3.0"),
        versions("1.2.0", "beta", "1.2.0"),
    ] {
        assert_ne!(signed(case.clone()).view().outcome, Outcome::Accepted);
        assert_eq!(states(signed(case)), [Passed, NotChecked]);
    }
}

#[test]
fn each_missing_input_is_asked_for_until_the_pass_is_earned() {
    let asked = |case: &Case| {
        let view = case.view();
        (view.outcome, view.gaps.into_iter().filter_map(|gap| Some(gap.next?.1)).collect::<Vec<_>>())
    };
    let [file, readme] = [Input::Package, Input::Readme].map(NextInput::Paste);
    let case = package(json!({"registryType": "pypi"}));
    assert_eq!(asked(&case), (Outcome::Incomplete, vec![NextInput::Login(Some(LoginMethod::Github)), file, readme]));
    assert_eq!(
        case.view().headline.to_string(),
        "No problem found so far. Not checked: your login, the package’s release and who owns the package."
    );
    let reported = audit(&case.0).report(Language::English).registry.unwrap();
    assert_eq!((reported.status, reported.outcome.as_deref(), reported.unchecked.len()), (200, Some("incomplete"), 3));
    let case = pypi("version = '1.2'\nreadme = 'docs/python.md'").login(LoginMethod::Github, "sample-dev");
    assert_eq!(asked(&case), (Outcome::Incomplete, vec![readme]));
    assert!(case.view().gaps[0].sentence.to_string().contains("`docs/python.md`"));
    assert_eq!(asked(&case.readme(&format!("mcp-name: {NAME}"))), (Outcome::Accepted, vec![]));

    let view = server(json!({"name": "uk.co.example.mcp/tides"})).view();
    assert!(view.gaps[0].sentence.to_string().contains("`mcp.example.co.uk`"));
}

#[test]
fn a_login_that_fails_is_not_offered_another() {
    let view = server(json!({"name": "io.github.acmecorp/tides"})).login(LoginMethod::Github, "AcmeCorp").view();
    assert_eq!((view.status, view.gaps), (Some(403), vec![]));
}

#[test]
fn toml_is_read_as_people_save_and_paste_it() {
    let plain =
        "# Tides\n[tool.ruff]\nline-length = 100\n\n[project]\nname = \"tides\"\nreadme = 'a'\nversion = \"1.1.0\"\n";
    let utf16 = format!("\u{FEFF}{plain}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let forms =
        [plain.into(), plain.replace('\n', "\r\n"), format!("\u{FEFF}{plain}"), format!("```toml\n{plain}```\n")];
    for bytes in forms.map(String::into_bytes).into_iter().chain([utf16]) {
        let mut case = package(json!({"registryType": "pypi"}));
        case.0.package = Some(bytes);
        assert_eq!(case.rules(), ["registry/version-ahead"]);
    }
    let nested = |levels| format!("{}a = {{", "a.".repeat(77)).repeat(levels) + &"}".repeat(levels);
    for (text, code, line) in [
        ("[project]\nname = 'tides'\nversion = 1.2.0", "syntax", 3),
        ("[project\nname = 'tides'", "syntax", 1),
        ("$ cat Cargo.toml\n[package]\nname = 'tides'", "syntax", 1),
        ("[[package]]\nname = 'tides'", "not-a-package-file", 1),
        ("[project]\rname = 'tides'", "syntax", 2),
        (&nested(78), "too-large", 1),
        (&nested(25), "not-a-package-file", 1),
        ("from setuptools import setup", "no-json", 1),
    ] {
        let audit = audit(&server(json!({})).package_file(text).0);
        assert_eq!((audit.refusals[0].code, audit.refusals[0].at.line), (code, line), "{text}");
    }
}

#[test]
fn an_unreadable_file_stops_nothing_else() {
    let cut = raw("{\"name\": ");
    assert_eq!((cut.status(), audit(&cut.0).refusals.len()), (400, 1));
    for text in ["{\"name\": ", "[]"] {
        let mut case = server(json!({"title": " "}));
        case.0.package = Some(text.into());
        assert_eq!((case.status(), audit(&case.0).refusals[0].input), (422, Input::Package));
        let view = case.with_text(&manifest(json!({}))).view();
        assert_eq!((view.outcome, view.status), (Outcome::Undecided, None));
    }
    let forgiven = format!(r#"{{"name": "tides", "version": "1.2.0", "mcpName": "{NAME}",}}"#);
    assert_eq!(package(json!({})).package_file(&forgiven).view().outcome, Outcome::Undecided);
    let empty = raw(" \n");
    assert_eq!((empty.status(), audit(&empty.0).refusals[0].code), (400, "empty"));
}

#[test]
fn a_file_in_the_wrong_box_is_sent_home() {
    let tools = r#"{"result": {"tools": [{"name": "a", "inputSchema": {}}]}}"#;
    let stream = format!("event: message\ndata: {tools}\n\n");
    for (text, home) in [
        (tools, Input::Tools),
        (&stream, Input::Tools),
        (r#"{"name": "@a/b", "scripts": {}}"#, Input::Package),
        ("[package]\nname = 'a'", Input::Package),
    ] {
        let audit = audit(&raw(text).0);
        assert_eq!((audit.refusals[0].belongs_in, audit.report(Language::German).registry), (Some(home), None));
    }
    let mut case = server(json!({"tools": [{"name": "a", "inputSchema": {}}]}));
    (case.0.package, case.0.readme) = (case.0.server.clone(), case.0.server.clone());
    let homes: Vec<_> = audit(&case.0).refusals.iter().map(|refusal| (refusal.input, refusal.belongs_in)).collect();
    assert_eq!(homes, [(Input::Package, Some(Input::Server)), (Input::Readme, Some(Input::Server))]);
}

#[test]
fn a_readme_in_the_package_box_is_sent_home_whatever_it_quotes() {
    for readme in [
        "# Tides\n\nTide tables.",
        "Tides\n=====\n",
        "<!-- mcp-name: a/b -->",
        "# Tides\n\n[ci]: https://example.com\n",
        "Tide tables.\n\nFor harbours.\n\n## Use\n{\"a\": 1}",
        "[![CI](https://example.com/ci.svg)](https://example.com)",
        "# Tides\n```json\n{\"name\": \"tides\", \"args\": [\"--harbour\", \"Hamburg\"]}\n```",
        "# Tides\nAdd this:\n```toml\n[package]\nname = 'a'\n```",
    ] {
        let audit = audit(&server(json!({})).package_file(readme).0);
        assert_eq!(audit.refusals[0].belongs_in, Some(Input::Readme), "{readme}");
    }
    assert_eq!(
        package(json!({})).package_file("# package.json\n{\"name\": \"tides\", \"mcpName\": \"\"}").status(),
        400
    );
}

#[test]
fn each_box_says_what_it_understood() {
    let audit = audit(&package(json!({})).npm(json!({})).readme("# Tides").0);
    let said = |input, language| {
        understood(&audit, input, &Speaker::of(language)).iter().map(ToString::to_string).collect::<Vec<_>>()
    };
    assert_eq!(
        said(Input::Server, Language::English),
        ["`server.json`", &format!("`{NAME}`"), "version 1.2.0", "1 package"]
    );
    assert_eq!(said(Input::Package, Language::English)[3], "`mcpName` found");
    assert_eq!(said(Input::Readme, Language::German), ["README ohne `mcp-name`"]);
}

#[test]
fn a_first_generation_manifest_is_migrated_with_its_formatting_kept() {
    let old = r#"{
    "name" : "io.github.sample-dev/tides",  "description" : "Caf\u00e9 tides",
    "status" : "active",
    "version_detail" : {"version": "1.2.0", "is_latest": true},
    "repository" : {
        "url" : "git@github.com:sample-dev/tides.git"
    },
    "packages" : [{
        "registry_name" : "docker",
        "name" : "Sample/tides",
        "transport" : {"transport_type": "stdio"},
        "registry_base_url" : "https://ghcr.io",
        "version" : "1.2.0"
    }]
}"#;
    let new = r#"{
    "$schema" : "SCHEMA",
    "name" : "io.github.sample-dev/tides",  "description" : "Caf\u00e9 tides",
    "version" : "1.2.0",
    "repository" : {
        "url" : "https://github.com/sample-dev/tides",
        "source" : "github"
    },
    "packages" : [{
        "registryType" : "oci",
        "identifier" : "ghcr.io/sample/tides:1.2.0",
        "transport" : {"type": "stdio"}
    }]
}"#;
    let on_windows = |text: &str| text.replace('\n', "\r\n").replace("SCHEMA", facts::SCHEMA_URL);
    let case = raw(on_windows(old));
    assert_eq!(case.corrected(), Some(on_windows(new)));
    assert_eq!(raw(on_windows(new)).rules(), [""; 0]);
}

#[test]
fn a_remedy_that_would_add_a_finding_is_withheld_alone() {
    let case = server(json!({"website_url": "http://example.com", "status": "active"}));
    let correction = case.view().correction.unwrap();
    assert_eq!(correction.text, manifest(json!({"website_url": "http://example.com"})));
    let changed: Vec<_> =
        correction.diff.iter().filter(|line| !matches!(line.kind, LineKind::Same | LineKind::Gap)).collect();
    assert_eq!((changed.len(), changed[0].kind), (1, LineKind::Removed));
    assert_eq!(changed[0].text.to_string(), r#"  "status": "active","#);
}

fn snake_case(key: &str) -> String {
    key.chars().flat_map(|c| c.is_uppercase().then_some('_').into_iter().chain([c.to_ascii_lowercase()])).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn corrections_remove_findings_and_add_none(damage in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 1..9)) {
        let mut changed = complete();
        for (place, how) in damage {
            let all = pointers(&changed);
            let (parent, key) = place.get(&all).rsplit_once('/').unwrap_or_default();
            let Some(Value::Object(object)) = changed.pointer_mut(parent) else { continue };
            let Some(value) = object.remove(key) else { continue };
            let text = value.as_str().unwrap_or("é{\"");
            object.extend(match how % 8 {
                0 => None,
                1 | 2 => Some((snake_case(key), value)),
                3 => Some((key.to_uppercase(), value)),
                4 => Some((key.to_owned(), text.to_uppercase().into())),
                5 => Some((key.to_owned(), format!("git+{text}/").into())),
                6 => Some((key.to_owned(), "".into())),
                _ => Some((key.to_owned(), 7.into())),
            });
        }
        let case = raw(format!("{changed:#}")).npm(json!({"version": "1.3.0"})).login(LoginMethod::Github, "sample-dev");
        prop_assert_eq!(case.corrected(), case.view().correction.map(|correction| correction.text));
    }
}
