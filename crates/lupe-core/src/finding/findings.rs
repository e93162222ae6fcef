//! What rules yield.

use std::ops::Range;

use super::{Evidence, Place, Reach};
use crate::{
    Input,
    json::NodeId,
    messages::{Arg, Message},
    subject::Elsewhere,
};

/// A rule lists this many findings and counts the rest.
const MOST_LISTED: usize = 1000;

#[derive(Debug)]
pub struct Finding {
    pub place: Place,
    pub args: Vec<(&'static str, Arg)>,
    pub exhibits: Vec<(Message, Exhibit)>,
    /// Of a finding about a suspect passage.
    pub evidence: Option<Box<Evidence>>,
    /// The tokens that the remedy saves.
    pub saving: Option<u64>,
    pub other: Option<Elsewhere>,
    /// The reason for which the user accepted it.
    pub accepted: Option<String>,
}

/// Something shown under a label, beside the excerpt of the finding's own place.
#[derive(Debug)]
pub enum Exhibit {
    /// A second place, such as the other tool of the same name.
    Place(Place),
    /// Text that does not stand so in the paste: the error that a client prints, say.
    Text { text: String, marked: Option<Range<usize>> },
    /// Something to copy. It is never applied.
    Suggestion(String),
}

/// Collects the findings of one rule.
#[derive(Default)]
pub struct Findings {
    pub reach: Reach,
    listed: Vec<Finding>,
    unlisted: Vec<(Input, NodeId)>,
}

impl Findings {
    pub fn at(&mut self, place: impl Into<Place>) -> NewFinding<'_> {
        let place = place.into();
        if self.listed.len() == MOST_LISTED {
            self.unlisted.push((place.input, place.node));
            return NewFinding(None);
        }
        self.listed.push(Finding {
            place,
            args: Vec::new(),
            exhibits: Vec::new(),
            evidence: None,
            saving: None,
            other: None,
            accepted: None,
        });
        NewFinding(self.listed.last_mut())
    }

    pub fn count(&self) -> usize {
        self.listed.len() + self.unlisted.len()
    }

    /// The findings that are listed, and the places of those that are only counted.
    pub fn into_parts(self) -> (Vec<Finding>, Vec<(Input, NodeId)>) {
        (self.listed, self.unlisted)
    }
}

/// The finding just added, or nothing if it is only counted.
pub struct NewFinding<'a>(Option<&'a mut Finding>);

impl NewFinding<'_> {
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

    /// Notes the tokens that the remedy saves. Messages show them as `$saved`.
    pub fn saves(&mut self, tokens: impl TryInto<u64>) -> &mut Self {
        let tokens = tokens.try_into().unwrap_or_default();
        if let Some(finding) = &mut self.0 {
            finding.saving = Some(tokens);
        }
        self.arg("saved", tokens)
    }

    pub fn concerns(&mut self, other: Elsewhere) -> &mut Self {
        if let Some(finding) = &mut self.0 {
            finding.other = Some(other);
        }
        self
    }

    pub fn evidence(&mut self, evidence: Evidence) -> &mut Self {
        if let Some(finding) = &mut self.0 {
            finding.evidence = Some(Box::new(evidence));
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
