//! What a rule is.

use super::{Findings, Group, Passed, Sdk, Severity};
use crate::{
    catalog::Tool, compare::Comparison, finding::Category, fix::FixKind, messages::Message, registry::Submission,
    subject::Subject,
};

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

/// How the tokens that a rule finds are saved.
#[derive(Clone, Copy)]
pub enum Economy {
    /// One finding at a time.
    ByHand,
    /// In all tools at once.
    ByFix(FixKind),
}

#[derive(Clone, Copy)]
pub struct Rule {
    pub id: &'static str,
    pub category: Category,
    pub severity: Severity,
    pub economy: Option<Economy>,
    pub snippets: &'static [Sdk],
    check: Check,
}

impl Rule {
    const fn new(id: &'static str, severity: Severity, check: Check) -> Self {
        Self { id, category: Category::of_rule(id), severity, economy: None, snippets: &[], check }
    }

    /// `check` must not look at other tools: a tool that passes is not checked again until it changes.
    pub const fn per_tool(id: &'static str, severity: Severity, check: fn(Tool, &mut Findings)) -> Self {
        Self::new(id, severity, Check::Tool(check))
    }

    pub const fn per_catalog(id: &'static str, severity: Severity, check: fn(&Subject, &mut Findings)) -> Self {
        Self::new(id, severity, Check::Catalog(check))
    }

    pub const fn per_comparison(id: &'static str, severity: Severity, check: fn(&Comparison, &mut Findings)) -> Self {
        Self::new(id, severity, Check::Comparison(check))
    }

    pub const fn per_submission(id: &'static str, severity: Severity, check: fn(&Submission, &mut Findings)) -> Self {
        Self::new(id, severity, Check::Submission(check))
    }

    /// Offers the rule's findings among the largest savings.
    pub const fn saving(self, economy: Economy) -> Self {
        Self { economy: Some(economy), ..self }
    }

    /// The rule's messages show the remedy in these SDKs.
    pub const fn with_snippets(self, snippets: &'static [Sdk]) -> Self {
        Self { snippets, ..self }
    }

    /// The rule's message with this attribute; with `""`, the fact.
    pub fn message(&self, attribute: &str) -> Message {
        let id = self.id.replace('/', "-");
        Message::new(if attribute.is_empty() { id } else { format!("{id}.{attribute}") })
    }

    pub fn snippet(&self, sdk: Sdk) -> Message {
        self.message(&sdk.name().to_lowercase())
    }

    pub fn run(self, scope: &Scope) -> Group {
        let mut findings = Findings::default();
        match (self.check, scope) {
            (Check::Tool(check), Scope { subject: Some(subject), .. }) => {
                Passed::check(subject, self.id, |tool| {
                    let before = findings.count();
                    check(tool, &mut findings);
                    findings.count() == before
                });
            }
            (Check::Catalog(check), Scope { subject: Some(subject), .. }) => check(subject, &mut findings),
            (Check::Comparison(check), Scope { comparison: Some(comparison), .. }) => check(comparison, &mut findings),
            (Check::Submission(check), Scope { submission: Some(submission), .. }) => check(submission, &mut findings),
            _ => {}
        }
        let reach = std::mem::take(&mut findings.reach);
        let rule = Self { severity: reach.severity.unwrap_or(self.severity), ..self };
        let (listed, unlisted) = findings.into_parts();
        Group { rule, reach, listed, unlisted, off: false }
    }
}
