//! "How to get a tool list": a command to copy, filled in with the user's server.

mod form;
mod shell;
mod target;

use form::form;
use leptos::prelude::*;
use lupe_wire::Input;
use shell::{Route, Shell};
use target::Clue;

use crate::{
    language::t,
    state::state,
    widgets::{code_to_copy, prose, text_field},
};

/// Each route with its name and what is said about it.
const ROUTES: [(Route, &str, &str); 5] = [
    (Route::Stdio, "list.stdio", "list.stdio-note"),
    (Route::Http, "list.http", "list.http-note"),
    (Route::Sse, "list.sse", "list.sse-note"),
    (Route::Configuration, "list.configuration", "list.configuration-note"),
    (Route::Inspector, "list.inspector", "list.inspector-note"),
];

#[component]
pub fn HowTo() -> impl IntoView {
    let form = form();
    let route = Memo::new(move |_| form.read().route);
    let is_configuration = Memo::new(move |_| route.get() == Route::Configuration);
    let command = Signal::derive(move || form.read().command());
    let route_button = move |(own, name, _): (Route, &'static str, &str)| {
        view! {
            <button aria-pressed=move || (route.get() == own).to_string() on:click=move |_| form.write().route = own>
                {t(name)}
            </button>
        }
    };
    let shell_button = move |own, name: &'static str| {
        view! {
            <button
                aria-pressed=move || (form.read().shell == own).to_string()
                on:click=move |_| form.write().shell = own
            >
                {name}
            </button>
        }
    };
    let field = move || {
        if is_configuration.get() {
            let path = Signal::derive(move || form.read().path.clone());
            text_field("text", "list.path", path, Callback::new(move |text| form.write().path = text))
        } else {
            let server = Signal::derive(move || form.read().server.clone());
            text_field("text", "list.server", server, Callback::new(move |text| form.write().name_server(text)))
        }
    };
    let shells = view! {
        <div class="segmented" role="group" aria-label=t("list.shell")>
            {shell_button(Shell::Posix, "sh, bash, zsh")} {shell_button(Shell::PowerShell, "PowerShell")}
        </div>
    };
    let code = view! { <div class="script" tabindex="0" role="group" aria-label=t("list.script")>{command}</div> };
    let note = move || ROUTES.iter().find(|(own, ..)| *own == route.get()).map(|(.., note)| prose(note)());
    let token = move || {
        let id = if form.read().shell == Shell::Posix { "list.token" } else { "list.token-powershell" };
        matches!(route.get(), Route::Http | Route::Sse).then(|| (" ", prose(id)()))
    };
    let last_step = move || match route.get() {
        Route::Configuration => prose("list.choose-file")(),
        _ => prose("list.paste")(),
    };
    view! {
        <ol class="commands">
            <li>
                <p>{t("list.say")}</p>
                <div class="segmented" role="group" aria-label=t("list.route")>
                    {ROUTES.map(route_button).into_iter().collect_view()}
                </div>
                {field}
                <p class="muted">{note} {token}</p>
            </li>
            <li><p>{t("list.run")}</p> {code_to_copy(shells.into_any(), code.into_any(), command)}</li>
            <li><p>{last_step}</p></li>
        </ol>
    }
}

/// The how-to below a tool list that could not be read. A URL, a command or a configuration there fills it in.
#[component]
pub fn AfterRefusal() -> impl IntoView {
    let form = form();
    let is_refused = Memo::new(|_| {
        state().read(|summary| summary.inputs.iter().any(|own| own.input == Input::Tools && own.refused.is_some()))
    });
    let clue = Memo::new(move |_| {
        let text = state().pastes.get(Input::Tools).filter(|_| is_refused.get())?.text?;
        Clue::in_paste(&String::from(text))
    });
    Effect::new(move || match clue.get() {
        Some(Clue::Server(server)) => form.update(|form| {
            form.route = Route::default();
            form.name_server(server);
        }),
        Some(Clue::Configuration) => form.write().route = Route::Configuration,
        None => {}
    });
    // While a list is being edited, its last result stays in place.
    let has_result = move || state().read(|summary| summary.catalog.is_some());
    let is_shown = Memo::new(move |_| is_refused.get() && (clue.read().is_some() || !has_result()));
    move || is_shown.get().then(|| view! { <div class="welcome"><h3>{prose("list.title")}</h3> <HowTo /></div> })
}
