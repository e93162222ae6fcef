//! Applies every mechanical remedy to `server.json`, and none that would add a finding.

use crate::{
    checks::{self, Group, Rule, Scope, registry::Check},
    json::Pointer,
    outcome::registry::RegistryAnswer,
    registry::{Patch, Submission, strict},
};

/// Each trial reads the file again, so the work is bounded. Real manifests have a few KB.
pub const LARGEST_CORRECTED: usize = 128 * 1024;
const MOST_TRIALS: usize = 24;
/// One remedy can uncover the next: an old key inside an old key.
const MOST_ROUNDS: usize = 8;

pub struct Corrected {
    pub text: String,
    /// The rules that have fewer findings now.
    pub rules: Vec<Rule>,
    pub verdict: RegistryAnswer,
}

/// A finding, named so that it is recognised after the file has changed.
type Target = (&'static str, Pointer);

/// A `server.json` and its findings.
struct Trial {
    scope: Scope,
    groups: Vec<Group>,
}

/// `groups` are the findings of `submission`. `None` if there is nothing to correct.
pub fn correct(submission: &Submission, groups: &[Group]) -> Option<Corrected> {
    let file = submission.manifest_file().filter(|file| file.document.text().len() <= LARGEST_CORRECTED)?;
    let plain = strict::plain_json(file)?;
    let start = || Trial::new(submission, &plain);
    let adds_nothing = |draft: &Trial| draft.groups.iter().all(|group| group.len() <= count(groups, group.rule));
    let attempt = |withheld: &[Target]| start()?.settle(withheld).filter(adds_nothing);

    let best = attempt(&[]).or_else(|| {
        let (mut best, mut withheld) = (start()?, Vec::new());
        best.patch(|target| {
            withheld.push(target);
            true
        });
        for _ in 0..withheld.len().min(MOST_TRIALS) {
            withheld.rotate_left(1);
            if let Some(better) = attempt(&withheld[..withheld.len() - 1]) {
                best = better;
                withheld.pop();
            }
        }
        Some(best)
    })?;

    let registry_groups = groups.iter().filter(|group| group.rule.registry_check().is_some());
    let fewer = registry_groups.filter(|group| count(&best.groups, group.rule) < group.len());
    let rules: Vec<_> = fewer.map(|group| group.rule).collect();
    let corrected = best.scope.submission.as_ref().filter(|_| !rules.is_empty())?;
    let text = corrected.root()?.document().text().to_owned();
    Some(Corrected { text, rules, verdict: RegistryAnswer::of(corrected, &best.groups)? })
}

fn count(groups: &[Group], rule: Rule) -> usize {
    groups.iter().find(|group| group.rule.id == rule.id).map_or(0, Group::len)
}

impl Trial {
    fn new(submission: &Submission, text: &str) -> Option<Self> {
        let scope = Scope { submission: Some(submission.with_manifest(text)?), ..Scope::default() };
        let rules = checks::rules().filter(|rule| rule.registry_check().is_some());
        let groups = rules.map(|rule| rule.run(&scope)).filter(|group| group.len() > 0).collect();
        Some(Self { scope, groups })
    }

    fn settle(mut self, withheld: &[Target]) -> Option<Self> {
        let withheld: foldhash::HashSet<_> = withheld.iter().collect();
        for _ in 0..MOST_ROUNDS {
            let Some(text) = self.patch(|target| !withheld.contains(&target)) else { break };
            self = Self::new(self.scope.submission.as_ref()?, &text)?;
        }
        Some(self)
    }

    /// The text after one round of the remedies that are `wanted`.
    fn patch(&self, mut wanted: impl FnMut(Target) -> bool) -> Option<String> {
        let submission = self.scope.submission.as_ref()?;
        let document = submission.root()?.document();
        let mut patch = Patch::new(document.text());
        for group in &self.groups {
            let Check { correct, .. } = group.rule.registry_check()?;
            for finding in group.listed.iter().filter(|finding| finding.place.input == document.input()) {
                let node = document.node(finding.place.node);
                if let Some(edits) = correct(submission, node)
                    && wanted((group.rule.id, node.pointer()))
                {
                    patch.add(edits);
                }
            }
        }
        patch.apply()
    }
}
