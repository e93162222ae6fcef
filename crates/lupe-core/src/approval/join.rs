//! Joins two approvals of one catalog, such as those of two reviewers. Side by side, neither would be matched.

use std::collections::BTreeMap;

use super::{Approval, Decision, Permission};
use crate::catalog::Catalog;

pub fn namesakes(filed: Vec<(Approval, Catalog)>) -> Vec<(Approval, Catalog)> {
    let mut joined: Vec<(Approval, Catalog)> = Vec::new();
    for (approval, catalog) in filed {
        let is_twin = |known: &Approval| {
            known.intact
                && approval.intact
                && (&known.server, &known.fingerprint) == (&approval.server, &approval.fingerprint)
        };
        match joined.iter_mut().find(|(known, _)| is_twin(known)) {
            Some((known, _)) => known.take_in(approval),
            None => joined.push((approval, catalog)),
        }
    }
    joined
}

impl Approval {
    fn take_in(&mut self, other: Self) {
        let mut decisions: BTreeMap<String, Decision> = BTreeMap::new();
        for new in self.decisions.drain(..).chain(other.decisions) {
            let known = decisions.entry(new.tool.clone()).or_insert_with(|| new.clone());
            if known.verdict != Some(Permission::Deny) {
                known.verdict = new.verdict.or(known.verdict);
            }
            if !known.note.contains(&new.note) {
                known.note = format!("{}\n{}", known.note, new.note).trim_start().to_owned();
            }
        }
        self.decisions = decisions.into_values().collect();
        include(&mut self.triage.accepted, other.triage.accepted);
        include(&mut self.triage.rules_off, other.triage.rules_off);
        self.triage.ignored_clients.retain(|id| other.triage.ignored_clients.contains(id));
        self.date = std::mem::take(&mut self.date).max(other.date);
    }
}

fn include<T: PartialEq>(known: &mut Vec<T>, mut more: Vec<T>) {
    more.retain(|item| !known.contains(item));
    known.append(&mut more);
}
