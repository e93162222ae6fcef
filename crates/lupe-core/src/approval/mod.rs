//! Approvals: a catalog as it was approved, with the decisions made about it.

mod choices;
mod definition;
mod fingerprint;
mod identity;
mod join;
mod read;
mod recognise;
#[cfg(test)]
mod tests;
mod write;

use std::rc::Rc;

pub use choices::{Choices, Click, Note};
pub use definition::{behaviour, definitions};
pub use fingerprint::fingerprint;
pub use identity::{identity, likeness, pair_up};
pub use lupe_wire::view::{
    Acceptance, Triage,
    approval::{Decision, Identity, Permission},
};
use sha2::{Digest, Sha256};
pub use write::{Entry, write};

use crate::{
    Input,
    catalog::Catalog,
    intake::{self, Apart},
    refusal::Refusal,
    subject::Subject,
};

/// The member that marks an approval file and gives the version of its format.
const MARKER: &str = "lupeApproval";
/// Version 1 holds the tools of one server. Version 2 holds any number of servers, with prompts and resources.
const VERSION: u32 = 2;

/// Files as each version wrote them. Every later version must open them, so they are never edited.
#[cfg(test)]
pub const SAMPLE: &str = include_str!("samples/version-1.json");
#[cfg(test)]
pub const SET_SAMPLE: &str = include_str!("samples/version-2.json");

/// One server as it was approved: an entry of an approval file, or just an earlier list.
#[derive(Clone)]
pub struct Snapshot {
    pub subject: Rc<Subject>,
    pub approval: Option<Rc<Approval>>,
    pub identity: Identity,
    /// Stays the same when it is pasted again.
    pub key: u64,
}

/// What an approval file holds about one server, beside its catalog.
#[derive(Debug, Clone, PartialEq)]
pub struct Approval {
    pub server: Option<String>,
    pub date: String,
    /// As the file states it.
    pub fingerprint: String,
    /// The catalog in the file still has that fingerprint.
    pub intact: bool,
    /// Sorted by tool, each tool once.
    pub decisions: Vec<Decision>,
    pub triage: Triage,
}

impl Snapshot {
    /// Every server of the approved input. `apart` is for a plain list only: a file holds its own instructions.
    pub fn read(bytes: &[u8], apart: Option<&Apart>) -> Result<Vec<Self>, Refusal> {
        Ok(match recognise::files(bytes)? {
            Some(filed) => join::namesakes(filed)
                .into_iter()
                .map(|(approval, catalog)| Self::new(catalog, Some(approval)))
                .collect(),
            None => {
                let catalogs = intake::read_servers(Input::Approved, bytes, apart)?;
                catalogs.into_iter().map(|catalog| Self::new(catalog, None)).collect()
            }
        })
    }

    fn new(catalog: Catalog, approval: Option<Approval>) -> Self {
        let identity = identity(&catalog);
        let subject = Rc::new(Subject::new(catalog, Rc::default()));
        let mut snapshot = Self { subject, approval: approval.map(Rc::new), identity, key: 0 };
        let tools: Vec<u8> = snapshot.identity.tools.iter().flat_map(|hash| hash.to_be_bytes()).collect();
        let [date, fingerprint] = snapshot.approval.as_ref().map_or([""; 2], |it| [&it.date, &it.fingerprint]);
        let texts = [snapshot.name().unwrap_or_default(), date, fingerprint].map(str::as_bytes);
        snapshot.key = digest(texts.into_iter().chain([&tools[..]]));
        snapshot
    }

    pub fn name(&self) -> Option<&str> {
        self.approval.as_ref().and_then(|approval| approval.server.as_deref()).or(own_name(&self.subject.catalog))
    }
}

/// The name that the paste gives a server. A key comes first, since it is what the user's client calls it.
pub fn own_name(catalog: &Catalog) -> Option<&str> {
    [&catalog.origin.key, &catalog.origin.server_name]
        .into_iter()
        .flatten()
        .map(|name| name.trim())
        .find(|name| !name.is_empty())
}

impl Approval {
    pub fn decision(&self, tool: &str) -> Option<&Decision> {
        let at = self.decisions.binary_search_by(|decision| decision.tool.as_str().cmp(tool)).ok()?;
        Some(&self.decisions[at])
    }

    /// The decisions about findings, which do not count if the catalog was altered.
    pub fn trusted_triage(&self) -> Option<&Triage> {
        self.intact.then_some(&self.triage)
    }

    /// Tells this approval from one with other decisions, or of another day or catalog.
    pub fn stamp(&self) -> u64 {
        let decisions =
            self.decisions.iter().flat_map(|d| [d.tool.as_str(), d.verdict.map_or("", Permission::name), &d.note]);
        digest([self.date.as_str(), &self.fingerprint].into_iter().chain(decisions).map(str::as_bytes))
    }
}

/// The first 64 bits of a SHA-256.
pub fn digest(parts: impl IntoIterator<Item = impl AsRef<[u8]>>) -> u64 {
    let mut hash = Sha256::new();
    for part in parts {
        hash.update((part.as_ref().len() as u64).to_be_bytes());
        hash.update(part);
    }
    hash.finalize()[..8].iter().fold(0, |number, &byte| number << 8 | u64::from(byte))
}
