//! A row that opens.

use leptos::prelude::*;

use super::{Icon, icon};
use crate::state::{set_member, state};

/// The content is only built, and so only asked for, while the row is open.
#[component]
pub fn Fold(
    /// Under this key the row stays open across audits, tabs and languages.
    key: String,
    #[prop(optional)] open_at_first: bool,
    head: AnyView,
    children: ChildrenFn,
) -> impl IntoView {
    let key = StoredValue::new(if open_at_first { format!("closed {key}") } else { key });
    let toggled = Memo::new(move |_| is_toggled(&key.read_value()));
    let open = Memo::new(move |_| toggled.get() != open_at_first || state().printing.get());
    view! {
        <button
            class="fold-head"
            aria-expanded=move || open.get().to_string()
            on:click=move |_| toggle(key.get_value())
        >
            {icon(Icon::Chevron)} {head}
        </button>
        {move || open.get().then(|| view! { <div class="fold-body">{untrack(&*children)}</div> })}
    }
}

pub fn is_toggled(key: &str) -> bool {
    state().toggled.read().iter().any(|other| other == key)
}

pub fn toggle(key: String) {
    let toggled = is_toggled(&key);
    set_member(&mut state().toggled.write(), key, !toggled);
}

/// A list whose rows outlive a change of the list, and with them their focus and scroll position.
pub fn keyed(keys: Signal<Vec<String>>, row: Box<dyn Fn(String) -> AnyView + Send + Sync>) -> AnyView {
    let row = StoredValue::new(row);
    view! { <For each=move || keys.get() key=String::clone children=move |key| untrack(|| row.read_value()(key)) /> }
        .into_any()
}
