//! What the engine is doing, and the result as screen readers hear it.

mod outdated;

use leptos::prelude::*;
use lupe_wire::view::{Rich, summary::Summary};

use super::verdict::progress;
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
    view! { <outdated::Outdated /> {shown} <p class="visually-hidden" role="status">{|| state().read(announcement)}</p> }
}

fn announcement(summary: &Summary) -> String {
    if summary.outdated {
        return t("outdated.why")();
    }
    let catalog = summary.catalog.iter().map(|catalog| &catalog.verdict);
    let changes = summary.changes.iter().map(|changes| &changes.verdict);
    let registry = summary.registry.iter().map(|registry| &registry.headline);
    let mut said: String =
        catalog.chain(changes).chain(registry).map(|sentence| sentence.to_string().replace('`', "") + " ").collect();
    if let Some(server) = &summary.server {
        said.insert_str(0, &server.name.as_deref().map(|name| format!("{}: ", Rich::text(name))).unwrap_or_default());
        said.extend(server.progress.as_ref().map(|since| progress::spoken(since) + " "));
    }
    if summary.has_refusal() { said + &t("verdict.partly")() } else { said }
}
