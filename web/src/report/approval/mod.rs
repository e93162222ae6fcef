//! Approving a catalog: deciding on its tools, and keeping the approval as a file or in this browser.

mod actions;
mod candidate;
mod confirm;
mod decisions;
mod offer;
mod settings;

pub use actions::{download, remember, sweep};
pub use confirm::Confirm;
use decisions::Decisions;
pub use decisions::tally_text;
use leptos::prelude::*;
use lupe_wire::view::{approval::Approving, ask};
pub use offer::Offers;
pub use settings::Settings;

use crate::{
    engine,
    language::t,
    state::state,
    widgets::{Icon, Tone, action, heading, note, rich, server_name_field},
};

#[component]
pub fn Approval() -> impl IntoView {
    let answer = engine::answer(ask::Approving);
    let approving = Memo::new(move |_| answer.get().flatten());
    let notes = Memo::new(move |_| approving.read().as_ref().map(|all| (all.notes.clone(), all.tally.conflicts > 0)));
    // A conflict is the first of the notes.
    let notes = move || {
        let (notes, has_conflict) = notes.get()?;
        let tone = |at| if at == 0 && has_conflict { Tone::Warning } else { Tone::Info };
        Some(notes.iter().enumerate().map(|(at, text)| note(tone(at), rich(text))).collect_view())
    };
    let corrections = Memo::new(move |_| approving.read().as_ref().map(|all: &Approving| all.corrections.clone()));
    let submit = |event: web_sys::SubmitEvent| {
        event.prevent_default();
        remember();
    };
    let is_remembered = || state().names_on_show().iter().any(|name| state().shelf.holds(name));
    view! {
        <p>{t("approval.lead")}</p>
        <ul class="corrections">{move || corrections.get().map(|all| all.into_iter().map(offer::quiet).collect_view())}</ul>
        {notes}
        <form class="fields outcome acts" on:submit=submit>
            {server_name_field("approval.name")}
            {action(Some(Icon::Download), "approval.download", download)}
            <button class="button small">
                {move || t(if is_remembered() { "approval.replace" } else { "approval.remember" })()}
            </button>
        </form>
        <p class="muted">{t("approval.remember-note")}</p>
        {heading("approval.tools")}
        <Decisions approving />
        <Settings />
    }
}
