//! Help, in a dialog over the page.

mod entry;
mod rules;
mod sections;

pub use entry::open;
use leptos::{html, prelude::*};
use sections::{SECTIONS, Sections};

use crate::{
    language::t,
    state::state,
    widgets::{Icon, icon, prose, text_field},
};

#[component]
pub fn Help() -> impl IntoView {
    let dialog = NodeRef::<html::Dialog>::new();
    let is_open = Memo::new(|_| state().help.read().is_some());
    let search = RwSignal::new(String::new());
    Effect::new(move || {
        state().help.track();
        search.set(String::new());
        match dialog.get() {
            Some(dialog) if !is_open.get() => dialog.close(),
            Some(dialog) if !dialog.open() => drop(dialog.show_modal()),
            _ => {}
        }
        request_animation_frame(entry::reveal);
    });
    let link = |(id, title): (&'static str, &'static str)| {
        let is_current = move || state().help.read().as_deref() == Some(id);
        view! {
            <button aria-current=move || is_current().then_some("true") on:click=move |_| open(id)>
                {prose(title)}
            </button>
        }
    };
    let content = move || {
        view! {
            <header>
                <h2>{t("help")}</h2>
                {text_field("search", "rules.search", search.into(), Callback::new(move |text| search.set(text)))}
                <button class="icon-button" aria-label=t("close") on:click=|_| entry::close()>{icon(Icon::Close)}</button>
            </header>
            <nav aria-label=t("help")>{SECTIONS.map(link).into_iter().collect_view()}</nav>
            <div class="help-text" tabindex="0" role="group" aria-label=t("help")><Sections search=search.into() /></div>
        }
    };
    let close_on_backdrop = move |event: web_sys::MouseEvent| {
        if event.target() == dialog.get().map(Into::into) {
            entry::close();
        }
    };
    // The event comes late, when Forward may have opened the dialog again.
    let on_close = move |_: web_sys::Event| {
        if dialog.get_untracked().is_some_and(|dialog| !dialog.open()) {
            entry::close();
        }
    };
    view! {
        <dialog class="help" node_ref=dialog aria-label=t("help") on:close=on_close on:mousedown=close_on_backdrop>
            {move || is_open.get().then(content)}
        </dialog>
    }
}
