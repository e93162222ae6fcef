//! The entry that Help is open at.

use leptos::prelude::*;
use wasm_bindgen::JsCast;

use crate::state::state;

/// Opens Help at a section, or at the entry of a rule.
pub fn open(entry: &str) {
    state().help.set(Some(entry.to_owned()));
}

pub fn close() {
    state().help.set(None);
}

/// Scrolls to the entry. Does nothing while it has not been drawn.
pub fn reveal() {
    let Some(entry) = state().help.get_untracked() else { return };
    if let Some(element) = document().get_element_by_id(&format!("help-{entry}")) {
        let _ = element.unchecked_ref::<web_sys::HtmlElement>().focus();
        element.scroll_into_view();
    }
}
