//! What the paste revealed beside the tools themselves.

use crate::messages::Message;

#[derive(Debug, Default)]
pub struct Origin {
    pub server_name: Option<String>,
    pub server_version: Option<String>,
    /// As an `initialize` or `server/discover` result named it.
    pub protocol_version: Option<String>,
    /// The list came inside a JSON-RPC response, so it is what the server sent.
    pub in_envelope: bool,
    /// The list passed through something that rewrote it, which is not the server's fault.
    pub dump: Option<Dump>,
    /// A page is missing: the last one has a `nextCursor`.
    pub incomplete: bool,
    /// `instructions` came from an input of their own, and so have no place in this text.
    pub instructions_apart: bool,
    /// What intake understood, in short phrases: "event stream", "2 pages", "41 tools".
    pub understood: Vec<Message>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Dump {
    /// A printout or snake_case dump of an SDK's objects.
    Sdk,
    /// A model vendor's tool array, which has no place for annotations.
    Vendor,
}
