//! The frame of the page.

use leptos::prelude::*;
use lupe_wire::Language;

use crate::{
    help,
    help::Help,
    host,
    inputs::Inputs,
    language::{self, t},
    report::Report,
    state::{self, state},
    widgets::{Icon, icon},
};

#[component]
pub fn App() -> impl IntoView {
    state::install();
    state::audits::start();
    Effect::new(|| {
        if let Some(root) = document().document_element() {
            let _ = root.set_attribute("lang", language::current().tag());
        }
    });
    // A file dropped beside a box would otherwise replace the page, and every paste with it.
    window_event_listener(leptos::ev::dragover, |event| keep_page(&event));
    window_event_listener(leptos::ev::drop, |event| keep_page(&event));
    view! {
        <a class="skip" href="#report">{t("skip")}</a>
        <Header />
        <main class="workspace">
            <Inputs />
            <Report />
        </main>
        <Footer />
        <Help />
        <Toast />
    }
}

fn keep_page(event: &web_sys::DragEvent) {
    if crate::browser::files::are_dragged(event) {
        event.prevent_default();
    }
}

#[component]
fn Header() -> impl IntoView {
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
            <div class="segmented" role="group" aria-label=t("language")>
                {Language::ALL.map(language_button).into_iter().collect_view()}
            </div>
            <button class="button" on:click=|_| help::open("checks")>{icon(Icon::Help)} {t("help")}</button>
        </header>
    }
}

#[component]
fn Footer() -> impl IntoView {
    let download = || view! { <a href="lupe.html" download>{t("footer.download")}</a> };
    view! {
        <footer class="colophon">
            {(!host::is_single_file()).then(download)}
            <a href=host::notices_url() target="_blank" rel="noreferrer">{t("footer.licences")}</a>
        </footer>
    }
}

/// The outcome of the last action, with a way back where it replaced a paste.
#[component]
fn Toast() -> impl IntoView {
    let content = move || {
        let toast = state().toast.get()?;
        let undo = || view! { <button class="link" on:click=|_| state().pastes.undo()>{t("undo")}</button> };
        Some(view! {
            <div class="toast">
                <span>{t(toast.message)}</span>
                {toast.can_undo.then(undo)}
                <button class="icon-button" aria-label=t("dismiss") on:click=|_| state().toast.set(None)>
                    {icon(Icon::Close)}
                </button>
            </div>
        })
    };
    view! { <div role="status">{content}</div> }
}
