//! A rule together with what it means to the registry.

use super::{Edit, Submission};
use crate::{
    Severity,
    checks::{Findings, Rule},
    json::Node,
    messages::Message,
};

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

/// Takes the node of a finding, and gives the edits that remove it if the remedy is mechanical.
type Correct = for<'a> fn(&'a Submission, Node<'a>) -> Option<Vec<Edit>>;

#[derive(Clone, Copy)]
pub struct Check {
    pub rule: Rule,
    /// The stage that a finding fails. Advice has none.
    pub stage: Option<Stage>,
    /// In the registry's source, but not known to be deployed.
    pub recent: bool,
    pub correct: Correct,
}

impl Check {
    pub const fn refusal(id: &'static str, stage: Stage, check: fn(&Submission, &mut Findings)) -> Self {
        Self { stage: Some(stage), ..Self::advice(id, Severity::Error, check) }
    }

    pub const fn advice(id: &'static str, severity: Severity, check: fn(&Submission, &mut Findings)) -> Self {
        Self { rule: Rule::per_submission(id, severity, check), stage: None, recent: false, correct: |_, _| None }
    }

    pub const fn recent(self) -> Self {
        Self { recent: true, ..self }
    }

    pub const fn corrected_by(self, correct: Correct) -> Self {
        Self { correct, ..self }
    }
}
