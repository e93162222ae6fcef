//! Lupe's page.

mod host;
mod transport;

use leptos::prelude::*;
use transport::{Event, Transport};
use wasm_bindgen::JsCast;

fn main() {
    // Only the place: a panic's message can quote the paste.
    std::panic::set_hook(Box::new(|panic| {
        if let Some(place) = panic.location() {
            leptos::logging::error!("Lupe's page stopped at {place}");
        }
    }));
    let app = document().get_element_by_id("app").expect("index.html has #app");
    leptos::mount::mount_to(app.unchecked_into(), App).forget();
}

#[component]
fn App() -> impl IntoView {
    let status = RwSignal::new(String::new());
    let transport = Transport::start(move |event| {
        status.set(match event {
            Event::Loading { fraction } => format!("Loading: {} %", (fraction * 100.0) as u8),
            Event::Ready => "Ready".into(),
            Event::Message(bytes) => format!("The worker received {} bytes", bytes.len()),
            Event::Died => "The worker stopped".into(),
            Event::LoadFailed => "The engine could not be loaded".into(),
        });
    });
    let sender = transport.clone();
    view! {
        <main>
            <h1>"Lupe"</h1>
            <textarea
                id="tools"
                aria-label="tools/list"
                on:input=move |event| sender.send(&[], event_target_value(&event).into())
            />
            <p id="report">{status}</p>
            <button on:click=move |_| transport.restart()>"Restart"</button>
            <a href=host::notices_url() target="_blank">"Licences"</a>
            {(!host::is_single_file()).then(|| view! { <a href="lupe.html" download>"Download"</a> })}
        </main>
    }
}
