//! The grid of affected tools by client.

use super::{Cell, GridRow, Spot};
use crate::{
    Audit,
    clients::{CLIENTS, Hit, Seen, Survey, Weight},
    messages::{Message, Speaker},
    subject::Subject,
};

const MOST_ROWS: usize = 500;

/// The indexes of the tools that have a row, in order.
pub(super) fn affected(survey: &Survey, subject: &Subject) -> Vec<usize> {
    let troubled = survey.seen(subject).filter(|seen| seen.told_hits().any(|hit| hit.limit.weight != Weight::Converts));
    let mut tools: Vec<_> = troubled.filter_map(|seen| Some(seen.tool()?.index)).collect();
    tools.dedup();
    tools
}

pub(crate) fn grid(audit: &Audit, speaker: &Speaker, offset: usize, limit: usize) -> Vec<GridRow> {
    let Some(subject) = audit.subject() else { return Vec::new() };
    let survey = subject.analysis::<Survey>();
    let tools: Vec<_> = affected(&survey, subject).into_iter().skip(offset).take(limit.min(MOST_ROWS)).collect();
    let mut gravest: Vec<Vec<Option<(Hit, Seen)>>> = vec![vec![None; CLIENTS.len()]; tools.len()];
    for seen in survey.seen(subject) {
        let Some(row) = seen.tool().and_then(|tool| tools.binary_search(&tool.index).ok()) else { continue };
        for hit in seen.hits().filter(|hit| hit.limit.weight < Weight::Routine) {
            let cell = &mut gravest[row][hit.column];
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
    let convertible = hit.limit.weight == Weight::Converts;
    let label = match hit.limit.condition {
        _ if convertible => Message::new("client-effect-short.convert"),
        Some(_) => Message::new("client-effect-short.maybe").arg("effect", hit.short_effect()),
        None => hit.short_effect(),
    };
    let Spot { input, at, .. } = super::spot(audit, &seen.place());
    let trigger = speaker.rich(&hit.trigger_and_remedy(subject, [seen.text()]).0);
    Cell { verdict: super::support(hit.limit.weight), convertible, label: speaker.rich(&label), trigger, input, at }
}
