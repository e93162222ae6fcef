//! Where the user is in the source view. The findings view sets it, to show a finding there.

use leptos::prelude::*;
use lupe_wire::{
    Input,
    view::{findings::FindingId, formatted::Selection},
};
use serde::{Deserialize, Serialize};

use crate::{
    browser::focus,
    screen,
    state::{Tab, state},
};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Bookmark {
    pub input: Option<Input>,
    pub without_suggestions: bool,
    pub selection: Selection,
    /// The view has scrolled to the selection, and leaves the scrolling to the user until the next one.
    pub reached: bool,
}

pub fn bookmark() -> RwSignal<Bookmark> {
    screen::kept("source")
}

pub fn show_in_source(input: Input, finding: FindingId) {
    bookmark().set(Bookmark { input: Some(input), selection: Selection::Finding(finding), ..Bookmark::default() });
    state().tab.set(Some(Tab::Source));
    focus::go_to("#source");
}
