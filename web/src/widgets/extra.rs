//! Optional inputs.

use leptos::prelude::*;

use super::{Icon, icon, prose};

/// Optional inputs, folded away until they hold something.
#[component]
pub fn Extra(label: &'static str, in_use: Signal<bool>, children: Children) -> impl IntoView {
    let details = NodeRef::<leptos::html::Details>::new();
    let in_use = Memo::new(move |_| in_use.get());
    Effect::new(move || {
        if let Some(details) = details.get().filter(|_| in_use.get()) {
            details.set_open(true);
        }
    });
    view! {
        <details class="extra" node_ref=details>
            <summary>{icon(Icon::Chevron)} <span>{prose(label)}</span></summary>
            <div class="extra-body">{children()}</div>
        </details>
    }
}
