//! What the paste revealed beside the tools themselves.

use std::rc::Rc;

use super::Listing;
use crate::{
    json::{Document, NodeId},
    messages::Message,
};

#[derive(Debug, Default)]
pub struct Origin {
    /// As the server names itself.
    pub server_name: Option<String>,
    pub server_version: Option<String>,
    /// The name under which a file or a client's log lists the server.
    pub key: Option<String>,
    /// As an `initialize` or `server/discover` result named it.
    pub protocol_version: Option<String>,
    /// The pasted handshake has `capabilities`, and `tools` is not among them.
    pub tools_undeclared: bool,
    /// The paste has the server's prompts or resources, but no answer to `tools/list`.
    pub tools_missing: bool,
    /// What the `capabilities` of the handshake announce beside tools.
    pub announced: Vec<Listing>,
    /// Lists whose last pasted page has a `nextCursor`.
    pub unfinished: Vec<Listing>,
    /// The list came inside a JSON-RPC response, so it is what the server sent.
    pub in_envelope: bool,
    /// The list passed through something that rewrote it, which is not the server's fault.
    pub dump: Option<Dump>,
    /// The program that wrote the list, where it has a format of its own.
    pub format: Option<Format>,
    /// That format does not show the tools' parameters.
    pub lacks_schemas: bool,
    /// The results that the tools came in, in order.
    pub pages: Vec<PageFacts>,
    /// A page is missing: the last one has a `nextCursor`, or the first was asked for with a cursor.
    pub incomplete: bool,
    /// A client may get other tools or instructions from this paste than those audited.
    pub ambiguous: bool,
    /// `instructions` came from an input of their own, and so have no place in this text.
    pub instructions_apart: bool,
    /// Their place in that input, where it is a handshake and not plain text.
    pub place_apart: Option<Rc<(Document, NodeId)>>,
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

impl Origin {
    /// Whether the same tool is judged alike in both pastes.
    pub fn reads_tools_like(&self, other: &Self) -> bool {
        let facts = |origin: &Self| (origin.in_envelope, origin.dump, origin.format, origin.lacks_schemas);
        facts(self) == facts(other)
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PageFacts {
    pub tools: usize,
    pub cache_scope: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Dump {
    /// A printout or snake_case dump of an SDK's objects.
    Sdk,
    /// A model vendor's tool array, or another format that shows no annotations.
    Vendor,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    /// The `manifest.json` of an MCP Bundle, which has only names and descriptions.
    Bundle,
    /// The `tools.json` of Docker's MCP catalog, which has a flat list of `arguments`.
    Docker,
    /// LangChain's printout of its tool objects.
    LangChain,
}

impl Format {
    /// The key that messages select on.
    pub fn name(self) -> &'static str {
        match self {
            Self::Bundle => "bundle",
            Self::Docker => "docker",
            Self::LangChain => "langchain",
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum LeftOut {
    /// Another, different tool list, or a tool outside the list.
    List,
    /// Other instructions than those audited.
    Instructions,
    /// A broken piece of a tool, a list or an `initialize` result.
    Fragment,
    /// A server that is named, but whose list is missing.
    Server,
}

impl LeftOut {
    /// The key that messages select on.
    pub fn name(self) -> &'static str {
        match self {
            Self::List => "list",
            Self::Instructions => "instructions",
            Self::Fragment => "fragment",
            Self::Server => "server",
        }
    }
}
