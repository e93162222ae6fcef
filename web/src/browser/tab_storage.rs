//! `sessionStorage`, which may be blocked or full. Values stay JavaScript strings, so that a large one is not copied.

use js_sys::{JsString, Object};
use leptos::prelude::window;
use wasm_bindgen::{JsCast, JsValue, prelude::wasm_bindgen};

#[wasm_bindgen]
extern "C" {
    type Storage;

    #[wasm_bindgen(method, js_name = getItem)]
    fn get_item(this: &Storage, key: &str) -> Option<JsString>;

    #[wasm_bindgen(method, catch, js_name = setItem)]
    fn set_item(this: &Storage, key: &str, value: &JsString) -> Result<(), JsValue>;

    #[wasm_bindgen(method, js_name = removeItem)]
    fn remove_item(this: &Storage, key: &str);
}

fn storage() -> Option<Storage> {
    Some(window().session_storage().ok()??.unchecked_into())
}

pub fn get(key: &str) -> Option<JsString> {
    storage()?.get_item(key)
}

/// Returns whether it was stored.
pub fn set(key: &str, value: &JsString) -> bool {
    storage().is_some_and(|storage| storage.set_item(key, value).is_ok())
}

pub fn remove(key: &str) {
    storage().iter().for_each(|storage| storage.remove_item(key));
}

pub fn keys() -> Vec<String> {
    let keys = storage().map(|storage| Object::keys(storage.unchecked_ref::<Object>()).to_vec());
    keys.into_iter().flatten().filter_map(|key| key.as_string()).collect()
}
