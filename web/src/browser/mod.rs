//! The browser's services that the page uses. None of them reaches the network.

pub mod files;
pub mod focus;
pub mod storage;
pub mod tab_storage;

use std::time::Duration;

use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue, closure::Closure, prelude::wasm_bindgen};

#[wasm_bindgen]
extern "C" {
    /// Throws where the page is not a secure context.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_clipboard(text: &str) -> Result<js_sys::Promise, JsValue>;
}

pub fn copy(text: &str, then: impl FnOnce(Result<JsValue, JsValue>) + 'static) {
    match write_clipboard(text) {
        Ok(promise) => settle(&promise, then),
        Err(error) => then(Err(error)),
    }
}

/// Calls `then` with the outcome of a promise.
pub fn settle(promise: &js_sys::Promise, then: impl FnOnce(Result<JsValue, JsValue>) + 'static) {
    #[wasm_bindgen]
    extern "C" {
        type Thenable;

        #[wasm_bindgen(method)]
        fn then(this: &Thenable, fulfilled: JsValue, rejected: JsValue);
    }
    let then = std::rc::Rc::new(std::cell::Cell::new(Some(then)));
    let arm = |wrap: fn(JsValue) -> Result<JsValue, JsValue>| {
        let then = then.clone();
        Closure::once_into_js(move |value| {
            then.take().into_iter().for_each(move |then| then(wrap(Clone::clone(&value))))
        })
    };
    promise.unchecked_ref::<Thenable>().then(arm(Ok), arm(Err));
}

pub fn find(selector: &str) -> Option<web_sys::HtmlElement> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}

/// Moves the focus to an element once the page has been redrawn.
pub fn focus_soon(selector: String) {
    let focus = move || {
        if let Some(element) = find(&selector) {
            let _ = element.focus();
        }
    };
    set_timeout(focus, Duration::ZERO);
}

/// The local date, as `2026-12-25`.
pub fn today() -> String {
    let now = js_sys::Date::new_0();
    format!("{}-{:02}-{:02}", now.get_full_year(), now.get_month() + 1, now.get_date())
}
