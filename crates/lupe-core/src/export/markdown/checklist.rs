//! All open findings as a task list by tool, for an editor or a coding assistant.
//!
//! An assistant may obey whatever it reads here. So the list has no excerpts and no evidence, and where a message would
//! quote suspect text or any longer prose of the catalog, it has a gap instead.

use std::collections::BTreeMap;

use lupe_wire::text::credentials::masked;

use super::{Page, censor::Censor};
use crate::{
    Audit, Input, Language,
    audit::{Team, address},
    checks::{Group, Sdk},
    finding::{Exhibit, Finding, Place},
    json::NodeId,
    messages::{Arg, Message, Style},
};

/// A tool, or else what an input has beside its tools. Sorts in the order of the list.
type Section = (Input, Option<usize>);

struct Task<'a> {
    group: &'a Group,
    /// None for a finding that its rule only counted.
    finding: Option<&'a Finding>,
    place: Place,
}

impl Team<'_> {
    /// One checklist after the other.
    pub(crate) fn checklist(&self, language: Language, sdk: Sdk) -> String {
        let servers = if self.servers.is_empty() { &[self.lead][..] } else { &self.servers };
        servers.iter().map(|server| server.checklist(language, sdk)).collect::<Vec<_>>().join("\n")
    }
}

impl Audit {
    /// The open findings of the server that the report's `catalog` describes, as a Markdown task list by tool.
    /// Its examples are written for `sdk`.
    ///
    /// It names the place of a suspect passage and never quotes it, so that it can be handed to a coding assistant.
    pub fn checklist(&self, language: Language, sdk: Sdk) -> String {
        let (mut page, censor) = (Page::new(language), Censor::new(self));
        let named = self.name.as_deref().map(|name| Message::new("checklist.title-of").arg("server", name));
        page.block("# ", &censor.message(named.unwrap_or(Message::new("checklist.title"))));
        let sections = self.tasks();
        let count: usize = sections.values().map(Vec::len).sum();
        page.block("", &Message::new("checklist.introduction").arg("count", count));
        for (&(input, tool), tasks) in &sections {
            let site = self.site(&tasks[0].place);
            page.block("## ", &if tool.is_some() { censor.tool(site) } else { address::of_input(input) });
            tasks.iter().for_each(|task| self.write_task(&mut page, &censor, task));
        }
        self.write_snippets(&mut page, sdk);
        page.finish()
    }

    fn tasks(&self) -> BTreeMap<Section, Vec<Task<'_>>> {
        let mut sections = BTreeMap::<_, Vec<_>>::new();
        for group in self.groups.iter().filter(|group| !group.off) {
            let listed = group.open().map(|finding| (Some(finding), finding.place.clone()));
            let place = |&(input, node): &(Input, NodeId)| Some((None, self.document(input)?.node(node).into()));
            for (finding, place) in listed.chain(group.unlisted.iter().filter_map(place)) {
                let section = (place.input, self.site(&place).tool.map(|tool| tool.index));
                sections.entry(section).or_default().push(Task { group, finding, place });
            }
        }
        sections
    }

    fn write_task(&self, page: &mut Page, censor: &Censor, Task { group, finding, place }: &Task) {
        let (speaker, site) = (page.speaker.clone(), self.site(place));
        let found = finding.map(|finding| self.located(group, finding));
        let headed = usize::from(place.input != Input::Tools) + usize::from(site.tool.is_some());
        let steps = address::of(site).into_iter().skip(headed).filter(|step| *step != address::of_input(place.input));
        let task = match address::joined(steps) {
            Some(address) => Message::new("checklist.task-at").arg("address", address),
            None => Message::new("checklist.task"),
        };
        let task = task.arg("severity", Message::new("checklist.severity").arg("severity", group.rule.severity.name()));
        let task = task.arg("fact", found.map_or(group.rule.message("name"), |found| found.fact()));
        let mut text = speaker.rich(&censor.message(task));
        text.push(" ", Style::Plain);
        text.push(group.rule.id, Style::Code);
        page.task(&text);

        let Some(found) = found else { return };
        page.item(1, &speaker.rich(&censor.message(Message::new("markdown.remedy").arg("remedy", found.remedy()))));
        for (label, exhibit) in &found.finding.exhibits {
            if let Exhibit::Suggestion(code) = exhibit
                && !censor.has_suspect_text(site)
            {
                let mut text = speaker.rich(&censor.message(label.clone()));
                text.push(": ", Style::Plain);
                text.push(&masked(code).split_whitespace().collect::<Vec<_>>().join(" "), Style::Code);
                page.item(1, &text);
            }
        }
    }

    /// Each example once, under the ids of the rules that share it.
    fn write_snippets(&self, page: &mut Page, sdk: Sdk) {
        let mut snippets: Vec<(String, Vec<Arg>)> = Vec::new();
        let open = self.groups.iter().filter(|group| group.open_nodes().next().is_some());
        for rule in open.map(|group| &group.rule).filter(|rule| rule.snippets.contains(&sdk)) {
            let code = page.speaker.plain(&rule.snippet(sdk));
            match snippets.iter_mut().find(|(known, _)| *known == code) {
                Some((_, rules)) => rules.push(Arg::code(rule.id)),
                None => snippets.push((code, vec![Arg::code(rule.id)])),
            }
        }
        if !snippets.is_empty() {
            page.block("## ", &Message::new("checklist.snippets").arg("sdk", sdk.name()));
        }
        for (code, rules) in snippets {
            page.block("", &Message::new("checklist.snippet").arg("rules", Arg::list(rules)));
            page.code(&sdk.name().to_lowercase(), &code);
        }
    }
}
