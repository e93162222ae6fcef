//! The open findings, by severity and rule, each with its evidence.

use super::Page;
use crate::{
    Audit, Severity,
    audit::{Located, excerpt},
    checks::Group,
    finding::{Decoded, Evidence},
    messages::{Message, Rich, Speaker, Style},
};

const FINDINGS_PER_RULE: usize = 3;
/// GitHub refuses a comment of more than 65,536 characters. Past this size, rules are only named.
const BUDGET: usize = 24_000;

impl Audit {
    pub(super) fn write_findings(&self, page: &mut Page) {
        let ranked = crate::outcome::score::by_gain(self);
        for severity in Severity::ALL {
            let groups = ranked.iter().map(|ranked| ranked.group).filter(|group| group.rule.severity == severity);
            let mut open = groups.filter(|group| group.open_nodes().next().is_some()).peekable();
            if open.peek().is_some() {
                page.block("### ", &Message::new("markdown.severity").arg("severity", severity.name()));
            }
            open.for_each(|group| self.write_rule(page, group));
        }
    }

    fn write_rule(&self, page: &mut Page, group: &Group) {
        let (speaker, count) = (page.speaker.clone(), group.open_nodes().count());
        page.item(0, &quoting(speaker.rich(&self.title(group)), group.rule.id));
        if group.rule.severity == Severity::Info || page.text.len() > BUDGET {
            return;
        }
        let shown: Vec<_> = group.open().take(FINDINGS_PER_RULE).map(|finding| self.located(group, finding)).collect();
        let remedy = |found: &Located| speaker.rich(&Message::new("markdown.remedy").arg("remedy", found.remedy()));
        let shared_remedy = shown.first().map(remedy).filter(|first| shown.iter().all(|found| remedy(found) == *first));
        for found in &shown {
            let entry = Message::new("markdown.finding").arg("fact", naming_its_tool(found, &speaker));
            let entry = speaker.rich(&entry.arg("line", found.site.line_column().line.to_string()));
            match (&found.finding.evidence, &found.site.place.marked) {
                (Some(evidence), _) => {
                    page.item(1, &entry);
                    self.write_evidence(page, found, evidence);
                }
                (None, Some(_)) => page.item(1, &quoting(entry, &excerpt::of_site(found.site).to_string())),
                (None, None) => page.item(1, &entry),
            }
            if shared_remedy.is_none() {
                page.item(2, &remedy(found));
            }
        }
        if let more @ 1.. = count.saturating_sub(FINDINGS_PER_RULE) {
            page.item(1, &speaker.rich(&Message::new("markdown.more").arg("count", more)));
        }
        shared_remedy.iter().for_each(|remedy| page.item(1, remedy));
    }

    fn write_evidence(&self, page: &mut Page, found: &Located, evidence: &Evidence) {
        let mut quote = |label: Message, text: &str| {
            page.item(2, &quoting(page.speaker.rich(&label), &excerpt::of_text(text, None).to_string()));
        };
        quote(Message::new("markdown.passage"), found.site.passage());
        for decoded in evidence.hidden_sentences() {
            quote(Message::new("markdown.decoded").arg("how", decoded.how_in_words()), &decoded.text);
        }
        for (label, half) in ["markdown.reads", "markdown.sends"].into_iter().zip(evidence.halves()) {
            let words = half.decoded.as_ref().map_or(self.site(&half.place).passage(), Decoded::marked_text);
            quote(Message::new(label), words);
        }
    }
}

fn quoting(mut text: Rich, code: &str) -> Rich {
    text.push(" ", Style::Plain);
    text.push(code, Style::Code);
    text
}

/// Some facts say "this", since the page shows the tool beside them.
pub fn naming_its_tool(found: &Located, speaker: &Speaker) -> Message {
    let name = speaker.plain(&Message::new("markdown.tool").arg("tool", found.tool_label()));
    if found.site.tool.is_none() || speaker.plain(&found.fact()).contains(&name) {
        return found.fact();
    }
    Message::new("markdown.in-tool").arg("tool", found.tool_label()).arg("fact", found.fact())
}
