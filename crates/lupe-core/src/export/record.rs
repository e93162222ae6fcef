//! Who was reviewed and what was decided, as lines that the Markdown export and the printed page share.

use lupe_wire::view::overview::Line;

use crate::{
    Audit, Severity,
    approval::Permission,
    audit::Team,
    messages::{Message, Rich, Speaker, Style},
    outcome::{
        decisions::tally_message,
        team::{missing_message, snapshot_name},
    },
};

/// Of tools in a line, and of lines in a list.
const MOST_LISTED: usize = 200;
/// In characters.
const LONGEST_NOTE: usize = 2000;

impl Team<'_> {
    /// What paper shows beside the views on screen. With several servers that is the gist of each.
    pub fn printed(&self, date: &str, speaker: &Speaker) -> Vec<Line> {
        let mut lines = vec![dated(date, speaker)];
        if !self.is_several() {
            lines.extend(self.lead.approved_on(speaker).into_iter().chain(self.lead.decision_lines(speaker)));
            return lines;
        }
        let labels = self.labels();
        for at in self.ranking() {
            let audit = self.servers[at];
            lines.push(Line::Server(speaker.rich(&audit.name_and_version(&labels[at]))));
            lines.extend(audit.verdict().map(|verdict| Line::Text(speaker.rich(&verdict))));
            let open = audit.groups.iter().filter(|group| group.open_nodes().next().is_some());
            let grave = open.filter(|group| group.rule.severity <= Severity::Warning);
            lines.extend(grave.map(|group| Line::Item(speaker.rich(&audit.title(group)))));
            lines.extend(audit.approved_on(speaker).into_iter().chain(audit.decision_lines(speaker)));
        }
        lines
    }

    pub(super) fn overview_lines(&self, speaker: &Speaker) -> Vec<Line> {
        let (labels, (tools, tokens)) = (self.labels(), self.total());
        let mut lines = vec![Line::Text(speaker.rich(&self.headline()))];
        lines.extend(self.since(speaker).map(|since| Line::Text(labelled("markdown.changes", since.text, speaker))));
        for at in self.ranking() {
            let audit = self.servers[at];
            let row = Message::new("record.server").arg("server", audit.name_and_version(&labels[at]));
            let row = row.arg("verdict", audit.verdict().unwrap_or(Message::new("servers-unnamed")));
            let mut row = speaker.rich(&row.arg("tools", audit.tool_count()).arg("tokens", audit.context_tokens()));
            if let Some(since) = self.since_of(audit, speaker) {
                row.push(" ", Style::Plain);
                row.0.extend(labelled("markdown.changes", since.text, speaker).0);
            }
            lines.push(Line::Item(row));
        }
        lines.extend(self.missing.iter().map(|snapshot| {
            let row = Message::new("record.missing").arg("server", snapshot_name(snapshot));
            Line::Item(speaker.rich(&row.arg("text", missing_message(snapshot))))
        }));
        lines.push(Line::Text(speaker.rich(&Message::new("record.total").arg("tools", tools).arg("tokens", tokens))));
        let clashes = self.clashes();
        lines.extend((!clashes.is_empty()).then(|| Line::Heading(speaker.rich(&Message::new("record.clashes")))));
        lines.extend(clashes.into_iter().take(MOST_LISTED).map(|clash| {
            Line::Item(speaker.rich(&Message::new("record.clash").arg("title", clash.title).arg("tools", clash.tools)))
        }));
        lines
    }
}

pub(super) fn dated(date: &str, speaker: &Speaker) -> Line {
    Line::Text(speaker.rich(&Message::new("record.date").arg("date", date)))
}

impl Audit {
    pub(super) fn name_and_version(&self, name: &str) -> Message {
        let message = Message::new("record.name").arg("server", name).arg("versioned", self.version().is_some());
        message.arg("version", self.version().unwrap_or_default())
    }

    pub(super) fn approved_on(&self, speaker: &Speaker) -> Option<Line> {
        Some(Line::Text(speaker.rich(&Message::new("record.approved").arg("date", self.approval()?.date.as_str()))))
    }

    /// The decisions about tools and the rules that are off, each under a heading. Empty if there are none.
    pub(super) fn decision_lines(&self, speaker: &Speaker) -> Vec<Line> {
        let heading = |id| Line::Heading(speaker.rich(&Message::new(id)));
        let entries = self.ledger.entries().filter(|(_, entry)| entry.holds_something());
        let mut lines = Vec::new();
        if entries.clone().next().is_some() {
            lines.extend([heading("record.decisions"), Line::Text(speaker.rich(&tally_message(self.tally())))]);
        }
        let lists = [
            ("record.denied", Permission::Deny, true),
            ("record.allowed", Permission::Allow, true),
            ("record.denied-gone", Permission::Deny, false),
        ];
        for (id, permission, present) in lists {
            let chosen =
                entries.clone().filter(|(_, entry)| (entry.permission, entry.present) == (Some(permission), present));
            let names: Vec<_> = chosen.map(|(name, _)| name).collect();
            lines.extend((!names.is_empty()).then(|| Line::Item(labelled(id, in_code(&names, speaker), speaker))));
        }
        for (name, entry) in entries.filter(|(_, entry)| !entry.note.is_empty()).take(MOST_LISTED) {
            let mut line = speaker.rich(&Message::new("record.note").arg("tool", name));
            line.push(" ", Style::Plain);
            line.push(&cut(&entry.note, LONGEST_NOTE), Style::Plain);
            lines.push(Line::Item(line));
        }

        let off = self.rules_off();
        lines.extend((!off.is_empty()).then(|| heading("record.rules-off")));
        for (rule, count) in off.into_iter().take(MOST_LISTED) {
            lines
                .push(Line::Item(speaker.rich(&Message::new("record.rule-off").arg("rule", rule).arg("count", count))));
        }
        lines
    }
}

fn labelled(id: &'static str, text: Rich, speaker: &Speaker) -> Rich {
    let mut line = speaker.rich(&Message::new(id));
    line.push(" ", Style::Plain);
    line.0.extend(text.0);
    line
}

fn in_code(names: &[&str], speaker: &Speaker) -> Rich {
    let mut list = Rich::default();
    for (at, name) in names.iter().take(MOST_LISTED).enumerate() {
        list.push(if at == 0 { "" } else { ", " }, Style::Plain);
        list.push(&cut(name, 160), Style::Code);
    }
    if let more @ 1.. = names.len().saturating_sub(MOST_LISTED) {
        list.push(&format!(" {}", speaker.plain(&Message::new("markdown.more").arg("count", more))), Style::Plain);
    }
    list
}

fn cut(text: &str, most: usize) -> String {
    text.char_indices().nth(most).map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}
