//! What Lupe says about a catalog. The texts are the Fluent files in `messages/`.

#[cfg(test)]
mod tests;

use std::{cell::OnceCell, ops::Deref};

use lupe_wire::text::Phrasebook;
pub use lupe_wire::text::{Arg, Language, Message, Rich, Span, Style, is_hidden};

/// In the order of [`Language::ALL`].
const SOURCES: [&str; Language::ALL.len()] =
    [include_str!(concat!(env!("OUT_DIR"), "/en.ftl")), include_str!(concat!(env!("OUT_DIR"), "/de.ftl"))];

/// Speaks the core's messages in one language.
#[derive(Clone)]
pub struct Speaker(Phrasebook);

thread_local! {
    static SPEAKERS: [OnceCell<Speaker>; SOURCES.len()] = Default::default();
}

impl Speaker {
    pub fn of(language: Language) -> Self {
        let slot = language as usize;
        SPEAKERS.with(|all| all[slot].get_or_init(|| Self(Phrasebook::new(language, SOURCES[slot]))).clone())
    }
}

impl Deref for Speaker {
    type Target = Phrasebook;

    fn deref(&self) -> &Phrasebook {
        &self.0
    }
}
