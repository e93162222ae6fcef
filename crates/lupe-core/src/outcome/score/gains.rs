//! What mending each rule's findings would gain, and the order of rows that follows from it.

use super::{
    Area, Fault, Scores,
    measures::{Figures, Measure},
    scale, total,
};
use crate::{
    Audit, Category,
    checks::{Economy, Group, Rule},
    cost::Cost,
    sort::Sort,
    subject::Subject,
};

/// A smaller gain would be shown as 0.
const LEAST_SHOWN: f64 = 0.05;

/// What mending every finding of one rule adds to the catalog's score.
pub struct Gain {
    pub rule: Rule,
    pub area: Area,
    pub findings: usize,
    pub tools: usize,
    pub points: f64,
}

/// A row of findings, with what mending it gains.
pub struct Ranked<'a> {
    pub group: &'a Group,
    /// `None` where the catalog has no score, or the rule does not count.
    pub points: Option<f64>,
    /// The tokens saved, and their percentage of all tools' tokens.
    pub tokens: Option<(u64, f64)>,
}

impl Scores {
    /// The largest first.
    pub fn gains(&self) -> Vec<Gain> {
        let gain = |fault: &Fault| {
            let stays_capped = self.faults.iter().any(|other| other.cap.is_some() && other.rule.id != fault.rule.id);
            let points = self.regained(fault.area, &fault.tools, fault.frame, stays_capped);
            Gain { rule: fault.rule, area: fault.area, findings: fault.findings, tools: fault.tools.len(), points }
        };
        let mut gains: Vec<_> = self.faults.iter().map(gain).collect();
        gains.order_by(|a, b| b.points.total_cmp(&a.points));
        gains
    }

    /// The mean figure of the tools, and the points that full marks would add.
    pub fn of_measure(&self, measure: Measure, subject: &Subject) -> (f64, f64) {
        let figures = subject.analysis::<Figures>();
        let figures = || figures.0.iter().map(|figures| figures[measure as usize]);
        let factors: Vec<_> = figures().map(|figure| measure.factor(figure)).enumerate().collect();
        let mean = figures().sum::<f64>() / self.tools.len() as f64;
        (mean, self.regained(measure.area(), &factors, 1.0, self.is_capped()))
    }

    /// The points that the total gains without these factors.
    fn regained(&self, area: Area, tools: &[(usize, f64)], frame: f64, stays_capped: bool) -> f64 {
        let (at, mut areas) = (area as usize, self.areas());
        let before = total(areas) * scale(self.is_capped());
        let returned: f64 = tools.iter().map(|&(index, factor)| self.tools[index][at] * (1.0 / factor - 1.0)).sum();
        areas[at] = self.frames[at] / frame * (self.sums[at] + returned) / self.tools.len() as f64;
        100.0 * (total(areas) * scale(stays_capped) - before)
    }
}

impl Gain {
    pub fn is_visible(&self) -> bool {
        self.points >= LEAST_SHOWN
    }
}

/// The gravest first. Within a severity, what concerns trust comes first, and then what gains most.
pub fn by_gain(audit: &Audit) -> Vec<Ranked<'_>> {
    let scores = Scores::of(audit).ok();
    let is_scored = scores.is_some();
    let gains = scores.or_else(|| Scores::even_if_withheld(audit)).map(|scores| scores.gains()).unwrap_or_default();
    let gain_of = |group: &Group| gains.iter().find(|gain| gain.rule.id == group.rule.id);
    let row = |group| Ranked {
        group,
        points: gain_of(group).filter(|gain| is_scored && gain.is_visible()).map(|gain| gain.points),
        tokens: audit.subject().and_then(|subject| saved(group, subject)),
    };
    let mut rows: Vec<_> = audit.groups.iter().map(row).collect();
    rows.order_by_key(|Ranked { group, tokens, .. }| {
        let is_of_quality = !matches!(
            group.rule.category,
            Category::Poisoning | Category::Drift | Category::Input | Category::Registry
        );
        let millipoints = gain_of(group).map_or(0, |gain| (gain.points * 1000.0) as u64);
        (group.rule.severity, is_of_quality, std::cmp::Reverse((millipoints, tokens.map(|(saved, _)| saved))))
    });
    rows
}

fn saved(group: &Group, subject: &Subject) -> Option<(u64, f64)> {
    let savings = group.listed.iter().filter_map(|finding| finding.saving);
    // Savings by hand can overlap, so only the largest is certain.
    let saved = match group.rule.economy? {
        Economy::ByFix(_) => savings.sum(),
        Economy::ByHand => savings.max()?,
    };
    let all = subject.analysis::<Cost>().total();
    (1..=all).contains(&saved).then(|| (saved, 100.0 * saved as f64 / all as f64))
}
