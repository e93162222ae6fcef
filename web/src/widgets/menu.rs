//! A button that opens a list of actions.

use leptos::{html, prelude::*};
use wasm_bindgen::JsCast;

use super::{Icon, icon};
use crate::language::t;

#[component]
pub fn Menu(label: &'static str, symbol: Icon, children: Children) -> impl IntoView {
    let (whole, opener) = (NodeRef::<html::Div>::new(), NodeRef::<html::Button>::new());
    let open = RwSignal::new(false);
    let close = move || {
        open.set(false);
        opener.get_untracked().iter().for_each(|opener| drop(opener.focus()));
    };
    let close_if_outside = move |event: &web_sys::Event| {
        let target = event.target().and_then(|target| target.dyn_into::<web_sys::Node>().ok());
        if whole.get_untracked().is_some_and(|whole| !whole.contains(target.as_ref())) {
            open.set(false);
        }
    };
    let listeners = ["pointerdown", "focusin"]
        .map(|name| window_event_listener_untyped(name, move |event| close_if_outside(&event)));
    on_cleanup(|| listeners.into_iter().for_each(WindowListenerHandle::remove));
    let on_key = move |event: web_sys::KeyboardEvent| {
        if event.key() == "Escape" {
            close();
        }
    };
    view! {
        <div class="menu" node_ref=whole on:keydown=on_key>
            <button
                class="button"
                node_ref=opener
                aria-expanded=move || open.get().to_string()
                on:click=move |_| open.update(|open| *open = !*open)
            >
                {icon(symbol)} {t(label)} {icon(Icon::Chevron)}
            </button>
            <div class="menu-list" hidden=move || !open.get() on:click=move |_| close()>{children()}</div>
        </div>
    }
}

/// `purpose` says in a few words what the entry is for.
pub fn menu_entry(symbol: Icon, label: &'static str, purpose: &'static str, act: fn()) -> AnyView {
    view! {
        <button aria-labelledby=label aria-describedby=purpose on:click=move |_| act()>
            {icon(symbol)} <strong id=label>{t(label)}</strong> <span id=purpose class="muted">{t(purpose)}</span>
        </button>
    }
    .into_any()
}
