//! A dump shows what an SDK or a client made of the list, which is not quite what the server sent.

use crate::{
    catalog::{Dump, Format},
    checks::{Findings, Rule, Severity},
    subject::Subject,
};

pub const RULE: Rule = Rule::per_catalog("input/dump", Severity::Info, check);

fn check(subject: &Subject, findings: &mut Findings) {
    if let Some(dump) = subject.catalog.origin.dump {
        let general = if dump == Dump::Vendor { "vendor" } else { "sdk" };
        findings.at(subject.catalog.list()).arg("format", subject.catalog.origin.format.map_or(general, Format::name));
    }
}

#[cfg(test)]
mod tests {
    use super::RULE;
    use crate::checks::testing::{assert_flags, assert_quiet};

    #[test]
    fn notes_a_vendor_array_and_a_printout() {
        assert_flags(RULE, r#"[{"name": "a", "input_schema": {}}]"#, "/tools");
        assert_flags(RULE, "[Tool(name='a', inputSchema={})]", "/tools");
    }

    #[test]
    fn leaves_what_the_server_sent_alone() {
        assert_quiet(RULE, r#"{"jsonrpc": "2.0", "result": {"tools": [{"name": "a", "input_schema": {}}]}}"#);
    }
}
