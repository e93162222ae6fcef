//! The rows of a section.

use super::{Row, Section, detail::sides};
use crate::{
    Audit,
    compare::{
        Change, Comparison, Edit, Group,
        canonical::same,
        diff::{Room, diff},
    },
    messages::{Message, Rich, Speaker, Style},
};

const MOST_ROWS: usize = 500;
const LINE: usize = 160;
const NOTE: Room = Room { context: 24, total: LINE, pieces: 400 };

pub(crate) fn rows(audit: &Audit, speaker: &Speaker, section: Section, offset: usize, limit: usize) -> Vec<Row> {
    let Some(comparison) = &audit.scope.comparison else { return Vec::new() };
    let groups = comparison.groups().iter().enumerate().filter(|(_, group)| group.section == section);
    groups.skip(offset).take(limit.min(MOST_ROWS)).map(|(id, group)| row(comparison, speaker, id, group)).collect()
}

fn row(comparison: &Comparison, speaker: &Speaker, id: usize, group: &Group) -> Row {
    let changes: Vec<_> = group.members.iter().map(|&at| &comparison.changes[at]).collect();
    let leading = changes.iter().find(|change| change.gravest().is_some()).unwrap_or(&changes[0]);
    let names = || speaker.rich(&Message::new("changes-names").arg("names", comparison.tool_names(&changes)));
    Row {
        id,
        kind: leading.kind().name().to_owned(),
        title: speaker.rich(&comparison.title(&changes)),
        note: note(comparison, &changes).or_else(|| (group.tools > 1).then(names)),
        breaking: changes.iter().any(|change| change.breaking),
        allowed: group.allowed,
    }
}

/// The text that lets a person judge the row without opening it.
fn note(comparison: &Comparison, changes: &[&Change]) -> Option<Rich> {
    let first = changes[0];
    if let Some(remark) = &first.remark {
        return Some(line(&remark.sentence, 2 * LINE));
    }
    let (before, after) = (comparison.before(first), comparison.after(first));
    let alike = |other: &&Change| same(before, comparison.before(other)) && same(after, comparison.after(other));
    match first.edit {
        Edit::ToolAdded => comparison.new_tool(first)?.description().map(opening),
        Edit::PropertyAdded if changes.len() == 1 => after?.get_str("description").map(opening),
        Edit::Description | Edit::Prose | Edit::Instructions | Edit::Keyword | Edit::Field | Edit::Annotation => {
            // Descriptions stand in one row only where they had the same edit.
            let same_edit = first.edit == Edit::Description && first.how() == "changed" && !first.cosmetic;
            (same_edit || changes[1..].iter().all(alike)).then(|| {
                let [old, new] = sides(comparison, first).map(|text| one_line(&text));
                diff(&old, &new, NOTE).0
            })
        }
        _ => None,
    }
}

/// The start of a text, on one line.
pub(crate) fn opening(text: &str) -> Rich {
    line(text, LINE)
}

fn line(text: &str, most: usize) -> Rich {
    let text = text.trim_start_matches([' ', '\n', '\r', '\t']);
    let start = &text[..text.floor_char_boundary(most)];
    let mut rich = Rich::text(&one_line(start));
    rich.push(if start.len() < text.trim_end().len() { "…" } else { "" }, Style::Plain);
    rich
}

fn one_line(text: &str) -> String {
    let words = text.split([' ', '\n', '\r', '\t']).filter(|word| !word.is_empty());
    words.enumerate().flat_map(|(at, word)| [if at == 0 { "" } else { " " }, word]).collect()
}
