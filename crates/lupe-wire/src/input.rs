//! The inputs of an audit.

use serde::{Deserialize, Serialize};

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

/// One of the inputs of a `Request`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Input {
    /// `Request::tools`
    Tools,
    /// `Request::instructions`
    Instructions,
    /// `Request::approved`
    Approved,
    /// The entry of `Request::others` with this index.
    Other(u32),
    /// `Request::server`
    Server,
    /// `Request::package`
    Package,
    /// `Request::readme`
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
