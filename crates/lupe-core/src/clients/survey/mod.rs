//! One pass over a catalog, which notes every cause and the limits that it runs into.

mod compile;
mod fields;
mod handshake;
mod headers;
mod icons;
mod listings;
mod meta;
mod names;
mod portability;
mod reduced;
mod result;
mod schemas;
mod sizes;
mod values;

use foldhash::HashMap;

use super::{
    Cause, Choice, Expect, Hit, Protocol,
    hits::Hits,
    trigger::{Reading, Trigger},
};
use crate::{
    finding::{Part, Place},
    json::{Movable, Node, NodeId, Shift},
    sort::Sort,
    subject::{Analysis, Subject},
};

#[derive(Debug)]
pub(super) struct Sighting {
    pub cause: Cause,
    pub node: NodeId,
    pub part: Part,
    /// At most one limit of each client.
    pub hits: Hits,
    /// The index of the tool, where it takes nothing but that tool to see it.
    tool: Option<u32>,
}

impl Movable for Sighting {
    fn shift(&mut self, by: Shift) {
        self.node.shift(by);
    }
}

pub struct Survey {
    pub protocol: Protocol,
    /// In the order of the document.
    pub(super) sightings: Vec<Sighting>,
    /// The indexes of the sightings that a rule reports.
    pub(super) reported: Vec<usize>,
    /// The limits of the clients that the user cares about.
    pub(super) chosen: Hits,
    /// Every limit that the catalog runs into.
    hits: Hits,
    /// What it was taken with.
    server_name: Option<String>,
    tools: usize,
}

impl Analysis for Survey {
    fn of(subject: &Subject) -> Self {
        let (protocol, choice) = (Protocol::of(&subject.catalog), Choice(&subject.setting));
        let chosen: Hits = Hit::all().iter().filter(|hit| choice.includes(hit.client)).copied().collect();
        let server_name = subject.server_name().map(str::to_owned);
        let mut notes = Notes { subject, protocol, sightings: Vec::new(), keywords: HashMap::default() };
        handshake::survey(&mut notes);
        result::survey(&mut notes);
        listings::survey(&mut notes);
        names::survey(&mut notes);
        let mut sightings = notes.weighed(chosen);

        let known = subject.inherited(|earlier: Self| {
            let holds = (earlier.protocol, earlier.chosen, &earlier.server_name) == (protocol, chosen, &server_name);
            if holds { earlier.by_tool() } else { Vec::new() }
        });
        for (tool, known) in known {
            let own = known.unwrap_or_else(|| {
                fields::survey(&mut notes, tool);
                schemas::survey(&mut notes, tool);
                portability::survey(&mut notes, tool);
                sizes::survey(&mut notes, tool);
                reduced::survey(&mut notes, tool);
                headers::survey(&mut notes, tool);
                compile::survey(&mut notes, tool);
                notes.weighed(chosen)
            });
            sightings.extend(own.into_iter().map(|sighting| Sighting { tool: Some(tool.index as u32), ..sighting }));
        }
        sightings.order_by_key(|sighting| sighting.node);
        let hits = sightings.iter().fold(Hits::NONE, |hits, sighting| hits | sighting.hits);
        let reported = (0..sightings.len()).filter(|&at| sightings[at].cause != Cause::Unreported).collect();
        Self { protocol, sightings, reported, chosen, hits, server_name, tools: subject.catalog.len() }
    }
}

impl Survey {
    fn by_tool(self) -> Vec<Vec<Sighting>> {
        let mut tools: Vec<_> = std::iter::repeat_with(Vec::new).take(self.tools).collect();
        for sighting in self.sightings {
            if let Some(tool) = sighting.tool {
                tools[tool as usize].push(sighting);
            }
        }
        tools
    }

    /// Client by client, the gravest first.
    pub fn hits(&self) -> impl Iterator<Item = Hit> + Clone {
        self.hits.iter()
    }

    /// The gravest limit of the client in this column of [`super::CLIENTS`].
    pub fn gravest(&self, column: usize) -> Option<Hit> {
        self.hits().find(|hit| hit.column == column)
    }
}

/// The survey while it is taken.
struct Notes<'a> {
    subject: &'a Subject,
    protocol: Protocol,
    sightings: Vec<Sighting>,
    /// The limits that each keyword runs into anywhere, and those that it runs into in the core of a schema.
    keywords: HashMap<Box<str>, [Hits; 2]>,
}

