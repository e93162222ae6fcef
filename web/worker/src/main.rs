//! The worker's entry: the binding between web/loader/worker.ts and [`handle::handle`].

mod handle;

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postToPage)]
    fn post_to_page(bytes: &[u8]);

    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn log_error(text: &str);
}

/// Takes one message from the page.
#[wasm_bindgen]
pub fn receive(header: &[u8], payload: Option<Vec<u8>>) {
    handle::handle(header, payload, &post_to_page);
}

fn main() {
    // Only the place: a panic's message can quote the paste.
    std::panic::set_hook(Box::new(|panic| {
        if let Some(place) = panic.location() {
            log_error(&format!("Lupe's engine stopped at {place}"));
        }
    }));
    handle::warm_up();
}
