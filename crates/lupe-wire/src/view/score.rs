//! The quality score.

use serde::{Deserialize, Serialize};

use super::Rich;
use crate::Area;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum ScoreView {
    Scored {
        /// From 0 to 100.
        score: u8,
        /// What the score is about, and that it is no verdict on safety.
        caption: Rich,
        /// Where it stands among real catalogs.
        rank: Rich,
        /// Why the total is capped, where it is.
        cap: Option<Rich>,
        areas: Vec<AreaScore>,
        /// The largest gain first; at most three.
        changes: Vec<Improvement>,
    },
    Withheld {
        reason: Rich,
    },
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct AreaScore {
    pub area: Area,
    pub name: Rich,
    /// What it judges, and its share of the total.
    pub about: Rich,
    pub score: u8,
    pub rank: Rich,
    /// "21 of 24 checks passed"
    pub tally: Rich,
    /// The largest gain first.
    pub improvements: Vec<Improvement>,
    /// The names of the rules that found nothing.
    pub passed: Vec<Rich>,
}

/// Mending every finding of one rule, or reaching full marks in something that is a matter of degree.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Improvement {
    pub rule: Option<String>,
    /// The rule's folded row: "31 tools have no description".
    pub title: Rich,
    /// The points that this change alone adds to the total, to one decimal.
    pub gain: f64,
}
