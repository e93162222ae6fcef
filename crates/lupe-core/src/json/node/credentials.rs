//! The credentials in a tree. Whatever Lupe shows, exports or stores of a value goes through here.
//!
//! The rules read the text as it is. A reader gets it *masked*, with asterisks that leave every other byte in its
//! place. An approval file gets it *sealed*, with a digest by which a comparison still knows the credential.

use std::{borrow::Cow, ops::Range};

use foldhash::HashMap;
use lupe_wire::text::credentials::{credentials, is_credential, masked_at, merged};
use sha2::{Digest, Sha256};

use crate::json::{Node, Writer};

/// The strings of a document that hold credentials, by node.
pub type Leaks = HashMap<u32, Leak>;

/// So many different credentials are also sought where nothing else gives them away.
const MOST_SOUGHT: usize = 16;

/// A password such as `summer` may well be an ordinary word elsewhere.
fn is_distinctive(secret: &str) -> bool {
    secret.len() >= 8 && secret.contains(|c: char| c.is_ascii_digit()) && secret.contains(char::is_alphabetic)
}

#[derive(Debug)]
pub struct Leak {
    credentials: Vec<Range<usize>>,
    masked: String,
}

impl<'a> Node<'a> {
    fn leak(self) -> Option<&'a Leak> {
        self.document.leaks.get_or_init(|| Box::new(self.find_leaks())).get(&self.id)
    }

    /// In the whole document. A credential that was recognised in one place is one wherever else it stands.
    fn find_leaks(self) -> Leaks {
        let nodes = (0..self.document.links.len() as u32).map(|id| self.with_id(id));
        let strings = nodes.filter_map(|node| Some((node, node.as_str()?)));
        let recognised =
            strings.clone().flat_map(|(node, text)| node.recognised().into_iter().map(|bytes| &text[bytes]));
        let recognised: Vec<_> = recognised.collect();
        if recognised.is_empty() {
            return Leaks::default();
        }
        let mut sought = Vec::new();
        for secret in recognised.into_iter().filter(|secret| is_distinctive(secret)) {
            sought.extend((sought.len() < MOST_SOUGHT && !sought.contains(&secret)).then_some(secret));
        }
        let leak = |(node, text): (Node, &str)| {
            let repeats = sought.iter().flat_map(|secret| text.match_indices(secret));
            let repeats = repeats.map(|(at, secret)| at..at + secret.len());
            let credentials = merged(node.recognised().into_iter().chain(repeats).collect());
            let masked = (!credentials.is_empty()).then(|| masked_at(text, &credentials).into())?;
            Some((node.id, Leak { masked, credentials }))
        };
        strings.filter_map(leak).collect()
    }

    /// A credential is known by its form, or by the parameter whose value it is.
    fn recognised(self) -> Vec<Range<usize>> {
        let text = self.as_str().unwrap_or_default();
        match self.setting() {
            Some(name) if is_credential(name, text) => std::iter::once(0..text.len()).collect(),
            _ => credentials(text),
        }
    }

    /// The name that this is the value of: `api_key` for its `default`, or for `"api_key": "…"` in an example.
    fn setting(self) -> Option<&'a str> {
        let member = if self.key().is_some() { self } else { self.parent()? };
        match member.key()? {
            "default" | "const" | "example" | "examples" => member.parent()?.key(),
            name => Some(name),
        }
    }

    /// The bytes of this string that are credentials.
    pub fn credentials(self) -> &'a [Range<usize>] {
        self.leak().map_or(&[], |leak| &leak.credentials)
    }

    pub fn masked_str(self) -> Option<&'a str> {
        self.leak().map(|leak| leak.masked.as_str()).or(self.as_str())
    }

    /// With `[masked:DIGEST]` for each credential. Approval files hold this, so the form must never change.
    pub fn sealed_str(self) -> Option<Cow<'a, str>> {
        let text = self.as_str()?;
        let (mut sealed, mut done) = (String::new(), 0);
        for bytes in self.credentials() {
            let digest: String =
                Sha256::digest(&text[bytes.clone()])[..16].iter().map(|byte| format!("{byte:02x}")).collect();
            sealed.extend([&text[done..bytes.start], "[masked:", &digest, "]"]);
            done = bytes.end;
        }
        Some(if done == 0 { text.into() } else { (sealed + &text[done..]).into() })
    }

    /// As compact JSON.
    pub fn masked_json(self) -> String {
        let mut writer = Writer::compact().masked();
        writer.node(self);
        writer.finish()
    }
}
