//! Findings: a row per rule, and the findings behind a row.

pub use lupe_wire::view::findings::*;

use super::{Speaker, Window, card};
use crate::{
    Audit, Input, Severity,
    audit::triage::Digests,
    catalog::Tool,
    checks::Group,
    finding::{Category, Finding},
    json::NodeId,
    outcome::score::{Ranked, by_gain},
};

/// How many tools a folded row names.
const NAMED_TOOLS: usize = 4;

/// A [`Filter`], ready to test findings.
struct Sieve<'a> {
    audit: &'a Audit,
    filter: &'a Filter,
    /// For each tool, whether its name matches. Empty where any finding passes.
    tools: Vec<bool>,
}

impl<'a> Sieve<'a> {
    fn new(audit: &'a Audit, filter: &'a Filter) -> Self {
        let (wanted, lower) = (filter.tool.trim(), filter.tool.trim().to_lowercase());
        let mut tools = Vec::new();
        if let Some(catalog) = audit.catalog(Input::Tools).filter(|_| !wanted.is_empty()) {
            let exact = catalog.tool_named(wanted).is_some();
            let matches = |name: &str| if exact { name == wanted } else { name.to_lowercase().contains(&lower) };
            tools = catalog.tools().map(|tool| matches(tool.name())).collect();
        }
        Self { audit, filter, tools }
    }

    fn takes_rule(&self, group: &Group) -> bool {
        self.filter.severity.is_none_or(|severity| severity == group.rule.severity)
            && self.filter.category.is_none_or(|category| category == group.rule.category)
    }

    fn tool_at(&self, (input, node): (Input, NodeId)) -> Option<Tool<'a>> {
        self.audit.catalog(input)?.tool_at(node)
    }

    fn takes_place(&self, place: (Input, NodeId)) -> bool {
        self.tools.is_empty() || place.0 == Input::Tools && self.tool_at(place).is_some_and(|t| self.tools[t.index])
    }

    fn listed(&self, group: &'a Group) -> impl Iterator<Item = (usize, &'a Finding)> {
        group.listed.iter().enumerate().filter(|(_, finding)| {
            (group.off || finding.accepted.is_some()) == self.filter.set_aside
                && self.takes_place((finding.place.input, finding.place.node))
                && (!self.filter.only_new || self.audit.is_new(group, &finding.place))
        })
    }

    fn unlisted(&self, group: &'a Group) -> impl Iterator<Item = (Input, NodeId)> {
        group.unlisted.iter().copied().filter(|&place| {
            group.off == self.filter.set_aside
                && self.takes_place(place)
                && (!self.filter.only_new || self.audit.is_new_at(group, place.1))
        })
    }

    fn count_new(&self, group: &'a Group) -> u32 {
        let listed = self.listed(group).filter(|(_, finding)| self.audit.is_new(group, &finding.place));
        (listed.count() + self.unlisted(group).filter(|place| self.audit.is_new_at(group, place.1)).count()) as u32
    }

    fn row(&self, group: &'a Group, speaker: &Speaker) -> Option<RuleRow> {
        let places = self.listed(group).map(|(_, finding)| (finding.place.input, finding.place.node));
        let (mut count, mut seen, mut tools) = (0_u32, foldhash::HashSet::default(), Vec::new());
        for place in places.chain(self.unlisted(group)) {
            count += 1;
            if let Some(tool) = self.tool_at(place)
                && seen.insert((place.0, tool.index))
                && tools.len() < NAMED_TOOLS
            {
                tools.push(super::tools::name(tool));
            }
        }
        (count > 0).then(|| RuleRow {
            rule: group.rule.id.to_owned(),
            severity: group.rule.severity,
            title: speaker.rich(&group.title(count as usize, seen.len())),
            count,
            new: self.count_new(group),
            more_tools: (seen.len() - tools.len()) as u32,
            tools,
            gain: None,
            off: group.off,
            open_at_first: matches!(
                (group.rule.severity, group.rule.category),
                (Severity::Critical, _) | (Severity::Error, Category::Registry)
            ),
        })
    }
}

pub(crate) fn rows(audit: &Audit, speaker: &Speaker, filter: &Filter) -> Vec<RuleRow> {
    let sieve = Sieve::new(audit, filter);
    let ranked = by_gain(audit).into_iter().filter(|ranked| sieve.takes_rule(ranked.group));
    // The figures are those of the whole rule, and would be wrong beside a part of its findings.
    let with_gain = |row: RuleRow, ranked: &Ranked| {
        let is_whole = row.count as usize == ranked.group.len();
        RuleRow { gain: super::score::gain(ranked, speaker).filter(|_| is_whole), ..row }
    };
    ranked.filter_map(|ranked| Some(with_gain(sieve.row(ranked.group, speaker)?, &ranked))).collect()
}

pub(crate) fn of_rule(
    audit: &Audit,
    speaker: &Speaker,
    rule: &str,
    filter: &Filter,
    window: Window,
) -> Option<RuleFindings> {
    let group = audit.groups.iter().find(|group| group.rule.id == rule)?;
    let (sieve, mut digests) = (Sieve::new(audit, filter), Digests::new(audit));
    let snippet = |&sdk: &Sdk| (sdk, speaker.plain(&group.rule.snippet(sdk)));
    Some(RuleFindings {
        why: speaker.rich(&group.rule.message("why")),
        findings: window
            .of(sieve.listed(group))
            .map(|(at, _)| card::of(audit, speaker, group, at, &mut digests))
            .collect(),
        listed: sieve.listed(group).count() as u32,
        unlisted: sieve.unlisted(group).count() as u32,
        snippets: group.rule.snippets.iter().map(snippet).collect(),
    })
}
