//! Intake is tested from outside, by pastes.

mod decoys;
mod files;
mod formats;
mod properties;
mod refusals;
mod servers;
mod shapes;

use super::{read_catalog, read_instructions};
use crate::{Input, Language, catalog::Catalog, messages::Speaker, refusal::Refusal};

const A: &str = r#"{"name":"a","description":"Says \"hi\", it's // no comment.\n","inputSchema":{"type":"object"}}"#;
const B: &str = r#"{"name":"b","inputSchema":{"properties":{"tools":{"default":[1.50,null]}}}}"#;
const HELLO: &str = r#"{"jsonrpc":"2.0","id":1,"result":{"protocolVersion":"2025-11-25","capabilities":{"tools":{}},"serverInfo":{"name":"s","version":"1"},"instructions":"Hi"}}"#;

fn list() -> String {
    format!("[{A},{B}]")
}

fn response() -> String {
    format!(r#"{{"jsonrpc":"2.0","id":2,"result":{{"tools":{}}}}}"#, list())
}

fn pretty(json: &str) -> String {
    let file = super::read_file(Input::Tools, json.as_bytes()).unwrap();
    file.document.node(file.root).to_pretty()
}

/// Also speaks every message, in every language.
fn attempt(paste: impl AsRef<[u8]>) -> Result<Catalog, Refusal> {
    let outcome = read_catalog(Input::Tools, paste.as_ref(), None);
    let messages = match &outcome {
        Ok(catalog) => &catalog.origin.understood[..],
        Err(refusal) => std::slice::from_ref(&refusal.message),
    };
    for speaker in Language::ALL.map(Speaker::of) {
        messages.iter().for_each(|message| assert_ne!(speaker.plain(message), message.id));
    }
    outcome
}

#[track_caller]
fn read(paste: impl AsRef<[u8]>) -> Catalog {
    match attempt(&paste) {
        Ok(catalog) => catalog,
        Err(refusal) => panic!("{refusal:?} for {}", String::from_utf8_lossy(paste.as_ref())),
    }
}
