//! The user's decisions about tools, on top of those that the last approval carries over.

use leptos::prelude::*;
use lupe_core::view::{
    Rich,
    approval::{Approved, Approving, Decision, Draft, Verdict},
    ask,
};

use super::shelf::Shelf;
use crate::{browser, engine, state::state};

#[derive(Clone, Copy, Default)]
pub struct Review {
    carried: RwSignal<Vec<Decision>>,
    own: RwSignal<Vec<Decision>>,
    /// Of the catalog that `own` was decided on.
    fingerprint: StoredValue<String>,
    pub(super) shelf: Shelf,
    /// Why the last attempt to approve or to open an approval failed.
    pub(super) trouble: RwSignal<Option<Rich>>,
}

impl Review {
    /// A permission was given for what was on show, so it does not pass to another catalog. Denials and notes do.
    pub(super) fn follow(self, approving: &Approving) {
        self.carried.set(approving.carried.clone());
        if self.fingerprint.get_value() != approving.fingerprint {
            self.fingerprint.set_value(approving.fingerprint.clone());
            for decision in self.own.write().iter_mut().filter(|decision| decision.verdict == Some(Verdict::Allow)) {
                decision.verdict = None;
                state().tell("toast.permissions-dropped");
            }
        }
    }

    pub(super) fn decision(self, tool: &str) -> Decision {
        let (own, carried) = (self.own.read(), self.carried.read());
        let known = own.iter().chain(carried.iter()).find(|decision| decision.tool == tool).cloned();
        known.unwrap_or_else(|| Decision { tool: tool.to_owned(), verdict: None, note: String::new() })
    }

    pub(super) fn decide(self, decision: Decision) {
        let mut own = self.own.write();
        own.retain(|other| other.tool != decision.tool);
        own.push(decision);
    }

    pub(super) fn decisions(self) -> Vec<Decision> {
        let (own, mut decisions) = (self.own.get(), self.carried.get());
        decisions.retain(|carried| own.iter().all(|decision| decision.tool != carried.tool));
        decisions.extend(own.into_iter().filter(|decision| decision.verdict.is_some() || !decision.note.is_empty()));
        decisions
    }

    pub(super) fn approve(self, then: impl FnOnce(Approved) + 'static) {
        engine::ask(ask::Approving(), move |approving| {
            let Some(approving) = approving else { return };
            self.follow(&approving);
            let (decisions, triage) = untrack(|| (self.decisions(), state().options.get().triage));
            engine::ask(ask::Approve(Draft { date: browser::today(), decisions, triage }), move |outcome| {
                self.trouble.set(outcome.and_then(|outcome| outcome.map(then).err()));
            });
        });
    }
}
