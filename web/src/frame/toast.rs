//! Draws the toast above everything else, and takes it away again.

use std::time::Duration;

use leptos::{html, prelude::*};

use crate::{
    browser,
    language::t,
    toast::{self, Toast},
    widgets::{Icon, icon},
};

#[component]
pub fn Toasts() -> impl IntoView {
    let (home, region) = (NodeRef::<html::Div>::new(), NodeRef::<html::Div>::new());
    // All that is outside a modal dialog is covered and inert, so the region moves into one that is open.
    let stay_on_top = move || {
        let parent = browser::find("dialog:modal").map(Into::into).or(home.get_untracked().map(Into::into));
        if let Some(region) = region.get_untracked().filter(|region| region.parent_element() != parent) {
            parent.iter().for_each(|parent| drop(parent.append_child(&region)));
        }
    };
    window_event_listener(leptos::ev::focusin, move |_| stay_on_top());

    let timer = StoredValue::new(None::<TimeoutHandle>);
    Effect::new(move || {
        timer.get_value().iter().for_each(TimeoutHandle::clear);
        if let Some(toast) = toast::current() {
            stay_on_top();
            dismiss_after(toast.lasts, timer);
        }
    });
    view! { <div node_ref=home><div node_ref=region role="status">{|| toast::current().map(draw)}</div></div> }
}

fn dismiss_after(delay: Duration, timer: StoredValue<Option<TimeoutHandle>>) {
    let expire = move || match browser::find(".toast:hover, .toast:focus-within") {
        Some(_) => dismiss_after(delay, timer),
        None => toast::dismiss(),
    };
    timer.set_value(set_timeout_with_handle(expire, delay).ok());
}

fn draw(Toast { message, undo, .. }: Toast) -> AnyView {
    let run_undo = |_| {
        let undo = untrack(toast::current).and_then(|toast| toast.undo);
        toast::dismiss();
        undo.iter().for_each(|undo| undo());
    };
    view! {
        <div class="toast">
            <span>{t(message)}</span>
            {undo.map(|_| view! { <button class="link" on:click=run_undo>{t("undo")}</button> })}
            <button class="icon-button" aria-label=t("dismiss") on:click=|_| toast::dismiss()>
                {icon(Icon::Close)}
            </button>
        </div>
    }
    .into_any()
}
