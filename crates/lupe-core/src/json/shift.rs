//! Carries what is known about a value over to its copy in another document.

use std::cell::OnceCell;

use super::{Node, NodeId};

/// Takes each node inside a value to the same node inside its copy.
#[derive(Debug, Clone, Copy)]
pub struct Shift(u32);

impl Shift {
    /// `None` unless the two are the same down to the order of keys and the spelling of numbers.
    pub fn between(old: Node, new: Node) -> Option<Self> {
        let is_same = |(old, new): (Node, Node)| {
            (old.kind(), old.len(), old.scalar_bytes()) == (new.kind(), new.len(), new.scalar_bytes())
        };
        let mut inner = old.descendants().zip(new.descendants()).skip(1);
        (is_same((old, new)) && inner.all(|(old, new)| is_same((old, new)) && old.key_bytes() == new.key_bytes()))
            .then(|| Self(new.id.wrapping_sub(old.id)))
    }
}

/// What may name nodes of one value.
pub trait Movable {
    fn shift(&mut self, by: Shift);
}

impl Movable for NodeId {
    fn shift(&mut self, by: Shift) {
        self.0 = self.0.wrapping_add(by.0);
    }
}

impl<T: Movable> Movable for Vec<T> {
    fn shift(&mut self, by: Shift) {
        self.iter_mut().for_each(|item| item.shift(by));
    }
}

impl<T: Movable> Movable for Option<T> {
    fn shift(&mut self, by: Shift) {
        self.iter_mut().for_each(|item| item.shift(by));
    }
}

impl<T: Movable> Movable for OnceCell<T> {
    fn shift(&mut self, by: Shift) {
        self.get_mut().into_iter().for_each(|item| item.shift(by));
    }
}
