//! Recognises a server's catalog when it is pasted again.

use sha2::{Digest, Sha256};

use super::Identity;
use crate::subject::Subject;

const MOST_TOOLS: usize = 512;

pub fn identity(subject: &Subject) -> Identity {
    let hash = |name: &str| Sha256::digest(name)[..4].iter().fold(0, |hash, &byte| hash << 8 | u32::from(byte));
    let mut tools: Vec<u32> = subject.catalog.tools().map(|tool| hash(tool.name())).collect();
    tools.sort_unstable();
    tools.dedup();
    tools.truncate(MOST_TOOLS);
    Identity { server: subject.server_name().map(|name| name.chars().take(200).collect()), tools }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::checks::testing::catalog;

    fn identity(server: Option<&str>, names: &[&str]) -> Identity {
        let mut catalog =
            catalog(json!(names.iter().map(|name| json!({"name": name, "inputSchema": {}})).collect::<Vec<_>>()));
        catalog.origin.server_name = server.map(Into::into);
        super::identity(&Subject::new(catalog, Default::default()))
    }

    #[test]
    fn goes_by_the_name_or_by_half_of_the_tools() {
        let remembered = identity(Some("notes"), &["a", "b", "c", "d"]);
        assert!(remembered.recognises(&identity(Some("notes"), &["x"])));
        assert!(remembered.recognises(&identity(Some("renamed"), &["x", "d", "a"])));
        assert!(!remembered.recognises(&identity(None, &["a", "x"])));
        assert!(!identity(None, &["a"]).recognises(&identity(None, &["b"])));
    }
}
