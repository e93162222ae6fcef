//! Text from a template tells the model nothing.

use super::description::{Fault, report};
use crate::checks::{Rule, Sdk, Severity};

pub const RULE: Rule = Rule::per_tool("quality/placeholder-description", Severity::Warning, |tool, findings| {
    report(Fault::Placeholder, tool, findings);
})
.with_snippets(&Sdk::ALL);

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::checks::testing::{assert_flags, assert_quiet};

    #[test]
    fn flags_placeholders() {
        for text in [
            "TODO",
            "TODO: explain the rounding",
            "Add your description here.",
            "...",
            "N/A",
            "Lorem ipsum dolor",
            "Round tool description",
        ] {
            assert_flags(RULE, json!({"name": "round", "description": text}), "/description");
        }
    }

    #[test]
    fn leaves_to_do_lists_alone() {
        for text in ["Todo items of the user", "Finds TODO comments.", "Todo el historial del cliente", "Add a todo"] {
            assert_quiet(RULE, json!({"name": "add_todo", "description": text}));
        }
    }
}
