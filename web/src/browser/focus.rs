//! Moves the keyboard's focus, and keeps it from being lost.

use std::{cell::RefCell, rc::Rc, time::Duration};

use js_sys::JSON;
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue, closure::Closure, prelude::wasm_bindgen};
use web_sys::Element;

const CONTROLS: &str = ":is(button, input, select, summary):not([hidden], [hidden] *)";

#[wasm_bindgen]
extern "C" {
    type MutationObserver;

    #[wasm_bindgen(constructor)]
    fn new(callback: JsValue) -> MutationObserver;

    #[wasm_bindgen(method)]
    fn observe(this: &MutationObserver, target: &web_sys::Node, options: JsValue);

    type Focusable;

    #[wasm_bindgen(method)]
    fn focus(this: &Focusable, options: JsValue);
}

fn focus_in_place(element: &Element) {
    element.unchecked_ref::<Focusable>().focus(JSON::parse(r#"{"preventScroll": true}"#).unwrap_or_default());
}

/// Focuses a part of the page once it has been redrawn, and brings its top into view.
pub fn go_to(selector: &'static str) {
    let go = move || {
        let Some(element) = super::find(selector) else { return };
        focus_in_place(&element);
        let height = window().inner_height().ok().and_then(|height| height.as_f64()).unwrap_or_default();
        if !(0.0..height / 4.0).contains(&element.get_bounding_client_rect().top()) {
            element.scroll_into_view();
        }
    };
    set_timeout(go, Duration::ZERO);
}

/// Each ancestor of a control, the nearest first, with the control's position among those inside it.
type Trail = Vec<(Element, u32)>;

/// When a redraw removes the focused control inside `area`, the one that took its place gets the focus.
///
/// Otherwise the focus would fall back to the start of the page.
pub fn keep_within(area: &'static str) {
    let trail = Rc::new(RefCell::new(Trail::new()));
    let (noted, left) = (trail.clone(), trail.clone());
    window_event_listener(leptos::ev::focusin, move |event| {
        *noted.borrow_mut() = trail_of(&event_target(&event), area)
    });
    // A click on plain text gives the focus up on purpose.
    window_event_listener(leptos::ev::mousedown, move |event| {
        *left.borrow_mut() = trail_of(&event_target(&event), area);
    });
    let mend = move || {
        let is_lost = document().active_element().is_none_or(|active| active.tag_name() == "BODY");
        let heir = is_lost.then(|| heir(&trail.borrow())).flatten();
        heir.iter().for_each(focus_in_place);
    };
    let options = JSON::parse(r#"{"childList": true, "subtree": true}"#).unwrap_or_default();
    MutationObserver::new(Closure::<dyn Fn()>::new(mend).into_js_value()).observe(&document(), options);
}

fn trail_of(target: &Element, area: &str) -> Trail {
    let Ok(Some(control)) = target.closest(CONTROLS) else { return Trail::new() };
    let position = |ancestor: &Element| {
        let all = ancestor.query_selector_all(CONTROLS).ok()?;
        (0..all.length()).find(|&at| all.item(at).as_ref() == Some(&*control))
    };
    std::iter::successors(control.parent_element(), |element| element.parent_element())
        .take_while(|ancestor| matches!(ancestor.closest(area), Ok(Some(_))))
        .filter_map(|ancestor| position(&ancestor).map(|at| (ancestor, at)))
        .collect()
}

fn heir(trail: &Trail) -> Option<Element> {
    trail.iter().filter(|(ancestor, _)| ancestor.is_connected()).find_map(|(ancestor, at)| {
        let all = ancestor.query_selector_all(CONTROLS).ok()?;
        Some(all.item(all.length().checked_sub(1)?.min(*at))?.unchecked_into())
    })
}
