//! Why a text cannot be read, before that has a line and words.

use super::limits::{
    MOST_LEVELS, MOST_MEGABYTES, MOST_MEGABYTES_TOGETHER, MOST_SERVERS, MOST_TOOLS, MOST_VALUES, MOST_VALUES_TOGETHER,
};
use crate::{
    Input,
    json::{Kind, LineColumn},
    messages::{Arg, Message},
    refusal::Refusal,
};

#[derive(Debug, Clone, PartialEq)]
pub enum Problem {
    Empty,
    TooLarge,
    TooLargeTogether,
    TooManyServers,
    TooDeep,
    TooManyTools,
    TooManyValues,
    Binary,
    /// The text ends inside a value.
    Truncated,
    /// A line ends inside a string.
    OpenString,
    /// A logger took the middle out and left a marker.
    Shortened,
    StartMissing,
    /// `[Object]` or `...` stands for a value.
    Elided,
    /// Only the kind of thing expected is kept: the text may hold secrets.
    Syntax(Expected),
    ErrorResponse(String),
    HttpStatus(u16),
    WebPage,
    /// With the names of its servers, and nothing else of it.
    ClientConfig(Vec<String>),
    BundleWithoutTools,
    ServerManifest,
    PackageManifest,
    HandshakeOnly,
    /// A tool list where instructions are expected.
    ToolsOnly,
    RequestOnly,
    ToolsNotAList(Kind),
    NoTools,
    NoJson,
    /// Tools, but in a notation that loses where strings end or that Lupe does not read.
    OtherNotation,
    Yaml,
    Table,
    /// Prose or a listing, in which the only JSON is an example.
    TextListing,
    /// A server's URL or the command that starts it.
    Address,
    SeveralValues,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Expected {
    Value,
    Key,
    Colon,
    CommaOr(char),
    End,
}

/// A problem and the offset at which it shows.
#[derive(Debug, Clone, PartialEq)]
pub struct Failure {
    pub problem: Problem,
    pub at: usize,
}

impl Problem {
    pub fn at(self, at: usize) -> Failure {
        Failure { problem: self, at }
    }

    /// Whether parsing ran into a limit, which ends the reading of the whole input.
    pub fn is_limit(&self) -> bool {
        matches!(self, Self::TooDeep | Self::TooManyValues)
    }

    /// The report's code and the message.
    fn wording(&self) -> (&'static str, Message) {
        let plain = |code: &'static str| (code, Message::new(format!("refusal-{code}")));
        let with = |code, name, value: Arg| (code, plain(code).1.arg(name, value));
        match self {
            Self::Empty => plain("empty"),
            Self::TooLarge => with("too-large", "limit", MOST_MEGABYTES.into()),
            Self::TooLargeTogether => (
                "too-large",
                Message::new("refusal-too-large-together")
                    .arg("limit", MOST_MEGABYTES_TOGETHER)
                    .arg("values", MOST_VALUES_TOGETHER),
            ),
            Self::TooManyServers => with("too-many-servers", "limit", MOST_SERVERS.into()),
            Self::TooDeep => with("too-deep", "limit", MOST_LEVELS.into()),
            Self::TooManyTools => with("too-many-tools", "limit", MOST_TOOLS.into()),
            Self::TooManyValues => with("too-many-values", "limit", MOST_VALUES.into()),
            Self::Binary => plain("binary"),
            Self::Truncated => plain("truncated"),
            Self::OpenString => ("truncated", Message::new("refusal-open-string")),
            Self::Shortened => ("truncated", Message::new("refusal-shortened")),
            Self::StartMissing => ("truncated", Message::new("refusal-start-missing")),
            Self::Elided => plain("elided"),
            Self::Syntax(expected) => with("syntax", "expected", expected.message().into()),
            Self::ErrorResponse(said) => with("error-response", "said", said.as_str().into()),
            Self::HttpStatus(status) => with("http-error", "status", (*status).into()),
            Self::WebPage => plain("web-page"),
            Self::ClientConfig(names) => {
                let (code, message) = with("client-config", "count", names.len().into());
                (code, message.arg("names", Arg::list(names.iter().map(|name| Arg::code(name.as_str())))))
            }
            Self::BundleWithoutTools => ("no-tools", Message::new("refusal-bundle-without-tools")),
            Self::ServerManifest => plain("server-json"),
            Self::PackageManifest => plain("package-json"),
            Self::HandshakeOnly => plain("initialize-only"),
            Self::ToolsOnly => plain("tools-only"),
            Self::RequestOnly => plain("request-only"),
            Self::ToolsNotAList(kind) => {
                with("tools-not-a-list", "found", Message::new("json-type").arg("type", kind.name()).into())
            }
            Self::NoTools => plain("no-tools"),
            Self::NoJson => plain("no-json"),
            Self::OtherNotation => ("no-json", Message::new("refusal-other-notation")),
            Self::Yaml => ("no-json", Message::new("refusal-yaml")),
            Self::Table => ("no-json", Message::new("refusal-table")),
            Self::TextListing => ("no-json", Message::new("refusal-text-listing")),
            Self::Address => ("no-json", Message::new("refusal-address")),
            Self::SeveralValues => plain("several-values"),
        }
    }
}

impl Expected {
    fn message(self) -> Message {
        match self {
            Self::Value => Message::new("expected-value"),
            Self::Key => Message::new("expected-key"),
            Self::Colon => Message::new("expected-colon"),
            Self::CommaOr(closer) => Message::new("expected-comma").arg("closer", closer.to_string()),
            Self::End => Message::new("expected-end"),
        }
    }
}

impl Failure {
    pub fn refusal(self, input: Input, text: &str) -> Refusal {
        let (code, message) = self.problem.wording();
        let belongs_in = match self.problem {
            Problem::ToolsOnly => Some(Input::Tools),
            Problem::ServerManifest => Some(Input::Server),
            Problem::PackageManifest => Some(Input::Package),
            _ => None,
        };
        Refusal { input, code, message, at: LineColumn::at(text, self.at), belongs_in }
    }
}
