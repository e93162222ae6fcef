//! Lupe's page. It holds the inputs and draws what the worker answers; it decides nothing about a catalog.

mod address;
mod app;
mod browser;
mod engine;
mod examples;
mod frame;
mod hand_over;
mod help;
mod host;
mod howto;
mod inputs;
mod language;
mod report;
mod screen;
mod state;
mod toast;
mod transport;
mod widgets;
mod work;

use leptos::prelude::*;
use wasm_bindgen::JsCast;

fn main() {
    // Only the place: a panic's message can quote the paste.
    std::panic::set_hook(Box::new(|panic| {
        if let Some(place) = panic.location() {
            leptos::logging::error!("Lupe's page stopped at {place}");
        }
    }));
    let app = document().get_element_by_id("app").expect("index.html has #app");
    leptos::mount::mount_to(app.unchecked_into(), app::App).forget();
}
