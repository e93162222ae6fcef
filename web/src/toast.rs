//! The short message that says how the last action went. `frame/toast.rs` draws it.

use std::{cell::RefCell, rc::Rc, time::Duration};

use leptos::prelude::*;

#[derive(Clone)]
pub struct Toast {
    pub message: &'static str,
    pub undo: Option<Rc<dyn Fn()>>,
    /// How long it stays once nobody points at it.
    pub lasts: Duration,
}

const GLANCE: Duration = Duration::from_secs(5);
const READ_AND_ACT: Duration = Duration::from_secs(12);

thread_local! {
    static SHOWN: RefCell<Option<Toast>> = const { RefCell::new(None) };
    static CHANGED: ArcTrigger = ArcTrigger::new();
}

/// The toast on show. The caller runs again when it changes.
pub fn current() -> Option<Toast> {
    CHANGED.with(Track::track);
    SHOWN.with_borrow(Clone::clone)
}

fn show(toast: Option<Toast>) {
    SHOWN.set(toast);
    CHANGED.with(Notify::notify);
}

pub fn tell(message: &'static str) {
    show(Some(Toast { message, undo: None, lasts: GLANCE }));
}

/// For a failure, which takes longer to read.
pub fn warn(message: &'static str) {
    show(Some(Toast { message, undo: None, lasts: READ_AND_ACT }));
}

pub fn offer_undo(message: &'static str, undo: impl Fn() + 'static) {
    show(Some(Toast { message, undo: Some(Rc::new(undo)), lasts: READ_AND_ACT }));
}

/// For when undoing would now take a newer edit with it.
pub fn withdraw_undo() {
    if untrack(current).is_some_and(|toast| toast.undo.is_some()) {
        dismiss();
    }
}

pub fn dismiss() {
    show(None);
}
