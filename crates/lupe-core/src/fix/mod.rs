//! Mechanical fixes. A finder per kind yields edits as data, and `json::edit` alone carries them out.

mod definitions;
mod diff;
mod indentation;
mod nulls;
mod properties;
#[cfg(test)]
mod tests;
mod titles;

use std::cell::OnceCell;

pub use diff::{Line, diff};
pub use lupe_wire::view::fixes::FixKind;

use crate::{
    catalog::Tool,
    cost::Cost,
    json::{
        Movable, Node, Shift,
        edit::{Change, Edit},
    },
    sort::Sort,
    subject::{Analysis, Subject},
};

#[derive(Debug)]
pub struct Fix {
    pub kind: FixKind,
    pub edit: Edit,
    /// More than one where a whole `$defs` goes.
    pub places: usize,
}

impl Fix {
    fn new(kind: FixKind, edit: Edit) -> Self {
        Self { kind, edit, places: 1 }
    }
}

/// Every fix that the catalog allows, whether or not it will be applied.
pub struct Plan {
    tools: Vec<Planned>,
}

#[derive(Default)]
struct Planned {
    fixes: Vec<Fix>,
    saved: [OnceCell<i32>; FixKind::ALL.len()],
    repeats_a_key: OnceCell<bool>,
}

impl Analysis for Plan {
    fn of(subject: &Subject) -> Self {
        let known = subject.inherited(|earlier: Self| earlier.tools).into_iter();
        let new = |tool| Planned { fixes: plan(tool), ..Planned::default() };
        Self { tools: known.map(|(tool, planned)| planned.unwrap_or_else(|| new(tool))).collect() }
    }
}

impl Movable for Planned {
    fn shift(&mut self, by: Shift) {
        self.fixes.iter_mut().for_each(|fix| fix.edit.node.shift(by));
    }
}

impl Plan {
    /// In document order, none inside what another drops.
    pub fn of_tool(&self, tool: Tool) -> &[Fix] {
        &self.tools[tool.index].fixes
    }

    /// The tokens that the tool's fixes of one kind save.
    pub fn saving(&self, cost: &Cost, tool: Tool, kind: FixKind) -> i64 {
        let edits = self.of_tool(tool).iter().filter(|fix| fix.kind == kind).map(|fix| &fix.edit);
        (*self.tools[tool.index].saved[kind as usize].get_or_init(|| cost.saving(tool, edits) as i32)).into()
    }

    pub fn repeats_a_key(&self, tool: Tool) -> bool {
        let repeats = |node: Node| node.may_repeat_a_key() && node.effective_members().count() < node.len();
        *self.tools[tool.index].repeats_a_key.get_or_init(|| tool.node().descendants().any(repeats))
    }
}

fn plan(tool: Tool) -> Vec<Fix> {
    let mut fixes = Vec::new();
    for find in [definitions::find, titles::find, indentation::find, nulls::find, properties::find] {
        find(tool, &mut fixes);
    }
    fixes.order_by_key(|fix| fix.edit.node);
    let mut dropped: Option<Node> = None;
    fixes.retain(|Fix { edit, .. }| {
        let is_gone = dropped.is_some_and(|dropped| dropped.contains(edit.node));
        if !is_gone && matches!(edit.change, Change::Drop) {
            dropped = Some(tool.catalog.node(edit.node));
        }
        !is_gone
    });
    fixes
}

/// Whether the schema still says something once it is fixed. One that does not is left as it is: its generation has
/// probably failed, and what remains is the evidence.
fn has_substance(schema: Node) -> bool {
    schema.members().any(|(key, _)| !matches!(key, "$schema" | "$defs" | "definitions" | "title"))
}
