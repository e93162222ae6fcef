//! Turns message ids and arguments into prose. The texts are the Fluent files in `messages/`.
//!
//! Backticks in a message mark code. Arguments are hostile: they are shortened, and cannot open or close such a mark.

mod message;
mod outline;
mod rich;
#[cfg(test)]
mod tests;

use std::{cell::OnceCell, rc::Rc};

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
pub use message::{Arg, Message};
pub use outline::outline;
pub use rich::{Rich, Span, Style, is_hidden};
use serde::{Deserialize, Serialize};

/// A language of the messages.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Language {
    /// `en`
    #[default]
    English,
    /// `de`
    German,
}

impl Language {
    #[doc(hidden)]
    pub const ALL: [Self; 2] = [Self::English, Self::German];

    /// The language of a tag such as `de` or `de-CH`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let primary = tag.split(['-', '_']).next()?;
        Self::ALL.into_iter().find(|language| language.tag().eq_ignore_ascii_case(primary))
    }

    /// The two-letter tag.
    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::German => "de",
        }
    }

    /// Its name in itself.
    #[doc(hidden)]
    pub fn name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::German => "Deutsch",
        }
    }

    fn source(self) -> &'static str {
        match self {
            Self::English => include_str!(concat!(env!("OUT_DIR"), "/en.ftl")),
            Self::German => include_str!(concat!(env!("OUT_DIR"), "/de.ftl")),
        }
    }

    /// A number as the language writes it, with at most one decimal.
    #[doc(hidden)]
    pub fn number(self, value: f64) -> String {
        let (group, point) = match self {
            Self::English => (',', '.'),
            Self::German => ('.', ','),
        };
        let tenths = (value.abs() * 10.0).round() as u64;
        let digits = (tenths / 10).to_string();
        let mut text = String::from(if value < 0.0 && tenths > 0 { "−" } else { "" });
        for (at, digit) in digits.char_indices() {
            if at > 0 && (digits.len() - at).is_multiple_of(3) {
                text.push(group);
            }
            text.push(digit);
        }
        if !tenths.is_multiple_of(10) {
            text.extend([point, char::from(b'0' + (tenths % 10) as u8)]);
        }
        text
    }
}

/// Speaks one language.
#[derive(Clone)]
pub struct Speaker {
    pub language: Language,
    bundle: Rc<FluentBundle<FluentResource>>,
}

thread_local! {
    static SPEAKERS: [OnceCell<Speaker>; Language::ALL.len()] = Default::default();
}

impl Speaker {
    pub fn of(language: Language) -> Self {
        SPEAKERS.with(|all| all[language as usize].get_or_init(|| Self::new(language, language.source())).clone())
    }

    /// Speaks the messages of the Fluent text `source`.
    pub fn new(language: Language, source: &str) -> Self {
        let resource = FluentResource::try_new(source.replace('`', rich::CODE)).unwrap_or_else(|(partial, _)| partial);
        let mut bundle = FluentBundle::new(language.tag().parse().into_iter().collect());
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(match language {
            Language::English => |value, _| spell_number(Language::English, value),
            Language::German => |value, _| spell_number(Language::German, value),
        }));
        bundle.add_resource_overriding(resource);
        Self { language, bundle: Rc::new(bundle) }
    }

    pub fn rich(&self, message: &Message) -> Rich {
        Rich::from_marked(&self.marked(message))
    }

    /// With code in backticks and hidden characters spelt out.
    pub fn plain(&self, message: &Message) -> String {
        self.rich(message).to_string()
    }

    /// Whether there is a message `id`, or `id.attribute`.
    pub fn knows(&self, id: &str) -> bool {
        self.format(id, &FluentArgs::new(), &mut Vec::new()).is_some()
    }

    fn marked(&self, message: &Message) -> String {
        let args = message.args.iter().map(|(name, arg)| (*name, self.value(arg))).collect();
        let mut errors = Vec::new();
        let text = self.format(&message.id, &args, &mut errors);
        debug_assert!(text.is_some() && errors.is_empty(), "message {}: {errors:?}", message.id);
        text.unwrap_or_else(|| message.id.to_string())
    }

    fn format(&self, id: &str, args: &FluentArgs, errors: &mut Vec<fluent_bundle::FluentError>) -> Option<String> {
        let pattern = match id.split_once('.') {
            Some((id, attribute)) => self.bundle.get_message(id)?.get_attribute(attribute)?.value(),
            None => self.bundle.get_message(id)?.value()?,
        };
        Some(self.bundle.format_pattern(pattern, Some(args), errors).into_owned())
    }

    fn value(&self, arg: &Arg) -> FluentValue<'static> {
        match arg {
            Arg::Number(number) => (*number).into(),
            Arg::Text(text) => rich::mark_hidden(text).into(),
            Arg::Code(text) => [rich::CODE, &rich::mark_hidden(text), rich::CODE].concat().into(),
            Arg::Message(message) => self.marked(message).into(),
            Arg::List { shown, more } => self.list(shown, *more).into(),
        }
    }

    fn list(&self, shown: &[Arg], more: usize) -> String {
        let spell = |arg| match self.value(arg) {
            FluentValue::String(text) => text.into_owned(),
            number => spell_number(self.language, &number).unwrap_or_default(),
        };
        let mut items: Vec<String> = shown.iter().map(spell).collect();
        if more > 0 {
            items.push(self.marked(&Message::new("list-more").arg("count", more)));
        }
        let last = items.pop().unwrap_or_default();
        if items.is_empty() {
            return last;
        }
        format!("{} {} {last}", items.join(", "), self.marked(&Message::new("list-and")))
    }
}

fn spell_number(language: Language, value: &FluentValue) -> Option<String> {
    match value {
        FluentValue::Number(number) => Some(language.number(number.value)),
        _ => None,
    }
}
