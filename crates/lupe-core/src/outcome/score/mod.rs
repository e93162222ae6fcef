//! The quality score.
//!
//! Each rule that finds something in a tool takes a share of what is left of the tool's 100 points, so that no score
//! hits a floor and every mended rule gains something. The catalog has the mean of its tools, less such a share for
//! each rule that finds something outside them.

#[cfg(test)]
mod tests;
pub mod weights;

use crate::{
    Audit, Input, Severity,
    checks::{Group, Rule},
    finding::Exhibit,
    json::NodeId,
};

/// Why there is no score.
#[derive(Debug, PartialEq)]
pub enum Withheld {
    NoCatalog,
    HiddenOrder,
    Ambiguous,
    Incomplete,
    NoTools,
}

pub struct Scores {
    /// From 0 to 1.
    tools: Vec<f64>,
    /// What the findings outside the tools leave.
    frame: f64,
    faults: Vec<Fault>,
}

/// What one rule has found.
struct Fault {
    rule: Rule,
    findings: usize,
    tools: Vec<usize>,
    in_frame: bool,
}

impl Fault {
    fn factor(&self) -> f64 {
        1.0 - f64::from(weights::of_rule(&self.rule)) / 100.0
    }
}

/// What mending every finding of one rule adds to the catalog's score.
pub struct Gain {
    pub rule: Rule,
    pub findings: usize,
    pub tools: usize,
    pub points: f64,
}

impl Scores {
    /// Counts every finding, accepted or not.
    pub fn of(audit: &Audit) -> Result<Self, Withheld> {
        let subject = audit.subject().ok_or(Withheld::NoCatalog)?;
        let catalog = &subject.catalog;
        if !audit.poisoned().is_empty() {
            return Err(Withheld::HiddenOrder);
        } else if catalog.origin.ambiguous {
            return Err(Withheld::Ambiguous);
        } else if catalog.origin.incomplete {
            return Err(Withheld::Incomplete);
        } else if catalog.len() == 0 {
            return Err(Withheld::NoTools);
        }
        let mut scores = Self { tools: vec![1.0; catalog.len()], frame: 1.0, faults: Vec::new() };
        for group in audit.groups.iter().filter(|group| weights::counts(&group.rule)) {
            let mut fault = Fault { rule: group.rule, findings: group.len(), tools: Vec::new(), in_frame: false };
            for node in own_places(group) {
                match catalog.tool_at(node) {
                    Some(tool) => fault.tools.push(tool.index),
                    // Notes outside the tools are mostly about what the paste does not show.
                    None => fault.in_frame |= group.rule.severity != Severity::Info,
                }
            }
            fault.tools.sort_unstable();
            fault.tools.dedup();
            fault.tools.iter().for_each(|&index| scores.tools[index] *= fault.factor());
            scores.frame *= if fault.in_frame { fault.factor() } else { 1.0 };
            scores.faults.push(fault);
        }
        Ok(scores)
    }

    pub fn of_tool(&self, index: usize) -> u8 {
        points(self.tools[index])
    }

    pub fn of_catalog(&self) -> u8 {
        points(self.frame * self.tools.iter().sum::<f64>() / self.tools.len() as f64)
    }

    /// The largest first, without those too small to show.
    pub fn gains(&self) -> Vec<Gain> {
        let sum: f64 = self.tools.iter().sum();
        let gains = self.faults.iter().map(|fault| {
            let regained: f64 = fault.tools.iter().map(|&index| self.tools[index] * (1.0 / fault.factor() - 1.0)).sum();
            let frame = if fault.in_frame { self.frame / fault.factor() } else { self.frame };
            let points = 100.0 * (frame * (sum + regained) - self.frame * sum) / self.tools.len() as f64;
            Gain { rule: fault.rule, findings: fault.findings, tools: fault.tools.len(), points }
        });
        let mut gains: Vec<_> = gains.filter(|gain| gain.points >= 0.05).collect();
        gains.sort_by(|a, b| b.points.total_cmp(&a.points));
        gains
    }
}

/// Rounds down, so that 100 means that nothing was found, but not for an error in the last digits of a sum.
fn points(share: f64) -> u8 {
    (100.0 * share + 1e-6) as u8
}

/// The places in the tool list, without those that are at fault only beside another server.
fn own_places(group: &Group) -> impl Iterator<Item = NodeId> {
    let is_foreign =
        |(_, exhibit): &(_, Exhibit)| matches!(exhibit, Exhibit::Place(place) if place.input != Input::Tools);
    let own = group.listed.iter().filter(|finding| finding.other.is_none_or(|other| other.tool.is_none()));
    let listed = own.filter(move |finding| !finding.exhibits.iter().any(is_foreign));
    let places = listed.map(|finding| (finding.place.input, finding.place.node)).chain(group.unlisted.iter().copied());
    places.filter(|(input, _)| *input == Input::Tools).map(|(_, node)| node)
}
