//! The largest savings, taken from the cost findings.

use super::Saving;
use crate::{
    Audit,
    checks::{Economy, Group},
    finding::Finding,
    messages::Speaker,
    outcome::Fixer,
    sort::Sort,
};

const MOST_SAVINGS: usize = 8;

pub(super) fn largest(audit: &Audit, speaker: &Speaker) -> Vec<Saving> {
    let mut candidates: Vec<(&Group, &Finding, u64, bool)> = Vec::new();
    let fixer = std::cell::LazyCell::new(|| Fixer::of(audit));
    for group in &audit.groups {
        match group.rule.economy {
            Some(Economy::ByFix(kind)) => {
                let tokens = fixer.as_ref().and_then(|fixer| fixer.tally(kind)?.saved.try_into().ok());
                candidates.extend(group.listed.first().zip(tokens).map(|(first, tokens)| (group, first, tokens, true)));
            }
            Some(Economy::ByHand) => candidates
                .extend(group.listed.iter().filter_map(|finding| Some((group, finding, finding.saving?, false)))),
            None => {}
        }
    }
    candidates.order_by_key(|&(_, _, tokens, _)| std::cmp::Reverse(tokens));
    let savings = candidates.into_iter().take(MOST_SAVINGS).map(|(group, finding, tokens, mechanical)| {
        let located = audit.located(group, finding);
        let mut action = group.rule.message("saving");
        action.args = located.fact().args;
        let place = (located.site.input(), located.site.line_column());
        Saving { rule: group.rule.id.to_owned(), action: speaker.rich(&action), tokens, mechanical, place }
    });
    savings.collect()
}
