//! The one definition of "poisoned", for the score, the fixes and the directories.

use crate::{Audit, Input, json::NodeId, poison::Scan};

impl Audit {
    /// The places in the tool list that hold a hidden instruction.
    pub(crate) fn poisoned(&self) -> Vec<NodeId> {
        let Some(subject) = self.subject() else { return Vec::new() };
        let scan = subject.analysis::<Scan>();
        let hits = scan.hits().iter().filter(|hit| hit.kind.is_hidden_order() && hit.place.input == Input::Tools);
        hits.map(|hit| hit.place.node).collect()
    }
}
