//! What the page offers about the server that a list is of: a remembered approval, or a correction.

use leptos::prelude::*;
use lupe_wire::view::{Message, approval::Correction, ask};

use crate::{
    engine,
    language::{counted, say},
    state::{audits, state},
    widgets::{Icon, Tone, action, note, rich},
};

#[component]
pub fn Offers() -> impl IntoView {
    let has_entries = Memo::new(|_| !state().shelf.entries.read().is_empty());
    let unmatched = Memo::new(|_| {
        let of_server = state().read(|summary| summary.server.as_ref().map(|server| server.unmatched.clone()));
        of_server.filter(|_| !state().shows_overview()).unwrap_or_default()
    });
    let prominent = |correction: Correction| {
        let content = view! { <p class="actions"><span class="grow">{rich(&correction.text)}</span> {button(correction, "button small")}</p> };
        note(Tone::Warning, content.into_any())
    };
    view! {
        <div class="offers acts">
            {move || has_entries.get().then(|| view! { <Remembered /> })}
            {move || unmatched.get().into_iter().map(prominent).collect_view()}
        </div>
    }
}

#[component]
fn Remembered() -> impl IntoView {
    let shelf = state().shelf;
    let answer = engine::answer(move || {
        let entries = shelf.entries.get().into_iter();
        ask::Recognised(entries.filter_map(|entry| Some((entry.name, entry.label?.identity))).collect())
    });
    let names = Memo::new(move |_| answer.get().unwrap_or_default());
    move || {
        let (text, label) = match &names.read()[..] {
            [] => return None,
            [name] => {
                let date = shelf.entries.read().iter().find(|entry| entry.name == *name)?.label.as_ref()?.date.clone();
                (
                    say(Message::new("remembered.offer").arg("name", name.as_str()).arg("date", date)),
                    "remembered.compare-now",
                )
            }
            several => (counted("remembered.offer-several", several.len() as u32), "remembered.compare-all"),
        };
        let button = action(Some(Icon::Compare), label, move || shelf.compare_too(&names.get()));
        Some(note(Tone::Info, view! { <p class="actions"><span class="grow">{text}</span> {button}</p> }.into_any()))
    }
}

pub fn quiet(correction: Correction) -> AnyView {
    view! { <li class="muted">{rich(&correction.text)} " " {button(correction, "link acts")}</li> }.into_any()
}

fn button(Correction { button, step, .. }: Correction, class: &'static str) -> AnyView {
    view! { <button class=class on:click=move |_| audits::take([step.clone()])>{button}</button> }.into_any()
}
