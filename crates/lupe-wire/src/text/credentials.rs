//! Finds passwords and keys in text, so that they can be reported and kept out of everything that Lupe writes.

use std::{borrow::Cow, ops::Range};

/// How the keys of well-known services begin. Last revised 2026-12.
const PREFIXES: [&str; 30] = [
    "sk-",
    "sk_live_",
    "sk_test_",
    "rk_live_",
    "rk_test_",
    "whsec_",
    "ghp_",
    "gho_",
    "ghs_",
    "ghu_",
    "github_pat_",
    "glpat-",
    "xoxb-",
    "xoxp-",
    "xapp-",
    "AKIA",
    "ASIA",
    "AIza",
    "ya29.",
    "hf_",
    "npm_",
    "pypi-",
    "SG.",
    "shpat_",
    "gsk_",
    "xai-",
    "tvly-",
    "ntn_",
    "lin_api_",
    "eyJ",
];

/// How the names of secrets end, in lower case and without separators.
const PASSWORD_NAMES: [&str; 8] =
    ["password", "passwd", "pwd", "passphrase", "passwort", "kennwort", "contrasena", "motdepasse"];
const KEY_NAMES: [&str; 21] = [
    "apikey",
    "apitoken",
    "accesskey",
    "accesstoken",
    "authtoken",
    "authkey",
    "bearertoken",
    "refreshtoken",
    "bottoken",
    "secret",
    "secretkey",
    "privatekey",
    "licensekey",
    "appkey",
    "mnemonic",
    "seedphrase",
    "authorization",
    "bearer",
    "githubtoken",
    "slacktoken",
    "jwt",
];

/// With one of these, a value only shows where the secret goes.
const STAND_INS: [&str; 13] = [
    "your",
    "example",
    "xxx",
    "changeme",
    "placeholder",
    "dummy",
    "sample",
    "redacted",
    "...",
    "12345",
    "abc123",
    "abcdef",
    "here",
];

/// With one of these, a value says how a password is kept or sent.
const METHODS: [&str; 9] = ["sha1", "sha2", "sha5", "sha-", "md5", "crypt", "argon2", "pbkdf", "base64"];
const SHORTEST_KEY: usize = 16;
const LONGEST_WEBHOOK: usize = 200;
const SHORTEST_PASSWORD: usize = 6;
/// A name stands within this many bytes before its value.
const REACH: usize = 40;

/// Whether a parameter or a setting of this name holds a secret: `api_key`, `dbPassword`.
pub fn names_a_secret(name: &str) -> bool {
    ends_like(name, &PASSWORD_NAMES) || ends_like(name, &KEY_NAMES)
}

fn ends_like(name: &str, endings: &[&str]) -> bool {
    let letters =
        name.bytes().rev().take(REACH).filter(u8::is_ascii_alphanumeric).map(|byte| byte.to_ascii_lowercase());
    let last = letters.clone().next();
    let mut likely = endings.iter().filter(|ending| ending.bytes().next_back() == last);
    likely.any(|ending| letters.clone().take(ending.len()).eq(ending.bytes().rev()))
}

/// Whether `value`, given for the setting `name`, is a real secret.
pub fn is_credential(name: &str, value: &str) -> bool {
    let is_token = || name.eq_ignore_ascii_case("token") && !value.starts_with("0x");
    value.len() >= SHORTEST_PASSWORD
        && !value.contains(char::is_whitespace)
        && ((ends_like(name, &PASSWORD_NAMES) && is_password(value))
            || (value.len() >= SHORTEST_KEY && (is_token() || ends_like(name, &KEY_NAMES)) && is_key(value)))
}

fn is_stand_in(value: &str) -> bool {
    let lower = value.to_ascii_lowercase();
    value.starts_with(['$', '%', '['])
        || value.contains(['<', '{', '*', '…'])
        || STAND_INS.iter().any(|word| lower.contains(word))
}

fn is_mixed(value: &str) -> bool {
    let has = |class: fn(&u8) -> bool| value.as_bytes().iter().any(class);
    has(u8::is_ascii_digit) && has(u8::is_ascii_uppercase) && has(u8::is_ascii_lowercase)
}

fn is_password(value: &str) -> bool {
    let lower = value.to_ascii_lowercase();
    let names_itself = ["pass", "pwd", "secret", "token", "key", "test"].iter().any(|word| lower.contains(word));
    let is_method = METHODS.iter().any(|word| lower.contains(word));
    value.len() > 3 && !is_stand_in(value) && !is_method && (is_mixed(value) || !names_itself)
}

