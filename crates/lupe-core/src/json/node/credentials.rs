//! The credentials in a tree. Whatever Lupe shows or exports of a value goes through here.

use std::{borrow::Cow, ops::Range};

use lupe_wire::text::credentials::{credentials, is_credential, masked_at};

use crate::json::{Node, Writer};

impl<'a> Node<'a> {
    /// The bytes of this string that are a credential, by their form or by the parameter whose value this is.
    pub fn credentials(self) -> Vec<Range<usize>> {
        let Some(text) = self.as_str() else { return Vec::new() };
        match self.setting() {
            Some(name) if is_credential(name, text) => std::iter::once(0..text.len()).collect(),
            _ => credentials(text),
        }
    }

    /// The name that this is the value of: `api_key` for its `default`, or for `"api_key": "…"` in an example.
    fn setting(self) -> Option<&'a str> {
        let member = if self.key().is_some() { self } else { self.parent()? };
        match member.key()? {
            "default" | "const" | "enum" | "example" | "examples" => member.parent()?.key(),
            name => Some(name),
        }
    }

    /// The string with an asterisk for each byte of a credential, so that every other byte keeps its place.
    pub fn masked_str(self) -> Option<Cow<'a, str>> {
        Some(masked_at(self.as_str()?, &self.credentials()))
    }

    /// As compact JSON, without credentials.
    pub fn masked_json(self) -> String {
        let mut writer = Writer::compact().masked();
        writer.node(self);
        writer.finish()
    }
}
