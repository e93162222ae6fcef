//! What clients do to a tool's name.

use std::borrow::Cow;

/// The server's name is counted for each tool, so counting stops here.
const BEYOND_ANY_LIMIT: usize = 256;

/// What a client puts before a tool's name.
#[derive(Debug, Clone, Copy)]
pub struct Prefix {
    /// Characters beside the server's name.
    fixed: usize,
    /// The server's name is cut to this.
    server_at_most: usize,
}

impl Prefix {
    /// `around` is the prefix without the server's name.
    pub const fn of(around: &str) -> Self {
        Self { fixed: around.len(), server_at_most: BEYOND_ANY_LIMIT }
    }

    pub const fn with_server_cut_to(self, server_at_most: usize) -> Self {
        Self { server_at_most, ..self }
    }

    /// Without a name, the shortest that there can be: a verdict then holds for any name.
    pub fn length(self, server: Option<&str>) -> usize {
        self.fixed + server.map_or(1, |name| name.encode_utf16().take(self.server_at_most).count())
    }
}

/// What is left of a prefixed name that is too long.
#[derive(Debug, Clone, Copy)]
pub enum Shortening {
    ToStart,
    /// This many characters of each end.
    ToBothEnds(usize),
}

#[derive(Debug, Clone, Copy)]
pub struct Renaming {
    /// These stay, beside ASCII letters and digits.
    kept: &'static str,
    /// All others become this.
    filler: char,
    longest: Option<(Prefix, usize, Shortening)>,
}

impl Renaming {
    pub const fn keeping(kept: &'static str, filler: char) -> Self {
        Self { kept, filler, longest: None }
    }

    pub const fn shortening(self, prefix: Prefix, longest: usize, how: Shortening) -> Self {
        Self { longest: Some((prefix, longest, how)), ..self }
    }

    /// Two tools get the same name from the client exactly if this is equal for them.
    pub fn apply<'a>(self, name: &'a str, server: Option<&str>) -> Cow<'a, str> {
        let stays = |c: char| c.is_ascii_alphanumeric() || self.kept.contains(c);
        let ascii: Cow<str> = match name.chars().all(stays) {
            true => name.into(),
            false => name.chars().map(|c| if stays(c) { c } else { self.filler }).collect(),
        };
        let Some((prefix, longest, how)) = self.longest else { return ascii };
        let before = prefix.length(server);
        let start = |length: usize| &ascii[..length.saturating_sub(before)];
        match how {
            _ if before + ascii.len() <= longest => ascii,
            Shortening::ToStart => start(longest).to_owned().into(),
            Shortening::ToBothEnds(end) => {
                format!("{}...{}", start(end), &ascii[ascii.len().saturating_sub(end)..]).into()
            }
        }
    }
}
