//! The state of each step of a publish.

use super::StageState;
use crate::{
    checks::Group,
    messages::{Message, Speaker},
    outcome::registry::{RegistryAnswer, failures},
    registry::{Stage, Submission, gaps::Gap},
};

pub(super) fn of(
    submission: &Submission,
    groups: &[Group],
    answer: &RegistryAnswer,
    gaps: &[Gap],
    speaker: &Speaker,
) -> Vec<super::Stage> {
    let root = submission.root();
    let state = |stage| match stage {
        _ if answer.stage() == Some(stage) || failures(submission, groups, stage).next().is_some() => {
            StageState::Failed
        }
        Stage::Token | Stage::Database => StageState::NotCheckable,
        Stage::Json if root.is_some() => StageState::Passed,
        _ if !root.is_some_and(|root| root.is_object()) => StageState::NotChecked,
        // Both are judged by the name.
        Stage::Namespace if submission.namespace().is_none() => StageState::NotChecked,
        Stage::Packages if submission.packages().next().is_none() => StageState::Empty,
        Stage::Packages if submission.namespace().is_none() || submission.unread.is_some() => StageState::NotChecked,
        Stage::Meta if submission.publisher_block().is_none() => StageState::Empty,
        _ if gaps.iter().any(|gap| gap.stage() == stage) => StageState::NotChecked,
        _ => StageState::Passed,
    };
    let shown = Stage::ALL.into_iter().filter(|stage| *stage != Stage::Size || answer.stage() == Some(Stage::Size));
    let describe = |stage: Stage| {
        let state = state(stage);
        let label = match state {
            StageState::Passed => "registry-state.passed",
            StageState::Failed => "registry-state.failed",
            StageState::NotChecked => "registry-state.not-checked",
            StageState::NotCheckable => "registry-state.not-checkable",
            StageState::Empty => "registry-state.empty",
        };
        super::Stage {
            name: speaker.rich(&stage.message("name")),
            state,
            label: speaker.rich(&Message::new(label).arg("status", stage.status())),
            detail: speaker.rich(&stage.message("checks")),
            decides: answer.stage() == Some(stage),
        }
    };
    shown.map(describe).collect()
}
