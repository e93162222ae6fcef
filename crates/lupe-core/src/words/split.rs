//! Splits a name written in any convention.

/// The words of `getHTTPStatus`, `get-http-status` or `repo.get_status`, in their own letter case.
pub fn split_name(name: &str) -> impl Iterator<Item = &str> {
    super::plain_words(name).flat_map(|mut rest| {
        std::iter::from_fn(move || {
            let is_one_word = rest.bytes().skip(1).all(|byte| byte.is_ascii() && !byte.is_ascii_uppercase());
            let (word, tail) = if is_one_word { (rest, "") } else { rest.split_at(first_word_len(rest)) };
            rest = tail;
            (!word.is_empty()).then_some(word)
        })
    })
}

fn first_word_len(text: &str) -> usize {
    let mut chars = text.char_indices().peekable();
    let Some((_, mut previous)) = chars.next() else { return 0 };
    while let Some((at, c)) = chars.next() {
        let starts_word = chars.peek().is_some_and(|&(next_at, next)| next.is_lowercase() && &text[next_at..] != "s");
        if c.is_uppercase() && (!previous.is_uppercase() || starts_word) {
            return at;
        }
        previous = c;
    }
    text.len()
}

#[cfg(test)]
mod tests {
    use super::split_name;

    #[test]
    fn splits_every_convention() {
        for name in ["getHTTPStatus", "get-HTTP-Status", "get.HTTP__Status"] {
            assert_eq!(split_name(name).collect::<Vec<_>>(), ["get", "HTTP", "Status"]);
        }
    }

    #[test]
    fn keeps_the_plural_of_an_acronym_whole() {
        assert_eq!(split_name("listURLs").collect::<Vec<_>>(), ["list", "URLs"]);
    }
}
