//! The quality score.

use serde::{Deserialize, Serialize};

use super::{Message, Rich, Speaker};
use crate::{
    Audit, Severity,
    score::{Scores, Withheld, weights},
};

const MOST_CHANGES: usize = 3;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum ScoreView {
    Scored {
        /// From 0 to 100.
        score: u8,
        /// What the score is about, and that it is no verdict on safety.
        caption: Rich,
        /// The largest gain first; at most three.
        changes: Vec<Improvement>,
    },
    Withheld {
        reason: Rich,
    },
}

/// Mending every finding of one rule.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Improvement {
    pub rule: String,
    /// The rule's folded row: "31 tools have no description".
    pub title: Rich,
    /// The points that this change alone adds, to one decimal.
    pub gain: f64,
}

pub(crate) fn overview(audit: &Audit, speaker: &Speaker) -> Option<ScoreView> {
    let withheld = |id| Some(ScoreView::Withheld { reason: speaker.rich(&Message::new(id)) });
    let scores = match Scores::of(audit) {
        Ok(scores) => scores,
        Err(Withheld::NoCatalog) => return None,
        Err(Withheld::HiddenOrder) => return withheld("score-hidden-order"),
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
