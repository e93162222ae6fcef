//! What one rule has found in one audit.

use super::{Finding, Rule, Severity};
use crate::{Input, finding::Reach, json::NodeId, messages::Message};

/// All findings of one rule.
pub struct Group {
    /// With the severity that it has in this audit.
    pub rule: Rule,
    pub reach: Reach,
    pub listed: Vec<Finding>,
    pub unlisted: Vec<(Input, NodeId)>,
    /// The user switched the rule off.
    pub off: bool,
}

impl Group {
    /// The title of its row, for this many findings in this many tools.
    pub fn title(&self, count: usize, tools: usize) -> Message {
        self.reach.title(self.rule.message("title").arg("count", count).arg("tools", tools))
    }

    /// The clients in which an error of this rule makes every model request fail.
    pub fn failing_every_request(&self) -> &[&'static str] {
        if self.rule.severity == Severity::Error { self.reach.stopped() } else { &[] }
    }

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
