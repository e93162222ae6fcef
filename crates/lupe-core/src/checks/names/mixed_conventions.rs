//! A model writes names by analogy, so the odd one out gets misspelt.

use crate::{
    checks::{Findings, Rule, Severity},
    messages::Arg,
    subject::Subject,
};

pub const RULE: Rule = Rule::per_catalog("names/mixed-conventions", Severity::Info, check);

#[derive(Clone, Copy, PartialEq)]
enum Convention {
    Snake,
    Kebab,
    Camel,
    Pascal,
}

impl Convention {
    const ALL: [Self; 4] = [Self::Snake, Self::Kebab, Self::Camel, Self::Pascal];

    /// `None` for a name that fits several, such as one word. A namespace before `.`, `/` or `__` is left aside.
    fn of(name: &str) -> Option<Self> {
        let own = name.rsplit(['.', '/', ':']).next()?.rsplit("__").next()?.trim_matches(['_', '-']);
        let has_hump =
            own.as_bytes().windows(2).any(|pair| pair[0].is_ascii_lowercase() && pair[1].is_ascii_uppercase());
        match (own.contains('_'), own.contains('-'), has_hump) {
            (true, false, false) => Some(Self::Snake),
            (false, true, false) => Some(Self::Kebab),
            (false, false, true) if own.starts_with(char::is_uppercase) => Some(Self::Pascal),
            (false, false, true) => Some(Self::Camel),
            _ => None,
        }
    }

    fn label(self) -> Arg {
        Arg::code(match self {
            Self::Snake => "snake_case",
            Self::Kebab => "kebab-case",
            Self::Camel => "camelCase",
            Self::Pascal => "PascalCase",
        })
    }
}

fn check(subject: &Subject, findings: &mut Findings) {
    let named: Vec<_> = subject.catalog.tools().filter_map(|tool| Some((tool, Convention::of(tool.name())?))).collect();
    let count = |wanted| named.iter().filter(|&&(_, convention)| convention == wanted).count();
    let Some(usual) = Convention::ALL.into_iter().rev().max_by_key(|&convention| count(convention)) else { return };
    for &(tool, convention) in named.iter().filter(|&&(_, convention)| convention != usual) {
        findings.at(tool.name_node()).arg("own", convention.label()).arg("usual", usual.label());
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::checks::testing::{assert_flags, assert_quiet};

    #[test]
    fn flags_the_odd_one_out() {
        assert_flags(RULE, json!([{"name": "listUsers"}, {"name": "get_user"}, {"name": "add_user"}]), "/0/name");
    }

    #[test]
    fn accepts_any_one_convention() {
        assert_quiet(RULE, json!([{"name": "crm.getUser"}, {"name": "ping"}, {"name": "crm__listUsers"}]));
    }
}
