//! The audit as Markdown, short enough for a comment on a pull request.

mod censor;
mod checklist;
mod findings;
mod page;

use findings::naming_its_tool;
use lupe_wire::view::overview::Line;
use page::Page;

use super::record;
use crate::{
    Audit, Language,
    audit::Team,
    cost::Cost,
    messages::{Message, Speaker, Style},
    registry::facts,
};

impl Team<'_> {
    /// Several servers open with their overview. The library has no clock, and so gives no `date`.
    pub fn markdown(&self, date: Option<&str>, language: Language) -> String {
        let (mut page, speaker) = (Page::new(language), &Speaker::of(language));
        let title = match &self.lead.name {
            _ if self.is_several() => Message::new("record.title-of-several").arg("servers", self.servers.len()),
            Some(name) => Message::new("record.title").arg("server", self.lead.name_and_version(name)),
            None => Message::new("markdown.title"),
        };
        page.block("## ", &title);
        write_lines(&mut page, date.map(|date| record::dated(date, speaker)));
        if self.is_several() {
            write_lines(&mut page, self.overview_lines(speaker));
            let labels = self.labels();
            for at in self.ranking() {
                page.block("## ", &self.servers[at].name_and_version(&labels[at]));
                self.servers[at].write_all(&mut page);
            }
        }
        if !self.is_several() || self.lead.subject().is_none() {
            self.lead.write_all(&mut page);
        }
        page.finish()
    }
}

fn write_lines(page: &mut Page, lines: impl IntoIterator<Item = Line>) {
    for line in lines {
        match line {
            Line::Server(text) => page.paragraph("## ", &text),
            Line::Heading(text) => page.paragraph("### ", &text),
            Line::Text(text) => page.paragraph("", &text),
            Line::Item(text) => page.item(0, &text),
        }
    }
}

impl Audit {
    /// A summary in Markdown, in which nothing from the inputs can become markup, a link or a mention.
    pub fn markdown(&self, language: Language) -> String {
        self.team().markdown(None, language)
    }

    fn write_all(&self, page: &mut Page) {
        self.write_overview(page);
        self.write_findings(page);
        write_lines(page, self.decision_lines(&page.speaker.clone()));
        self.write_accepted(page);
        self.write_not_checked(page);
    }

    fn write_overview(&self, page: &mut Page) {
        let speaker = page.speaker.clone();
        if let Some(verdict) = self.verdict() {
            page.block("", &verdict);
        }
        write_lines(page, self.approved_on(&speaker));
        let [critical, errors, warnings, notes] = self.counts();
        let counts = Message::new("markdown.counts").arg("critical", critical).arg("errors", errors);
        page.item(0, &speaker.rich(&counts.arg("warnings", warnings).arg("notes", notes)));
        if let Some(subject) = self.subject() {
            let size = Message::new("markdown.size").arg("tools", subject.catalog.len());
            page.item(0, &speaker.rich(&size.arg("tokens", subject.analysis::<Cost>().total())));
        }
        if let Some(score) = self.score() {
            page.item(0, &speaker.rich(&Message::new("markdown.score").arg("score", score)));
        }
        if let Some(comparison) = &self.scope.comparison {
            let gaps = comparison.gaps().into_iter().map(|gap| speaker.rich(&gap));
            for line in self.decisions_line(&speaker).into_iter().chain([comparison.verdict(&speaker)]).chain(gaps) {
                let mut labelled = speaker.rich(&Message::new("markdown.changes"));
                labelled.push(" ", Style::Plain);
                labelled.0.extend(line.0);
                page.item(0, &labelled);
            }
        }
        if let Some(answer) = self.registry_answer() {
            page.item(0, &speaker.rich(&answer.headline()));
        }
        for refusal in &self.refusals {
            let place = Message::new("markdown.refusal").arg("input", refusal.input.to_string());
            let place = place.arg("line", refusal.at.line.to_string()).arg("column", refusal.at.column.to_string());
            page.item(0, &speaker.rich(&place.arg("message", refusal.message.clone())));
        }
    }

    fn write_not_checked(&self, page: &mut Page) {
        let mut gaps = self.not_checked();
        if let Some(submission) = self.registry_answer().and(self.scope.submission.as_ref()) {
            gaps.extend(submission.gaps().iter().map(|gap| gap.sentence(submission)));
            gaps.extend(submission.unknowns().into_iter().chain([facts::dated()]));
        }
        let gaps: Vec<_> = gaps.iter().map(|gap| page.speaker.rich(gap)).collect();
        page.list("markdown.not-checked", &gaps);
    }

    fn write_accepted(&self, page: &mut Page) {
        let mut entries = Vec::new();
        for group in &self.groups {
            entries.extend(group.listed.iter().filter(|_| !group.off).filter_map(|finding| {
                let entry = Message::new("markdown.accepted").arg("reason", finding.accepted.as_deref()?);
                Some(entry.arg("fact", naming_its_tool(&self.located(group, finding), &page.speaker)))
            }));
        }
        const LISTED: usize = 30;
        if let more @ 1.. = entries.len().saturating_sub(LISTED) {
            entries.truncate(LISTED);
            entries.push(Message::new("markdown.more").arg("count", more));
        }
        let entries: Vec<_> = entries.iter().map(|entry| page.speaker.rich(entry)).collect();
        page.list("markdown.set-aside", &entries);
    }
}
