//! Takes comments and trailing commas out of JSON, at the places where the parser found them.

use super::parse::Parser;
use crate::{
    Input,
    json::{Builder, Slice},
    sort::Sort,
};

/// The rest keeps its formatting. `None` unless `text` starts with a whole value.
pub fn without_extras(text: &str) -> Option<String> {
    let mut builder = Builder::new(Input::Server, text.to_owned());
    let mut parser = Parser::new(text, Slice::of_text(0..text.len()), &mut builder, 0);
    parser.extras = Some(Vec::new());
    parser.root().ok()?;
    let mut extras = parser.extras?;
    // The parser looks ahead over a gap, and so may pass a comment twice.
    extras.order_by_key(|extra| extra.start);
    extras.dedup();

    let (mut plain, mut at) = (String::new(), 0);
    for extra in extras {
        plain.push_str(&text[at..extra.start]);
        at = extra.end;
        if &text[extra] != "," {
            plain.truncate(plain.trim_end_matches([' ', '\t']).len());
            // A comment that had a line to itself takes the line with it.
            let line_break =
                ["\r\n", "\n"].into_iter().find(|end| plain.ends_with('\n') && text[at..].starts_with(end));
            at += line_break.map_or(0, str::len);
        }
    }
    Some(plain + &text[at..])
}

#[cfg(test)]
mod tests {
    use super::without_extras;

    #[test]
    fn removes_comments_and_trailing_commas_but_not_from_strings() {
        let text = "{\r\n  // note\r\n  \"a\": \"//\\\",]\" /* a */, /* b */\r\n  \"c\": [1,], // d\r\n}";
        assert_eq!(without_extras(text).unwrap(), "{\r\n  \"a\": \"//\\\",]\",\r\n  \"c\": [1]\r\n}");
    }
}
