//! What the user decided about one server in this tab. It lies on top of an approval file, and never changes that.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Acceptance, Permission, Triage};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Choices {
    /// By the tool's name.
    pub clicks: BTreeMap<String, Click>,
    pub notes: BTreeMap<String, Note>,
    /// By the finding's digest. `None` takes back an acceptance, also one in a file.
    pub accepted: BTreeMap<String, Option<Acceptance>>,
    /// By the rule's id: whether it is off.
    pub switches: BTreeMap<String, bool>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Click {
    pub permission: Option<Permission>,
    /// The [definition](super::definitions) that the user saw. A permission holds for no other.
    pub definition: u64,
    /// The [stamp](super::Approval::stamp) of the approval that the user saw. A click overrules no other.
    pub over: Option<u64>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Note {
    pub text: String,
    /// As for a [`Click`].
    pub over: Option<u64>,
}

impl Choices {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// The triage of a file, with these choices on top.
    pub fn triage(&self, filed: Option<&Triage>) -> Triage {
        let mut triage = filed.cloned().unwrap_or_default();
        triage.accepted.retain(|entry| !self.accepted.contains_key(&entry.digest));
        triage.accepted.extend(self.accepted.values().flatten().cloned());
        triage.rules_off.retain(|rule| !self.switches.contains_key(rule));
        triage.rules_off.extend(self.switches.iter().filter(|(_, off)| **off).map(|(rule, _)| rule.clone()));
        triage
    }

    /// Adds the earlier choices about which nothing has been chosen since.
    pub fn inherit(&mut self, earlier: &Self) {
        fn fill<T: Clone>(own: &mut BTreeMap<String, T>, earlier: &BTreeMap<String, T>) {
            for (key, value) in earlier {
                own.entry(key.clone()).or_insert_with(|| value.clone());
            }
        }
        fill(&mut self.clicks, &earlier.clicks);
        fill(&mut self.notes, &earlier.notes);
        fill(&mut self.accepted, &earlier.accepted);
        fill(&mut self.switches, &earlier.switches);
    }

    /// Keeps only what has been chosen since `earlier`.
    pub fn disown(&mut self, earlier: &Self) {
        self.clicks.retain(|key, value| earlier.clicks.get(key) != Some(value));
        self.notes.retain(|key, value| earlier.notes.get(key) != Some(value));
        self.accepted.retain(|key, value| earlier.accepted.get(key) != Some(value));
        self.switches.retain(|key, value| earlier.switches.get(key) != Some(value));
    }
}

impl From<&Triage> for Choices {
    fn from(triage: &Triage) -> Self {
        Self {
            accepted: triage.accepted.iter().map(|entry| (entry.digest.clone(), Some(entry.clone()))).collect(),
            switches: triage.rules_off.iter().map(|rule| (rule.clone(), true)).collect(),
            ..Self::default()
        }
    }
}
