//! Reads picked and dropped files, and hands out downloads.

use std::time::Duration;

use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, BlobPropertyBag, DragEvent, File, Url};

/// Past the engine's limit, so that a huge file is refused by that limit's name without being read whole.
const MOST_BYTES: f64 = 64_000_000.0;

pub fn are_dragged(event: &DragEvent) -> bool {
    event.data_transfer().is_some_and(|transfer| transfer.types().includes(&"Files".into(), 0))
}

/// Calls `then` with an `ArrayBuffer`.
pub fn read(file: &File, then: impl FnOnce(Result<JsValue, JsValue>) + 'static) {
    match file.slice_with_f64_and_f64(0.0, MOST_BYTES) {
        Ok(start) => super::settle(&start.array_buffer(), then),
        Err(error) => then(Err(error)),
    }
}

pub fn download(file_name: &str, text: &str) -> Result<(), JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(if file_name.ends_with(".json") { "application/json" } else { "text/plain;charset=utf-8" });
    let blob = Blob::new_with_str_sequence_and_options(&js_sys::Array::of1(&text.into()), &options)?;
    let url = Url::create_object_url_with_blob(&blob)?;
    let link = document().create_element("a")?;
    link.set_attribute("href", &url)?;
    link.set_attribute("download", file_name)?;
    link.unchecked_ref::<web_sys::HtmlElement>().click();
    set_timeout(move || drop(Url::revoke_object_url(&url)), Duration::from_secs(60));
    Ok(())
}
