//! The list of remembered approvals.

use leptos::prelude::*;
use lupe_wire::view::{Message, Rich, approval::file_name};

use crate::{
    hand_over,
    language::{say, t},
    state::{shelf::Entry, state},
    widgets::{Extra, Tone, action, badge, rich},
};

#[component]
pub fn Remembered() -> impl IntoView {
    let entries = state().shelf.entries;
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
    let (shelf, name) = (state().shelf, StoredValue::new(entry.name.clone()));
    let export = move || {
        shelf
            .file(&name.read_value())
            .iter()
            .for_each(|file| hand_over::download(&file_name(&name.read_value()), file));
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
            Some(action(None, "remembered.compare", move || shelf.compare_with(&name.get_value()))),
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
