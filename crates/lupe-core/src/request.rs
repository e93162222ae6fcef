//! What an audit is asked to look at.

pub use lupe_wire::{Input, Login, LoginMethod};

/// The inputs of an audit, each as the bytes that were pasted or saved. Any may be missing.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Request {
    /// The tool list: a `tools/list` answer in any shape.
    pub tools: Option<Vec<u8>>,
    /// The server's `instructions` as plain text or in an `initialize` result. They win over any in `tools`.
    pub instructions: Option<Vec<u8>>,
    /// The tool list that was approved, or an approval file.
    pub approved: Option<Vec<u8>>,
    /// The tool lists of other servers that are used beside this one.
    pub others: Vec<Vec<u8>>,
    /// The registry manifest, `server.json`.
    pub server: Option<Vec<u8>>,
    /// The npm manifest, `package.json`.
    pub package: Option<Vec<u8>>,
    /// The package's README, for package types that prove ownership there.
    pub readme: Option<Vec<u8>>,
    /// How the publisher logs in to the registry.
    pub login: Option<Login>,
    /// The name that users give the server in their client. Without it, the name in `tools` is used.
    pub server_name: Option<String>,
    /// Ids of the clients that are in use. `None` if that is not known.
    pub clients: Option<Vec<String>>,
}
