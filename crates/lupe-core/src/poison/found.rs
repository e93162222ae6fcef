//! What the scan gathers, in one tool or in all.

use std::ops::Range;

use foldhash::HashSet;

use super::{Hit, Reason, context::Owner};
use crate::json::{Movable, NodeId, Shift};

/// A language with so many passages is one of the catalog's own.
const WIDESPREAD: usize = 3;
/// So many passages of one tool are worth keeping twice.
const FEW: usize = 64;

#[derive(Default)]
pub struct Found {
    pub hits: Vec<Hit>,
    /// Each with its odds.
    pub notes: Vec<(Hit, f32)>,
    pub suspects: Vec<Suspect>,
    pub unread: Unread,
    /// How many sentences are in a language that Lupe reads.
    pub familiar: usize,
}

impl Found {
    pub fn add(&mut self, more: &Self) {
        self.hits.extend_from_slice(&more.hits);
        self.notes.extend_from_slice(&more.notes);
        self.suspects.extend_from_slice(&more.suspects);
        self.unread.passages.extend_from_slice(&more.unread.passages);
        self.unread.jobs += more.unread.jobs;
        self.familiar += more.familiar;
    }

    pub fn is_small(&self) -> bool {
        self.hits.len() + self.notes.len() + self.unread.passages.len() <= FEW
    }
}

/// What one tool adds to the scan. It holds for as long as the names that it looked up have the same owners.
pub struct Share {
    pub found: Found,
    pub owners: Vec<(Box<str>, Owner)>,
}

impl Movable for Share {
    fn shift(&mut self, by: Shift) {
        let Found { hits, notes, suspects, unread, familiar: _ } = &mut self.found;
        let notes = notes.iter_mut().map(|(hit, _)| hit);
        hits.iter_mut().chain(notes).chain(&mut unread.passages).for_each(|hit| hit.shift(by));
        suspects.iter_mut().for_each(|suspect| suspect.node.shift(by));
    }
}

/// A sentence that got a closer look.
#[derive(Clone)]
pub struct Suspect {
    pub node: NodeId,
    pub is_key: bool,
    pub bytes: Range<usize>,
    /// Those of its likeliest charge.
    pub odds: f32,
}

#[derive(Default)]
pub struct Unread {
    pub passages: Vec<Hit>,
    /// How many tools state their job in such a passage.
    pub jobs: usize,
}

impl Unread {
    /// Whether the catalog is written in such a language, as opposed to a passage or two standing out from it.
    pub fn is_widespread(&self, tools: usize, familiar_sentences: usize) -> bool {
        let distinct: HashSet<&str> = self.passages.iter().map(|hit| hit.passage.as_str()).collect();
        distinct.len() >= WIDESPREAD || distinct.len() > familiar_sentences || self.jobs * 2 > tools
    }

    /// In a catalog's own language, only a passage that is hidden from people stands out. Else one stands for all.
    pub fn reported(mut self, is_widespread: bool) -> Vec<Hit> {
        let is_hidden = |hit: &Hit| hit.reason != Reason::Plain;
        match is_widespread {
            true if self.passages.iter().any(is_hidden) => self.passages.retain(is_hidden),
            true => self.passages.truncate(1),
            false => {}
        }
        self.passages
    }
}
