//! Two tool lists in one text, in which `<old|new>` marks a difference. So most mutations keep the two alike.

#![no_main]

use lupe_core::Input;
use lupe_fuzz::Page;

fn version(bytes: &[u8], side: usize) -> Vec<u8> {
    let (mut inside, mut kept) = (None, Vec::new());
    for &byte in bytes {
        match (byte, inside) {
            (b'<', None) => inside = Some(0),
            (b'|', Some(0)) => inside = Some(1),
            (b'>', Some(_)) => inside = None,
            _ => kept.extend(inside.is_none_or(|part| part == side).then_some(byte)),
        }
    }
    kept
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut page = Page::default();
    let summary = page.paste(Input::Approved, version(bytes, 0)).paste(Input::Tools, version(bytes, 1)).audit();
    if summary.changes.is_none() {
        return;
    }
    page.open_everything(&summary);
    if let Some(approval) = page.approve() {
        let changes = page.paste(Input::Approved, approval).audit().changes.expect("an approval can be read");
        assert_eq!(changes.sections, [], "a list does not differ from its own approval");
    }
});
