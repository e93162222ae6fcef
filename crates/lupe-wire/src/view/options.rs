//! What the page sends along with the pastes.

use serde::{Deserialize, Serialize};

use super::{Acceptance, approval::Permission};
use crate::Login;

/// All that the user has entered or decided, apart from the pastes. A fresh worker needs nothing else.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Options {
    pub login: Option<Login>,
    /// Ids of the clients that raise no findings, for any server.
    pub ignored_clients: Vec<String>,
    /// Ids of the clients that are in use. `None` until the user has chosen.
    pub clients: Option<Vec<String>>,
    pub decided: Decided,
}

/// The names, decisions, notes and triage of every server that the tab has seen.
///
/// Only the engine reads it. The page keeps it, and changes it by sending [`Step`]s.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Decided(pub String);

/// What the page knows about how the pastes came into their boxes.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Sides {
    /// The instructions belong to the approved paste, since that was swapped out of the tools box.
    pub swapped: bool,
    /// The latest change was a key press.
    pub typed: bool,
}

/// The same for all lists of one server, for as long as the tab keeps its [`Decided`].
pub type ServerId = u32;

/// Stands for the server while only a manifest is pasted, whose findings can be set aside too.
pub const NO_SERVER: ServerId = 0;

/// Something that the user does. It names what the user saw, so it is right however late it arrives.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Step {
    /// Shows one server, or the overview.
    Open(Option<ServerId>),
    On(ServerId, Move),
    /// Whether an approved server that was not pasted is left out of the next approval file.
    LeaveOut {
        snapshot: u64,
        left_out: bool,
    },
}

/// A [`Step`] that concerns one server.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Move {
    /// An empty name gives the server its own back.
    Rename(String),
    Decide(Seen, Option<Permission>),
    Note(Seen, String),
    Accept(Acceptance),
    /// Takes back the acceptance with this digest.
    Withdraw(String),
    Switch {
        rule: String,
        off: bool,
    },
    /// Says whether an approved snapshot is of this server.
    Compare {
        snapshot: u64,
        belongs: bool,
    },
    /// This list was taken for an earlier server, and is another.
    Separate,
    /// This list is a later one of that server.
    SameAs(ServerId),
}

/// A tool as the user saw it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Seen {
    pub tool: String,
    /// A digest of its definition.
    pub definition: u64,
    /// A digest of the approval whose decisions were on show.
    pub approval: Option<u64>,
}
