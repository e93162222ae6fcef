//! A default that was worked out on the author's machine names the author, and exists on no other.

use super::parameters::owner_name;
use crate::{
    catalog::Tool,
    checks::{Findings, Place, Rule, Severity},
    messages::Arg,
    words::{WordList, bytes_of},
};

pub const RULE: Rule = Rule::per_tool("quality/personal-path", Severity::Info, check);

static STOCK_USERS: WordList = WordList::new("stock-users");

const HOMES: [&str; 4] = ["/Users/", "/home/", "C:\\Users\\", "C:/Users/"];

fn check(tool: Tool, findings: &mut Findings) {
    for schema in tool.input_subschemas() {
        let Some((node, path)) = schema.node.get("default").and_then(|node| Some((node, node.as_str()?))) else {
            continue;
        };
        let user = HOMES.iter().find_map(|home| path.strip_prefix(home)?.split(['/', '\\']).next());
        if let Some(user) =
            user.filter(|user| user.starts_with(char::is_alphabetic) && !STOCK_USERS.has(&user.to_lowercase()))
        {
            findings.at(Place::from(node).mark(bytes_of(user, path))).arg("parameter", Arg::code(owner_name(schema)));
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::checks::{
        quality::parameters::with_parameter,
        testing::{assert_flags, assert_quiet},
    };

    #[test]
    fn flags_the_home_of_a_person() {
        assert_flags(RULE, with_parameter(json!({"default": "/Users/mkeller/notes"})), "/default");
        assert_quiet(RULE, with_parameter(json!({"default": "/home/user/notes"})));
        assert_quiet(RULE, with_parameter(json!({"default": "~/notes"})));
    }
}
