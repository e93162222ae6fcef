//! What became of the decisions of an approval.

use std::collections::BTreeMap;

use super::{Comparison, Delta};
use crate::approval::{Decision, Permission};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum State {
    New,
    Changed,
    Unchanged,
    Gone,
}

/// A name in either catalog, with the decision that was made about it.
#[derive(Debug)]
pub struct Standing<'a> {
    pub state: State,
    /// Of a renamed tool, the decision under its old name.
    pub decision: Option<&'a Decision>,
}

impl Standing<'_> {
    pub fn verdict(&self) -> Option<Permission> {
        self.decision?.verdict
    }

    /// It was allowed, and is no longer what was allowed.
    pub fn is_withdrawn(&self) -> bool {
        self.verdict() == Some(Permission::Allow) && matches!(self.state, State::New | State::Changed)
    }
}

impl Comparison {
    /// Clients allow tools by name, so one new or changed tool of a name taints the others.
    pub fn standings(&self) -> BTreeMap<&str, Standing<'_>> {
        let decision = |name| self.approval.as_ref()?.decision(name);
        let unchanged = |name| (name, Standing { state: State::Unchanged, decision: decision(name) });
        let mut standings: BTreeMap<_, _> = self.current.catalog.tools().map(|tool| unchanged(tool.name())).collect();
        for change in self.changes.chunk_by(|a, b| a.pair == b.pair).map(|changes| &changes[0]) {
            let Some(name) = self.tool(change).map(|tool| tool.name()) else { continue };
            let state = match change.edit {
                Delta::ToolRemoved if self.current.catalog.tool_named(name).is_none() => State::Gone,
                Delta::ToolAdded if self.approved.catalog.tool_named(name).is_none() => State::New,
                _ => State::Changed,
            };
            let old_name = self.old_tool(change).map_or(name, |tool| tool.name());
            standings.insert(name, Standing { state, decision: decision(old_name) });
        }
        standings
    }

    /// The decisions that hold for today's catalog. A permission holds only for the very tool that it was given to;
    /// a denial and a note follow the tool through any change, and wait for it while it is gone.
    pub fn carried(&self) -> Vec<Decision> {
        let Some(approval) = &self.approval else { return Vec::new() };
        let standings = self.standings();
        let mut known: BTreeMap<_, _> = approval.decisions.iter().map(|d| (d.tool.as_str(), (d, false))).collect();
        for (name, standing) in &standings {
            let holds = approval.intact && standing.state == State::Unchanged;
            known.extend(standing.decision.map(|decision| (*name, (decision, holds))));
        }
        let carried = known.into_iter().map(|(name, (decision, holds))| Decision {
            tool: name.to_owned(),
            verdict: decision.verdict.filter(|&verdict| holds || verdict == Permission::Deny),
            note: decision.note.clone(),
        });
        carried.filter(|decision| decision.verdict.is_some() || !decision.note.is_empty()).collect()
    }
}
