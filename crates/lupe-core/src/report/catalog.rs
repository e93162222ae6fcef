//! The tool list, as the report gives it.

use serde::{Deserialize, Serialize};

use crate::{
    Audit, catalog,
    cost::Cost,
    effects::{Effect, Effects},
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
    let incomplete = subject.catalog.origin.incomplete;
    Some(Catalog { tokens: cost.total(), instructions, tools: tools.collect(), incomplete, score: audit.score() })
}
