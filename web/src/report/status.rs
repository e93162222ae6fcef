//! What the engine is doing, and the result as screen readers hear it.

use leptos::prelude::*;
use lupe_wire::view::summary::Summary;

use crate::{
    language::t,
    state::{
        audits::{self, Phase},
        state,
    },
    widgets::{Tone, action, note},
};

#[component]
pub fn Status() -> impl IntoView {
    let phase = Memo::new(|_| audits::phase());
    let trouble = |message| {
        let content = view! { <p role="alert">{t(message)}</p> <p>{action(None, "status.retry", audits::retry)}</p> };
        note(Tone::Error, content.into_any())
    };
    let working = |label| {
        view! {
            <label class="working">
                <span>{t(label)}</span>
                <progress value=|| audits::progress().map(|share| format!("{}e-2", (share * 100.0) as u8)) />
            </label>
        }
        .into_any()
    };
    let shown = move || match phase.get() {
        Phase::Idle => None,
        Phase::Loading => Some(working("status.loading")),
        Phase::Auditing => Some(working("status.auditing")),
        Phase::Stopped => Some(trouble("status.stopped")),
        Phase::LoadFailed => Some(trouble("status.load-failed")),
    };
    view! { {shown} <p class="visually-hidden" role="status">{|| state().read(announcement)}</p> }
}

fn announcement(summary: &Summary) -> String {
    let catalog = summary.catalog.iter().map(|catalog| &catalog.verdict);
    let changes = summary.changes.iter().map(|changes| &changes.verdict);
    let registry = summary.registry.iter().map(|registry| &registry.headline);
    let said: String =
        catalog.chain(changes).chain(registry).map(|sentence| sentence.to_string().replace('`', "") + " ").collect();
    if summary.has_refusal() { said + &t("verdict.partly")() } else { said }
}
