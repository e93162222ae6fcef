//! The steps of a publish.

use crate::messages::Message;

/// The steps of a publish, in the order in which the registry takes them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Size,
    Json,
    Shape,
    Token,
    Namespace,
    Meaning,
    Meta,
    Packages,
    Database,
}

impl Stage {
    pub const ALL: [Self; 9] = {
        use Stage::*;
        [Size, Json, Shape, Token, Namespace, Meaning, Meta, Packages, Database]
    };

    pub fn status(self) -> u16 {
        match self {
            Self::Size => 413,
            Self::Shape | Self::Meaning => 422,
            Self::Token => 401,
            Self::Namespace => 403,
            Self::Json | Self::Meta | Self::Packages | Self::Database => 400,
        }
    }

    /// The name that the report uses.
    pub fn name(self) -> &'static str {
        match self {
            Self::Size => "size",
            Self::Json => "json",
            Self::Shape => "shape",
            Self::Token => "token",
            Self::Namespace => "namespace",
            Self::Meaning => "meaning",
            Self::Meta => "meta",
            Self::Packages => "packages",
            Self::Database => "database",
        }
    }

    pub fn message(self, attribute: &str) -> Message {
        Message::new(format!("registry-stage-{}.{attribute}", self.name()))
    }
}
