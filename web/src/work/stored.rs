//! The work as it lies in `sessionStorage`. docs/privacy.md lists the keys.
//!
//! Each paste has keys of its own, so that one that does not fit takes nothing else with it.

use std::{cell::RefCell, collections::BTreeMap};

use js_sys::{JsString, Uint8Array};
use lupe_wire::{Input, view::Options};
use serde::{Deserialize, Serialize};

use crate::{browser::tab_storage, screen, state::Paste};

/// Browsers hold about this many characters for a site.
pub const QUOTA: u32 = 5 << 20;

const PREFIX: &str = "lupe.work.";
const CHOICES: &str = "lupe.work.choices";
const BOXES: &str = "lupe.work.boxes";

/// All but the pastes.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    pub options: Options,
    pub swapped: bool,
    pub screen: screen::Snapshot,
    pub scroll: u32,
}

/// What to do with the stored paste of a box.
pub enum Offer<'a> {
    Write(&'a Paste),
    /// The box's last paste is better than none.
    Leave,
    Remove,
}

#[derive(Serialize, Deserialize)]
struct StoredBox {
    input: Input,
    file_name: Option<String>,
    /// Which paste this is, and whether its text was known. Serials start anew with each load of the page.
    #[serde(skip)]
    version: (u32, bool),
}

thread_local! {
    static STORED: RefCell<BTreeMap<Input, StoredBox>> = RefCell::default();
}

/// The text that a box shows.
fn text_key(input: Input) -> String {
    format!("{PREFIX}{input}")
}

/// A file's bytes, a character for each, since its encoding can matter.
fn file_key(input: Input) -> String {
    format!("{PREFIX}{input}.file")
}

fn version(paste: &Paste) -> (u32, bool) {
    (paste.serial, paste.text.is_some())
}

/// Returns whether every box is stored as it is now.
pub fn write(offers: Vec<(Input, Offer)>, choices: &Choices) -> bool {
    STORED.with_borrow_mut(|stored| {
        // What goes makes room first.
        stored.retain(|input, known| {
            let stays = match offers.iter().find(|(own, _)| own == input) {
                Some((_, Offer::Write(paste))) => known.version == version(paste),
                Some((_, Offer::Leave)) => true,
                Some((_, Offer::Remove)) | None => false,
            };
            if !stays {
                remove_paste(*input);
            }
            stays
        });
        // Decisions come before pastes, which the user is more likely to have elsewhere.
        let mut is_whole = write_json(CHOICES, choices);
        for (input, offer) in offers {
            match offer {
                Offer::Write(_) if stored.contains_key(&input) => {}
                Offer::Write(paste) if write_paste(input, paste) => {
                    stored.insert(
                        input,
                        StoredBox { input, file_name: paste.file_name.clone(), version: version(paste) },
                    );
                }
                _ => is_whole = false,
            }
        }
        write_json(BOXES, &stored.values().collect::<Vec<_>>()) && is_whole
    })
}

fn write_json(key: &str, value: &impl Serialize) -> bool {
    serde_json::to_string(value).is_ok_and(|json| tab_storage::set(key, &json.into()))
}

fn write_paste(input: Input, paste: &Paste) -> bool {
    let fits = if paste.payload.is_string() {
        tab_storage::set(&text_key(input), &paste.payload.clone().into())
    } else {
        let bytes: String = Uint8Array::new(&paste.payload).to_vec().into_iter().map(char::from).collect();
        tab_storage::set(&file_key(input), &bytes.into())
            && paste.text.as_ref().is_none_or(|text| tab_storage::set(&text_key(input), text))
    };
    if !fits {
        remove_paste(input);
    }
    fits
}

fn remove_paste(input: Input) {
    tab_storage::remove(&text_key(input));
    tab_storage::remove(&file_key(input));
}

/// What is damaged is left out.
pub fn read() -> (Vec<(Input, Paste)>, Choices) {
    let json = |key| tab_storage::get(key).map(String::from).unwrap_or_default();
    let mut pastes = Vec::new();
    for known in serde_json::from_str::<Vec<StoredBox>>(&json(BOXES)).unwrap_or_default() {
        let Some(paste) = read_paste(&known) else { continue };
        pastes.push((known.input, paste.clone()));
        STORED.with_borrow_mut(|stored| stored.insert(known.input, StoredBox { version: version(&paste), ..known }));
    }
    (pastes, serde_json::from_str(&json(CHOICES)).unwrap_or_default())
}

fn read_paste(known: &StoredBox) -> Option<Paste> {
    let text: Option<JsString> = tab_storage::get(&text_key(known.input));
    let Some(bytes) = tab_storage::get(&file_key(known.input)) else { return text.map(Paste::of_text) };
    let bytes: Vec<u8> = String::from(bytes).chars().map(|character| character as u8).collect();
    Some(Paste { text, ..Paste::of_file(Uint8Array::from(&bytes[..]).buffer().into(), known.file_name.clone()) })
}

pub fn clear() {
    STORED.take();
    tab_storage::keys().iter().filter(|key| key.starts_with(PREFIX)).for_each(|key| tab_storage::remove(key));
}
