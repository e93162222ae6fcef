//! Splits a document into several trees.

use super::{Document, NodeId, document::NO_PARENT};

impl Document {
    /// Makes the node a root, so that pointers start there. Its former parent still lists it.
    pub fn detach(&mut self, node: NodeId) {
        self.entries[node.0 as usize].parent = NO_PARENT;
    }
}
