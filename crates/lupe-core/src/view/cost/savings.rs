//! The largest savings, taken from the cost findings.

use super::Saving;
use crate::{
    Audit,
    checks::{Finding, Group},
    fix::{FixKind, Fixer},
    messages::{Arg, Speaker},
};

const MOST_SAVINGS: usize = 8;

/// The rules that a fix mends in all tools at once.
const MECHANICAL: [(&str, FixKind); 3] = [
    ("cost/unused-definitions", FixKind::UnusedDefinitions),
    ("cost/generated-titles", FixKind::GeneratedTitles),
    ("cost/docstring-indentation", FixKind::Indentation),
];

pub(super) fn largest(audit: &Audit, speaker: &Speaker) -> Vec<Saving> {
    let mut candidates: Vec<(&Group, &Finding, u64, bool)> = Vec::new();
    let fixer = std::cell::LazyCell::new(|| Fixer::of(audit));
    for group in audit.groups.iter().filter(|group| speaker.knows(&group.rule.message("saving").id)) {
        match MECHANICAL.iter().find(|(id, _)| *id == group.rule.id) {
            Some(&(_, kind)) => {
                let tokens = fixer.as_ref().and_then(|fixer| fixer.tally(kind)?.saved.try_into().ok());
                candidates.extend(group.listed.first().zip(tokens).map(|(first, tokens)| (group, first, tokens, true)));
            }
            None => candidates.extend(group.listed.iter().map(|finding| (group, finding, saved(finding), false))),
        }
    }
    candidates.sort_by_key(|&(_, _, tokens, _)| std::cmp::Reverse(tokens));
    let savings = candidates.into_iter().take(MOST_SAVINGS).map(|(group, finding, tokens, mechanical)| {
        let located = audit.located(group, finding);
        let mut action = group.rule.message("saving");
        action.args = located.fact().args;
        let place = (located.site.input(), located.site.line_column());
        Saving { rule: group.rule.id.to_owned(), action: speaker.rich(&action), tokens, mechanical, place }
    });
    savings.collect()
}

fn saved(finding: &Finding) -> u64 {
    match finding.args.iter().find(|(name, _)| *name == "saved") {
        Some((_, Arg::Number(tokens))) => *tokens as u64,
        _ => 0,
    }
}
