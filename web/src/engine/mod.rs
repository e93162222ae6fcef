//! The page's dealings with the worker.

mod line;

use leptos::prelude::*;
pub use line::{Status, ask, ask_with, connect, examine, restart, when_idle};
use lupe_wire::view::Question;

use crate::language;

thread_local! {
    static AUDITED: ArcTrigger = ArcTrigger::new();
}

/// The worker holds a new audit, so every [`answer`] on show is asked for again.
pub fn refresh_answers() {
    AUDITED.with(Notify::notify);
}

/// The answer to a question, asked again when the question, the language or the audit changes.
///
/// It keeps the last answer until the next arrives, so that nothing flickers.
pub fn answer<Q: Question>(question: impl Fn() -> Q + 'static) -> RwSignal<Option<Q::Answer>> {
    let answer = RwSignal::new(None);
    let latest = StoredValue::new(0);
    Effect::new(move || {
        AUDITED.with(Track::track);
        language::current();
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
