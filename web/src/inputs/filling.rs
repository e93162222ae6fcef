//! The ways in which a box is filled: typing, pasting and files.

use std::{cell::RefCell, collections::BTreeMap, vec::IntoIter};

use js_sys::JsString;
use leptos::prelude::*;
use lupe_wire::{Input, view::ask};
use wasm_bindgen::{JsCast, prelude::wasm_bindgen};
use web_sys::{ClipboardEvent, Event, File, FileList, HtmlTextAreaElement, InputEvent};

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
    let paste =
        (text.length() > 0 || is_followed).then(|| Paste { typed: is_key_press(event), ..Paste::of_text(text) });
    if is_apart(input) { state().pastes.replace(vec![(input, paste)]) } else { state().pastes.set(input, paste) }
}

fn is_key_press(event: &Event) -> bool {
    let Some(kind) = event.dyn_ref::<InputEvent>().map(InputEvent::input_type) else { return false };
    // One character can take two code units.
    !kind.starts_with("insertFrom") && event.unchecked_ref::<Texts>().data().is_none_or(|text| text.length() <= 2)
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

pub fn load(input: Input, files: Option<FileList>, event: &Event) {
    let files = listed(files);
    if !files.is_empty() {
        event.prevent_default();
        open(input, files);
    }
}

pub fn listed(files: Option<FileList>) -> Vec<File> {
    files.iter().flat_map(|files| (0..files.length()).filter_map(|at| files.get(at))).collect()
}

/// Each file is then a server of its own.
pub fn takes_several(input: Input) -> bool {
    matches!(input, Input::Tools | Input::Other(_) | Input::Approved)
}

/// A read that is overtaken by a newer paste or file in its box is dropped.
pub fn open(input: Input, files: Vec<File>) {
    // The README's box is folded away at first, so people drop it on the nearest one.
    let is_readme = matches!(input, Input::Server | Input::Package) && box_for(&files[0].name()) == Input::Readme;
    let input = if is_readme { Input::Readme } else { input };
    if files.len() > 1 && !takes_several(input) {
        return state().warn("box.one-file");
    }
    let serial = move || untrack(|| state().pastes.serial(input));
    let (before, turn) = (serial(), next_turn(input));
    let put = move |pastes| {
        if serial() == before && TURNS.with_borrow(|turns| turns.get(&input) == Some(&turn)) {
            untrack(|| state().pastes.replace(placed(input, pastes)));
        }
    };
    let read = move |pastes: Vec<Paste>| match input == Input::Approved && pastes.len() > 1 {
        true => join(pastes.into_iter(), String::new(), Box::new(move |joined| put(vec![joined]))),
        false => {
            put(pastes.clone());
            pastes.into_iter().for_each(show_text);
        }
    };
    read_all(files.into_iter(), Vec::new(), Box::new(read));
}

thread_local! {
    /// For each box, how often files have been opened in it.
    static TURNS: RefCell<BTreeMap<Input, u32>> = RefCell::default();
}

fn next_turn(input: Input) -> u32 {
    TURNS.with_borrow_mut(|turns| *turns.entry(input).and_modify(|turn| *turn += 1).or_default())
}

fn read_all(mut files: IntoIter<File>, mut pastes: Vec<Paste>, then: Box<dyn FnOnce(Vec<Paste>)>) {
    let Some(file) = files.next() else { return then(pastes) };
    let name = file.name();
    files::read(&file, move |bytes| {
        let Ok(bytes) = bytes else { return state().tell("box.not-read") };
        pastes.push(Paste::of_file(bytes, Some(name)));
        read_all(files, pastes, then);
    });
}

/// A file's bytes are what is audited, since its encoding can matter. The box shows the engine's reading of them.
fn show_text(Paste { serial, payload, .. }: Paste) {
    if Paste::fits_box(payload.unchecked_ref::<js_sys::ArrayBuffer>().byte_length()) {
        let show = move |text: Option<String>| text.iter().for_each(|text| state().pastes.show_decoded(serial, text));
        engine::examine(ask::Decode(), payload, show);
    }
}

/// One below the other.
fn join(mut pastes: IntoIter<Paste>, joined: String, then: Box<dyn FnOnce(Paste)>) {
    let Some(paste) = pastes.next() else { return then(Paste::of_text(joined.into())) };
    engine::examine(ask::Decode(), paste.payload, move |text| match text {
        Some(text) => join(pastes, joined + text.trim_end() + "\n", then),
        None => state().tell("box.not-read"),
    });
}

/// Several files in the tools box are the whole team, and take the place of the other servers too.
fn placed(input: Input, mut pastes: Vec<Paste>) -> Vec<(Input, Option<Paste>)> {
    let others = state().pastes.other_servers();
    let replaced = if input == Input::Tools && pastes.len() > 1 { others } else { 0 };
    let mut changes = vec![(Input::Other(0), None); replaced as usize];
    let first_free = others - replaced + u32::from(input == Input::Other(others));
    changes.push((input, Some(pastes.remove(0))));
    changes.extend((first_free..).map(Input::Other).zip(pastes.into_iter().map(Some)));
    changes
}
