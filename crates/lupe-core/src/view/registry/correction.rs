//! Shows the corrected `server.json` as a diff.

use similar::{Algorithm, DiffTag};

use super::Correction;
use crate::{
    checks::{Group, Rule},
    messages::{Message, Rich, Speaker},
    outcome::registry::correction::correct,
    registry::Submission,
    view::fixes::{DiffLine, LineKind},
};

const CONTEXT_LINES: usize = 2;
const MOST_LINES: usize = 400;

pub(super) fn of(submission: &Submission, groups: &[Group], speaker: &Speaker) -> Option<Correction> {
    let corrected = correct(submission, groups)?;
    let document = submission.root()?.document();
    let mut diff = diff(document.text(), &corrected.text, speaker);
    let more_lines = diff.len().saturating_sub(MOST_LINES) as u32;
    diff.truncate(MOST_LINES);
    let resolved = |rule: &Rule| speaker.rich(&Message::new("registry-resolves").arg("problem", rule.message("name")));
    Some(Correction {
        input: document.input(),
        diff,
        more_lines,
        changes: corrected.rules.iter().map(resolved).collect(),
        afterwards: speaker.rich(&Message::new("registry-afterwards").arg("verdict", corrected.verdict.headline())),
        text: corrected.text,
    })
}

fn diff(old: &str, new: &str, speaker: &Speaker) -> Vec<DiffLine> {
    let [old, new] = [old, new].map(|text| text.lines().collect::<Vec<_>>());
    let operations = similar::capture_diff_slices(Algorithm::Myers, &old, &new);
    let mut diff = Vec::new();
    for hunk in similar::group_diff_ops(operations, CONTEXT_LINES) {
        if let Some(first) = hunk.first().map(|operation| operation.old_range().start).filter(|first| *first > 0) {
            let text = speaker.rich(&Message::new("registry-diff-gap").arg("line", (first + 1).to_string()));
            diff.push(DiffLine { kind: LineKind::Gap, text });
        }
        let line = |kind, lines: &[&str], at: usize| DiffLine { kind, text: Rich::text(lines[at]) };
        for (tag, removed, added) in hunk.iter().map(similar::DiffOp::as_tag_tuple) {
            if tag == DiffTag::Equal {
                diff.extend(added.map(|at| line(LineKind::Same, &new, at)));
            } else {
                diff.extend(removed.map(|at| line(LineKind::Removed, &old, at)));
                diff.extend(added.map(|at| line(LineKind::Added, &new, at)));
            }
        }
    }
    diff
}
