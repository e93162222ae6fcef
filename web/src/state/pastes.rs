//! What is in the paste boxes. The texts stay JavaScript values, so that a large one is never copied on this thread.

use std::cell::Cell;

use js_sys::{ArrayBuffer, JsString};
use leptos::prelude::*;
use lupe_wire::{Input, view::Sides};
use wasm_bindgen::{JsCast, JsValue};

use crate::toast;

/// A `textarea` takes about a millisecond of layout per kilobyte, so a longer text is shown in a view of its own.
const LONGEST_IN_BOX: u32 = 100_000;

#[derive(Clone)]
pub struct Paste {
    /// Tells two pastes apart without comparing them.
    pub serial: u32,
    /// A string, or the bytes of a file.
    pub payload: JsValue,
    /// What the box shows; `None` if the paste is shown apart.
    pub text: Option<JsString>,
    pub file_name: Option<String>,
    /// It differs from the box's last paste by a key press.
    pub typed: bool,
}

impl Paste {
    pub fn fits_box(length: u32) -> bool {
        length <= LONGEST_IN_BOX
    }

    pub fn of_text(text: JsString) -> Self {
        let shown = Self::fits_box(text.length()).then(|| text.clone());
        Self { text: shown, ..Self::of_file(text.into(), None) }
    }

    pub fn of_file(payload: JsValue, file_name: Option<String>) -> Self {
        thread_local!(static SERIAL: Cell<u32> = const { Cell::new(0) });
        Self { serial: SERIAL.replace(SERIAL.get() + 1), payload, text: None, file_name, typed: false }
    }

    /// In characters or, of a file, in bytes.
    pub fn size(&self) -> u32 {
        match self.payload.dyn_ref::<JsString>() {
            Some(text) => text.length(),
            None => self.payload.unchecked_ref::<ArrayBuffer>().byte_length(),
        }
    }
}

type Boxes = Vec<(Input, Paste)>;

#[derive(Clone, Copy)]
pub struct Pastes {
    boxes: RwSignal<Boxes, LocalStorage>,
    /// The serials of the instructions and of their list, while that is in the approved box.
    swapped: StoredValue<Option<(u32, u32)>>,
}

impl Default for Pastes {
    fn default() -> Self {
        Self { boxes: RwSignal::new_local(Vec::new()), swapped: StoredValue::default() }
    }
}

impl Pastes {
    pub fn get(self, input: Input) -> Option<Paste> {
        self.boxes.read().iter().find(|(own, _)| *own == input).map(|(_, paste)| paste.clone())
    }

    /// Those worth auditing, other servers in their order.
    pub fn filled(self) -> Boxes {
        let is_blank = |paste: &Paste| paste.file_name.is_none() && paste.text.as_ref().is_some_and(|t| t.trim() == "");
        let mut boxes = self.boxes.get();
        boxes.retain(|(input, paste)| matches!(input, Input::Other(_)) || !is_blank(paste));
        boxes
    }

    pub fn other_servers(self) -> u32 {
        self.boxes.read().iter().filter(|(input, _)| matches!(input, Input::Other(_))).count() as u32
    }

    /// For the user's own edits, which the box can undo by itself.
    pub fn set(self, input: Input, paste: Option<Paste>) {
        put(&mut self.boxes.write(), input, paste);
        toast::withdraw_undo();
    }

    /// Shows a file's text in its box, unless the box has been filled anew since.
    pub fn show_decoded(self, serial: u32, text: &str) {
        if let Some((_, paste)) = self.boxes.write().iter_mut().find(|(_, paste)| paste.serial == serial) {
            paste.text = Some(text.into());
        }
    }

    /// Changes several boxes at once, and offers to undo it if that drops a paste.
    pub fn replace(self, changes: Vec<(Input, Option<Paste>)>) {
        let before = self.boxes.get_untracked();
        let mut after = before.clone();
        changes.into_iter().for_each(|(input, paste)| put(&mut after, input, paste));
        if before.iter().any(|(_, old)| after.iter().all(|(_, new)| new.serial != old.serial)) {
            toast::offer_undo("toast.replaced", move || self.boxes.set(before.clone()));
        }
        self.boxes.set(after);
    }

    /// Sets all boxes as they once were.
    pub fn restore(self, boxes: Boxes, swapped: bool) {
        self.boxes.set(boxes);
        self.swapped.set_value(self.serial(Input::Instructions).zip(self.serial(Input::Approved)).filter(|_| swapped));
    }

    /// The instructions go with their list.
    pub fn swap_sides(self) {
        let was_swapped = self.sides().swapped;
        self.replace(vec![(Input::Approved, self.get(Input::Tools)), (Input::Tools, self.get(Input::Approved))]);
        self.swapped
            .set_value(self.serial(Input::Instructions).zip(self.serial(Input::Approved)).filter(|_| !was_swapped));
    }

    pub fn sides(self) -> Sides {
        let pair = self.serial(Input::Instructions).zip(self.serial(Input::Approved));
        let typed =
            self.boxes.read().iter().max_by_key(|(_, paste)| paste.serial).is_some_and(|(_, paste)| paste.typed);
        Sides { swapped: pair.is_some() && pair == self.swapped.get_value(), typed }
    }

    pub fn serial(self, input: Input) -> Option<u32> {
        self.get(input).map(|paste| paste.serial)
    }
}

fn put(boxes: &mut Boxes, input: Input, paste: Option<Paste>) {
    match (boxes.iter().position(|(own, _)| *own == input), paste) {
        (Some(at), Some(paste)) => boxes[at].1 = paste,
        (Some(at), None) => drop(boxes.remove(at)),
        (None, paste) => boxes.extend(paste.map(|paste| (input, paste))),
    }
    let others = boxes.iter_mut().filter(|(input, _)| matches!(input, Input::Other(_)));
    others.zip(0..).for_each(|((input, _), index)| *input = Input::Other(index));
}
