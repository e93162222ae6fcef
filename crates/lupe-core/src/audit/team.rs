//! The servers that are used together, each with an audit of its own.

use std::rc::Rc;

use foldhash::HashSet;

use super::Audit;
use crate::{
    approval::Snapshot,
    cost::Cost,
    subject::{Other, Subject},
};

pub struct Team<'a> {
    /// The audit that a report is about. It has no list if the tools input is missing or unreadable.
    pub lead: &'a Audit,
    /// In pasted order.
    pub servers: Vec<&'a Audit>,
    /// The approved servers that are not among them.
    pub missing: Vec<&'a Snapshot>,
}

/// The audits that [`audit`](super::audit) hands out inside the leading one.
#[derive(Default)]
pub(super) struct Company {
    pub before: Vec<Audit>,
    pub after: Vec<Audit>,
    pub missing: Vec<Snapshot>,
}

impl Audit {
    pub(crate) fn team(&self) -> Team<'_> {
        let Company { before, after, missing } = &self.company;
        let servers = before.iter().chain(self.subject().map(|_| self)).chain(after).collect();
        Team { lead: self, servers, missing: missing.iter().collect() }
    }
}

impl Team<'_> {
    /// Whether there is more to show than one server and what it is compared with.
    pub fn is_several(&self) -> bool {
        let approved = self.missing.len() + self.servers.iter().filter(|audit| audit.snapshot.is_some()).count();
        self.servers.len() > 1 || (!self.servers.is_empty() && approved > 1)
    }

    /// A name for each server that no other has.
    pub fn labels(&self) -> Vec<String> {
        distinct_names(self.servers.iter().map(|audit| audit.name.as_deref()))
    }
}

/// A server without a name is called after its place, and a name that is taken gets a number.
pub fn distinct_names<'a>(names: impl Iterator<Item = Option<&'a str>> + Clone) -> Vec<String> {
    let (given, mut taken): (HashSet<_>, _) = (names.clone().flatten().collect(), HashSet::default());
    let distinct = |(at, name): (usize, Option<&str>)| {
        let numbered = (name.map_or(at + 1, |_| 2)..).map(|number| format!("{}-{number}", name.unwrap_or("server")));
        let mut candidates =
            name.map(str::to_owned).into_iter().chain(numbered.filter(|name| !given.contains(&**name)));
        candidates.find(|name| taken.insert(name.clone())).unwrap_or_default()
    };
    names.enumerate().map(distinct).collect()
}

/// A server as the audits of the others see it.
pub fn as_other(subject: &Subject, name: Option<&str>) -> Rc<Other> {
    let cost = subject.analysis::<Cost>();
    let tokens = cost.total() + u64::from(cost.of_instructions(&subject.catalog));
    Rc::new(Other::new(name.map(str::to_owned), &subject.catalog, tokens))
}

/// All but the server at `index`.
pub fn others_of(index: usize, all: &[Rc<Other>]) -> Vec<Rc<Other>> {
    all.iter().enumerate().filter(|&(at, _)| at != index).map(|(_, other)| other.clone()).collect()
}
