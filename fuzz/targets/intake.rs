//! Any bytes as the tool list. What follows a line `%%` is the input for instructions.

#![no_main]

use lupe_core::Input;
use lupe_fuzz::Page;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut page = Page::default();
    match bytes.windows(4).position(|window| window == b"\n%%\n") {
        Some(at) => page.paste(Input::Tools, &bytes[..at]).paste(Input::Instructions, &bytes[at + 4..]),
        None => page.paste(Input::Tools, bytes),
    };
    let summary = page.audit();
    let refused = summary.inputs.iter().any(|reading| reading.input == Input::Tools && reading.refused.is_some());
    assert_ne!(summary.catalog.is_some(), refused);
    page.open_findings(&summary);
    page.open_sources();
});
