//! What a rule is.

use serde::{Deserialize, Serialize};

use super::{Findings, Group};
use crate::{catalog::Tool, compare::Comparison, messages::Message, registry::Submission, subject::Subject};

/// How much a finding matters. The gravest sorts first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Severity {
    /// One tool asks to read something sensitive and to send it.
    Critical,
    /// Breaks, is refused, or deceives.
    Error,
    /// Probably hurts.
    Warning,
    /// Advice.
    Info,
}

impl Severity {
    #[doc(hidden)]
    pub const ALL: [Self; 4] = [Self::Critical, Self::Error, Self::Warning, Self::Info];

    /// The name that the report uses.
    pub fn name(self) -> &'static str {
        match self {
            Self::Critical => "critical",
            Self::Error => "error",
            Self::Warning => "warning",
            Self::Info => "info",
        }
    }
}

/// What could be read of a request. A rule runs if its part is there.
#[derive(Default)]
pub struct Scope {
    pub subject: Option<std::rc::Rc<Subject>>,
    pub comparison: Option<Comparison>,
    pub submission: Option<Submission>,
}

#[derive(Clone, Copy)]
enum Check {
    Tool(fn(Tool, &mut Findings)),
    Catalog(fn(&Subject, &mut Findings)),
    Comparison(fn(&Comparison, &mut Findings)),
    Submission(fn(&Submission, &mut Findings)),
}

#[derive(Clone, Copy)]
pub struct Rule {
    pub id: &'static str,
    pub severity: Severity,
    check: Check,
}

impl Rule {
    pub const fn per_tool(id: &'static str, severity: Severity, check: fn(Tool, &mut Findings)) -> Self {
        Self { id, severity, check: Check::Tool(check) }
    }

    pub const fn per_catalog(id: &'static str, severity: Severity, check: fn(&Subject, &mut Findings)) -> Self {
        Self { id, severity, check: Check::Catalog(check) }
    }

    pub const fn per_comparison(id: &'static str, severity: Severity, check: fn(&Comparison, &mut Findings)) -> Self {
        Self { id, severity, check: Check::Comparison(check) }
    }

    pub const fn per_submission(id: &'static str, severity: Severity, check: fn(&Submission, &mut Findings)) -> Self {
        Self { id, severity, check: Check::Submission(check) }
    }

    pub fn category(&self) -> &'static str {
        self.id.split('/').next().unwrap_or_default()
    }

    /// The rule's message with this attribute; with `""`, the fact.
    pub fn message(&self, attribute: &str) -> Message {
        let id = self.id.replace('/', "-");
        Message::new(if attribute.is_empty() { id } else { format!("{id}.{attribute}") })
    }

    pub fn run(self, scope: &Scope) -> Group {
        let mut findings = Findings::default();
        match (self.check, scope) {
            (Check::Tool(check), Scope { subject: Some(subject), .. }) => {
                subject.catalog.tools().for_each(|tool| check(tool, &mut findings));
            }
            (Check::Catalog(check), Scope { subject: Some(subject), .. }) => check(subject, &mut findings),
            (Check::Comparison(check), Scope { comparison: Some(comparison), .. }) => check(comparison, &mut findings),
            (Check::Submission(check), Scope { submission: Some(submission), .. }) => check(submission, &mut findings),
            _ => {}
        }
        findings.into_group(self)
    }
}
