//! The left column: everything that can be pasted.

mod anywhere;
mod filling;
mod login;
mod naming;
mod paste_box;
mod reading;
mod remembered;
mod source_view;

pub use anywhere::DropAnywhere;
use leptos::prelude::*;
use login::LoginFields;
use lupe_wire::Input;
use paste_box::PasteBox;

use crate::{
    language::t,
    state::state,
    widgets::{Extra, keyed},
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
                <remembered::Remembered />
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
