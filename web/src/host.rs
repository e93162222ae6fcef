//! What differs between the site and the single file, as web/loader/page.ts tells it.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(js_namespace = lupeHost)]
extern "C" {
    /// Whether this is `lupe.html`, which has no download of itself to offer.
    #[wasm_bindgen(js_name = isSingleFile)]
    pub fn is_single_file() -> bool;

    /// Where a link finds the licence notices.
    #[wasm_bindgen(js_name = noticesUrl)]
    pub fn notices_url() -> String;
}
