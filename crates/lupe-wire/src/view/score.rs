//! The quality score.

use serde::{Deserialize, Serialize};

use super::Rich;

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
