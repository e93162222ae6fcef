//! The dialog that asks before an action which the user may regret, or says why one was refused.

use std::{cell::RefCell, rc::Rc};

use leptos::{html, prelude::*};
use lupe_wire::view::Rich;

use crate::{
    language::t,
    widgets::{Icon, icon, rich},
};

pub type Act = Rc<dyn Fn()>;

#[derive(Clone)]
pub struct Asking {
    pub texts: Vec<Rich>,
    /// The label of the button, and what it does. `None` if the action was refused.
    pub go_ahead: Option<(&'static str, Act)>,
}

thread_local! {
    static ASKING: RefCell<Option<Asking>> = const { RefCell::new(None) };
    static CHANGED: ArcTrigger = ArcTrigger::new();
}

pub fn show(asking: Asking) {
    ASKING.set(Some(asking));
    CHANGED.with(Notify::notify);
}

fn current() -> Option<Asking> {
    CHANGED.with(Track::track);
    ASKING.with_borrow(Clone::clone)
}

#[component]
pub fn Confirm() -> impl IntoView {
    let dialog = NodeRef::<html::Dialog>::new();
    Effect::new(move || {
        if let Some(dialog) = current().and(dialog.get_untracked()).filter(|dialog| !dialog.open()) {
            let _ = dialog.show_modal();
        }
    });
    let close = move || {
        dialog.get_untracked().iter().for_each(|dialog| dialog.close());
        ASKING.take()
    };
    let go_ahead = move |_| close().and_then(|asking| asking.go_ahead).into_iter().for_each(|(_, act)| act());
    let label = || current().and_then(|asking| asking.go_ahead).map(|(label, _)| label);
    let texts = || current().map(|asking| asking.texts.iter().map(|text| view! { <p>{rich(text)}</p> }).collect_view());
    view! {
        <dialog class="confirm" node_ref=dialog role="alertdialog" aria-labelledby="confirm-title" aria-describedby="confirm-texts">
            <h2 id="confirm-title">
                {icon(Icon::Warning)} {move || t(if label().is_some() { "confirm.title" } else { "confirm.refused" })()}
            </h2>
            <div id="confirm-texts">{texts}</div>
            <div class="actions">
                <button class="button primary" on:click=move |_| drop(close())>
                    {move || t(if label().is_some() { "cancel" } else { "close" })()}
                </button>
                {move || label().map(|label| view! { <button class="button" on:click=go_ahead>{t(label)}</button> })}
            </div>
        </dialog>
    }
}
