//! "How do I get my tools/list?": commands to copy, filled in with the user's server.

use leptos::prelude::*;

use super::shell::{self, Era};
use crate::{
    language::t,
    widgets::{checkbox, code_to_copy, prose, text_field},
};

#[derive(Clone, Copy, PartialEq)]
enum Route {
    Stdio,
    Http,
    Inspector,
}

#[component]
pub fn ListCommands() -> impl IntoView {
    let (route, server, stateless) = (RwSignal::new(Route::Stdio), RwSignal::new(String::new()), RwSignal::new(false));
    let command = Signal::derive(move || {
        let (server, era) = (server.get(), if stateless.get() { Era::Stateless } else { Era::Handshake });
        match route.get() {
            Route::Stdio => shell::stdio(server.trim(), era),
            Route::Http => shell::http(server.trim(), era),
            Route::Inspector => shell::inspector(server.trim()),
        }
    });
    let enter = move |text: String| {
        if route.get() != Route::Inspector
            && !text.trim().is_empty()
            && !"https://".starts_with(&text)
            && !"http://".starts_with(&text)
        {
            route.set(if shell::is_url(text.trim()) { Route::Http } else { Route::Stdio });
        }
        server.set(text);
    };
    let tab = move |own, name: &'static str| {
        view! {
            <button aria-pressed=move || (route.get() == own).to_string() on:click=move |_| route.set(own)>
                {name}
            </button>
        }
    };
    let note = move || {
        prose(match route.get() {
            Route::Stdio => "list.stdio",
            Route::Http => "list.http",
            Route::Inspector => "list.inspector",
        })()
    };
    view! {
        <div class="commands">
            <div class="fields">
                <div class="segmented" role="group" aria-label=t("list.route")>
                    {tab(Route::Stdio, "stdio")} {tab(Route::Http, "HTTP")} {tab(Route::Inspector, "Inspector")}
                </div>
                {text_field("text", "list.server", server.into(), Callback::new(enter))}
            </div>
            {code_to_copy(t("list.shell").into_any(), command.into_any(), command)}
            <p class="muted">{note}</p>
            <div hidden=move || route.get() == Route::Inspector>
                {checkbox(t("list.stateless").into_any(), stateless.into(), Callback::new(move |on| stateless.set(on)))}
            </div>
        </div>
    }
}
