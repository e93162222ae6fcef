//! The quality score.

pub use lupe_wire::view::score::*;

use super::{Message, Rich, Speaker};
use crate::{
    Audit, Severity,
    outcome::score::{Scores, Withheld, weights},
};

const MOST_CHANGES: usize = 3;

pub(crate) fn overview(audit: &Audit, speaker: &Speaker) -> Option<ScoreView> {
    let withheld = |id| Some(ScoreView::Withheld { reason: speaker.rich(&Message::new(id)) });
    let scores = match Scores::of(audit) {
        Ok(scores) => scores,
        Err(Withheld::NoCatalog) => return None,
        Err(Withheld::HiddenOrder) => return withheld("score-hidden-order"),
        Err(Withheld::Ambiguous) => return withheld("score-ambiguous"),
        Err(Withheld::Incomplete) => return withheld("score-incomplete"),
        Err(Withheld::NoTools) => return withheld("score-no-tools"),
    };
    let changes = scores.gains().into_iter().take(MOST_CHANGES).map(|gain| Improvement {
        rule: gain.rule.id.to_owned(),
        title: speaker.rich(&gain.rule.message("title").arg("count", gain.findings).arg("tools", gain.tools)),
        gain: (gain.points * 10.0).round() / 10.0,
    });
    let caption = speaker.rich(&Message::new("score-caption"));
    Some(ScoreView::Scored { score: scores.of_catalog(), caption, changes: changes.collect() })
}

/// How the score is worked out, for Help.
pub(crate) fn formula(speaker: &Speaker) -> Rich {
    let formula = Message::new("score-formula")
        .arg("error", weights::of_severity(Severity::Error))
        .arg("warning", weights::of_severity(Severity::Warning))
        .arg("info", weights::of_severity(Severity::Info));
    speaker.rich(&formula)
}
