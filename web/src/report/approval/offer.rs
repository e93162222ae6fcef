//! The offer to compare with a remembered approval.

use leptos::prelude::*;
use lupe_wire::{
    Input,
    view::{Message, ask},
};

use crate::{
    engine,
    language::say,
    state::{shelf::Entry, state},
    widgets::{Icon, Tone, action, note, rich},
};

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
            let button =
                action(Some(Icon::Compare), "remembered.compare-now", move || review.shelf.compare_with(&name));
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
