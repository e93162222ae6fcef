//! The list of remembered approvals, and the offer to compare with one.

use leptos::prelude::*;
use lupe_core::{
    Input,
    view::{Message, Rich, approval::file_name, ask},
};

use super::shelf::Entry;
use crate::{
    browser::files,
    engine,
    inputs::Extra,
    language::{say, t},
    report::Tab,
    state::{Paste, state},
    widgets::{Icon, Tone, action, badge, note, rich},
};

fn compare_with(name: &str) {
    let Some(file) = state().review.shelf.file(name) else { return state().warn("toast.storage-blocked") };
    state().pastes.replace(vec![(Input::Approved, Some(Paste::of_text(file.into())))]);
    state().tab.set(Some(Tab::Changes));
}

#[component]
pub fn Remembered() -> impl IntoView {
    let entries = state().review.shelf.entries;
    let damaged = Signal::derive(move || entries.read().iter().any(|entry| entry.label.is_none()));
    view! {
        <div hidden=move || entries.read().is_empty()>
            <Extra label="remembered.title" in_use=damaged>
                <ul class="lines remembered">{move || entries.read().iter().map(line).collect_view()}</ul>
            </Extra>
        </div>
    }
}

fn line(entry: &Entry) -> AnyView {
    let (shelf, name) = (state().review.shelf, StoredValue::new(entry.name.clone()));
    let export = move || {
        shelf.file(&name.read_value()).iter().for_each(|file| files::download(&file_name(&name.read_value()), file));
    };
    let forget = move || {
        let question = say(Message::new("remembered.confirm").arg("name", name.get_value()));
        if window().confirm_with_message(&question) == Ok(true) {
            shelf.remove(&name.get_value());
        }
    };
    let (detail, compare) = match &entry.label {
        Some(label) => (
            label.date.clone().into_any(),
            Some(action(None, "remembered.compare", move || compare_with(&name.get_value()))),
        ),
        None => (badge(Tone::Error, t("remembered.damaged").into_any()), None),
    };
    view! {
        <li>
            <span class="grow">
                <strong>{rich(&Rich::text(&entry.name))}</strong> <span class="muted block">{detail}</span>
            </span>
            <span class="actions">
                {compare} {action(None, "remembered.export", export)} {action(None, "remembered.delete", forget)}
            </span>
        </li>
    }
    .into_any()
}

#[component]
pub fn Offer() -> impl IntoView {
    let review = state().review;
    let entries = review.shelf.entries;
    let worthwhile = Memo::new(move |_| !entries.read().is_empty() && state().pastes.get(Input::Approved).is_none());
    let offers = move || {
        let identity = engine::answer(ask::Identity);
        let offer = move |entry: &Entry| {
            let label = entry
                .label
                .as_ref()
                .filter(|label| identity.get().flatten().is_some_and(|id| label.identity.recognises(&id)))?;
            let text =
                say(Message::new("remembered.offer").arg("name", entry.name.as_str()).arg("date", label.date.as_str()));
            let name = entry.name.clone();
            let button = action(Some(Icon::Compare), "remembered.compare-now", move || compare_with(&name));
            Some(note(
                Tone::Info,
                view! { <p class="actions"><span class="grow">{text}</span> {button}</p> }.into_any(),
            ))
        };
        move || entries.read().iter().filter_map(offer).collect_view()
    };
    view! {
        <div class="offers">{move || worthwhile.get().then(offers)}</div>
        <div role="alert">{move || review.trouble.read().as_ref().map(|text| note(Tone::Error, rich(text)))}</div>
    }
}
