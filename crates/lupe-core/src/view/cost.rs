//! The Context cost view.

use std::rc::Rc;

pub use lupe_wire::view::cost::*;

use super::{Message, Rich, Speaker};
use crate::{
    Audit,
    catalog::Instructions,
    cost::{
        Cost,
        peers::{self, Peers, Standing},
    },
    subject::Other,
};

mod savings;
#[cfg(test)]
mod tests;

const MOST_BARS: usize = 500;
const MOST_PARTS: usize = 41;

pub(crate) fn overview(audit: &Audit, speaker: &Speaker, query: &CostQuery) -> Option<CostView> {
    let subject = audit.subject()?;
    let (catalog, cost, others) = (&subject.catalog, subject.analysis::<Cost>(), subject.setting.others.all());
    let load = |tools: usize, tokens: u64| Load {
        tools: tools as u32,
        tokens,
        percent: 100.0 * tokens as f64 / f64::from(query.context_window.max(1)),
    };
    let all = load(catalog.len(), cost.total() + u64::from(cost.of_instructions(catalog)));

    let names: foldhash::HashSet<_> = query.unticked.iter().map(String::as_str).collect();
    let unticked: Vec<_> = catalog.tools().filter(|tool| names.contains(tool.name())).collect();
    let spared: u64 = unticked.iter().map(|&tool| u64::from(cost.of_tool(tool))).sum();
    let ticked = load(catalog.len() - unticked.len(), all.tokens - spared);

    let instructions = match catalog.instructions() {
        Instructions::Set(_, text) => Some(InstructionsSize {
            bytes: text.len() as u32,
            characters: text.encode_utf16().count() as u32,
            tokens: cost.of_instructions(catalog),
        }),
        _ => None,
    };
    let servers = others.iter().zip(1_u32..).map(|(server, number)| {
        let name = match &server.name {
            Some(name) => Message::new("cost-name").arg("name", name.as_str()),
            None => Message::new("cost-unnamed-server").arg("number", number),
        };
        OtherServer { name: speaker.rich(&name), load: load(server.tools.len(), server.tokens) }
    });
    let with_other = |(tools, tokens), other: &Rc<Other>| (tools + other.tools.len(), tokens + other.tokens);
    let (all_tools, all_tokens) = others.iter().fold((ticked.tools as usize, ticked.tokens), with_other);
    let ranking = cost.ranking(catalog);
    let size_at = |rank: usize| ranking.get(rank).map_or(0, |&tool| cost.of_tool(tool));
    let standing = Message::new("cost-catalog-standing")
        .arg("standing", standing(&peers::CATALOGS, cost.total()))
        .arg("median", peers::MEDIAN_CATALOG)
        .arg("tool", size_at(ranking.len() / 2))
        .arg("medianTool", peers::MEDIAN_TOOL);
    let method = Message::new("cost-method").arg("date", peers::COUNTED_IN);
    Some(CostView {
        tool_tokens: cost.total(),
        instructions,
        all,
        ticked: (!unticked.is_empty()).then_some(ticked),
        standing: if ranking.is_empty() { Rich::default() } else { speaker.rich(&standing) },
        method: speaker.rich(&method.arg("tools", peers::TOOLS.sample).arg("catalogs", peers::CATALOGS.sample)),
        largest: size_at(0),
        savings: savings::largest(audit, speaker),
        others: servers.collect(),
        combined: (!others.is_empty()).then(|| load(all_tools, all_tokens)),
    })
}

/// A window of the tools, the largest first.
pub(crate) fn bars(audit: &Audit, offset: usize, limit: usize) -> Vec<Bar> {
    let Some(subject) = audit.subject() else { return Vec::new() };
    let cost = subject.analysis::<Cost>();
    let window = cost.ranking(&subject.catalog).into_iter().skip(offset).take(limit.min(MOST_BARS));
    let bars = window.map(|tool| {
        let (tokens, description) = (cost.of_tool(tool), cost.of_heading(tool));
        let outlier = u64::from(tokens) > peers::LARGE_TOOL;
        Bar {
            tool: tool.index as u32,
            key: tool.name().to_owned(),
            name: tool.shown_name(),
            tokens,
            description,
            schema: tokens - description,
            outlier,
        }
    });
    bars.collect()
}

pub(crate) fn of_tool(audit: &Audit, speaker: &Speaker, index: usize) -> Option<ToolCost> {
    let subject = audit.subject()?;
    let (tool, cost) = (subject.catalog.tools().nth(index)?, subject.analysis::<Cost>());
    let tokens = cost.of_tool(tool);
    let (mut rest, mut parts) = (tokens, Vec::new());
    for piece in cost.pieces(tool, MOST_PARTS) {
        // Neighbours can share a token, which each would otherwise claim.
        let tokens = piece.tokens.min(rest);
        rest -= tokens;
        let at = Some(piece.node.document().line_column(piece.node.key_offset()));
        parts.push(CostPart { label: speaker.rich(&piece.label), tokens, at });
    }
    let remainder = Message::new("cost-remainder").arg("more", parts.len() == MOST_PARTS);
    parts.push(CostPart { label: speaker.rich(&remainder), tokens: rest, at: None });
    let standing = Message::new("cost-tool-standing").arg("standing", standing(&peers::TOOLS, tokens.into()));
    Some(ToolCost { tokens, standing: speaker.rich(&standing.arg("median", peers::MEDIAN_TOOL)), parts })
}

fn standing(peers: &Peers, tokens: u64) -> Message {
    match peers.standing(tokens) {
        Standing::Smaller(percent) => Message::new("cost-smaller").arg("percent", percent),
        Standing::Larger(percent) => Message::new("cost-larger").arg("percent", percent),
    }
}

impl crate::catalog::Tool<'_> {
    /// The name, cut to a length that a row can hold.
    pub(super) fn shown_name(self) -> Rich {
        const LONGEST: usize = 160;
        match self.name() {
            "" => Rich::text(&format!("tools[{}]", self.index)),
            name if name.len() > LONGEST => Rich::text(&format!("{}…", &name[..name.floor_char_boundary(LONGEST)])),
            name => Rich::text(name),
        }
    }
}
