//! The clients that the user has ticked: one choice for all servers, which the browser remembers.

use leptos::prelude::*;

use crate::{browser::storage, state::state};

/// Holds their ids, with commas between.
const STORAGE_KEY: &str = "lupe.clients";

pub fn recall_choice() {
    let ids = storage::get(STORAGE_KEY).ok().flatten().filter(|ids| !ids.is_empty());
    state().options.write().clients = ids.map(|ids| ids.split(',').map(Into::into).collect());
}

/// Ticking none takes the choice back.
pub fn choose(ids: Vec<String>) {
    // Where storage is blocked, the choice holds for this visit.
    let _ = if ids.is_empty() { storage::remove(STORAGE_KEY) } else { storage::set(STORAGE_KEY, &ids.join(",")) };
    state().options.write().clients = Some(ids).filter(|ids| !ids.is_empty());
}
