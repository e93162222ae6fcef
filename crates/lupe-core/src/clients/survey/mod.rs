//! One pass over a catalog, which notes every cause and the limits that it runs into.

mod compile;
mod fields;
mod headers;
mod icons;
mod meta;
mod names;
mod portability;
mod result;
mod schemas;
mod sizes;

use super::{
    Cause, Expect, Hit, Protocol, Weight,
    hits::Hits,
    trigger::{Reading, Trigger},
};
use crate::{
    finding::{Part, Place},
    json::{Node, NodeId},
    subject::{Analysis, Subject},
};

#[derive(Debug)]
pub(super) struct Sighting {
    pub cause: Cause,
    pub node: NodeId,
    pub part: Part,
    /// At most one limit of each client.
    pub hits: Hits,
}

pub struct Survey {
    pub protocol: Protocol,
    /// In the order of the document.
    pub(super) sightings: Vec<Sighting>,
    /// Every limit that the catalog runs into.
    hits: Hits,
}

impl Analysis for Survey {
    fn of(subject: &Subject) -> Self {
        let catalog = &subject.catalog;
        let mut notes = Notes { subject, protocol: Protocol::of(catalog), sightings: Vec::new() };
        result::survey(&mut notes);
        names::survey(&mut notes);
        for tool in catalog.tools() {
            fields::survey(&mut notes, tool);
            schemas::survey(&mut notes, tool);
            portability::survey(&mut notes, tool);
            sizes::survey(&mut notes, tool);
            headers::survey(&mut notes, tool);
            compile::survey(&mut notes, tool);
        }
        notes.finish()
    }
}

impl Survey {
    /// Client by client, the gravest first.
    pub fn hits(&self) -> impl Iterator<Item = Hit> {
        self.hits.iter()
    }

    /// The gravest limit of the client in this column of [`super::CLIENTS`].
    pub fn gravest(&self, column: usize) -> Option<Hit> {
        self.hits().find(|hit| hit.column == column)
    }

    /// The names of the clients that the user cares about and for which the schemas must be converted.
    pub fn needing_conversion(&self, subject: &Subject) -> Vec<&'static str> {
        let hits = self.hits().filter(|hit| hit.limit.weight == Weight::Converts && !hit.client.is_ignored(subject));
        let mut names: Vec<_> = hits.map(|hit| hit.client.name).collect();
        names.dedup();
        names
    }
}

/// The survey while it is taken.
struct Notes<'a> {
    subject: &'a Subject,
    protocol: Protocol,
    sightings: Vec<Sighting>,
}

impl Notes<'_> {
    fn measure<'t>(&self, trigger: Trigger, reading: impl Into<Reading<'t>>) -> Hits {
        let (reading, server) = (reading.into(), self.subject.server_name());
        Hit::minding(trigger).iter().filter(|hit| hit.limit.test.holds(reading, server)).copied().collect()
    }

    fn set_off(&self, triggers: &[Trigger]) -> Hits {
        triggers.iter().fold(Hits::NONE, |hits, &trigger| hits | self.measure(trigger, Reading::default()))
    }

    fn record(&mut self, cause: Cause, place: impl Into<Place>, hits: Hits) {
        if !hits.is_empty() || cause.is_against_spec() {
            let Place { node, part, .. } = place.into();
            self.sightings.push(Sighting { cause, node, part, hits });
        }
    }

    fn note(&mut self, cause: Cause, place: impl Into<Place>, triggers: &[Trigger]) {
        self.record(cause, place, self.set_off(triggers));
    }

    fn gauge<'t>(&mut self, cause: Cause, place: impl Into<Place>, trigger: Trigger, reading: impl Into<Reading<'t>>) {
        self.record(cause, place, self.measure(trigger, reading));
    }

    /// A value that the SDK's parser refuses. In a protocol version without the field, that is all that is wrong.
    fn refused(&mut self, node: Node, expect: Expect, in_spec: bool) {
        let cause = if in_spec { Cause::InvalidField(expect) } else { Cause::RefusedBySdk(expect) };
        self.note(cause, node, &[Trigger::RefusedShape]);
    }

    /// The optional field `key`, where it is there and as expected. Anything else about it is noted.
    fn optional<'n>(&mut self, object: Node<'n>, key: &str, expect: Expect, in_spec: bool) -> Option<Node<'n>> {
        let value = object.get(key)?;
        if expect.is_met_by(value) {
            return Some(value);
        }
        if value.is_null() && !self.subject.catalog.origin.in_envelope {
            self.note(Cause::NullField, value, &[]);
        } else {
            self.refused(value, expect, in_spec);
        }
        None
    }

    fn finish(self) -> Survey {
        let Self { subject, protocol, mut sightings } = self;
        let rank = |sighting: &Sighting| sighting.cause.rank_as_ill_formed();
        sightings.sort_by_key(|sighting| (sighting.node, rank(sighting)));
        sightings.dedup_by(|later, kept| {
            let is_same = later.node == kept.node && later.part == kept.part && rank(kept).is_some();
            if is_same {
                kept.hits = kept.hits | later.hits;
            }
            is_same
        });
        let mut hits = Hits::NONE;
        for sighting in &mut sightings {
            sighting.hits = sighting.hits.gravest_of_each_client();
            hits = hits | sighting.hits;
            if !sighting.cause.is_against_spec() && sighting.cause != Cause::Unreported {
                let cared_about = sighting.hits.iter().filter(|hit| !hit.client.is_ignored(subject));
                sighting.cause = match cared_about.map(|hit| hit.limit.weight).min() {
                    Some(Weight::Breaks) => sighting.cause,
                    Some(Weight::Warns) => Cause::PartlySupported,
                    Some(Weight::Older) => Cause::FormerLimit,
                    _ => Cause::Unreported,
                };
            }
        }
        Survey { protocol, sightings, hits }
    }
}

/// Whether `type` is this name, or a list with it.
fn has_type(schema: Node, name: &str) -> bool {
    let is_it = |node: Node| node.as_str() == Some(name);
    schema.get("type").is_some_and(|types| is_it(types) || types.items().any(is_it))
}
