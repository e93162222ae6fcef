//! The audit as Markdown, short enough for a comment on a pull request.
//!
//! Hostile text stays text: code spans are the one thing in which no forge links, mentions or renders, so whatever is
//! not a plain word goes into one. There are no tables, which a `|` could break.

use crate::{
    Audit, Language, Severity,
    audit::Located,
    audit::excerpt,
    checks::Group,
    cost::Cost,
    messages::{Message, Rich, Speaker, Style},
    registry::facts,
};

const FINDINGS_PER_RULE: usize = 3;
/// GitHub refuses a comment of more than 65,536 characters. Past this size, rules are only named.
const BUDGET: usize = 24_000;

impl Audit {
    /// A summary in Markdown, in which nothing from the inputs can become markup, a link or a mention.
    pub fn markdown(&self, language: Language) -> String {
        let mut page = Page { text: String::new(), speaker: Speaker::of(language) };
        page.block("## ", &Message::new("markdown.title"));
        self.write_overview(&mut page);
        for severity in Severity::ALL {
            let groups = self.groups.iter().filter(|group| group.rule.severity == severity);
            let mut open = groups.filter(|group| group.open_nodes().next().is_some()).peekable();
            if open.peek().is_some() {
                page.block("### ", &Message::new("markdown.severity").arg("severity", severity.name()));
            }
            open.for_each(|group| self.write_rule(&mut page, group));
        }
        self.write_set_aside(&mut page);
        self.write_not_checked(&mut page);
        page.text.trim_start().replace("\n\n\n", "\n\n")
    }

    fn write_overview(&self, page: &mut Page) {
        let speaker = page.speaker.clone();
        if let Some(verdict) = self.verdict() {
            page.block("", &verdict);
        }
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
            for line in
                comparison.decisions_line(&speaker).into_iter().chain([comparison.verdict(&speaker)]).chain(gaps)
            {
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
            gaps.extend(submission.unknowns().into_iter().chain([facts::dated()]));
        }
        let gaps: Vec<_> = gaps.iter().map(|gap| page.speaker.rich(gap)).collect();
        page.list("markdown.not-checked", &gaps);
    }

    fn write_rule(&self, page: &mut Page, group: &Group) {
        let (speaker, count) = (page.speaker.clone(), group.open_nodes().count());
        let mut title = speaker.rich(&self.title(group));
        title.push(" ", Style::Plain);
        title.push(group.rule.id, Style::Code);
        page.item(0, &title);
        if group.rule.severity == Severity::Info || page.text.len() > BUDGET {
            return;
        }
        let shown: Vec<_> = group.open().take(FINDINGS_PER_RULE).map(|finding| self.located(group, finding)).collect();
        let remedy = |found: &Located| speaker.rich(&Message::new("markdown.remedy").arg("remedy", found.remedy()));
        let shared_remedy = shown.first().map(remedy).filter(|first| shown.iter().all(|found| remedy(found) == *first));
        for found in &shown {
            let entry = Message::new("markdown.finding").arg("fact", naming_its_tool(found, &speaker));
            let mut entry = speaker.rich(&entry.arg("line", found.site.line_column().line.to_string()));
            if found.site.place.marked.is_some() {
                entry.push(" ", Style::Plain);
                entry.push(&excerpt::of_site(found.site).to_string(), Style::Code);
            }
            page.item(1, &entry);
            if shared_remedy.is_none() {
                page.item(2, &remedy(found));
            }
        }
        if let more @ 1.. = count.saturating_sub(FINDINGS_PER_RULE) {
            page.item(1, &speaker.rich(&Message::new("markdown.more").arg("count", more)));
        }
        shared_remedy.iter().for_each(|remedy| page.item(1, remedy));
    }

    fn write_set_aside(&self, page: &mut Page) {
        let mut entries = Vec::new();
        for group in &self.groups {
            if group.off {
                entries.push(Message::new("markdown.rule-off").arg("rule", group.rule.id).arg("count", group.len()));
            }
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

/// Some facts say "this", since the page shows the tool beside them.
fn naming_its_tool(found: &Located, speaker: &Speaker) -> Message {
    let name = speaker.plain(&Message::new("markdown.tool").arg("tool", found.tool_label()));
    if found.site.tool.is_none() || speaker.plain(&found.fact()).contains(&name) {
        return found.fact();
    }
    Message::new("markdown.in-tool").arg("tool", found.tool_label()).arg("fact", found.fact())
}

struct Page {
    text: String,
    speaker: Speaker,
}

impl Page {
    fn block(&mut self, prefix: &str, message: &Message) {
        self.text += &format!("\n{prefix}{}\n\n", inline(&self.speaker.rich(message)));
    }

    fn item(&mut self, depth: usize, text: &Rich) {
        self.text += &format!("{}- {}\n", "  ".repeat(depth), inline(text));
    }

    fn list(&mut self, heading: &'static str, entries: &[Rich]) {
        if !entries.is_empty() {
            self.block("### ", &Message::new(heading));
        }
        entries.iter().for_each(|entry| self.item(0, entry));
    }
}

fn inline(rich: &Rich) -> String {
    let mut pieces: Vec<(bool, String)> = Vec::new();
    for span in &rich.0 {
        let text = span.text.replace(['\n', '\t'], " ");
        match span.style {
            _ if span.hidden => pieces.push((true, format!("⟨{text}⟩"))),
            Style::Plain => {
                for word in text.split_inclusive(' ') {
                    let opened = word.trim_start_matches(['(', '"']);
                    let bare = opened.trim_end_matches([' ', '.', ',', ';', ':', '?', '!', ')', '"', '%']);
                    let (before, after) = (&word[..word.len() - opened.len()], &opened[bare.len()..]);
                    let parts = [(false, before), (!is_plain_word(bare), bare), (false, after)];
                    pieces.extend(parts.map(|(is_code, text)| (is_code, text.to_owned())));
                }
            }
            _ => pieces.push((true, text)),
        }
    }
    pieces.retain(|(_, text)| !text.is_empty());
    // Neighbouring code spans are joined, since their fences would run together.
    let runs = pieces.chunk_by(|a, b| a.0 == b.0).map(|run| {
        let text: String = run.iter().map(|(_, text)| text.as_str()).collect();
        if run[0].0 { code_span(&text) } else { text }
    });
    let line: String = runs.collect();
    let line = line.trim_start();
    // "1." or "-" at the start of an item would open another list.
    match line.trim_start_matches(|c: char| c.is_ascii_digit()) {
        rest if rest.starts_with(['.', ')', '-']) => format!("{}\\{rest}", &line[..line.len() - rest.len()]),
        _ => line.to_owned(),
    }
}

fn is_plain_word(word: &str) -> bool {
    let harmless = |c: char| c.is_alphabetic() || "-'’“”„–—…−×".contains(c);
    word.chars().all(harmless) || word.chars().all(|c| c.is_ascii_digit() || ".,−".contains(c))
}

fn code_span(text: &str) -> String {
    let longest_run = text.split(|c| c != '`').map(str::len).max().unwrap_or_default();
    let (fence, gap) = ("`".repeat(longest_run + 1), if longest_run > 0 { " " } else { "" });
    format!("{fence}{gap}{text}{gap}{fence}")
}
