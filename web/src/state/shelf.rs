//! The approvals that this browser was asked to remember. `docs/formats.md` gives the format.
//!
//! Each has a storage key of its own, so that a damaged or oversized one cannot take another with it.

use js_sys::{Array, JSON, Object, Reflect};
use leptos::prelude::*;
use lupe_wire::{
    Input,
    view::{
        approval::{Identity, Remembered},
        ask,
    },
};
use wasm_bindgen::{JsCast, JsValue};

use super::{Paste, Tab, state};
use crate::{
    browser::{
        self,
        storage::{self, Trouble},
    },
    engine, toast,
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

    /// Stores all or none, and offers to undo it where that replaces something.
    pub fn put(self, approvals: &[Remembered]) {
        let mut writes = Vec::new();
        let outcome = approvals.iter().try_for_each(|approval| {
            let (key, new) = (key(&approval.name), record(approval)?);
            let old = storage::get(&key)?;
            storage::set(&key, &new)?;
            writes.push(Write { key, old, new });
            Ok(())
        });
        if outcome.is_err() {
            let _ = revert(&writes);
        }
        self.report(outcome, "remembered.saved");
        if outcome.is_ok() && writes.iter().any(|write| write.old.is_some()) {
            toast::offer_undo("remembered.replaced", move || self.report(revert(&writes), "remembered.restored"));
        }
    }

    /// The approval file or, of a damaged entry, whatever is left.
    pub fn file(self, name: &str) -> Option<String> {
        let stored = storage::get(&key(name)).ok()??;
        JSON::parse(&stored).ok().and_then(|record| member(&record, "file").as_string()).or(Some(stored))
    }

    pub fn compare_with(self, name: &str) {
        self.paste_after(String::new(), &[name.to_owned()]);
    }

    /// Keeps the approval files that other servers are compared with.
    pub fn compare_too(self, names: &[String]) {
        let (in_use, names) = (state().read(|summary| summary.approvals_in_use), names.to_vec());
        match state().pastes.get(Input::Approved).filter(|_| in_use) {
            Some(paste) => engine::ask_with(ask::Decode(), paste.payload, move |text| {
                untrack(|| self.paste_after(text.unwrap_or_default(), &names));
            }),
            None => self.paste_after(String::new(), &names),
        }
    }

    fn paste_after(self, text: String, names: &[String]) {
        let files: Option<String> = names.iter().map(|name| self.file(name)).collect();
        let Some(files) = files else { return state().warn("remembered.storage-blocked") };
        state().pastes.replace(vec![(Input::Approved, Some(Paste::of_text((text + &files).into())))]);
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

struct Write {
    key: String,
    old: Option<String>,
    new: String,
}

/// Leaves alone what another tab has saved since.
fn revert(writes: &[Write]) -> Result<(), Trouble> {
    let still_ours =
        writes.iter().rev().filter(|write| storage::get(&write.key).is_ok_and(|now| now.as_ref() == Some(&write.new)));
    still_ours.into_iter().try_for_each(|Write { key, old, .. }| {
        old.as_ref().map_or_else(|| storage::remove(key), |old| storage::set(key, old))
    })
}

fn record(approval: &Remembered) -> Result<String, Trouble> {
    let Identity { server, tools } = &approval.identity;
    let record = Object::new();
    for (key, value) in [
        ("lupeStored", VERSION.into()),
        ("date", browser::today().into()),
        ("server", server.as_deref().map_or(JsValue::NULL, JsValue::from)),
        ("tools", tools.iter().map(|&hash| JsValue::from(hash)).collect::<Array>().into()),
        ("file", approval.text.as_str().into()),
    ] {
        let _ = Reflect::set(&record, &key.into(), &value);
    }
    JSON::stringify(&record).map(String::from).map_err(|_| Trouble::Full)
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
