//! The Clients view: a card per client, a grid of affected tools, and the directory checklists.

mod cards;
mod checklists;
mod rows;
#[cfg(test)]
mod tests;

pub(crate) use cards::overview;
pub use lupe_wire::view::clients::*;
pub(crate) use rows::grid;

use super::Rich;
use crate::{Audit, clients::Weight, finding::Place, report::ClientVerdict};

/// A cause or a checklist item shows this many places.
const MOST_PLACES: usize = 5;
const LONGEST_LABEL: usize = 80;

fn support(weight: Weight) -> Support {
    match weight.verdict() {
        ClientVerdict::Ok => Support::Ok,
        ClientVerdict::Warns => Support::Warns,
        ClientVerdict::Breaks => Support::Breaks,
    }
}

fn spot(audit: &Audit, place: &Place) -> Spot {
    let site = audit.site(place);
    let label = match site.tool {
        Some(tool) if tool.name().is_empty() => format!("tools[{}]", tool.index),
        Some(tool) => tool.name().into(),
        None => site.node.key().unwrap_or("tools").into(),
    };
    let end = label.char_indices().nth(LONGEST_LABEL).map(|(end, _)| end);
    let label = Rich::text(&end.map(|end| format!("{}…", &label[..end])).unwrap_or(label));
    Spot { label, input: site.input(), at: site.line_column() }
}