/// Long, and changing between letters and digits more often than a name does.
fn is_key(value: &str) -> bool {
    let changes = value.as_bytes().windows(2).filter(|pair| {
        pair.iter().all(u8::is_ascii_alphanumeric) && pair[0].is_ascii_digit() != pair[1].is_ascii_digit()
    });
    value.len() >= SHORTEST_KEY && changes.count() >= 3 && !is_stand_in(value)
}

/// The bytes of each credential in the text, in order.
pub fn credentials(text: &str) -> Vec<Range<usize>> {
    if text.len() < SHORTEST_PASSWORD || !has_any(text.as_bytes(), |byte| byte.is_ascii_digit() | (byte == b'@')) {
        return Vec::new();
    }
    merged(in_addresses(text).chain(webhooks(text)).chain(private_keys(text)).chain(among_words(text)).collect())
}

/// In order, with those that overlap joined.
pub fn merged(mut found: Vec<Range<usize>>) -> Vec<Range<usize>> {
    found.sort_unstable_by_key(|bytes| (bytes.start, usize::MAX - bytes.end));
    found.dedup_by(|later, earlier| {
        let overlaps = later.start < earlier.end;
        earlier.end = if overlaps { earlier.end.max(later.end) } else { earlier.end };
        overlaps
    });
    found
}

/// It reads to the end, which lets the compiler test many bytes at once.
fn has_any(bytes: &[u8], is_it: impl Fn(u8) -> bool) -> bool {
    bytes.iter().fold(false, |found, &byte| found | is_it(byte))
}

/// Where the text goes on after each `opening`, which is ASCII. Looking for its last byte spares setting up a search.
fn after_each<'a>(text: &'a str, opening: &'a str) -> impl Iterator<Item = usize> {
    let ends = memchr::memchr_iter(opening.as_bytes()[opening.len() - 1], text.as_bytes()).map(|at| at + 1);
    ends.filter(move |&end| text[..end].ends_with(opening))
}

/// The password of `postgres://user:password@host`.
fn in_addresses(text: &str) -> impl Iterator<Item = Range<usize>> {
    after_each(text, "://").filter_map(|at| {
        let authority = text[at..].split(|c: char| c.is_whitespace() || "/\"'`".contains(c)).next()?;
        let (login, host) = authority.rsplit_once('@')?;
        let (user, password) = login.split_once(':')?;
        // Manuals write `scott:tiger@localhost`.
        let is_sample = matches!(host.split(':').next(), Some("localhost" | "127.0.0.1" | "host" | "hostname"))
            && password.bytes().all(|byte| byte.is_ascii_lowercase());
        let start = at + user.len() + 1;
        (password != user && !is_sample && is_password(password)).then_some(start..start + password.len())
    })
}

/// The last part of the address of a chat webhook, which is all that it takes to post.
fn webhooks(text: &str) -> impl Iterator<Item = Range<usize>> {
    let openings = ["hooks.slack.com/services/", "discord.com/api/webhooks/"];
    openings.into_iter().flat_map(|opening| after_each(text, opening)).filter_map(|at| {
        let rest = text[at..].bytes().take(LONGEST_WEBHOOK);
        let end = at + rest.take_while(|byte| byte.is_ascii_alphanumeric() || b"/_-".contains(byte)).count();
        let key = text[at..end].rsplit('/').next()?;
        is_key(key).then_some(end - key.len()..end)
    })
}

/// The body of a PEM block.
fn private_keys(text: &str) -> impl Iterator<Item = Range<usize>> {
    after_each(text, "PRIVATE KEY-----").filter_map(|start| {
        let body = text[start..].split(|c: char| !(c.is_ascii_alphanumeric() || "+/=\r\n".contains(c))).next()?;
        (body.len() >= 64).then_some(start..start + body.len())
    })
}

/// The words that have a digit, each with its start.
fn words_with_digits(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_boundary = |byte: &u8| !byte.is_ascii_graphic() || b"\"'`,;:=&()<>[]{}?\\".contains(byte);
    let (bytes, mut end) = (text.as_bytes(), 0);
    std::iter::from_fn(move || {
        let has_none = |chunk: &&[u8; 16]| !has_any(*chunk, |byte| byte.is_ascii_digit());
        end += bytes[end..].as_chunks().0.iter().take_while(has_none).count() * 16;
        let digit = end + bytes[end..].iter().position(u8::is_ascii_digit)?;
        let start = bytes[..digit].iter().rposition(is_boundary).map_or(0, |at| at + 1);
        end = bytes[digit..].iter().position(is_boundary).map_or(bytes.len(), |at| digit + at);
        Some((start, &text[start..end]))
    })
}

