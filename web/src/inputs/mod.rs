//! The left column: everything that can be pasted.

mod filling;
mod login;
mod paste_box;
mod reading;
mod source_view;

use leptos::prelude::*;
use login::LoginFields;
use lupe_core::Input;
use paste_box::PasteBox;

use crate::{
    language::{prose, t},
    state::state,
    widgets::{Icon, icon, keyed},
};

#[component]
pub fn Inputs() -> impl IntoView {
    // There is always one empty box for a further server.
    let others = Signal::derive(|| (0..=state().pastes.other_servers()).map(|index| index.to_string()).collect());
    let other_box = |key: String| view! { <PasteBox input=Input::Other(key.parse().unwrap_or_default()) /> }.into_any();
    let has = |input| Signal::derive(move || state().pastes.get(input).is_some());
    let has_login = Signal::derive(move || state().options.read().login.is_some() || has(Input::Readme).get());
    view! {
        <section class="inputs" aria-label=t("inputs")>
            <div class="input-group">
                <PasteBox input=Input::Tools />
                <Extra label="extra.instructions" in_use=has(Input::Instructions)>
                    <PasteBox input=Input::Instructions />
                </Extra>
                <Extra label="extra.others" in_use=has(Input::Other(0))>
                    <p class="muted">{t("extra.others-why")}</p>
                    {keyed(others, Box::new(other_box))}
                </Extra>
            </div>
            <div class="input-group">
                <PasteBox input=Input::Approved />
                <crate::report::Remembered />
            </div>
            <div class="input-group">
                <PasteBox input=Input::Server />
                <PasteBox input=Input::Package />
                <Extra label="extra.login" in_use=has_login>
                    <LoginFields />
                    <PasteBox input=Input::Readme />
                </Extra>
            </div>
        </section>
    }
}

/// Optional inputs, folded away until they hold something.
#[component]
pub fn Extra(label: &'static str, in_use: Signal<bool>, children: Children) -> impl IntoView {
    let details = NodeRef::<leptos::html::Details>::new();
    let in_use = Memo::new(move |_| in_use.get());
    Effect::new(move || {
        if let Some(details) = details.get().filter(|_| in_use.get()) {
            details.set_open(true);
        }
    });
    view! {
        <details class="extra" node_ref=details>
            <summary>{icon(Icon::Chevron)} <span>{prose(label)}</span></summary>
            <div class="extra-body">{children()}</div>
        </details>
    }
}

/// The id of an input's `textarea`, and the messages for its label and placeholder.
fn describe(input: Input) -> (String, &'static str, &'static str) {
    let (label, hint) = match input {
        Input::Tools => ("box.tools", "placeholder.tools"),
        Input::Instructions => ("box.instructions", "placeholder.instructions"),
        Input::Approved => ("box.approved", "placeholder.approved"),
        Input::Server => ("box.server", "placeholder.server"),
        Input::Package => ("box.package", "placeholder.package"),
        Input::Readme => ("box.readme", "placeholder.readme"),
        _ => ("box.other", "placeholder.other"),
    };
    (input.to_string().replace('/', "-"), label, hint)
}
