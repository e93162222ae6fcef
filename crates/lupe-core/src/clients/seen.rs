//! A cause in its catalog, and how it becomes a finding.

use super::{Cause, Choice, Hit, Survey, Weight, hits::Hits, survey::Sighting, trigger::length, wording};
use crate::{
    catalog::Tool,
    finding::{Exhibit, Findings, NewFinding, Part, Place},
    json::Node,
    messages::{Arg, Message},
    subject::Subject,
};

/// A path shows this many of its last steps, and this many characters of each.
const MOST_STEPS: usize = 6;
const LONGEST_STEP: usize = 40;

#[derive(Clone, Copy)]
pub struct Seen<'a> {
    pub cause: Cause,
    pub node: Node<'a>,
    pub part: Part,
    hits: Hits,
    /// Those of the clients that the user cares about.
    chosen_hits: Hits,
    subject: &'a Subject,
}

/// Calls `visit` with each cause that a rule reports.
pub fn for_each_reported(subject: &Subject, visit: impl FnMut(Seen)) {
    let survey = subject.analysis::<Survey>();
    survey.reported.iter().map(|&at| survey.see(&survey.sightings[at], subject)).for_each(visit);
}

impl Survey {
    /// In the order of the document.
    pub fn seen<'a>(&self, subject: &'a Subject) -> impl Iterator<Item = Seen<'a>> {
        self.sightings.iter().map(move |sighting| self.see(sighting, subject))
    }

    fn see<'a>(&self, &Sighting { cause, node, part, hits, .. }: &Sighting, subject: &'a Subject) -> Seen<'a> {
        Seen { cause, node: subject.catalog.node(node), part, hits, chosen_hits: hits & self.chosen, subject }
    }
}

impl<'a> Seen<'a> {
    pub fn place(self) -> Place {
        Place { part: self.part, ..self.node.into() }
    }

    pub fn tool(self) -> Option<Tool<'a>> {
        self.subject.catalog.tool_at(self.node.id())
    }

    /// At most one for each client.
    pub fn hits(self) -> impl Iterator<Item = Hit> + Clone {
        self.hits.iter()
    }

    /// What a finding tells of: no ignored client, nothing routine, and no lifted limit that would outshout a warning.
    pub fn told_hits(self) -> impl Iterator<Item = Hit> + Clone {
        let untold = if self.cause == Cause::PartlySupported { Weight::Older } else { Weight::Routine };
        self.chosen_hits.iter().filter(move |hit| hit.limit.weight < untold)
    }

    /// The key or the string at the place.
    pub fn text(self) -> &'a str {
        match self.part {
            Part::Key => self.node.key(),
            Part::Value => self.node.as_str(),
            Part::Missing(key) => Some(key),
        }
        .unwrap_or_default()
    }

    pub fn length(self) -> usize {
        length(self.text())
    }

    /// The greatest size that the clients which it troubles most would all take.
    pub fn tightest_limit(self) -> usize {
        let gravest = self.told_hits().map(|hit| hit.limit.weight).min();
        let broken = self.told_hits().filter(|hit| Some(hit.limit.weight) == gravest);
        broken.filter_map(|hit| hit.limit.test.most(self.subject.server_name())).min().unwrap_or_default()
    }

    /// What sets off the gravest limit, and a portable way to write it.
    pub fn gravest_trigger(self) -> Option<(Message, Message)> {
        let hit = self.told_hits().min_by_key(|hit| (hit.limit.weight, hit.limit.effect))?;
        Some(hit.trigger_and_remedy(self.subject, [self.text()]))
    }

    /// Adds the finding, with each client's error text and these arguments: `$field`, the path to the place; `$owner`,
    /// the tool or the result; `$found`, the value; `$version` of the protocol; `$impact`, sentences on the clients.
    pub fn report(self, findings: &mut Findings) -> NewFinding<'_> {
        if self.cause.is_against_spec() {
            findings.reach.stop(self.told_hits().filter(|hit| hit.stops_requests()).flat_map(Hit::names));
        } else {
            Choice(&self.subject.setting).weigh(self.told_hits(), findings);
        }
        let mut draft = findings.at(self.place());
        if !draft.is_listed() {
            return draft;
        }
        draft.arg("field", self.path()).arg("owner", self.owner()).arg("found", self.found());
        draft.arg("version", self.subject.analysis::<Survey>().protocol.version.name());
        draft.arg("impact", wording::impact(self.told_hits()));
        for (error, clients) in wording::clients_by(self.told_hits(), |hit| hit.limit.error) {
            if let Some(error) = error {
                let label = Message::new("client-error-label").arg("clients", clients);
                draft.exhibit(label, Exhibit::Text { text: error.to_owned(), marked: None });
            }
        }
        draft
    }

    fn holder(self) -> Option<Tool<'a>> {
        self.tool().filter(|tool| tool.node() != self.node || self.part != Part::Value)
    }

    /// What the path starts in.
    fn top(self) -> Node<'a> {
        let catalog = &self.subject.catalog;
        let handshake = catalog.handshake().filter(|handshake| handshake.contains(self.node.id()));
        self.holder().map(Tool::node).or(handshake).unwrap_or(catalog.root())
    }

    fn owner(self) -> Arg {
        match self.holder() {
            Some(tool) if tool.name().is_empty() => Arg::code(&format!("tools[{}]", tool.index)),
            Some(tool) => Arg::code(tool.name()),
            None if self.top() == self.subject.catalog.root() => Message::new("spec-the-result").into(),
            None => Message::new("spec-the-handshake").into(),
        }
    }

    fn path(self) -> String {
        let top = self.top();
        let outwards = std::iter::successors(Some(self.node), |node| node.parent()).take_while(|&node| node != top);
        let mut steps: Vec<String> = outwards.take(MOST_STEPS + 1).map(step).collect();
        if let Some(beyond) = steps.get_mut(MOST_STEPS) {
            *beyond = "…".into();
        }
        steps.reverse();
        if let Part::Missing(key) = self.part {
            steps.push(format!(".{key}"));
        }
        let path = steps.concat();
        path.strip_prefix('.').unwrap_or(&path).to_owned()
    }

    fn found(self) -> Arg {
        match self.node.as_str() {
            _ if matches!(self.part, Part::Missing(_)) => Message::new("spec-found-nothing").into(),
            Some(text) => Arg::code(&format!("\"{}\"", abridged(text))),
            None if self.node.len() > 0 => Message::new("json-type").arg("type", self.node.kind().name()).into(),
            None => Arg::code(&self.node.to_compact()),
        }
    }
}

fn step(node: Node) -> String {
    node.index().map_or_else(|| format!(".{}", abridged(node.key().unwrap_or_default())), |index| format!("[{index}]"))
}

fn abridged(text: &str) -> String {
    text.char_indices().nth(LONGEST_STEP).map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}
