//! A login grants the names that start with its namespace, letter case included.

use crate::{
    checks::{Findings, Place, registry::Check},
    json::Node,
    messages::Arg,
    registry::{
        Stage, Submission, TextEdit,
        namespace::{self, Owner},
    },
};

pub const CHECK: Check =
    Check::refusal("registry/namespace-not-granted", Stage::Namespace, check).corrected_by(correct);

fn check(submission: &Submission, findings: &mut Findings) {
    let Some((login, name)) = submission.login().zip(submission.text("name")) else { return };
    let Some((written, _)) = name.text.split_once('/').filter(|_| !login.grants(name.text)) else { return };
    let granted = login.namespace();
    let is_below = |inner: &str, outer: &str| inner.strip_prefix(outer).is_some_and(|rest| rest.starts_with('.'));
    let needed = submission.needed_login();
    let kind = match needed {
        _ if login.recased(name.text).is_some() => "case",
        None => "none",
        _ if login.is_github() => "other",
        _ if written.eq_ignore_ascii_case(&login.identity) => "unreversed",
        _ if is_below(written, &granted) => "subdomain",
        _ => "other",
    };
    findings
        .at(Place::from(name).mark(0..written.len()))
        .arg("kind", kind)
        .arg("written", written)
        .arg("granted", granted)
        .arg("needs", needed.as_ref().map_or("".into(), |needed| Arg::from(namespace::needs(needed))));
}

fn correct(submission: &Submission, node: Node) -> Option<Vec<TextEdit>> {
    Some(vec![TextEdit::set(node, &submission.login()?.recased(node.as_str()?)?)])
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::{LoginMethod::*, registry::testing::*};

    #[test]
    fn grants_by_prefix() {
        for (method, identity, name, granted) in [
            (Github, "sample-dev", "io.github.sample-dev/ab", true),
            (Github, " @sample-dev", "io.github.sample-dev/ab", true),
            (Github, "https://github.com/sample-dev/ab", "io.github.sample-dev/ab", true),
            (Github, "io.github.Sample-Dev", "io.github.sample-dev/ab", false),
            (Github, "", "com.example/ab", true),
            (Github, "sample", "io.github.sample-dev/ab", false),
            (Github, "sample", "io.github.sample.sub/ab", false),
            (Github, "sample", "com.example/ab", false),
            (GithubOidc, "Sample", "io.github.Sample/ab", true),
            (GithubOidc, "Sample", "io.github.sample/ab", false),
            (Dns, "example.com", "com.example/ab", true),
            (Dns, "example.com", "com.example.mcp/ab", true),
            (Dns, "example.com", "com.examples/ab", false),
            (Dns, "example.com", "com.Example/ab", false),
            (Dns, "example.com", "example.com/ab", false),
            (Dns, "mcp.example.com", "com.example/ab", false),
            (Dns, "Example.com", "com.example/ab", true),
            (Http, "https://mcp.example.co.uk/", "uk.co.example.mcp/ab", true),
            (Http, "example.com", "com.example.mcp/ab", false),
        ] {
            let case = server(json!({"name": name})).login(method, identity);
            if granted { CHECK.ignores(case) } else { CHECK.flags(case, "/name") }
        }
    }

    #[test]
    fn corrects_the_letter_case_even_though_the_proof_must_follow() {
        let case = package(json!({})).npm(json!({})).login(Github, "Sample-Dev");
        CHECK.corrects(case, "/name", "io.github.Sample-Dev/tides");
    }
}