impl Notes<'_> {
    fn measure<'t>(&self, trigger: Trigger, reading: impl Into<Reading<'t>>) -> Hits {
        let (reading, server) = (reading.into(), self.subject.server_name());
        let in_force =
            Hit::minding(trigger).iter().filter(|hit| hit.limit.era.is_none_or(|era| era == self.protocol.era()));
        in_force.filter(|hit| hit.limit.test.holds(reading, server)).copied().collect()
    }

    fn set_off(&self, triggers: &[Trigger]) -> Hits {
        triggers.iter().fold(Hits::NONE, |hits, &trigger| hits | self.measure(trigger, Reading::default()))
    }

    fn record(&mut self, cause: Cause, place: impl Into<Place>, hits: Hits) {
        if !hits.is_empty() || cause.is_against_spec() {
            let Place { node, part, .. } = place.into();
            self.sightings.push(Sighting { cause, node, part, hits, tool: None });
        }
    }

    fn note(&mut self, cause: Cause, place: impl Into<Place>, triggers: &[Trigger]) {
        self.record(cause, place, self.set_off(triggers));
    }

    fn gauge<'t>(&mut self, cause: Cause, place: impl Into<Place>, trigger: Trigger, reading: impl Into<Reading<'t>>) {
        self.record(cause, place, self.measure(trigger, reading));
    }

    /// A value that parsers refuse. In a protocol version without the field, that is all that is wrong.
    fn refused(&mut self, node: Node, expect: Expect, in_spec: bool, trigger: Trigger) {
        let cause = if in_spec { Cause::InvalidField(expect) } else { Cause::RefusedBySdk(expect) };
        self.note(cause, node, &[trigger]);
    }

    /// The field `key`, where it is there and as expected. Anything else about it is noted.
    fn required<'n>(
        &mut self,
        object: Node<'n>,
        key: &'static str,
        expect: Expect,
        triggers: &[Trigger],
    ) -> Option<Node<'n>> {
        match object.get(key) {
            Some(value) if expect.is_met_by(value) => return Some(value),
            Some(value) => self.note(Cause::InvalidField(expect), value, triggers),
            None => self.note(Cause::MissingField, Place::missing(object, key), triggers),
        }
        None
    }

    /// The optional field `key`, where it is there and as expected. Anything else about it is noted.
    fn optional<'n>(&mut self, object: Node<'n>, key: &str, expect: Expect, part: Parsed) -> Option<Node<'n>> {
        let value = object.get(key)?;
        if expect.is_met_by(value) {
            return Some(value);
        }
        match value.is_null() {
            true if !self.subject.catalog.origin.in_envelope => self.note(Cause::NullField, value, &[]),
            true => self.refused(value, expect, part.in_spec, part.null),
            false => self.refused(value, expect, part.in_spec, part.wrong),
        }
        None
    }

    /// Takes out what has been noted so far, each with the cause that is reported to a user of the `chosen` clients.
    fn weighed(&mut self, chosen: Hits) -> Vec<Sighting> {
        let mut sightings = std::mem::take(&mut self.sightings);
        let rank = |sighting: &Sighting| sighting.cause.rank_as_ill_formed();
        sightings.order_by_key(|sighting| (sighting.node, rank(sighting)));
        sightings.dedup_by(|later, kept| {
            let is_same = later.node == kept.node && later.part == kept.part && rank(kept).is_some();
            if is_same {
                kept.hits = kept.hits | later.hits;
            }
            is_same
        });
        for sighting in &mut sightings {
            sighting.hits = sighting.hits.gravest_of_each_client();
            sighting.cause =
                sighting.cause.reported_as((sighting.hits & chosen).iter().map(|hit| hit.limit.weight).min());
        }
        sightings
    }
}

/// A part of a result that clients parse alike.
#[derive(Clone, Copy)]
struct Parsed {
    /// The protocol version that the list is judged by has it.
    in_spec: bool,
    /// What a value of the wrong type sets off.
    wrong: Trigger,
    null: Trigger,
}

impl Parsed {
    fn tool_field(in_spec: bool) -> Self {
        Self { in_spec, wrong: Trigger::WrongField, null: Trigger::NullField }
    }
}

/// Whether `type` is this name, or a list with it.
fn has_type(schema: Node, name: &str) -> bool {
    let is_it = |node: Node| node.as_str() == Some(name);
    schema.get("type").is_some_and(|types| is_it(types) || types.items().any(is_it))
}
