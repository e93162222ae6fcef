//! The grid of affected tools by client.

use std::collections::BTreeSet;

use super::{Cell, GridRow, Spot};
use crate::{
    Audit,
    clients::{Hit, Seen, Survey, Weight},
    messages::{Message, Speaker},
    subject::Subject,
};

const MOST_ROWS: usize = 500;

/// The rows and columns that have a cell.
pub(super) struct Extent {
    /// Indexes into the list, in order.
    pub tools: Vec<usize>,
    /// Indexes into [`crate::clients::CLIENTS`], in order.
    pub columns: Vec<usize>,
}

impl Extent {
    pub fn of(survey: &Survey, subject: &Subject) -> Self {
        let (mut tools, mut columns) = (BTreeSet::new(), BTreeSet::new());
        for (tool, hit, _) in troubles(survey, subject) {
            tools.insert(tool);
            columns.insert(hit.column);
        }
        Self { tools: tools.into_iter().collect(), columns: columns.into_iter().collect() }
    }
}

/// What earns a cell, with the index of its tool.
fn troubles<'a>(survey: &Survey, subject: &'a Subject) -> impl Iterator<Item = (usize, Hit, Seen<'a>)> {
    survey.seen(subject).flat_map(|seen| {
        let hits = seen.told_hits().filter(|hit| matches!(hit.limit.weight, Weight::Breaks | Weight::Warns));
        hits.filter_map(move |hit| Some((seen.tool()?.index, hit, seen)))
    })
}

pub(crate) fn grid(audit: &Audit, speaker: &Speaker, offset: usize, limit: usize) -> Vec<GridRow> {
    let Some(subject) = audit.subject() else { return Vec::new() };
    let survey = subject.analysis::<Survey>();
    let Extent { tools, columns } = Extent::of(&survey, subject);
    let tools: Vec<_> = tools.into_iter().skip(offset).take(limit.min(MOST_ROWS)).collect();
    let mut gravest: Vec<Vec<Option<(Hit, Seen)>>> = vec![vec![None; columns.len()]; tools.len()];
    for (tool, hit, seen) in troubles(&survey, subject) {
        if let (Ok(row), Ok(column)) = (tools.binary_search(&tool), columns.binary_search(&hit.column)) {
            let cell = &mut gravest[row][column];
            if cell.is_none_or(|(other, _)| hit.index < other.index) {
                *cell = Some((hit, seen));
            }
        }
    }
    let row = |(index, cells): (usize, Vec<Option<(Hit, Seen)>>)| GridRow {
        index: index as u32,
        tool: super::spot(audit, &subject.catalog.tool(index).name_node().into()),
        cells: cells
            .into_iter()
            .map(|found| found.map(|(hit, seen)| cell(audit, subject, speaker, hit, seen)))
            .collect(),
    };
    tools.into_iter().zip(gravest).map(row).collect()
}

fn cell(audit: &Audit, subject: &Subject, speaker: &Speaker, hit: Hit, seen: Seen) -> Cell {
    let label = match hit.limit.condition {
        Some(_) => Message::new("client-effect-short.maybe").arg("effect", hit.short_effect()),
        None => hit.short_effect(),
    };
    let Spot { input, at, .. } = super::spot(audit, &seen.place());
    let trigger = speaker.rich(&hit.trigger_and_remedy(subject, [seen.text()]).0);
    Cell { verdict: super::support(hit.limit.weight), label: speaker.rich(&label), trigger, input, at }
}
