//! The tool list, as the report gives it.

pub use lupe_wire::Area;
use serde::{Deserialize, Serialize};

use crate::{
    Audit, catalog,
    cost::Cost,
    effects::{Effect, Effects},
    outcome::score::{Scores, peers},
    tokens,
};

/// What a tool list holds and costs.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Catalog {
    /// The sum over the tools, without instructions.
    pub tokens: u64,
    /// The size of the server's instructions, where the paste holds some.
    pub instructions: Option<Instructions>,
    /// In pasted order.
    pub tools: Vec<Tool>,
    /// A page of the list is missing.
    pub incomplete: bool,
    /// Quality from 0 to 100, and no verdict on safety. None with a hidden order or an incomplete list.
    pub score: Option<u8>,
    /// The percentage of public catalogs that have a lower score.
    pub better_than: Option<u8>,
    /// The score is scaled down, because the catalog leaks a credential or makes every request fail.
    #[serde(default)]
    pub capped: bool,
    /// The parts of the score. Empty without one.
    #[serde(default)]
    pub areas: Vec<AreaScore>,
}

/// The score of one area.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct AreaScore {
    /// Which one.
    pub area: Area,
    /// From 0 to 100.
    pub score: u8,
    /// The percentage of public catalogs that have a lower score in it.
    pub better_than: u8,
    /// The number of its rules.
    pub checks: usize,
    /// How many of them found nothing.
    pub passed: usize,
}

impl AreaScore {
    fn of(area: Area, scores: &Scores) -> Self {
        let (score, checks) = (scores.of_area(area), || scores.checks(area));
        let passed = checks().filter(|&(_, passed)| passed).count();
        Self { area, score, better_than: peers::better_than(Some(area), score), checks: checks().count(), passed }
    }
}

/// One tool.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Tool {
    /// Empty where the tool has none.
    pub name: String,
    /// The o200k_base count of its name, description and input schema.
    pub tokens: u32,
    /// What its name, description and parameters show that it does. Its hints play no part.
    #[serde(default)]
    pub effects: Vec<Effect>,
}

/// The size of a server's instructions.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Instructions {
    /// In UTF-16 units, as clients count.
    pub characters: usize,
    /// In UTF-8.
    pub bytes: usize,
    /// In o200k_base.
    pub tokens: u32,
}

pub(super) fn of(audit: &Audit) -> Option<Catalog> {
    let subject = audit.subject()?;
    let cost = subject.analysis::<Cost>();
    let instructions = match subject.catalog.instructions() {
        catalog::Instructions::Set(_, text) => Some(Instructions {
            characters: text.encode_utf16().count(),
            bytes: text.len(),
            tokens: tokens::count(text),
        }),
        _ => None,
    };
    let effects = subject.analysis::<Effects>();
    let tools = subject.catalog.tools().map(|tool| Tool {
        name: tool.name().to_owned(),
        tokens: cost.of_tool(tool),
        effects: effects.of_tool(tool).effects(),
    });
    let scores = Scores::of(audit).ok();
    let score = scores.as_ref().map(Scores::of_catalog);
    let incomplete = subject.catalog.origin.incomplete;
    Some(Catalog {
        tokens: cost.total(),
        instructions,
        tools: tools.collect(),
        incomplete,
        score,
        better_than: score.map(|score| peers::better_than(None, score)),
        capped: scores.as_ref().is_some_and(Scores::is_capped),
        areas: scores.iter().flat_map(|scores| Area::ALL.map(|area| AreaScore::of(area, scores))).collect(),
    })
}
