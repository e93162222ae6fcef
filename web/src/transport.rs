//! The page's end of the worker. web/loader/engine.ts does the loading, queueing and restarting.

use js_sys::Uint8Array;
use wasm_bindgen::prelude::{Closure, JsValue, wasm_bindgen};

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    type Engine;

    #[wasm_bindgen(js_namespace = lupeHost, js_name = startEngine)]
    fn start_engine(on_event: JsValue) -> Engine;

    #[wasm_bindgen(method)]
    fn send(this: &Engine, header: &[u8], payload: JsValue);

    #[wasm_bindgen(method)]
    fn restart(this: &Engine);

    type EngineEvent;

    #[wasm_bindgen(method, getter)]
    fn kind(this: &EngineEvent) -> String;

    #[wasm_bindgen(method, getter)]
    fn fraction(this: &EngineEvent) -> f64;

    #[wasm_bindgen(method, getter)]
    fn bytes(this: &EngineEvent) -> Uint8Array;
}

/// What happens to the worker. No event is delivered from inside a call to [`Transport`].
pub enum Event {
    /// This share of the engine, from 0 to 1, has been downloaded. The single file skips it.
    Loading { fraction: f64 },
    /// The worker runs, and what was queued is on its way.
    Ready,
    /// What the worker posted.
    Message(Vec<u8>),
    /// The worker trapped or ran out of memory. It stays down until [`Transport::restart`].
    Died,
    /// The engine could not be downloaded or started. [`Transport::restart`] tries again.
    LoadFailed,
}

impl From<EngineEvent> for Event {
    fn from(event: EngineEvent) -> Self {
        match event.kind().as_str() {
            "loading" => Self::Loading { fraction: event.fraction() },
            "ready" => Self::Ready,
            "message" => Self::Message(event.bytes().to_vec()),
            "load-failed" => Self::LoadFailed,
            _ => Self::Died,
        }
    }
}

/// A handle to the worker; clones share it.
#[derive(Clone)]
pub struct Transport(Engine);

impl Transport {
    /// Begins to load the engine and returns at once.
    pub fn start(on_event: impl Fn(Event) + 'static) -> Self {
        let listener = Closure::<dyn Fn(EngineEvent)>::new(move |event: EngineEvent| on_event(event.into()));
        Self(start_engine(listener.into_js_value()))
    }

    /// Sends a request, or queues it until the engine is ready.
    ///
    /// `payload` is undefined, a string, an `ArrayBuffer` or a `Uint8Array`. It stays usable here, and never passes
    /// through the page's WebAssembly memory.
    pub fn send(&self, header: &[u8], payload: JsValue) {
        self.0.send(header, payload);
    }

    /// Replaces the worker, even a busy one, with a fresh one. Everything sent before is forgotten, queued or not.
    pub fn restart(&self) {
        self.0.restart();
    }
}
