//! A few words seldom say when to use a tool.

use super::description::{Fault, report};
use crate::checks::{Rule, Sdk, Severity};

pub const RULE: Rule = Rule::per_tool("quality/short-description", Severity::Info, |tool, findings| {
    report(Fault::Short, tool, findings);
})
.with_snippets(&Sdk::ALL);

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::checks::testing::{assert_flags, assert_quiet};

    #[test]
    fn flags_a_few_words() {
        assert_flags(RULE, json!({"name": "get_user", "description": "Fetch profile"}), "/description");
    }

    #[test]
    fn counts_chinese_and_japanese_by_characters() {
        for text in ["查询城市的天气", "天気予報を取得します"] {
            assert_quiet(RULE, json!({"name": "weather", "description": text}));
        }
    }
}
