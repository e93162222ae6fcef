//! Reads the arguments that a description documents: Google, NumPy, Sphinx and JSDoc style, and Markdown lists.

use super::{WordList, bytes_of, head, prose_words};

static ARGUMENT_HEADINGS: WordList = WordList::new("argument-headings");
static OTHER_HEADINGS: WordList = WordList::new("other-headings");

/// All parts are slices of the description.
#[derive(Debug, PartialEq)]
pub struct Argument<'a> {
    pub name: &'a str,
    /// What stands beside the name: `str, optional`.
    pub annotation: &'a str,
    pub text: &'a str,
    /// It stands under a heading such as `Args:` or has a tag, so it claims to be an argument.
    pub is_declared: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Section {
    None,
    Arguments,
    /// "Returns:", "Examples:".
    Other,
}

pub fn documented_arguments(description: &str) -> Vec<Argument<'_>> {
    let mut arguments: Vec<Argument> = Vec::new();
    // The indentation of the section's entries, and that of the entry which further lines continue.
    let (mut section, mut margin, mut open) = (Section::None, None, None);
    for line in description.lines() {
        let content = line.trim();
        let indent = line.len() - line.trim_start().len();
        if content.is_empty() || content.bytes().all(|byte| byte == b'-') {
            continue;
        }
        let heading = heading(content).filter(|_| open.is_none_or(|open| indent <= open));
        if let Some(next) = heading {
            (section, margin, open) = (next, None, None);
        } else if let Some(argument) = tagged(content) {
            arguments.push(argument);
            open = Some(indent);
        } else if let Some(last) = arguments.last_mut().filter(|_| open.is_some_and(|open| indent > open)) {
            let start = if last.text.is_empty() { content } else { last.text };
            last.text = &description[bytes_of(start, description).start..bytes_of(content, description).end];
        } else {
            let entry = entry(content).filter(|_| section != Section::Other);
            if section == Section::Arguments && margin.is_some_and(|margin| entry.is_none() || indent < margin) {
                section = Section::None;
            }
            margin = margin.or(entry.is_some().then_some(indent));
            open = entry.is_some().then_some(indent);
            arguments.extend(entry.map(|entry| Argument { is_declared: section == Section::Arguments, ..entry }));
        }
    }
    arguments
}

/// The description up to its first heading or tag.
pub fn summary(description: &str) -> &str {
    let end = description.lines().find(|line| heading(line.trim()).is_some() || tagged(line.trim()).is_some());
    description[..end.map_or(description.len(), |line| bytes_of(line, description).start)].trim()
}

fn heading(line: &str) -> Option<Section> {
    let (label, rest) = head(line, 40).split_once([':', '：']).unwrap_or((line, ""));
    if label.len() > 30 || label.starts_with('-') || label.starts_with(char::is_lowercase) {
        return None;
    }
    let words: Vec<_> = prose_words(label).collect();
    let stands_alone = !rest.contains(char::is_alphanumeric);
    match words.as_slice() {
        [first, ..] if OTHER_HEADINGS.has(first) && (words.len() < 3 || label.len() < line.len()) => {
            Some(Section::Other)
        }
        [last] if stands_alone && ARGUMENT_HEADINGS.has(last) => Some(Section::Arguments),
        [first, last] if stands_alone && ARGUMENT_HEADINGS.has(last) => {
            let is_own = matches!(&**first, "keyword" | "required" | "optional" | "input" | "other");
            Some(if is_own { Section::Arguments } else { Section::Other })
        }
        [_, ..] if stands_alone && label.len() < line.len() => Some(Section::None),
        _ => None,
    }
}

/// `:param str city: text` or `@param {string} [city] - text`.
fn tagged(line: &str) -> Option<Argument<'_>> {
    let (before, name, text) = if let Some(rest) = line.strip_prefix(":param ").or_else(|| line.strip_prefix(":arg ")) {
        let (label, text) = rest.split_once(':')?;
        let (annotation, name) = label.trim().rsplit_once(' ').unwrap_or((&label[..0], label.trim()));
        (annotation, name, text)
    } else {
        let rest = line.trim_start_matches(['*', ' ']).strip_prefix("@param ")?;
        let (annotation, rest) =
            rest.strip_prefix('{').and_then(|rest| rest.split_once('}')).unwrap_or((&rest[..0], rest));
        let rest = rest.trim_start();
        let (name, text) = rest.split_at(rest.find(' ').unwrap_or(rest.len()));
        (annotation, name.trim_matches(['[', ']', ':']).split('=').next()?, text)
    };
    Some(Argument { name, annotation: before, text: text.trim_start_matches([' ', '-']), is_declared: true })
}

/// `city (str): text`, ``- `city` - text`` or NumPy's `city : str`.
fn entry(line: &str) -> Option<Argument<'_>> {
    let rest = line.trim_start_matches(['-', '*', '•', ' ', '`']);
    let (name, rest) = rest.split_at(rest.find(|c: char| !(c.is_ascii_alphanumeric() || c == '_' || c == '-'))?);
    let rest = rest.trim_start_matches(['`', '*', '?']);
    if let Some(annotation) =
        rest.strip_prefix(" : ").filter(|kind| !kind.split(',').next().unwrap_or("").contains(' '))
    {
        return Some(Argument { name, annotation, text: &rest[rest.len()..], is_declared: false });
    }
    let rest = rest.trim_start();
    let (annotation, rest) = rest.strip_prefix('(').and_then(|rest| rest.split_once(')')).unwrap_or((&rest[..0], rest));
    let rest = rest.trim_start_matches([' ', '*']);
    let text = rest.strip_prefix([':', '：', '–', '—']).or_else(|| rest.strip_prefix("- "))?;
    let is_entry = !name.is_empty() && !text.starts_with("//");
    is_entry.then(|| Argument { name, annotation, text: text.trim_start_matches([' ', '*']), is_declared: false })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn declared(description: &str) -> Vec<(&str, &str)> {
        let all = documented_arguments(description).into_iter();
        all.filter(|argument| argument.is_declared).map(|argument| (argument.name, argument.text)).collect()
    }

    #[test]
    fn reads_each_style() {
        for description in [
            "Reads.\n\nArgs:\n    city (str): Its name\n\nReturns:\n    celsius: Degrees",
            "Reads.\n\nParameters\n----------\ncity : str\n    Its name\n\nReturns\n-------\nvalue : float",
            "Reads.\n\n:param str city: Its name\n:return: Degrees",
            "Reads.\n@param {string} [city] - Its name",
            "Reads.\r\n\r\n**Parameters:**\r\n- `city` (required): Its name\r\n\r\nIt is cached.\r\nttl: an hour",
        ] {
            assert_eq!(declared(description), [("city", "Its name")], "{description}");
            assert_eq!(summary(description), "Reads.");
        }
    }

    #[test]
    fn deeper_lines_belong_to_their_entry() {
        let found = declared("Args:\n  data: With\n    - id: A number\n  mode: Fast");
        assert_eq!(found, [("data", "With\n    - id: A number"), ("mode", "Fast")]);
    }
}
