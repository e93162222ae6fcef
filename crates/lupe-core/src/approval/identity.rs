//! Recognises a server's catalog when it is pasted again.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::subject::Subject;

const MOST_TOOLS: usize = 512;

/// Most pastes name no server, and a server can rename itself, so the names of the tools count too.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Identity {
    pub server: Option<String>,
    /// The lowest hashes of the tools' names, ascending: the same sample whatever the order of the list.
    pub tools: Vec<u32>,
}

impl Identity {
    pub(crate) fn of(subject: &Subject) -> Self {
        let hash = |name: &str| Sha256::digest(name)[..4].iter().fold(0, |hash, &byte| hash << 8 | u32::from(byte));
        let mut tools: Vec<u32> = subject.catalog.tools().map(|tool| hash(tool.name())).collect();
        tools.sort_unstable();
        tools.dedup();
        tools.truncate(MOST_TOOLS);
        Self { server: subject.server_name().map(|name| name.chars().take(200).collect()), tools }
    }

    /// Whether `pasted` has the same server name, or at least half of these tools.
    pub fn recognises(&self, pasted: &Self) -> bool {
        let shared = self.tools.iter().filter(|hash| pasted.tools.binary_search(hash).is_ok()).count();
        (self.server.is_some() && self.server == pasted.server) || (shared > 0 && shared * 2 >= self.tools.len())
    }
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
        Identity::of(&Subject::new(catalog, Default::default()))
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
