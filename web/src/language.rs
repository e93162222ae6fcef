//! The page's own words, in the user's language. What is said about a catalog comes from the worker.

use std::cell::OnceCell;

use leptos::prelude::*;
use lupe_wire::{
    Language,
    view::{Message, Phrasebook, Rich},
};

use crate::browser::storage;

const STORAGE_KEY: &str = "lupe.language";

/// In the order of `Language::ALL`.
const SOURCES: [&str; Language::ALL.len()] =
    [include_str!(concat!(env!("OUT_DIR"), "/en.ftl")), include_str!(concat!(env!("OUT_DIR"), "/de.ftl"))];

thread_local! {
    static SPEAKERS: [OnceCell<Phrasebook>; SOURCES.len()] = Default::default();
    static CHOSEN: ArcRwSignal<Language> = ArcRwSignal::new(initial());
}

/// The language on show. The caller runs again when it changes.
pub fn current() -> Language {
    CHOSEN.with(Get::get)
}

/// `?lang=` wins over an earlier choice, and that over the browser's languages.
fn initial() -> Language {
    let preferred = window().navigator().languages().to_vec().into_iter().filter_map(|tag| tag.as_string());
    let stored = storage::get(STORAGE_KEY).ok().flatten();
    in_address().into_iter().chain(stored).chain(preferred).find_map(|tag| Language::from_tag(&tag)).unwrap_or_default()
}

fn in_address() -> Option<String> {
    web_sys::UrlSearchParams::new_with_str(&window().location().search().ok()?).ok()?.get("lang")
}

pub fn choose(language: Language) {
    CHOSEN.with(|chosen| chosen.set(language));
    // Where storage is blocked, the choice holds for this visit.
    let _ = storage::set(STORAGE_KEY, language.tag());
    if in_address().is_some()
        && let Ok(history) = window().history()
    {
        let url = format!("?lang={}{}", language.tag(), window().location().hash().unwrap_or_default());
        let _ = history.replace_state_with_url(&Default::default(), "", Some(&url));
    }
}

fn speaker() -> Phrasebook {
    let language = current();
    let slot = language as usize;
    SPEAKERS.with(|speakers| speakers[slot].get_or_init(|| Phrasebook::new(language, SOURCES[slot])).clone())
}

/// A message without arguments, which follows the language.
pub fn t(id: &'static str) -> impl Fn() -> String + Copy + Send + Sync {
    move || say(Message::new(id))
}

/// For a message with code in it.
pub fn say_rich(message: Message) -> Rich {
    speaker().rich(&message)
}

pub fn say(message: Message) -> String {
    speaker().plain(&message)
}

/// A message whose one argument is `$count`.
pub fn counted(id: &'static str, count: impl Into<f64>) -> String {
    say(Message::new(id).arg("count", count.into()))
}

pub fn number(value: impl Into<f64>) -> String {
    current().number(value.into())
}

#[cfg(test)]
mod tests {
    use std::{fs, path::Path};

    use lupe_wire::view::outline;

    use super::*;

    fn sources(folder: &Path) -> String {
        let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
        paths.map(|path| if path.is_dir() { sources(&path) } else { fs::read_to_string(path).unwrap() }).collect()
    }

    #[test]
    fn languages_have_the_same_messages_and_variables() {
        let english = outline(SOURCES[0]).unwrap();
        for other in SOURCES[1..].iter().map(|source| outline(source).unwrap()) {
            let ids = english.keys().chain(other.keys());
            let differing: Vec<_> = ids.filter(|id| english.get(*id) != other.get(*id)).collect();
            assert!(differing.is_empty(), "not in step: {differing:?}");
        }
    }

    #[test]
    fn every_message_is_defined_and_used() {
        let (code, english) =
            (sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")), outline(SOURCES[0]).unwrap());
        let unused: Vec<_> = english.keys().filter(|id| !code.contains(&format!("\"{id}\""))).collect();
        assert!(unused.is_empty(), "unused: {unused:?}");

        let is_group = |name: &str| english.keys().any(|id| id.split_once('.').is_some_and(|(group, _)| group == name));
        let dotted = code.split('"').filter(|text| text.split_once('.').is_some_and(|(group, _)| is_group(group)));
        let is_id = |text: &&str| text.chars().all(|c| c.is_ascii_lowercase() || ".-".contains(c));
        let missing: Vec<_> = dotted.filter(is_id).filter(|id| !english.contains_key(*id)).collect();
        assert!(missing.iter().all(|id| id.ends_with(".json")), "missing: {missing:?}");
    }
}
