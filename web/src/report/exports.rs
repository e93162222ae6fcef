//! The menu of exports.

use std::cell::Cell;

use leptos::prelude::*;
use lupe_wire::view::{approval::Download, ask, findings::Filter};

use crate::{
    browser, engine, hand_over,
    state::state,
    widgets::{Icon, Menu, menu_entry},
};

thread_local! {
    static FILTER_BEFORE_PRINT: Cell<Option<Filter>> = const { Cell::new(None) };
}

#[component]
pub fn Exports() -> impl IntoView {
    let after_print = window_event_listener_untyped("afterprint", |_| {
        state().printing.set(false);
        FILTER_BEFORE_PRINT.take().into_iter().for_each(|filter| state().filter.set(filter));
    });
    on_cleanup(|| after_print.remove());
    view! {
        <div class="acts">
            <Menu label="export.menu" symbol=Icon::Download>
                {menu_entry(Icon::Copy, "export.copy", "export.copy-purpose", copy_markdown)}
                {menu_entry(Icon::Download, "export.markdown", "export.markdown-purpose", save_markdown)}
                {menu_entry(Icon::Download, "export.json", "export.json-purpose", save_json)}
                {menu_entry(Icon::Tasks, "checklist.copy", "checklist.menu-purpose", super::findings::copy_checklist)}
                {menu_entry(Icon::Print, "export.print", "export.print-purpose", print)}
            </Menu>
        </div>
    }
}

fn copy_markdown() {
    engine::ask(ask::Markdown(browser::today()), |file| file.iter().for_each(|file| hand_over::copy(&file.text)));
}

fn save_markdown() {
    engine::ask(ask::Markdown(browser::today()), save);
}

fn save_json() {
    engine::ask(ask::Json(), save);
}

fn save(file: Option<Download>) {
    file.iter().for_each(|file| hand_over::download(&file.file_name, &file.text));
}

/// Lifts the filters and opens every row first, and waits until the worker has filled them.
fn print() {
    FILTER_BEFORE_PRINT.set(Some(std::mem::take(&mut *state().filter.write())));
    state().printing.set(true);
    engine::when_idle(|| drop(window().print()));
}
