//! Takes a file or a paste that missed the text areas, and gives it to the box that it is most likely meant for.

use leptos::{ev, prelude::*};
use lupe_wire::Input;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Element};

use super::filling::{self, Texts};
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
            let dropped = event.data_transfer().and_then(|transfer| transfer.files());
            let name = dropped.as_ref().and_then(|dropped| dropped.get(0)).map(|file| file.name());
            filling::load(box_for(&name.unwrap_or_default()), dropped, &event);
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

/// A wrong guess costs one click, since a box offers to move what belongs in another.
fn box_for(file_name: &str) -> Input {
    let name = file_name.to_ascii_lowercase();
    // Browsers number a second download: `server (1).json`.
    let words: Vec<_> = name.split(['.', ' ', '(', ')']).filter(|word| word.contains(char::is_alphabetic)).collect();
    match words[..] {
        ["server", "json"] => Input::Server,
        ["package", "json"] | ["pyproject" | "cargo", "toml"] => Input::Package,
        ["readme", ..] => Input::Readme,
        [.., "approval" | "approved", "json"] => Input::Approved,
        _ => Input::Tools,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_goes_to_the_box_that_its_name_suggests() {
        for (name, input) in [
            ("server (1).json", Input::Server),
            ("Cargo.toml", Input::Package),
            ("README.md", Input::Readme),
            ("notes.approval(2).json", Input::Approved),
            ("notes-server.json", Input::Tools),
        ] {
            assert_eq!(box_for(name), input, "{name}");
        }
    }
}
