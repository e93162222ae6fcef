//! The decisions as settings to copy into a client.

use leptos::prelude::*;
use lupe_wire::view::{Rich, approval::ClientSettings, ask};

use crate::{
    engine,
    language::t,
    screen,
    widgets::{Tone, code_to_copy, heading, note, rich},
};

#[component]
pub fn Settings() -> impl IntoView {
    let answer = engine::answer(ask::Settings);
    let all = Memo::new(move |_| answer.get().unwrap_or_default());
    let chosen = screen::kept::<usize>("client of the settings");
    let clients = Memo::new(move |_| all.read().iter().map(|settings| settings.client.clone()).collect::<Vec<_>>());
    let button = move |(at, client): (usize, String)| {
        view! { <button aria-pressed=move || (chosen.get() == at).to_string() on:click=move |_| chosen.set(at)>{client}</button> }
    };
    let shown = |settings: &ClientSettings| {
        let text = rich(&Rich::text(settings.text.trim_end()));
        view! {
            {settings.caveats.iter().map(|caveat| note(Tone::Warning, rich(caveat))).collect_view()}
            {code_to_copy(rich(&settings.usage), text, Signal::stored(settings.text.clone()))}
        }
    };
    view! {
        <section class="settings acts" hidden=move || all.read().is_empty()>
            {heading("settings.title")}
            <div class="actions">
                <div class="segmented" role="group" aria-label=t("settings.client")>
                    {move || clients.get().into_iter().enumerate().map(button).collect_view()}
                </div>
                <p class="muted grow">{t("settings.names")}</p>
            </div>
            {move || all.read().get(chosen.get()).map(shown)}
        </section>
    }
}
