//! The buttons that hand the result on.

use leptos::prelude::*;
use lupe_wire::view::ask;

use super::approval;
use crate::{
    engine, hand_over,
    language::t,
    state::state,
    widgets::{Icon, action},
};

#[component]
pub fn Exports() -> impl IntoView {
    let has_catalog = Memo::new(|_| state().read(|summary| summary.catalog.is_some()));
    let save = |name| move |text: Option<String>| text.iter().for_each(|text| hand_over::download(name, text));
    let copy = |text: Option<String>| text.iter().for_each(|text| hand_over::copy(text));
    let after_print = window_event_listener_untyped("afterprint", |_| state().printing.set(false));
    on_cleanup(|| after_print.remove());
    let save_markdown = move || engine::ask(ask::Markdown(), save("lupe-report.md"));
    view! {
        <div class="actions exports" role="group" aria-label=t("export.label")>
            {move || has_catalog.get().then(|| action(Some(Icon::Check), "export.approve", approval::download))}
            {action(Some(Icon::Download), "export.json", move || engine::ask(ask::Json(), save("lupe-report.json")))}
            {action(Some(Icon::Download), "export.markdown", save_markdown)}
            {action(Some(Icon::Copy), "export.copy", move || engine::ask(ask::Markdown(), copy))}
            {action(Some(Icon::Print), "export.print", print)}
        </div>
    }
}

/// Opens every row first, and waits until the worker has filled them.
fn print() {
    state().filter.set(Default::default());
    state().printing.set(true);
    engine::when_idle(|| drop(window().print()));
}
