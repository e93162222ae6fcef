//! A rule together with what it means to the registry.

use crate::{
    Severity,
    checks::{Findings, Rule},
    json::Node,
    registry::{Stage, Submission, TextEdit},
};

/// Takes the node of a finding, and gives the edits that remove it if the remedy is mechanical.
type Correct = for<'a> fn(&'a Submission, Node<'a>) -> Option<Vec<TextEdit>>;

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
