//! What an audit is asked to look at.

use serde::{Deserialize, Serialize};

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
    /// The page has swapped `tools` and `approved`, and `instructions` follow their list.
    pub(crate) sides_swapped: bool,
}

/// A login to the MCP Registry.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Login {
    /// How the publisher proves who they are.
    pub method: LoginMethod,
    /// The account, organisation or domain.
    pub identity: String,
}

impl Login {
    /// A login by `method` as `identity`.
    pub fn new(method: LoginMethod, identity: impl Into<String>) -> Self {
        Self { method, identity: identity.into() }
    }
}

/// The ways to log in to the MCP Registry.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum LoginMethod {
    /// A GitHub account or organisation.
    Github,
    /// GitHub Actions.
    GithubOidc,
    /// A TXT record on a domain.
    Dns,
    /// A well-known file on a domain.
    Http,
}

/// One of the inputs of a [`Request`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Input {
    /// [`Request::tools`]
    Tools,
    /// [`Request::instructions`]
    Instructions,
    /// [`Request::approved`]
    Approved,
    /// The entry of [`Request::others`] with this index.
    Other(u32),
    /// [`Request::server`]
    Server,
    /// [`Request::package`]
    Package,
    /// [`Request::readme`]
    Readme,
}

/// The name that the report uses: `tools`, `approved`, `others/0` and so on.
impl std::fmt::Display for Input {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(match self {
            Self::Tools => "tools",
            Self::Instructions => "instructions",
            Self::Approved => "approved",
            Self::Other(index) => return write!(f, "others/{index}"),
            Self::Server => "server",
            Self::Package => "package",
            Self::Readme => "readme",
        })
    }
}
