//! The page's dealings with the worker.

mod audits;
mod line;

pub use audits::{Phase, phase, progress, retry, start};
use leptos::prelude::*;
pub use line::{ask, ask_with, when_idle};
use lupe_core::view::Question;

use crate::state::state;

/// The answer to a question, asked again when the question, the language or the audit changes.
///
/// It keeps the last answer until the next arrives, so that nothing flickers.
pub fn answer<Q: Question>(question: impl Fn() -> Q + 'static) -> RwSignal<Option<Q::Answer>> {
    let answer = RwSignal::new(None);
    let latest = StoredValue::new(0);
    Effect::new(move || {
        audits::track();
        state().language.track();
        let turn = latest.get_value() + 1;
        latest.set_value(turn);
        ask(question(), move |reply| {
            if latest.try_get_value() == Some(turn) {
                answer.set(Some(reply));
            }
        });
    });
    answer
}
