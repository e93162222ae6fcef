//! Formats messages.

use std::rc::Rc;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use super::{Arg, Language, Message, Rich, rich};

/// The messages of one language.
#[derive(Clone)]
pub struct Phrasebook {
    pub language: Language,
    bundle: Rc<FluentBundle<FluentResource>>,
}

impl Phrasebook {
    /// The messages of the Fluent text `source`.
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

    /// For a message without arguments that may be left out.
    pub fn optional(&self, message: &Message) -> Option<Rich> {
        self.format(&message.id, &FluentArgs::new(), &mut Vec::new()).map(|text| Rich::from_marked(&text))
    }

    /// With code in backticks and hidden characters spelt out.
    pub fn plain(&self, message: &Message) -> String {
        self.rich(message).to_string()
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Style;

    #[test]
    fn an_argument_cannot_open_code_or_hide_a_character() {
        let speaker = Phrasebook::new(Language::English, "m = `{ $a }` x");
        let spans = speaker.rich(&Message::new("m").arg("a", "`\u{1}b\u{202E}")).0;
        let texts: Vec<_> = spans.iter().map(|span| (span.text.as_str(), span.style, span.hidden)).collect();
        let code = |text, hidden| (text, Style::Code, hidden);
        let plain = (" x", Style::Plain, false);
        assert_eq!(texts, [code("`", false), code("U+0001", true), code("b", false), code("U+202E", true), plain]);
    }
}