/// A key with a known beginning, and the value in `password=…`, `api_key: "…"` or `Bearer …`.
fn among_words(text: &str) -> impl Iterator<Item = Range<usize>> {
    words_with_digits(text).filter(|(_, word)| word.len() >= SHORTEST_PASSWORD).filter_map(move |(start, word)| {
        let is_cut = word.ends_with("...") || text[..start].ends_with(['<', '{']);
        let word = word.trim_end_matches('.');
        let has_prefix = PREFIXES.iter().any(|prefix| {
            // Any JSON in Base64 starts as a JWT does.
            word.strip_prefix(prefix)
                .is_some_and(|body| is_key(body) && (*prefix != "eyJ" || body.matches('.').count() == 2))
        });
        let before = &text[text.ceil_char_boundary(start.saturating_sub(REACH))..start];
        let label = before.trim_end_matches([' ', '"', '\'', '`']);
        let name =
            label.strip_suffix([':', '=']).or_else(|| label.strip_suffix(" is")).or_else(|| label.strip_suffix(" ist"));
        let is_assigned = word.contains(char::is_alphabetic)
            && match name {
                Some(name) if name.ends_with("?token") || name.ends_with("&token") || name.ends_with("?key") => {
                    is_key(word)
                }
                Some(name) => is_credential(name, word),
                None if ends_like(label, &PASSWORD_NAMES) => is_mixed(word) && is_password(word),
                None => ends_like(label, &KEY_NAMES) && is_key(word),
            };
        (!is_cut && (has_prefix || is_assigned)).then_some(start..start + word.len())
    })
}

/// The text with an asterisk for each byte of these parts, so that every other byte keeps its place.
pub fn masked_at<'a>(text: &'a str, parts: &[Range<usize>]) -> Cow<'a, str> {
    let mut masked = Cow::from(text);
    for bytes in parts {
        masked.to_mut().replace_range(bytes.clone(), &"*".repeat(bytes.len()));
    }
    masked
}

/// The text without its credentials. Every other byte keeps its place.
pub fn masked(text: &str) -> Cow<'_, str> {
    masked_at(text, &credentials(text))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn masks_each_kind() {
        // Put together here, so that no scanner takes these inventions for a leak.
        let key = ["7Qm2Xv9L", "p4Zt8Bn3", "Kd6Wy1Hs"].concat();
        for (before, secret, after) in [
            ("postgres://app:", "hunter2", "@db.example:5432/prod"),
            ("Use ", &format!("rk_live_{key}"), "."),
            ("Authorization: Bearer ", &key, ""),
            ("https://api.example/v1?api_key=", &key, "&q=a"),
            ("Log in with password ", "Tr0ub4dor", "."),
            ("https://hooks.slack.com/services/T0/B0/", &key, ""),
            ("Server=db;Password=", "madeUp4now", ";"),
            ("The admin password is '", "madeUp4now", "'."),
            ("-----BEGIN PRIVATE KEY-----", &format!("\n{}\n", key.repeat(3)), "-----END"),
        ] {
            assert_eq!(
                masked(&format!("{before}{secret}{after}")),
                format!("{before}{}{after}", "*".repeat(secret.len()))
            );
        }
    }

    #[test]
    fn knows_each_name_after_any_prefix() {
        for name in PASSWORD_NAMES.iter().chain(&KEY_NAMES) {
            assert!(names_a_secret(&format!("db_{}", name.to_uppercase())), "{name}");
        }
    }

    #[test]
    fn leaves_stand_ins_and_ids_alone() {
        for text in [
            "postgresql://user:password@localhost:5432/db or mysql://USER:<password>@HOST/db",
            "redis://default:${REDIS_PASSWORD}@host:6379, postgres://postgres:postgres@db",
            "A key such as sk-xxxxxxxxxxxxxxxxxxxx1 or AKIAIOSFODNN7EXAMPLE",
            "token: 0x6B175474E89094C44Da98b954EedeAC495271d0F, pageToken=a1b2c3d4e5f6a7b8c9",
            "Authentication by password: SCRAM-SHA-256, as in postgresql://scott:tiger@localhost/test",
            "password: at least 8 characters, see https://host:8080/@me",
        ] {
            assert_eq!(masked(text), text);
        }
    }
}
