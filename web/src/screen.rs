//! What is on screen: filters, sort orders, pages, open rows and half-typed text.
//!
//! These values outlive the components that show them, so switching tabs loses none. Each server has its own set.

use std::{any::Any, cell::RefCell, collections::BTreeMap, rc::Rc};

use leptos::prelude::*;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

pub trait Keepable: Default + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static {}

impl<T: Default + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static> Keepable for T {}

/// The values of one server that differ from their defaults: JSON by key.
type Values = BTreeMap<String, String>;

/// Every server's values, as a reload restores them.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Snapshot {
    shown: Option<u32>,
    values: Values,
    others: BTreeMap<u32, Values>,
}

/// A kept signal of any type.
trait Slot: Any {
    fn save(&self) -> Option<String>;
    fn load(&self, json: Option<&String>);
}

impl<T: Keepable> Slot for ArcRwSignal<T> {
    fn save(&self) -> Option<String> {
        self.with_untracked(|value| serde_json::to_string(value).ok().filter(|_| *value != T::default()))
    }

    fn load(&self, json: Option<&String>) {
        let value = json.and_then(|json| serde_json::from_str(json).ok()).unwrap_or_default();
        if *self.read_untracked() != value {
            self.set(value);
        }
    }
}

thread_local! {
    static SLOTS: RefCell<BTreeMap<String, Rc<dyn Slot>>> = RefCell::default();
    /// For the server on show, a slot is newer than its entry here.
    static SAVED: RefCell<Snapshot> = RefCell::default();
}

/// The signal kept under `key`. Every caller of one key gets the same signal, and must ask for the same type.
pub fn kept<T: Keepable>(key: impl Into<String>) -> RwSignal<T> {
    let slot: Rc<dyn Any> = slot(key.into(), || Rc::new(ArcRwSignal::<T>::default()));
    slot.downcast_ref::<ArcRwSignal<T>>().expect("a key has one type").clone().into()
}

fn slot(key: String, new: fn() -> Rc<dyn Slot>) -> Rc<dyn Slot> {
    let create = |key: &String| {
        let slot = new();
        SAVED.with_borrow(|saved| slot.load(saved.values.get(key)));
        slot
    };
    SLOTS.with_borrow_mut(|slots| slots.entry(key).or_insert_with_key(create).clone())
}

/// Puts the values of the server on show aside, and brings back those of `server`.
pub fn turn_to(server: u32) {
    if SAVED.with_borrow(|saved| saved.shown) == Some(server) {
        return;
    }
    let mut all = snapshot();
    if let Some(last) = all.shown.replace(server) {
        let values = all.others.remove(&server).unwrap_or_default();
        all.others.insert(last, std::mem::replace(&mut all.values, values));
    }
    restore(all);
}

pub fn snapshot() -> Snapshot {
    let mut all = SAVED.with_borrow(Clone::clone);
    for (key, slot) in SLOTS.with_borrow(Clone::clone) {
        match slot.save() {
            Some(json) => all.values.insert(key, json),
            None => all.values.remove(&key),
        };
    }
    all
}

pub fn restore(snapshot: Snapshot) {
    SLOTS.with_borrow(Clone::clone).iter().for_each(|(key, slot)| slot.load(snapshot.values.get(key)));
    SAVED.set(snapshot);
}
