//! A transport's URL is judged after its variables are replaced by fixed samples.

use crate::{
    checks::{Exhibit, Findings, registry::Check},
    messages::Message,
    registry::{
        Stage, Submission,
        address::Address,
        transport::{self, Transport},
    },
};

pub const CHECK: Check = Check::refusal("registry/invalid-transport-url", Stage::Meaning, check);

fn check(submission: &Submission, findings: &mut Findings) {
    for transport in submission.transports() {
        let filled = transport.url().map(|url| transport::filled_in(url.text));
        let Some(kind) = flaw(transport, filled.as_deref()) else { continue };
        let mut finding = findings.at(transport.entry.place("url"));
        finding.arg("kind", kind).arg("remote", transport.is_remote());
        if let Some(text) = filled.filter(|filled| transport.url().is_some_and(|url| url.text != filled)) {
            finding.exhibit(Message::new("registry-exhibit.filled-in"), Exhibit::Text { text, marked: None });
        }
    }
}

fn flaw(transport: Transport, url: Option<&str>) -> Option<&'static str> {
    if transport.is_stdio() {
        return url.map(|_| "stdio");
    }
    let Some(url) = url else {
        let needs_one = transport.is_remote() || transport.meant_type().is_some();
        return (needs_one && transport.entry.lacks("url")).then_some("missing");
    };
    let Some(address) = Address::parse(url).filter(|address| !address.host.is_empty()) else {
        return Some("malformed");
    };
    if !address.has_scheme("https") && (transport.is_remote() || !address.has_scheme("http")) {
        return Some("scheme");
    }
    (transport.is_remote() && address.is_localhost()).then_some("localhost")
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::registry::testing::*;

    #[test]
    fn a_remote_is_public_https() {
        for url in [
            "",
            "http://example.com",
            "https:example.com",
            "https://localhost:8/",
            "https://a.localhost",
            "https://127.0.0.1",
        ] {
            CHECK.flags(remote(url), "/remotes/0/url");
        }
        CHECK.ignores(remote("https://localhost.example.com"));
        CHECK.ignores(remote("https://10.0.0.1/mcp"));
    }

    #[test]
    fn variables_are_replaced_by_samples() {
        for url in ["{base}/mcp", "{scheme}://example.com", "https://example.com:{p}?a", "https://{}.example.com"] {
            CHECK.flags(remote(url), "/remotes/0/url");
        }
        for url in ["https://{host}:{port}/{path}", "https://{tenant}.example.com:{p}", "https://example.com:{p}/{q}"] {
            CHECK.ignores(remote(url));
        }
    }

    #[test]
    fn a_package_may_use_http_on_localhost() {
        let local = |kind, url| package(json!({"transport": {"type": kind, "url": url}}));
        CHECK.ignores(local("sse", "{protocol}://localhost:3000"));
        CHECK.ignores(local("stdio", ""));
        for (kind, url) in
            [("stdio", "http://localhost"), ("sse", ""), ("sse", "ws://localhost"), ("sse", "localhost:80")]
        {
            CHECK.flags(local(kind, url), "/transport/url");
        }
    }
}
