//! The bar at the top: the name, the privacy promise, the language and Help.

use leptos::prelude::*;
use lupe_wire::Language;

use crate::{
    help,
    language::{self, t},
    widgets::{Icon, icon},
    work,
};

#[component]
pub fn Masthead() -> impl IntoView {
    let language_button = |language: Language| {
        view! {
            <button
                lang=language.tag()
                aria-label=format!("{}, {}", language.tag().to_ascii_uppercase(), language.name())
                aria-pressed=move || (language::current() == language).to_string()
                on:click=move |_| language::choose(language)
            >
                {language.tag().to_ascii_uppercase()}
            </button>
        }
    };
    view! {
        <header class="masthead">
            <h1>{icon(Icon::Lupe)} "Lupe"</h1>
            <p class="tagline">{t("tagline")}</p>
            <button class="promise" on:click=|_| help::open("privacy")>{icon(Icon::Lock)} {t("promise")}</button>
            <button class="link start-over" hidden=work::is_blank on:click=|_| untrack(work::start_over)>
                {t("start-over")}
            </button>
            <div class="segmented" role="group" aria-label=t("language")>
                {Language::ALL.map(language_button).into_iter().collect_view()}
            </div>
            <button class="button" on:click=|_| help::open("checks")>{icon(Icon::Help)} {t("help")}</button>
        </header>
    }
}
