//! Deciding in bulk, approving and remembering. The engine works out what each would come to, and the page asks first
//! if the engine has doubts.

use std::rc::Rc;

use leptos::prelude::*;
use lupe_wire::view::{
    Question, Rich,
    approval::{Proposal, Sweep},
    ask,
    effects::EffectFilter,
};

use super::confirm::{self, Asking};
use crate::{
    browser, engine, hand_over,
    state::{audits, state},
    toast,
};

/// `question` is given the revision of the pastes that was on show at the click.
fn propose<T: Clone + 'static, Q: Question<Answer = Result<Proposal<T>, Rich>>>(
    label: &'static str,
    question: impl FnOnce(u32) -> Q + 'static,
    go_ahead: impl Fn(T) + 'static,
) {
    let revision = untrack(|| state().read(|summary| summary.revision));
    let answered = move |answer| match answer {
        Ok(Proposal { outcome, doubts }) if doubts.is_empty() => go_ahead(outcome),
        Ok(Proposal { outcome, doubts }) => {
            let go_ahead: confirm::Act = Rc::new(move || go_ahead(Clone::clone(&outcome)));
            confirm::show(Asking { texts: doubts, go_ahead: Some((label, go_ahead)) });
        }
        Err(reason) => confirm::show(Asking { texts: vec![reason], go_ahead: None }),
    };
    audits::when_settled(move || engine::ask(untrack(|| question(revision)), answered));
}

pub fn sweep(sweep: Sweep, filter: EffectFilter) {
    propose("confirm.allow", move |revision| ask::Sweep(revision, sweep, filter), audits::take);
}

pub fn download() {
    let question = |revision| ask::Approve(revision, browser::today());
    propose("confirm.approve", question, |file| hand_over::download(&file.file_name, &file.text));
}

pub fn remember() {
    let shelf = state().shelf;
    let stored = move || -> Vec<_> {
        let names = untrack(|| state().names_on_show());
        names.into_iter().filter_map(|name| shelf.file(&name).map(|file| (name, file))).collect()
    };
    let judged = Rc::new(std::cell::RefCell::new(Vec::new()));
    let question = {
        let judged = judged.clone();
        move |revision| {
            judged.replace(stored());
            ask::Remember(revision, browser::today(), judged.borrow().clone())
        }
    };
    propose("confirm.remember", question, move |records| match *judged.borrow() == stored() {
        true => shelf.put(&records),
        // The user has not been asked about what another tab has just saved.
        false => toast::warn("remembered.changed-meanwhile"),
    });
}
