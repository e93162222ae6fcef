//! The publishing tool sends an empty name, and the registry lists it.

use crate::{
    Severity,
    checks::{Findings, registry::Check},
    registry::Submission,
};

pub const CHECK: Check = Check::advice("registry/unnamed-input", Severity::Warning, check);

fn check(submission: &Submission, findings: &mut Findings) {
    let variables = submission.packages().flat_map(|package| package.entry.entries("environmentVariables"));
    let headers = submission.transports().flat_map(|transport| transport.entry.entries("headers"));
    for input in variables.chain(headers).filter(|input| input.lacks("name")) {
        findings.at(input.place("name"));
    }
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::registry::testing::*;

    #[test]
    fn flags_variables_and_headers() {
        CHECK.flags(package(json!({"environmentVariables": [{"value": "a"}]})), "/environmentVariables/0/name");
        CHECK.flags(
            server(json!({"remotes": [{"type": "sse", "url": "https://example.com", "headers": [{}]}]})),
            "/headers/0/name",
        );
        CHECK.ignores(package(json!({"environmentVariables": [{"name": "A"}]})));
    }
}
