//! Compares an approved catalog with today's, by meaning, and ranks what differs.

mod abilities;
mod change;
mod describe;
pub mod diff;
mod gaps;
mod headline;
mod hints;
mod kinds;
mod listings;
mod pairing;
mod poison;
#[cfg(test)]
mod properties;
mod remarks;
mod rows;
mod schema;
mod server;
mod standing;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod tool;
mod wording;

use std::{cell::OnceCell, rc::Rc};

pub use change::{Area, Change, Concern, Delta, Pair, Remark};
pub use kinds::{ChangeKind, Rank};
pub use lupe_wire::view::changes::Section;
pub use rows::Group;
pub use schema::outline;
pub use standing::{Standing, State};

use crate::{approval::Approval, catalog::Tool, json::Node, subject::Subject};

pub struct Comparison {
    pub approved: Rc<Subject>,
    pub current: Rc<Subject>,
    pub approval: Option<Rc<Approval>>,
    /// The server's own changes, then those of each tool, by its name.
    pub changes: Vec<Change>,
    /// The new sentences that are no reason for a review, the most suspect first.
    pub new_sentences: Vec<remarks::NewSentence>,
    groups: OnceCell<Vec<Group>>,
}

impl Comparison {
    pub fn new(approved: Rc<Subject>, current: Rc<Subject>, approval: Option<Rc<Approval>>) -> Self {
        let (old, new) = (&approved.catalog, &current.catalog);
        let reserve = &mut schema::Reserve::default();
        let pairs = pairing::differing(old, new, reserve);
        let poison = poison::Search::new(&approved, &current, &pairs);

        let mut remarks = remarks::Remarks::new(&current);
        let mut changes = server::instructions(old, new, &mut remarks);
        if let Some(after) = new.root().get("instructions").filter(|_| !changes.is_empty()) {
            poison.mark(Pair::SERVER, old.root().get("instructions"), after, &mut changes);
        }
        changes.extend(listings::compare(old, new, &poison, &mut remarks));
        for &pair in &pairs {
            let mut found = tool::compare(old, new, pair, reserve, &mut remarks);
            abilities::mark(&approved, &current, pair, &mut found);
            if let Some(after) = pair.new {
                poison.mark(pair, pair.old.map(|at| old.tool(at).node()), new.tool(after).node(), &mut found);
            }
            changes.append(&mut found);
        }
        changes.splice(0..0, server::identity(old, new, !changes.is_empty()));
        Self { approved, current, approval, changes, new_sentences: remarks.into_others(), groups: OnceCell::new() }
    }

    /// The changes as the page lists them, the gravest first.
    pub fn groups(&self) -> &[Group] {
        self.groups.get_or_init(|| rows::group(self))
    }

    pub fn old_tool(&self, change: &Change) -> Option<Tool<'_>> {
        change.pair.old.map(|index| self.approved.catalog.tool(index))
    }

    pub fn new_tool(&self, change: &Change) -> Option<Tool<'_>> {
        change.pair.new.map(|index| self.current.catalog.tool(index))
    }

    /// Today's tool or, if it is gone, the approved one.
    pub fn tool(&self, change: &Change) -> Option<Tool<'_>> {
        self.new_tool(change).or(self.old_tool(change))
    }

    pub fn before(&self, change: &Change) -> Option<Node<'_>> {
        change.before.map(|id| self.approved.catalog.node(id))
    }

    pub fn after(&self, change: &Change) -> Option<Node<'_>> {
        change.after.map(|id| self.current.catalog.node(id))
    }

    /// Where the change is in today's catalog: the new value, or what held the old one.
    pub fn place(&self, change: &Change) -> Node<'_> {
        self.current.catalog.node(change.after.unwrap_or(change.anchor))
    }
}
