//! The ways in which a box is filled: typing, pasting and files.

use js_sys::JsString;
use leptos::prelude::*;
use lupe_wire::{Input, view::ask};
use wasm_bindgen::{JsCast, prelude::wasm_bindgen};
use web_sys::{ClipboardEvent, Event, FileList, HtmlTextAreaElement};

use super::naming::box_for;
use crate::{
    browser::files,
    engine,
    state::{Paste, state},
};

// `web_sys` gives these texts as Rust strings, which would copy and recode a large paste on the page's thread.
#[wasm_bindgen]
extern "C" {
    pub type Texts;

    #[wasm_bindgen(method, getter)]
    pub fn value(this: &Texts) -> JsString;

    #[wasm_bindgen(method, setter)]
    pub fn set_value(this: &Texts, value: &JsString);

    #[wasm_bindgen(method, getter)]
    fn data(this: &Texts) -> Option<JsString>;

    #[wasm_bindgen(method, js_name = getData)]
    pub fn get_data(this: &Texts, format: &str) -> JsString;
}

pub fn is_apart(input: Input) -> bool {
    state().pastes.get(input).is_some_and(|paste| paste.text.is_none())
}

pub fn on_input(input: Input, event: &Event) {
    let text = event_target::<Texts>(event).value();
    // Without a paste the box would go, and the next server's would take its place under the caret.
    let is_followed = matches!(input, Input::Other(index) if index + 1 < state().pastes.other_servers());
    let paste = (text.length() > 0 || is_followed).then(|| Paste::of_text(text));
    if is_apart(input) { state().pastes.replace(vec![(input, paste)]) } else { state().pastes.set(input, paste) }
}

pub fn on_paste(input: Input, event: &ClipboardEvent) {
    let Some(clipboard) = event.clipboard_data() else { return };
    let text = clipboard.unchecked_ref::<Texts>().get_data("text/plain");
    if text.length() > 0 { keep_out_if_large(input, event, &text) } else { load(input, clipboard.files(), event) }
}

pub fn on_before_input(input: Input, event: &Event) {
    let Some(text) = event.unchecked_ref::<Texts>().data() else { return };
    // A stray key must not replace a paste that is shown apart.
    if text.length() <= 2 && is_apart(input) {
        event.prevent_default();
    }
    keep_out_if_large(input, event, &text);
}

fn keep_out_if_large(input: Input, event: &Event, inserted: &JsString) {
    if Paste::fits_box(inserted.length()) {
        return;
    }
    event.prevent_default();
    let area = event_target::<HtmlTextAreaElement>(event);
    let old = area.unchecked_ref::<Texts>().value();
    let [start, end] = [area.selection_start(), area.selection_end()].map(|at| at.ok().flatten().unwrap_or_default());
    let text = old.slice(0, start).concat(inserted).concat(&old.slice(end, old.length()));
    state().pastes.replace(vec![(input, Some(Paste::of_text(text)))]);
}

/// The file's bytes are what is audited, since its encoding can matter. The box shows the engine's reading of them.
pub fn load(input: Input, files: Option<FileList>, event: &Event) {
    let Some((file, files)) = files.and_then(|files| Some((files.get(0)?, files))) else { return };
    event.prevent_default();
    if files.length() > 1 {
        return state().warn("box.one-file");
    }
    let (name, fits) = (file.name(), Paste::fits_box(file.size() as u32));
    // The README's box is folded away at first, so people drop it on the nearest one.
    let is_readme = matches!(input, Input::Server | Input::Package) && box_for(&name) == Input::Readme;
    let input = if is_readme { Input::Readme } else { input };
    files::read(&file, move |bytes| {
        let Ok(bytes) = bytes else { return state().tell("box.not-read") };
        let paste = Paste::of_file(bytes.clone(), Some(name));
        let serial = paste.serial;
        if fits {
            let show =
                move |text: Option<String>| text.iter().for_each(|text| state().pastes.show_decoded(serial, text));
            engine::ask_with(ask::Decode(), bytes, show);
        }
        state().pastes.replace(vec![(input, Some(paste))]);
    });
}
