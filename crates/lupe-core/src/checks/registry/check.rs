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
    pub consequence: Consequence,
    /// In the registry's source, but not known to be deployed.
    pub recent: bool,
    pub correct: Correct,
}

/// What a finding does to the publish.
#[derive(Clone, Copy)]
pub enum Consequence {
    None,
    Fails(Stage),
    /// The stage depends on where the findings are.
    FailsWhere(fn(&Submission, Stage) -> bool),
}

impl Check {
    pub const fn refusal(id: &'static str, stage: Stage, check: fn(&Submission, &mut Findings)) -> Self {
        Self { consequence: Consequence::Fails(stage), ..Self::advice(id, Severity::Error, check) }
    }

    pub const fn advice(id: &'static str, severity: Severity, check: fn(&Submission, &mut Findings)) -> Self {
        let rule = Rule::per_submission(id, severity, check);
        Self { rule, consequence: Consequence::None, recent: false, correct: |_, _| None }
    }

    pub const fn failing_where(self, fails: fn(&Submission, Stage) -> bool) -> Self {
        Self { consequence: Consequence::FailsWhere(fails), ..self }
    }

    pub const fn recent(self) -> Self {
        Self { recent: true, ..self }
    }

    pub const fn corrected_by(self, correct: Correct) -> Self {
        Self { correct, ..self }
    }

    /// Whether this check's findings in `submission` fail `stage`.
    pub fn fails(&self, submission: &Submission, stage: Stage) -> bool {
        match self.consequence {
            Consequence::None => false,
            Consequence::Fails(own) => own == stage,
            Consequence::FailsWhere(fails) => fails(submission, stage),
        }
    }
}
