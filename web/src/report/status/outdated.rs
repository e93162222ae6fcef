//! A result that is not of what the boxes hold now. It stays to be read, but nothing can be done with it.

use leptos::prelude::*;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Element, Event};

use crate::{
    language::t,
    state::{audits, state},
    widgets::{Icon, icon},
};

/// Views give the class `acts` to whatever decides something or hands the result on.
const ACTIONS: &str = "#report :is(button.acts, .acts button)";

/// Lies over the top edge of the result, so that nothing moves when it comes and goes.
#[component]
pub fn Outdated() -> impl IntoView {
    let listener = Closure::<dyn Fn(Event)>::new(stop_action).into_js_value();
    let _ = document().add_event_listener_with_callback_and_bool("click", listener.unchecked_ref(), true);
    let is_outdated = Memo::new(|_| audits::outdated());
    Effect::new(move |marked: Option<Vec<Element>>| {
        marked.into_iter().flatten().for_each(|action| _ = action.remove_attribute("aria-disabled"));
        let all = is_outdated.get().then(|| document().query_selector_all(ACTIONS).ok()).flatten();
        let actions = all.iter().flat_map(|all| (0..all.length()).filter_map(|at| all.item(at)));
        let actions = actions.map(JsCast::unchecked_into::<Element>).filter(|one| !one.has_attribute("aria-disabled"));
        actions.inspect(|action| _ = action.set_attribute("aria-disabled", "true")).collect()
    });
    let is_unreadable = Memo::new(|_| state().read(|summary| summary.outdated));
    let label = || {
        view! { <p>{icon(Icon::Warning)} <span><strong>{t("outdated.label")}</strong> " " {t("outdated.why")}</span></p> }
    };
    view! { <div class="outdated" class:applies=is_outdated>{move || is_unreadable.get().then(label)}</div> }
}

/// Catches a click on its way down. A key that presses a button or submits a form arrives as a click too.
fn stop_action(event: Event) {
    if matches!(event_target::<Element>(&event).closest(ACTIONS), Ok(Some(_))) && untrack(audits::outdated) {
        event.prevent_default();
        event.stop_propagation();
    }
}
