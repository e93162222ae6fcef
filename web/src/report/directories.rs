//! What a paste can show of the directories' review criteria.

use leptos::prelude::*;
use lupe_wire::view::clients::{ChecklistItem, Directory, ItemStatus};

use super::spots::spots;
use crate::widgets::{Tone, badge, rich};

pub fn directories(all: &[Directory]) -> AnyView {
    let checklist = |directory: &Directory| {
        view! {
            <h3 class="heading">{rich(&directory.name)}</h3>
            <ul class="lines">{directory.items.iter().map(item).collect_view()}</ul>
            <p class="muted footnote">{rich(&directory.evidence)} " (" {directory.checked.clone()} ")"</p>
        }
    };
    all.iter().map(checklist).collect_view().into_any()
}

fn item(item: &ChecklistItem) -> AnyView {
    let tone = match item.status {
        ItemStatus::Met => Tone::Good,
        ItemStatus::Unmet => Tone::Error,
        ItemStatus::Review => Tone::Warning,
        ItemStatus::Unknown => Tone::Unknown,
    };
    view! {
        <li>
            <div class="grow">{rich(&item.requirement)} {spots(&item.places, item.tools)}</div>
            {badge(tone, rich(&item.label))}
        </li>
    }
    .into_any()
}
