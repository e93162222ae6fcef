//! The decisions that hold for today's tools: those of the approval, with the user's own on top.
//!
//! Every view, export and tally reads them here, so that no two can disagree.

use std::collections::{BTreeMap, BTreeSet};

use lupe_wire::view::approval::Tally;

use crate::{
    approval::{Approval, Choices, Click, Decision, Note, Permission, definitions},
    catalog::{Catalog, Tool},
    checks::Scope,
    compare::{Standing, State},
    subject::Subject,
};

/// By the tool's name. A tool about which nothing was ever decided has no entry.
#[derive(Debug, Default)]
pub struct Ledger {
    entries: BTreeMap<String, Entry>,
    /// The [stamp](Approval::stamp) of the approval that it starts from.
    pub stamp: Option<u64>,
    /// How many tools the approval allows that are gone.
    pub allowed_and_gone: usize,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Entry {
    pub permission: Option<Permission>,
    pub note: String,
    /// The tool is in today's list.
    pub present: bool,
    /// What the approval says of it, as far as that still holds.
    pub filed: Option<Permission>,
    /// It was allowed, and is no longer what was allowed.
    pub lapsed: bool,
    /// A click in this tab contradicts `filed`, and was made without seeing it. The denial holds.
    pub conflict: bool,
}

impl Ledger {
    pub fn new(scope: &Scope, choices: &Choices) -> Self {
        let Some(subject) = scope.subject.as_deref() else { return Self::default() };
        let approval = scope.comparison.as_ref().and_then(|comparison| comparison.approval.as_deref());
        let filed = approval.iter().flat_map(|approval| &approval.decisions).map(|decision| &decision.tool);
        let mut names: BTreeSet<&str> =
            filed.chain(choices.clicks.keys()).chain(choices.notes.keys()).map(String::as_str).collect();
        let compared = scope.comparison.as_ref().filter(|_| !names.is_empty());
        let standings = compared.map(|comparison| comparison.standings()).unwrap_or_default();
        names.extend(standings.iter().filter(|(_, standing)| standing.former.is_some()).map(|(name, _)| name));

        let sources = Sources { subject, approval, stamp: approval.map(Approval::stamp), choices };
        let entries = names.into_iter().map(|name| (name.to_owned(), sources.entry(name, standings.get(name))));
        let is_allowed = |name| approval.and_then(|a| a.decision(name)?.verdict) == Some(Permission::Allow);
        let gone = standings.iter().filter(|(name, standing)| standing.state == State::Gone && is_allowed(name));
        Self { allowed_and_gone: gone.count(), entries: entries.collect(), stamp: sources.stamp }
    }

    pub fn get(&self, tool: &str) -> Option<&Entry> {
        self.entries.get(tool)
    }

    pub fn permission(&self, tool: &str) -> Option<Permission> {
        self.get(tool)?.permission
    }

    pub fn entries(&self) -> impl Iterator<Item = (&str, &Entry)> + Clone {
        self.entries.iter().map(|(name, entry)| (name.as_str(), entry))
    }

    /// What the next approval file holds.
    pub fn decisions(&self) -> Vec<Decision> {
        let kept = self.entries().filter(|(_, entry)| entry.holds_something());
        kept.map(|(name, entry)| Decision { tool: name.into(), verdict: entry.permission, note: entry.note.clone() })
            .collect()
    }

    pub fn tally(&self, catalog: &Catalog) -> Tally {
        let mut tally = Tally::default();
        for entry in decidable(catalog).map(|tool| self.get(tool.name())) {
            match entry.and_then(|entry| entry.permission) {
                Some(Permission::Allow) => tally.allowed += 1,
                Some(Permission::Deny) => tally.denied += 1,
                None => tally.undecided += 1,
            }
            tally.conflicts += u32::from(entry.is_some_and(|entry| entry.conflict));
        }
        tally
    }
}

impl Entry {
    pub fn holds_something(&self) -> bool {
        self.permission.is_some() || !self.note.is_empty()
    }
}

/// The first tool of each name. Clients allow and deny by name.
pub fn decidable(catalog: &Catalog) -> impl Iterator<Item = Tool<'_>> {
    let is_first = |tool: &Tool| catalog.tool_named(tool.name()).is_some_and(|first| first.index == tool.index);
    catalog.tools().filter(|tool| !tool.name().is_empty()).filter(is_first)
}

struct Sources<'a> {
    subject: &'a Subject,
    approval: Option<&'a Approval>,
    stamp: Option<u64>,
    choices: &'a Choices,
}

impl Sources<'_> {
    /// A permission holds only for the very tool that it was given to. A denial and a note follow the tool through any
    /// change, and wait for it while it is gone.
    fn entry(&self, name: &str, standing: Option<&Standing>) -> Entry {
        let present = self.subject.catalog.tool_named(name).is_some();
        let former = standing.and_then(|standing| standing.former);
        let decisions = || [Some(name), former].into_iter().filter_map(|name| self.approval?.decision(name?));
        let file_says = |permission| decisions().any(|decision| decision.verdict == Some(permission));
        let is_as_approved = standing.is_some_and(|standing| standing.state.keeps_permission());
        let filed = match () {
            () if file_says(Permission::Deny) => Some(Permission::Deny),
            () if is_as_approved && self.approval.is_some_and(|approval| approval.intact) => {
                file_says(Permission::Allow).then_some(Permission::Allow)
            }
            () => None,
        };

        let inherited = || self.choices.clicks.get(former?).filter(|click| click.permission == Some(Permission::Deny));
        let click = self.choices.clicks.get(name).or_else(inherited);
        let has_lapsed = |click: &Click| {
            click.permission == Some(Permission::Allow) && definitions(self.subject).get(name) != Some(click.definition)
        };
        let (permission, conflict) = match click.filter(|click| !has_lapsed(click)) {
            None => (filed, false),
            Some(click) if click.over == self.stamp => (click.permission, false),
            Some(click) => match (click.permission, filed) {
                (Some(own), Some(filed)) if own != filed => (Some(Permission::Deny), true),
                (own, filed) => (own.or(filed), false),
            },
        };
        let lapsed = present && ((file_says(Permission::Allow) && !is_as_approved) || click.is_some_and(has_lapsed));

        let filed_note = decisions().fold(String::new(), |note, decision| joined(&note, &decision.note));
        let note = match self.choices.notes.get(name).or_else(|| self.choices.notes.get(former?)) {
            None => filed_note,
            Some(Note { text, over }) if *over == self.stamp => text.clone(),
            Some(Note { text, .. }) => joined(&filed_note, text),
        };
        Entry { permission, note, present, filed, lapsed, conflict }
    }
}

/// Two notes of which neither was written in sight of the other.
fn joined(first: &str, second: &str) -> String {
    match () {
        () if first.contains(second) => first.to_owned(),
        () if second.contains(first) => second.to_owned(),
        () => format!("{first}\n{second}"),
    }
}
