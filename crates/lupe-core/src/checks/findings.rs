//! What rules yield.

use std::ops::Range;

use super::{Place, Rule};
use crate::{
    Input,
    json::NodeId,
    messages::{Arg, Message},
};

/// A rule lists this many findings and counts the rest.
const MOST_LISTED: usize = 1000;

#[derive(Debug)]
pub struct Finding {
    pub place: Place,
    pub args: Vec<(&'static str, Arg)>,
    pub exhibits: Vec<(Message, Exhibit)>,
    /// The reason for which the user accepted it.
    pub accepted: Option<String>,
}

/// Something shown under a label, beside the excerpt of the finding's own place.
#[derive(Debug)]
pub enum Exhibit {
    /// A second place, such as the sending half of an order.
    Place(Place),
    /// Text that does not stand so in the paste: what was decoded, the error that a client prints.
    Text { text: String, marked: Option<Range<usize>> },
    /// Something to copy. It is never applied.
    Suggestion(String),
}

/// Collects the findings of one rule.
#[derive(Default)]
pub struct Findings {
    listed: Vec<Finding>,
    unlisted: Vec<(Input, NodeId)>,
}

impl Findings {
    pub fn at(&mut self, place: impl Into<Place>) -> Draft<'_> {
        let place = place.into();
        if self.listed.len() == MOST_LISTED {
            self.unlisted.push((place.input, place.node));
            return Draft(None);
        }
        self.listed.push(Finding { place, args: Vec::new(), exhibits: Vec::new(), accepted: None });
        Draft(self.listed.last_mut())
    }

    pub(super) fn into_group(self, rule: Rule) -> Group {
        Group { rule, listed: self.listed, unlisted: self.unlisted, off: false }
    }
}

/// The finding just added, or nothing if it is only counted.
pub struct Draft<'a>(Option<&'a mut Finding>);

impl Draft<'_> {
    /// False once the rule's findings are only counted, so that costly arguments can be spared.
    pub fn is_listed(&self) -> bool {
        self.0.is_some()
    }

    pub fn arg(&mut self, name: &'static str, value: impl Into<Arg>) -> &mut Self {
        if let Some(finding) = &mut self.0 {
            finding.args.push((name, value.into()));
        }
        self
    }

    pub fn exhibit(&mut self, label: Message, exhibit: Exhibit) -> &mut Self {
        if let Some(finding) = &mut self.0 {
            finding.exhibits.push((label, exhibit));
        }
        self
    }
}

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

    /// Where each finding is, listed or not.
    pub fn nodes(&self) -> impl Iterator<Item = (Input, NodeId)> {
        let listed = self.listed.iter().map(|finding| (finding.place.input, finding.place.node));
        listed.chain(self.unlisted.iter().copied())
    }
}
