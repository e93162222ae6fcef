//! A message before it has a language.

use std::borrow::Cow;

/// Longer arguments are cut: a message is a sentence, and the excerpt shows the rest.
const LONGEST_TEXT: usize = 160;
const LONGEST_LIST: usize = 9;

#[derive(Debug, Clone, PartialEq)]
pub struct Message {
    /// A Fluent id, or `id.attribute`.
    pub id: Cow<'static, str>,
    pub args: Vec<(&'static str, Arg)>,
}

impl Message {
    pub fn new(id: impl Into<Cow<'static, str>>) -> Self {
        Self { id: id.into(), args: Vec::new() }
    }

    pub fn arg(mut self, name: &'static str, value: impl Into<Arg>) -> Self {
        self.args.push((name, value.into()));
        self
    }
}

#[derive(Debug, Clone, PartialEq)]
pub enum Arg {
    /// Written with the language's separators, and selects plural forms.
    Number(f64),
    /// The user's text, or a key to select on.
    Text(String),
    /// The user's text, set as code.
    Code(String),
    Message(Message),
    List {
        shown: Vec<Arg>,
        more: usize,
    },
}

impl Arg {
    pub fn code(text: &str) -> Self {
        Self::Code(shorten(text))
    }

    /// "a, b and c"; a long list ends in "and 12 more".
    pub fn list<T: Into<Arg>>(items: impl IntoIterator<Item = T>) -> Self {
        let mut items = items.into_iter();
        let shown = items.by_ref().take(LONGEST_LIST).map(Into::into).collect();
        Self::List { shown, more: items.count() }
    }
}

/// Credentials are masked first, since a part of one could no longer be recognised.
fn shorten(text: &str) -> String {
    let text = &*super::credentials::masked(&text[..text.floor_char_boundary(8 * LONGEST_TEXT)]);
    match text.char_indices().nth(LONGEST_TEXT) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

impl From<&str> for Arg {
    fn from(text: &str) -> Self {
        Self::Text(shorten(text))
    }
}

impl From<String> for Arg {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}

/// Selects `[true]` or `[false]`.
impl From<bool> for Arg {
    fn from(value: bool) -> Self {
        value.to_string().into()
    }
}

impl From<Message> for Arg {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

macro_rules! from_numbers {
    ($($number:ty),*) => {$(
        impl From<$number> for Arg {
            fn from(number: $number) -> Self {
                Self::Number(number as f64)
            }
        }
    )*};
}
from_numbers!(u8, u16, u32, u64, usize, i32, i64, f64);
