//! The registry's limits and lists. `docs/registry.md` says how to refresh them; the fields are in `layout.rs`.

use crate::messages::Message;

/// The year and month in which the rules were last compared with the registry's source.
pub const AS_OF: (u16, u8) = (2026, 11);
/// The last release of the registry seen then.
pub const RELEASE: &str = "1.8.1";

pub const SCHEMA_URL: &str = "https://static.modelcontextprotocol.io/schemas/2025-12-11/server.schema.json";
pub const SCHEMA_VERSION: &str = "2025-12-11";
pub const DEPRECATED_SCHEMAS: &[&str] = &["2025-10-17", "2025-10-11", "2025-09-29", "2025-09-16", "2025-07-09"];

pub const LARGEST_BODY: usize = 1 << 20;
pub const LARGEST_PUBLISHER_BLOCK: usize = 4096;
pub const LONGEST_NAME: usize = 200;
pub const LONGEST_VERSION: usize = 255;
pub const LONGEST_IMAGE_TAG: usize = 128;
pub const LONGEST_GITHUB_OWNER: usize = 39;

/// These two are in work that is not known to be merged.
pub const PROPOSED_LARGEST_BODY: usize = 128 << 10;
pub const PROPOSED_LONGEST_STRING: usize = 4096;

pub const PUBLISHER_BLOCK: &str = "io.modelcontextprotocol.registry/publisher-provided";
pub const README_MARKER: &str = "mcp-name: ";
pub const IMAGE_LABEL: &str = "io.modelcontextprotocol.server.name";

pub const NETWORK_TRANSPORTS: &[&str] = &["streamable-http", "sse"];

/// A leading dot stands for any subdomain.
pub const IMAGE_HOSTS: &[&str] = &[
    "docker.io",
    "ghcr.io",
    "quay.io",
    "mcr.microsoft.com",
    ".pkg.dev",
    ".azurecr.io",
    "index.docker.io",
    "registry-1.docker.io",
];

/// What the registry puts in place of a URL's variable before it parses the URL.
pub const TEMPLATE_SAMPLES: &[(&str, &str)] =
    &[("host", "example.com"), ("port", "8080"), ("path", "api"), ("protocol", "http"), ("scheme", "http")];

/// Domains that are reserved for examples and private networks, with their subdomains.
pub const UNPUBLIC_DOMAINS: &[&str] =
    &["example.com", "example.org", "example.net", "example", "test", "invalid", "localhost", "local", "internal"];

/// Enough to tell `com.example` from `example.com`.
pub const COMMON_DOMAIN_ENDINGS: &[&str] = &[
    "com", "org", "net", "io", "dev", "ai", "app", "co", "me", "sh", "xyz", "info", "cloud", "tech", "tools", "edu",
    "gov", "de", "uk", "fr", "eu", "ch", "at", "nl", "jp", "cn",
];

/// What people write for a package type, and what the registry calls it.
pub const PACKAGE_TYPE_ALIASES: &[(&str, &str)] =
    &[("docker", "oci"), ("pip", "pypi"), ("crates", "cargo"), ("crate", "cargo"), ("dxt", "mcpb")];

/// Keys that only a `package.json` has.
pub const PACKAGE_JSON_KEYS: &[&str] =
    &["mcpName", "dependencies", "devDependencies", "scripts", "bin", "main", "exports", "workspaces"];

/// A sentence with the date of these facts.
pub fn dated() -> Message {
    let (year, month) = AS_OF;
    Message::new("registry-dated").arg("year", year.to_string()).arg("month", month).arg("release", RELEASE)
}
