//! Takes a file or a paste that missed the text areas, and gives it to the box that it is most likely meant for.

use std::collections::BTreeMap;

use leptos::{ev, prelude::*};
use lupe_wire::Input;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Element};

use super::{
    filling::{self, Texts},
    naming::box_for,
};
use crate::{
    browser::files,
    language::t,
    state::{Paste, state},
    widgets::{Icon, icon},
};

#[component]
pub fn DropAnywhere() -> impl IntoView {
    let dragging = RwSignal::new(false);
    window_event_listener(ev::dragover, move |event| {
        if files::are_dragged(&event) {
            // Otherwise the browser would open the file in place of the page.
            event.prevent_default();
            dragging.set(true);
        }
    });
    window_event_listener(ev::dragleave, move |event| {
        dragging.set(dragging.get_untracked() && event.related_target().is_some())
    });
    window_event_listener(ev::drop, move |event| {
        dragging.set(false);
        if !is_within(&event, ".paste-box") {
            let mut by_box: BTreeMap<Input, Vec<_>> = BTreeMap::new();
            for file in filling::listed(event.data_transfer().and_then(|transfer| transfer.files())) {
                event.prevent_default();
                by_box.entry(box_for(&file.name())).or_default().push(file);
            }
            by_box.into_iter().for_each(|(input, files)| filling::open(input, files));
        }
    });
    window_event_listener(ev::paste, |event| {
        let focus = document().active_element();
        let is_idle =
            focus.is_none_or(|focus| !matches!(focus.closest(".paste-box, input, textarea, dialog"), Ok(Some(_))));
        if is_idle && state().pastes.get(Input::Tools).is_none() {
            replace_from_clipboard(Input::Tools, event.unchecked_ref());
        }
    });
    view! {
        <div class="drop-hint" hidden=move || !dragging.get()><p>{icon(Icon::File)} {t("drop-anywhere")}</p></div>
    }
}

/// For a paste that no text area takes.
pub fn replace_from_clipboard(input: Input, event: &ClipboardEvent) {
    let Some(clipboard) = event.clipboard_data() else { return };
    let text = clipboard.unchecked_ref::<Texts>().get_data("text/plain");
    if text.length() == 0 {
        return filling::load(input, clipboard.files(), event);
    }
    event.prevent_default();
    state().pastes.replace(vec![(input, Some(Paste::of_text(text)))]);
}

fn is_within(event: &web_sys::Event, selector: &str) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))))
}
