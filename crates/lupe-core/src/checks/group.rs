//! What one rule has found in one audit.

use super::{Finding, Rule};
use crate::{Input, json::NodeId};

/// All findings of one rule.
pub struct Group {
    pub rule: Rule,
    pub listed: Vec<Finding>,
    pub unlisted: Vec<(Input, NodeId)>,
    /// The user switched the rule off.
    pub off: bool,
}

impl Group {
    /// The listed findings that the user has not dealt with.
    pub fn open(&self) -> impl Iterator<Item = &Finding> {
        self.listed.iter().filter(|finding| !self.off && finding.accepted.is_none())
    }

    /// Where each open finding is, listed or not.
    pub fn open_nodes(&self) -> impl Iterator<Item = (Input, NodeId)> {
        let listed = self.open().map(|finding| (finding.place.input, finding.place.node));
        listed.chain(self.unlisted.iter().copied().filter(|_| !self.off))
    }

    pub fn len(&self) -> usize {
        self.listed.len() + self.unlisted.len()
    }
}
