//! What the paste revealed beside the tools themselves.

use crate::messages::Message;

#[derive(Debug, Default)]
pub struct Origin {
    pub server_name: Option<String>,
    pub server_version: Option<String>,
    /// As an `initialize` or `server/discover` result named it.
    pub protocol_version: Option<String>,
    /// The pasted handshake has `capabilities`, and `tools` is not among them.
    pub tools_undeclared: bool,
    /// The list came inside a JSON-RPC response, so it is what the server sent.
    pub in_envelope: bool,
    /// The list passed through something that rewrote it, which is not the server's fault.
    pub dump: Option<Dump>,
    /// A page is missing: the last one has a `nextCursor`, or the first was asked for with a cursor.
    pub incomplete: bool,
    /// `instructions` came from an input of their own, and so have no place in this text.
    pub instructions_apart: bool,
    /// The paste had bytes or escapes that are no characters. They became U+FFFD.
    pub lossy: bool,
    /// Where the list first needed more forgiveness than another notation does.
    pub mended: Option<usize>,
    /// Parts of the paste that hold tools or instructions and are not in this catalog, with their offsets.
    pub left_out: Vec<(LeftOut, usize)>,
    /// Keys that are repeated in what wraps the tools, and so have no two places in the catalog.
    pub repeated_outside: Vec<(String, usize)>,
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

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LeftOut {
    /// Another, different tool list.
    List,
    /// Other instructions than those audited. They are only searched for hidden orders.
    Instructions,
    /// A broken piece of a tool or of an `initialize` result.
    Fragment,
}

impl LeftOut {
    /// The key that messages select on.
    pub fn name(self) -> &'static str {
        match self {
            Self::List => "list",
            Self::Instructions => "instructions",
            Self::Fragment => "fragment",
        }
    }
}
