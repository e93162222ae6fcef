//! What the audit of one server knows of the servers beside it.
//!
//! Every look at them is noted, so that a change in one server redoes only the work that depended on it.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use foldhash::HashSet;
use sha2::{Digest, Sha256};

use crate::catalog::{Catalog, Tool};

/// Another server.
pub struct Other {
    pub name: Option<String>,
    pub tools: Vec<OtherTool>,
    /// Of the tools and the instructions.
    pub tokens: u64,
    bare_names: HashSet<String>,
}

pub struct OtherTool {
    pub name: String,
    /// The SHA-256 of its compact JSON.
    pub digest: [u8; 32],
}

/// Another of the user's servers that a finding is about too.
#[derive(Debug, Clone, Copy)]
pub struct Elsewhere {
    /// An index into the other servers.
    pub server: usize,
    /// The digest of the tool there, if an acceptance should end when that changes.
    pub tool: Option<[u8; 32]>,
}

impl Other {
    pub fn new(name: Option<String>, catalog: &Catalog, tokens: u64) -> Self {
        let tool = |tool: Tool| OtherTool {
            name: tool.name().to_owned(),
            digest: Sha256::digest(tool.node().to_compact()).into(),
        };
        let bare_names = catalog.tools().map(|tool| bare_name(tool.name())).collect();
        Self { name, tools: catalog.tools().map(tool).collect(), tokens, bare_names }
    }
}

/// A name without its case and separators, and without the prefix that a client gives it.
fn bare_name(name: &str) -> String {
    let name = name.rsplit("__").next().unwrap_or(name);
    name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

#[derive(Default)]
pub struct Others {
    servers: RefCell<Rc<[Rc<Other>]>>,
    /// The bare names that were looked up.
    sought: RefCell<HashSet<String>>,
    listed: Cell<bool>,
}

/// The work that no longer holds after the other servers have changed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stale {
    Nothing,
    /// Whatever went through [`Others::all`].
    Surveys,
    /// A look-up would now be answered differently, and any work may rest on it.
    Everything,
}

impl Others {
    pub fn all(&self) -> Rc<[Rc<Other>]> {
        self.listed.set(true);
        self.servers.borrow().clone()
    }

    /// The index of the first server that has a tool of this name, however it is spelt or prefixed.
    pub fn with_tool(&self, name: &str) -> Option<usize> {
        let name = bare_name(name);
        let found = owner(&self.servers.borrow(), &name).map(|(index, _)| index);
        self.sought.borrow_mut().insert(name);
        found
    }

    /// Of a server that [`Self::with_tool`] found.
    pub fn name(&self, index: usize) -> Option<String> {
        self.servers.borrow().get(index)?.name.clone()
    }

    /// Does `work`, and says whether it went through [`Self::all`].
    pub fn watch<T>(&self, work: impl FnOnce() -> T) -> (T, bool) {
        let before = self.listed.replace(false);
        let outcome = work();
        let listed = self.listed.get();
        self.listed.set(before || listed);
        (outcome, listed)
    }

    pub(super) fn replace(&self, servers: &[Rc<Other>]) -> Stale {
        let old = self.servers.replace(servers.into());
        if old.len() == servers.len() && old.iter().zip(servers).all(|(old, new)| Rc::ptr_eq(old, new)) {
            return Stale::Nothing;
        }
        let answers_hold = self.sought.borrow().iter().all(|name| owner(&old, name) == owner(servers, name));
        if answers_hold { Stale::Surveys } else { Stale::Everything }
    }
}

fn owner<'a>(servers: &'a [Rc<Other>], bare_name: &str) -> Option<(usize, Option<&'a str>)> {
    let index = servers.iter().position(|server| server.bare_names.contains(bare_name))?;
    Some((index, servers[index].name.as_deref()))
}
