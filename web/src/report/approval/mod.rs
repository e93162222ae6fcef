//! Approving a catalog: deciding on its tools, and keeping the approval as a file or in this browser.

mod decisions;
mod offer;

use decisions::Decisions;
use leptos::prelude::*;
use lupe_wire::view::ask;
pub use offer::Offer;

use crate::{
    engine, hand_over,
    language::t,
    state::state,
    widgets::{Icon, Tone, action, heading, note, rich, text_field},
};

pub fn download() {
    state().review.approve(|approved| hand_over::download(&approved.file_name, &approved.text));
}

#[component]
pub fn Approval() -> impl IntoView {
    let review = state().review;
    let answer = engine::answer(ask::Approving);
    let approving = Memo::new(move |_| answer.get().flatten());
    Effect::new(move || approving.read().iter().for_each(|approving| review.follow(approving)));
    let notes =
        move || approving.get().map(|all| all.notes.iter().map(|text| note(Tone::Info, rich(text))).collect_view());
    let copy_names = move || {
        engine::ask(ask::AllowedNames(review.decisions()), |names| {
            names.iter().for_each(|names| hand_over::copy(names))
        });
    };

    let typed = review.name;
    let server = move || approving.read().as_ref()?.identity.server.clone();
    let name = Signal::derive(move || typed.get().or_else(server).unwrap_or_default());
    let remember = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        match name.get().trim().to_owned() {
            name if name.is_empty() => state().tell("approval.name-needed"),
            name => review.approve(move |approved| review.shelf.put(&name, &approved)),
        }
    };
    let label =
        move || t(if review.shelf.holds(name.get().trim()) { "approval.replace" } else { "approval.remember" })();
    view! {
        <p>{t("approval.lead")}</p>
        {notes}
        <div class="actions outcome">
            {action(Some(Icon::Download), "approval.download", download)}
            {action(Some(Icon::Copy), "approval.copy-names", copy_names)}
        </div>
        <form class="fields" on:submit=remember>
            {text_field("text", "approval.name", name, Callback::new(move |name| typed.set(Some(name))))}
            <button class="button small">{label}</button>
            <span class="muted grow">{t("approval.remember-note")}</span>
        </form>
        {heading("approval.tools")}
        <Decisions total=Signal::derive(move || approving.read().as_ref().map_or(0, |all| all.candidates as u32)) />
    }
}
