//! What became of each tool since the approval.

use std::collections::BTreeMap;

use super::{Change, Comparison, Delta};
use crate::approval::behaviour;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum State {
    New,
    Changed,
    /// It is written differently, with no effect on what the model reads or a client does.
    Respelt,
    Unchanged,
    Gone,
}

impl State {
    pub fn keeps_permission(self) -> bool {
        matches!(self, Self::Respelt | Self::Unchanged)
    }
}

/// A name in either catalog.
#[derive(Debug)]
pub struct Standing<'a> {
    pub state: State,
    /// The name under which it was approved, if it has been renamed.
    pub former: Option<&'a str>,
    pub changes: &'a [Change],
}

impl Comparison {
    /// Clients allow tools by name, so one new or changed tool of a name taints the others.
    pub fn standings(&self) -> BTreeMap<&str, Standing<'_>> {
        let (old, new) = (&self.approved.catalog, &self.current.catalog);
        let plain = |state| Standing { state, former: None, changes: &[] };
        let mut standings: BTreeMap<_, _> = new.tools().map(|tool| (tool.name(), plain(State::Unchanged))).collect();
        for changes in self.changes.chunk_by(|a, b| a.pair == b.pair) {
            let Some(name) = self.tool(&changes[0]).map(|tool| tool.name()) else { continue };
            let state = match changes[0].edit {
                Delta::ToolRemoved if new.tool_named(name).is_none() => State::Gone,
                Delta::ToolAdded if old.tool_named(name).is_none() => State::New,
                _ if self.are_without_effect(changes) => State::Respelt,
                _ => State::Changed,
            };
            let former = self.old_tool(&changes[0]).map(|tool| tool.name()).filter(|&former| former != name);
            if standings.get(name).is_none_or(|known| state < known.state) {
                standings.insert(name, Standing { state, former, changes });
            }
        }
        standings
    }

    /// The changes are those of one tool.
    fn are_without_effect(&self, changes: &[Change]) -> bool {
        let is_in_behaviour = |change: &Change| match change.edit {
            Delta::HintSpeltOut | Delta::HintLeftOut | Delta::HintChanged => true,
            Delta::Field => change.key == "execution",
            _ => false,
        };
        let tools = self.old_tool(&changes[0]).zip(self.new_tool(&changes[0]));
        changes.iter().all(is_in_behaviour) && tools.is_some_and(|(old, new)| behaviour(old) == behaviour(new))
    }
}
