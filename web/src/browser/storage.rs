//! `localStorage`, which may be blocked or full.

use leptos::prelude::window;
use web_sys::Storage;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Trouble {
    Blocked,
    Full,
}

fn storage() -> Result<Storage, Trouble> {
    window().local_storage().ok().flatten().ok_or(Trouble::Blocked)
}

pub fn get(key: &str) -> Result<Option<String>, Trouble> {
    storage()?.get_item(key).map_err(|_| Trouble::Blocked)
}

pub fn set(key: &str, value: &str) -> Result<(), Trouble> {
    storage()?.set_item(key, value).map_err(|error| {
        let name = js_sys::Reflect::get(&error, &"name".into()).ok().and_then(|name| name.as_string());
        if name.as_deref() == Some("QuotaExceededError") { Trouble::Full } else { Trouble::Blocked }
    })
}

pub fn remove(key: &str) -> Result<(), Trouble> {
    storage()?.remove_item(key).map_err(|_| Trouble::Blocked)
}

pub fn keys() -> Result<Vec<String>, Trouble> {
    let storage = storage()?;
    let count = storage.length().map_err(|_| Trouble::Blocked)?;
    Ok((0..count).filter_map(|index| storage.key(index).ok()?).collect())
}
