//! What was worked out about a server's previous list. An author edits one tool, and the others need no second reading.

use std::{any::Any, rc::Rc};

use crate::{
    catalog::{Catalog, Tool},
    json::{Movable, Shift},
};

#[derive(Default)]
pub struct Earlier {
    analyses: Vec<Rc<dyn Any>>,
    /// For each of today's tools that is unchanged: its index in the previous list, and how far its nodes have moved.
    unchanged: Vec<Option<(usize, Shift)>>,
}

impl Earlier {
    pub fn new(old: &Catalog, analyses: Vec<Rc<dyn Any>>, new: &Catalog) -> Self {
        if !old.origin.reads_tools_like(&new.origin) {
            return Self::default();
        }
        let unchanged = |tool: Tool| {
            let in_place = (tool.index < old.len()).then(|| old.tool(tool.index));
            let before = in_place.filter(|old| old.name() == tool.name()).or_else(|| old.tool_named(tool.name()))?;
            Some((before.index, Shift::between(before.node(), tool.node())?))
        };
        Self { analyses, unchanged: new.tools().map(unchanged).collect() }
    }

    /// Hands an analysis out once. `parts` splits it by the tools of the previous list, and the result goes by today's.
    pub fn take<A: Any, T: Movable>(&mut self, parts: impl FnOnce(A) -> Vec<T>) -> Option<Vec<Option<T>>> {
        let at = self.analyses.iter().position(|analysis| analysis.is::<A>())?;
        let analysis = Rc::into_inner(self.analyses.swap_remove(at).downcast().ok()?)?;
        let mut parts: Vec<_> = parts(analysis).into_iter().map(Some).collect();
        let moved = |unchanged: &Option<(usize, Shift)>| {
            let (index, by) = (*unchanged)?;
            let mut part = parts.get_mut(index)?.take()?;
            part.shift(by);
            Some(part)
        };
        Some(self.unchanged.iter().map(moved).collect())
    }
}
