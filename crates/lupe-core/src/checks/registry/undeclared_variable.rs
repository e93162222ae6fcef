//! Each variable of a URL must be declared where the registry looks for it.

use crate::{
    checks::{Findings, Place, registry::Check},
    json::Node,
    registry::{
        Stage, Submission,
        transport::{self, Transport},
    },
};

pub const CHECK: Check = Check::refusal("registry/undeclared-variable", Stage::Meaning, check);

fn check(submission: &Submission, findings: &mut Findings) {
    for transport in submission.transports().filter(|transport| !transport.is_stdio()) {
        let Some(url) = transport.url() else { continue };
        let mut known = declared(transport);
        for (range, name) in transport::variables(url.text).filter(|(_, name)| known.insert(name)) {
            findings.at(Place::from(url).mark(range)).arg("variable", name).arg("remote", transport.is_remote());
        }
    }
}

fn declared(transport: Transport<'_>) -> foldhash::HashSet<&str> {
    let Some(package) = transport.package else {
        return transport.entry.member("variables").into_iter().flat_map(Node::members).map(|(key, _)| key).collect();
    };
    let environment = package.entry.entries("environmentVariables").map(|variable| variable.text("name"));
    let arguments = package.arguments().flat_map(|argument| [argument.text("name"), argument.text("valueHint")]);
    environment.chain(arguments).flatten().map(|name| name.text).collect()
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::registry::testing::*;

    #[test]
    fn a_remote_declares_in_its_variables() {
        let declaring = |key: &str| {
            server(json!({"remotes": [{"type": "sse", "url": "https://{zone}.example.com", "variables": {key: {}}}]}))
        };
        CHECK.ignores(declaring("zone"));
        CHECK.flags(declaring("Zone"), "/remotes/0/url");
    }

    #[test]
    fn a_package_declares_by_name_or_hint() {
        let transport = json!({"type": "sse", "url": "http://localhost:{port}", "variables": {"port": {}}});
        let declaring = |key: &str, input| package(json!({"transport": transport, key: [input]}));
        CHECK.ignores(declaring("environmentVariables", json!({"name": "port"})));
        CHECK.ignores(declaring("runtimeArguments", json!({"type": "named", "name": "port"})));
        CHECK.ignores(declaring("packageArguments", json!({"type": "positional", "valueHint": "port"})));
        CHECK.flags(
            declaring("packageArguments", json!({"type": "named", "name": "--port", "variables": {"port": {}}})),
            "/url",
        );
    }
}
