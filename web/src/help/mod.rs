//! Help, in a dialog over the page so that no paste is lost.

mod list_commands;
mod rules;
mod shell;

use leptos::{html, prelude::*};
pub use list_commands::ListCommands;
use lupe_wire::view::ask;
use wasm_bindgen::JsCast;

use crate::{
    engine,
    language::t,
    state::state,
    widgets::{Icon, icon, prose, rich},
};

/// Each section's id and title.
const SECTIONS: [(&str, &str); 6] = [
    ("checks", "checks.title"),
    ("limits", "limits.title"),
    ("list", "list.title"),
    ("score", "score.title"),
    ("privacy", "privacy.title"),
    ("rules", "rules.title"),
];

/// Opens Help at a section, or at the entry of a rule.
pub fn open(entry: &str) {
    state().help.set(Some(entry.to_owned()));
}

/// Does nothing while the entry has not been drawn.
fn reveal() {
    let Some(entry) = state().help.get_untracked() else { return };
    if let Some(element) = document().get_element_by_id(&format!("help-{entry}")) {
        let _ = element.unchecked_ref::<web_sys::HtmlElement>().focus();
        element.scroll_into_view();
    }
}

#[component]
pub fn Help() -> impl IntoView {
    let dialog = NodeRef::<html::Dialog>::new();
    let is_open = Memo::new(|_| state().help.read().is_some());
    Effect::new(move || {
        state().help.track();
        match dialog.get() {
            Some(dialog) if !is_open.get() => dialog.close(),
            Some(dialog) if !dialog.open() => drop(dialog.show_modal()),
            _ => {}
        }
        request_animation_frame(reveal);
    });
    let link = |(id, title): (&'static str, &'static str)| {
        view! {
            <button class="link" on:click=move |_| open(id)>{prose(title)}</button>
        }
    };
    let content = move || {
        view! {
            <header>
                <h2>{t("help")}</h2>
                <button class="icon-button" aria-label=t("close") on:click=|_| state().help.set(None)>
                    {icon(Icon::Close)}
                </button>
            </header>
            <nav aria-label=t("help")>{SECTIONS.map(link).into_iter().collect_view()}</nav>
            <div class="help-text" tabindex="0" role="group" aria-label=t("help")><Sections /></div>
        }
    };
    let close_on_backdrop = move |event: web_sys::MouseEvent| {
        if event.target() == dialog.get().map(Into::into) {
            state().help.set(None);
        }
    };
    view! {
        <dialog
            class="help"
            node_ref=dialog
            aria-label=t("help")
            on:close=|_: web_sys::Event| state().help.set(None)
            on:mousedown=close_on_backdrop
        >
            {move || is_open.get().then(content)}
        </dialog>
    }
}

#[component]
fn Sections() -> impl IntoView {
    let formula = engine::answer(ask::ScoreFormula);
    let paragraph = |id| view! { <p>{prose(id)}</p> }.into_any();
    let list = |ids: &[&'static str]| ids.iter().map(|id| view! { <li>{prose(id)}</li> }).collect_view();
    let topic = |(title, text)| view! { <h4>{t(title)}</h4> {paragraph(text)} };
    let topics = [
        ("checks.quality", "checks.quality-text"),
        ("checks.poisoning", "checks.poisoning-text"),
        ("checks.critical", "checks.critical-text"),
        ("checks.rug-pull", "checks.rug-pull-text"),
        ("checks.registry", "checks.registry-text"),
    ];
    let bodies = [
        topics.map(topic).into_iter().collect_view().into_any(),
        view! {
            <ul>
                {list(&["limits.access", "limits.debugger", "limits.source", "limits.results", "limits.certainty"])}
            </ul>
        }
        .into_any(),
        (view! { <ListCommands /> }, paragraph("list.logs")).into_any(),
        view! { <p class="formula">{move || formula.read().as_ref().map(rich)}</p> }.into_any(),
        view! {
            {paragraph("privacy.claim")}
            <ol>
                {list(&["privacy.network", "privacy.offline", "privacy.policy", "privacy.storage", "privacy.file"])}
            </ol>
        }
        .into_any(),
        view! { <rules::Rules /> }.into_any(),
    ];
    let section = |((id, title), body)| view! { <h3 id=format!("help-{id}") tabindex="-1">{prose(title)}</h3> {body} };
    SECTIONS.into_iter().zip(bodies).map(section).collect_view()
}
