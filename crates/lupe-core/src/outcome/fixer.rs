//! Decides which of the planned fixes are applied.

use std::rc::Rc;

use crate::{
    Audit,
    catalog::Tool,
    cost::Cost,
    fix::{Fix, FixKind, Plan},
    json::edit::Edit,
    subject::Subject,
};

/// Why a tool is left exactly as it is.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Hold {
    /// Tidying would make it look reviewed, and could remove the evidence.
    Poisoned,
    /// Clients disagree on which value counts, so no fix can be known to change nothing.
    RepeatedKey,
}

/// What one kind of fix does by itself.
#[derive(Default)]
pub struct Tally {
    pub places: u32,
    pub tools: u32,
    pub saved: i64,
}

pub struct Fixer<'a> {
    pub subject: &'a Subject,
    plan: Rc<Plan>,
    holds: Vec<Option<Hold>>,
}

impl<'a> Fixer<'a> {
    pub fn of(audit: &'a Audit) -> Option<Self> {
        let subject = audit.subject()?;
        let plan = subject.analysis::<Plan>();
        let is_ambiguous = |tool: Tool| !plan.of_tool(tool).is_empty() && plan.repeats_a_key(tool);
        let mut holds: Vec<_> = subject.catalog.tools().map(|t| is_ambiguous(t).then_some(Hold::RepeatedKey)).collect();
        for tool in audit.poisoned().into_iter().filter_map(|node| subject.catalog.tool_at(node)) {
            holds[tool.index] = Some(Hold::Poisoned);
        }
        Some(Self { subject, plan, holds })
    }

    pub fn held(&self, hold: Hold) -> impl Iterator<Item = Tool<'a>> {
        self.subject.catalog.tools().filter(move |tool| self.holds[tool.index] == Some(hold))
    }

    pub fn fixes(&self, tool: Tool) -> &[Fix] {
        if self.holds[tool.index].is_some() { &[] } else { self.plan.of_tool(tool) }
    }

    /// `None` if no tool has a fix of this kind.
    pub fn tally(&self, kind: FixKind) -> Option<Tally> {
        let (cost, mut tally) = (self.subject.analysis::<Cost>(), Tally::default());
        for tool in self.subject.catalog.tools() {
            let fixes = self.fixes(tool).iter().filter(|fix| fix.kind == kind);
            if let places @ 1.. = fixes.map(|fix| fix.places as u32).sum() {
                tally.places += places;
                tally.tools += 1;
                tally.saved += self.plan.saving(&cost, tool, kind);
            }
        }
        (tally.tools > 0).then_some(tally)
    }

    /// In document order.
    pub fn edits(&self, tool: Tool, skipped: &[FixKind]) -> Vec<&Edit> {
        self.fixes(tool).iter().filter(|fix| !skipped.contains(&fix.kind)).map(|fix| &fix.edit).collect()
    }
}
