//! The rows of a section.

use foldhash::HashSet;

use super::{Row, Section, detail::sides};
use crate::{
    Audit,
    compare::{
        Change, Comparison, Delta, Group,
        diff::{Room, diff, middles},
    },
    json::canonical::same,
    messages::{Message, Rich, Speaker, Style},
};

const MOST_ROWS: usize = 500;
const MOST_REMARKS: usize = 4;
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
    if first.remark.is_some() {
        return Some(remarks(changes));
    }
    let (before, after) = (comparison.before(first), comparison.after(first));
    let edit = |change: &Change| {
        let (old, new) = (comparison.before(change)?.as_str()?, comparison.after(change)?.as_str()?);
        Some(middles(old, new)).filter(|_| matches!(first.edit, Delta::Description | Delta::Prose))
    };
    let first_edit = edit(first);
    let alike = |other: &&Change| match first_edit {
        Some(_) => edit(other) == first_edit,
        None => same(before, comparison.before(other)) && same(after, comparison.after(other)),
    };
    match first.edit {
        Delta::ToolAdded if changes.len() == 1 => {
            comparison.new_tool(first)?.field("description")?.masked_str().map(opening)
        }
        Delta::PropertyAdded if changes.len() == 1 => after?.get("description")?.masked_str().map(opening),
        Delta::Description | Delta::Prose | Delta::Instructions | Delta::Keyword | Delta::Field | Delta::Annotation
            if changes[1..].iter().all(alike) =>
        {
            let [old, new] = sides(comparison, first).map(|text| one_line(&text));
            (old != new).then(|| diff(&old, &new, NOTE).0)
        }
        _ => None,
    }
}

/// Each sentence once, on a line of its own.
fn remarks(changes: &[&Change]) -> Rich {
    let mut seen = HashSet::default();
    let sentences = changes.iter().filter_map(|change| change.remark.as_ref()).map(|remark| remark.sentence.as_str());
    let mut note = Rich::default();
    for (at, sentence) in sentences.filter(|&sentence| seen.insert(sentence)).take(MOST_REMARKS + 1).enumerate() {
        note.push(if at == 0 { "" } else { "\n" }, Style::Plain);
        note.0.extend(line(if at == MOST_REMARKS { "…" } else { sentence }, 2 * LINE).0);
    }
    note
}

/// The start of a text, on one line.
pub(crate) fn opening(text: &str) -> Rich {
    line(text, LINE)
}

pub(super) fn line(text: &str, most: usize) -> Rich {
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
