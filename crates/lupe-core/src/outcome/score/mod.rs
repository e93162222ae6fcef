//! The quality score.
//!
//! Each tool has 100 points in each of five areas. Every rule that finds something in it takes a share of what is
//! left, so that no score hits a floor and every mended rule gains something. An area has the mean of the tools, and
//! the total is the weighted mean of the areas.

mod gains;
pub mod measures;
pub mod peers;
#[cfg(test)]
mod tests;
pub mod weights;

pub use gains::{Ranked, by_gain};
pub use lupe_wire::Area;
use measures::{Figures, Measure};
use weights::{Share, Weight};

use crate::{
    Audit, Input,
    checks::{self, Group, Rule},
    cost::Cost,
    finding::Finding,
    sort::Sort,
    subject::Subject,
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

/// What makes the rest of the score moot.
#[derive(Debug, Clone, PartialEq)]
pub enum Cap {
    Credential,
    /// The names of the clients in which every request fails.
    Broken(Vec<&'static str>),
}

pub struct Scores {
    /// For each tool, what it keeps of each area, from 0 to 1.
    tools: Vec<[f64; 5]>,
    /// The sum of the above, for each area.
    sums: [f64; 5],
    /// What the shares that are taken once leave of each area.
    frames: [f64; 5],
    faults: Vec<Fault>,
}

/// What one rule has found.
struct Fault {
    rule: Rule,
    area: Area,
    findings: usize,
    /// Each tool concerned, with what the rule leaves of it.
    tools: Vec<(usize, f64)>,
    frame: f64,
    cap: Option<Cap>,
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
        Self::even_if_withheld(audit).ok_or(Withheld::NoTools)
    }

    /// For ordering findings, which is of use even where the score would mislead.
    fn even_if_withheld(audit: &Audit) -> Option<Self> {
        let subject = audit.subject().filter(|subject| subject.catalog.len() > 0)?;
        let measured = |figures: &[f64; 3]| {
            let mut areas = [1.0; 5];
            Measure::ALL
                .iter()
                .zip(figures)
                .for_each(|(measure, &figure)| areas[measure.area() as usize] *= measure.factor(figure));
            areas
        };
        let mut tools: Vec<_> = subject.analysis::<Figures>().0.iter().map(measured).collect();
        let faults: Vec<_> = audit.groups.iter().filter_map(|group| Fault::of(group, subject)).collect();
        let mut frames = [1.0; 5];
        for fault in &faults {
            fault.tools.iter().for_each(|&(index, factor)| tools[index][fault.area as usize] *= factor);
            frames[fault.area as usize] *= fault.frame;
        }
        let sums = std::array::from_fn(|area| tools.iter().map(|tool| tool[area]).sum());
        Some(Self { tools, sums, frames, faults })
    }

    pub fn of_tool(&self, index: usize) -> u8 {
        points(total(self.tools[index]))
    }

    pub fn of_area(&self, area: Area) -> u8 {
        points(self.areas()[area as usize])
    }

    pub fn of_catalog(&self) -> u8 {
        points(total(self.areas()) * scale(self.is_capped()))
    }

    pub fn caps(&self) -> impl Iterator<Item = &Cap> {
        self.faults.iter().filter_map(|fault| fault.cap.as_ref())
    }

    pub fn is_capped(&self) -> bool {
        self.caps().next().is_some()
    }

    /// The total that the catalog would have without its caps.
    pub fn uncapped(&self) -> u8 {
        points(total(self.areas()))
    }

    fn areas(&self) -> [f64; 5] {
        std::array::from_fn(|area| self.frames[area] * self.sums[area] / self.tools.len() as f64)
    }

    /// The rules of the area, each with whether it found nothing.
    pub fn checks(&self, area: Area) -> impl Iterator<Item = (&'static Rule, bool)> {
        let rules =
            checks::rules().filter(move |rule| weights::of_rule(rule).is_some_and(|weight| weight.area == area));
        rules.map(|rule| (rule, self.faults.iter().all(|fault| fault.rule.id != rule.id)))
    }
}

impl Fault {
    fn of(group: &Group, subject: &Subject) -> Option<Self> {
        let Weight { area, of_tool, once, outside } = weights::of_rule(&group.rule)?;
        let (catalog, cost) = (&subject.catalog, subject.analysis::<Cost>());
        let leaves = |percent: u8| 1.0 - f64::from(percent) / 100.0;
        let listed =
            group.listed.iter().filter(|finding| is_own(finding)).map(|finding| (finding.place.node, finding.saving));
        let unlisted = group.unlisted.iter().filter(|(input, _)| *input == Input::Tools).map(|&(_, node)| (node, None));
        let (mut tools, mut is_outside, mut findings) = (Vec::<(usize, f64)>::new(), false, 0);
        for (node, saving) in listed.chain(unlisted) {
            findings += 1;
            let Some(tool) = catalog.tool_at(node) else {
                is_outside = true;
                continue;
            };
            let factor = match (of_tool, saving) {
                (Share::Percent(percent), _) => leaves(percent),
                (Share::Waste, Some(saved)) => (1.0 - saved as f64 / f64::from(cost.of_tool(tool))).max(leaves(95)),
                // A finding that is only counted has no saving of its own.
                (Share::Waste, None) => tools.last().map_or(1.0, |&(_, factor)| factor),
            };
            tools.push((tool.index, factor));
        }
        tools.order_by_key(|&(index, _)| index);
        tools.dedup_by_key(|&mut (index, _)| index);
        let frame = leaves(once) * if is_outside { leaves(outside) } else { 1.0 };
        let cap = match group.failing_every_request() {
            _ if group.rule.id == weights::LEAKED_CREDENTIAL => Some(Cap::Credential),
            [] => None,
            clients => Some(Cap::Broken(clients.to_vec())),
        };
        (findings > 0).then_some(Self { rule: group.rule, area, findings, tools, frame, cap })
    }
}

/// It is in the tool list, and is not a fault only beside another server.
fn is_own(finding: &Finding) -> bool {
    finding.place.input == Input::Tools && finding.other.is_none_or(|other| other.tool.is_none())
}

fn total(areas: [f64; 5]) -> f64 {
    Area::ALL.iter().zip(areas).map(|(&area, share)| f64::from(weights::of_area(area)) / 100.0 * share).sum()
}

/// A cap scales the total and does not cut it off, so that capped catalogs still differ.
fn scale(is_capped: bool) -> f64 {
    if is_capped { f64::from(weights::CAP) / 100.0 } else { 1.0 }
}

/// Rounds down, so that 100 means that nothing is left to do, but not for an error in the last digits of a sum.
fn points(share: f64) -> u8 {
    (100.0 * share + 1e-6) as u8
}
