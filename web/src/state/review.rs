//! The user's decisions about tools, on top of those that the last approval carries over.

use leptos::prelude::*;
use lupe_wire::view::{
    Rich,
    approval::{ApprovalForm, Approved, Approving, Decision, Permission},
    ask,
};

use super::{shelf::Shelf, state};
use crate::{browser, engine};

#[derive(Clone, Copy, Default)]
pub struct Review {
    carried: RwSignal<Vec<Decision>>,
    /// For every server that was audited in this tab.
    own: RwSignal<Vec<Own>>,
    /// Of the tools on show.
    fingerprint: StoredValue<String>,
    /// What the user typed as the approval's name.
    pub name: RwSignal<Option<String>>,
    pub shelf: Shelf,
    /// Why the last attempt to approve or to open an approval failed.
    pub trouble: RwSignal<Option<Rich>>,
}

struct Own {
    server: Option<u32>,
    fingerprint: String,
    decision: Decision,
}

impl Review {
    /// A permission was given for the tools on show, so it ends when they change. Denials and notes stay.
    pub fn follow(self, approving: &Approving) {
        self.carried.set(approving.carried.clone());
        self.fingerprint.set_value(approving.fingerprint.clone());
        let server = untrack(|| state().server());
        for own in self.own.write().iter_mut().filter(|own| own.server == server) {
            if own.decision.verdict == Some(Permission::Allow) && own.fingerprint != approving.fingerprint {
                own.decision.verdict = None;
                state().tell("approval.permissions-dropped");
            }
        }
    }

    pub fn decision(self, tool: &str) -> Decision {
        let (own, carried, server) = (self.own.read(), self.carried.read(), state().server());
        let own = own.iter().filter(|own| own.server == server).map(|own| &own.decision);
        let known = own.chain(carried.iter()).find(|decision| decision.tool == tool).cloned();
        known.unwrap_or_else(|| Decision { tool: tool.to_owned(), verdict: None, note: String::new() })
    }

    pub fn decide(self, decision: Decision) {
        let (mut own, server) = (self.own.write(), state().server());
        own.retain(|other| other.server != server || other.decision.tool != decision.tool);
        own.push(Own { server, fingerprint: self.fingerprint.get_value(), decision });
    }

    pub fn decisions(self) -> Vec<Decision> {
        let (all, mut decisions, server) = (self.own.read(), self.carried.get(), state().server());
        let own = all.iter().filter(|own| own.server == server).map(|own| &own.decision);
        decisions.retain(|carried| own.clone().all(|decision| decision.tool != carried.tool));
        decisions.extend(own.filter(|decision| decision.verdict.is_some() || !decision.note.is_empty()).cloned());
        decisions
    }

    pub fn approve(self, then: impl FnOnce(Approved) + 'static) {
        engine::ask(ask::Approving(), move |approving| {
            let Some(approving) = approving else { return };
            self.follow(&approving);
            let (decisions, triage) = untrack(|| (self.decisions(), state().options.get().triage));
            engine::ask(ask::Approve(ApprovalForm { date: browser::today(), decisions, triage }), move |outcome| {
                self.trouble.set(outcome.and_then(|outcome| outcome.map(then).err()));
            });
        });
    }
}
