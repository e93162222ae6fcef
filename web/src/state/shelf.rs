//! The approvals that this browser was asked to remember. `docs/formats.md` gives the format.
//!
//! Each has a storage key of its own, so that a damaged or oversized one cannot take another with it.

use js_sys::{Array, JSON, Object, Reflect};
use leptos::prelude::*;
use lupe_wire::{
    Input,
    view::approval::{Approved, Identity},
};
use wasm_bindgen::{JsCast, JsValue};

use super::{Paste, Tab, state};
use crate::browser::{
    self,
    storage::{self, Trouble},
};

const PREFIX: &str = "lupe.approval.";
const VERSION: f64 = 1.0;

#[derive(Clone, PartialEq)]
pub struct Entry {
    pub name: String,
    /// `None` if it is damaged, or from a later version.
    pub label: Option<Label>,
}

#[derive(Clone, PartialEq)]
pub struct Label {
    pub date: String,
    pub identity: Identity,
}

#[derive(Clone, Copy)]
pub struct Shelf {
    pub entries: RwSignal<Vec<Entry>>,
}

impl Default for Shelf {
    fn default() -> Self {
        let shelf = Self { entries: RwSignal::new(list()) };
        // Another tab has changed it.
        window_event_listener_untyped("storage", move |_| shelf.entries.set(list()));
        shelf
    }
}

impl Shelf {
    pub fn holds(self, name: &str) -> bool {
        self.entries.read().iter().any(|entry| entry.name == name)
    }

    pub fn put(self, name: &str, approved: &Approved) {
        let Identity { server, tools } = &approved.identity;
        let record = Object::new();
        for (key, value) in [
            ("lupeStored", VERSION.into()),
            ("date", browser::today().into()),
            ("server", server.as_deref().map_or(JsValue::NULL, JsValue::from)),
            ("tools", tools.iter().map(|&hash| JsValue::from(hash)).collect::<Array>().into()),
            ("file", approved.text.as_str().into()),
        ] {
            let _ = Reflect::set(&record, &key.into(), &value);
        }
        let text = JSON::stringify(&record).map(String::from).map_err(|_| Trouble::Full);
        self.report(text.and_then(|text| storage::set(&key(name), &text)), "remembered.saved");
    }

    /// The approval file or, of a damaged entry, whatever is left.
    pub fn file(self, name: &str) -> Option<String> {
        let stored = storage::get(&key(name)).ok()??;
        JSON::parse(&stored).ok().and_then(|record| member(&record, "file").as_string()).or(Some(stored))
    }

    pub fn compare_with(self, name: &str) {
        let Some(file) = self.file(name) else { return state().warn("remembered.storage-blocked") };
        state().pastes.replace(vec![(Input::Approved, Some(Paste::of_text(file.into())))]);
        state().tab.set(Some(Tab::Changes));
    }

    pub fn remove(self, name: &str) {
        self.report(storage::remove(&key(name)), "remembered.forgotten");
    }

    fn report(self, outcome: Result<(), Trouble>, success: &'static str) {
        self.entries.set(list());
        match outcome {
            Ok(()) => state().tell(success),
            Err(Trouble::Full) => state().warn("remembered.storage-full"),
            Err(Trouble::Blocked) => state().warn("remembered.storage-blocked"),
        }
    }
}

fn key(name: &str) -> String {
    format!("{PREFIX}{name}")
}

fn list() -> Vec<Entry> {
    let keys = storage::keys().unwrap_or_default();
    let names: Array = keys.iter().filter_map(|key| key.strip_prefix(PREFIX)).map(JsValue::from).collect();
    let names = names.sort().to_vec().into_iter().filter_map(|name| name.as_string());
    names.map(|name| Entry { label: label(&name), name }).collect()
}

fn label(name: &str) -> Option<Label> {
    let record = JSON::parse(&storage::get(&key(name)).ok()??).ok()?;
    if member(&record, "lupeStored") != VERSION || !member(&record, "file").is_string() {
        return None;
    }
    let hashes = member(&record, "tools").dyn_into::<Array>().ok()?;
    let tools = hashes.iter().map(|hash| Some(hash.as_f64()? as u32)).collect::<Option<_>>()?;
    let identity = Identity { server: member(&record, "server").as_string(), tools };
    Some(Label { date: member(&record, "date").as_string()?, identity })
}

fn member(record: &JsValue, key: &str) -> JsValue {
    Reflect::get(record, &key.into()).unwrap_or_default()
}
