//! The table of tools, and one tool's full definition.

use std::cmp::Reverse;

pub use lupe_wire::view::tools::*;

use lupe_wire::view::{Jump, effects::EffectCounts};

use super::{Rich, Style, Window};
use crate::{
    Audit, Input,
    audit::excerpt,
    catalog::{Catalog, Hint, Tool},
    cost::Cost,
    effects::{Effect, Effects},
    json::Writer,
    outcome::score::Scores,
    sort::Sort,
    view::jump,
};

const LONGEST_NAME: usize = 140;
const LONGEST_DEFINITION: usize = 60_000;

pub(crate) fn name(tool: Tool) -> Rich {
    match tool.name() {
        "" => Rich::text(&format!("tools[{}]", tool.index)),
        name if name.len() <= LONGEST_NAME => Rich::text(name),
        name => Rich::text(&format!("{}…", &name[..name.floor_char_boundary(LONGEST_NAME)])),
    }
}

fn traits(tool: Tool) -> Vec<(Trait, bool)> {
    let stated = |hint| tool.hint(hint).is_some();
    let read_only = tool.effective(Hint::ReadOnly);
    let mut traits = vec![match tool.effective(Hint::Destructive) {
        _ if read_only => (Trait::ReadOnly, true),
        true => (Trait::Destructive, stated(Hint::Destructive)),
        false => (Trait::Additive, true),
    }];
    if !read_only && tool.effective(Hint::Idempotent) {
        traits.push((Trait::Idempotent, true));
    }
    let world = if tool.effective(Hint::OpenWorld) { Trait::OpenWorld } else { Trait::ClosedWorld };
    traits.push((world, stated(Hint::OpenWorld)));
    traits
}

/// For each tool, its open findings by severity, the gravest first.
pub(super) fn open_findings(audit: &Audit, catalog: &Catalog) -> Vec<[u32; 4]> {
    let mut findings = vec![[0; 4]; catalog.len()];
    for group in &audit.groups {
        let nodes = group.open_nodes().filter(|(input, _)| *input == Input::Tools);
        for tool in nodes.filter_map(|(_, node)| catalog.tool_at(node)) {
            findings[tool.index][group.rule.severity as usize] += 1;
        }
    }
    findings
}

pub(crate) fn rows(audit: &Audit, order: &Order, window: Window) -> Option<ToolRows> {
    let subject = audit.subject()?;
    let (catalog, cost, score) = (&subject.catalog, subject.analysis::<Cost>(), Scores::of(audit).ok());
    let findings = open_findings(audit, catalog);
    let score_of = |tool: Tool| score.as_ref().map(|score| score.of_tool(tool.index));

    let analysis = subject.analysis::<Effects>();
    let effects: Vec<_> = catalog.tools().map(|tool| analysis.of_tool(tool).effects()).collect();

    let search = order.search.trim().to_lowercase();
    let mut tools: Vec<_> = catalog.tools().filter(|tool| tool.name().to_lowercase().contains(&search)).collect();
    tools.retain(|tool| order.effect.admits(&effects[tool.index]));
    // One type of key for all columns, since each instance of the sort adds to the download.
    let key = |tool: Tool| match order.column {
        Column::Position => ([tool.index as u32, 0, 0, 0], String::new()),
        Column::Name => ([0; 4], tool.name().to_lowercase()),
        Column::Effects => {
            ([effects[tool.index].iter().map(|effect| 0x80 >> effect.urgency()).sum(), 0, 0, 0], String::new())
        }
        Column::Hints => ([traits(tool)[0].0 as u32, u32::from(tool.effective(Hint::OpenWorld)), 0, 0], String::new()),
        Column::Parameters => ([tool.parameters().count() as u32, 0, 0, 0], String::new()),
        Column::Tokens => ([cost.of_tool(tool), 0, 0, 0], String::new()),
        Column::Findings => (findings[tool.index], String::new()),
        Column::Score => ([score_of(tool).map_or(0, u32::from), 0, 0, 0], String::new()),
    };
    tools.order_by_key(|&tool| if order.descending { Err(Reverse(key(tool))) } else { Ok(key(tool)) });

    let row = |&tool: &Tool| ToolRow {
        index: tool.index as u32,
        name: name(tool),
        key: tool.name().to_owned(),
        effects: effects[tool.index].clone(),
        traits: traits(tool),
        parameters: tool.parameters().count() as u32,
        tokens: cost.of_tool(tool),
        findings: findings[tool.index],
        score: score_of(tool),
    };
    Some(ToolRows {
        total: tools.len() as u32,
        rows: window.of(tools.iter()).map(row).collect(),
        effects: EffectCounts::of(&effects),
    })
}

pub(crate) fn definition(audit: &Audit, index: u32) -> Option<Definition> {
    let tool = audit.subject()?.catalog.tools().nth(index as usize)?;
    let mut shortened = false;
    let mut show = |text: &str| {
        let mut rich = Rich::default();
        rich.push(&text[..text.floor_char_boundary(LONGEST_DEFINITION)], Style::Plain);
        shortened |= text.len() > LONGEST_DEFINITION;
        rich
    };
    let json = |write: &dyn Fn(&mut Writer)| {
        let mut writer = Writer::pretty().masked().stop_after(LONGEST_DEFINITION + 1);
        write(&mut writer);
        writer.finish()
    };
    let description = tool.field("description").filter(|node| node.as_str().is_some());
    let shown_apart = [Some(tool.name_node()), description, tool.input_schema()];
    let rest = || tool.node().members().filter(|&(_, value)| !shown_apart.contains(&Some(value)));
    let write_rest = |writer: &mut Writer| {
        writer.object(|writer| rest().take(LONGEST_DEFINITION).for_each(|(key, value)| writer.key(key).node(value)));
    };
    Some(Definition {
        effects: signs(audit, tool),
        description: description.and_then(|node| node.masked_str()).map(&mut show),
        input_schema: tool.input_schema().map(|schema| show(&json(&|writer| writer.node(schema)))),
        rest: match tool.node().is_object() {
            true => rest().next().map(|_| show(&json(&write_rest))),
            false => Some(excerpt::of_site(audit.site(&tool.node().into()))),
        },
        shortened,
        jump: jump::to(audit.site(&tool.name_node().into())),
    })
}

/// "Writes" is left out beside the effects that imply it.
fn signs(audit: &Audit, tool: Tool) -> Vec<(Effect, Rich, Jump)> {
    let Some(effects) = audit.subject().map(|subject| subject.analysis::<Effects>()) else { return Vec::new() };
    let signs = &effects.of_tool(tool).signs;
    let shown = signs.iter().filter(|sign| sign.effect != Effect::Writes || signs.len() == 1);
    let sites = shown.map(|sign| (sign.effect, audit.site(&sign.place)));
    sites.map(|(effect, site)| (effect, excerpt::of_site(site), jump::to(site))).collect()
}
