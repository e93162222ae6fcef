//! Identifies a finding by what it is about, and not by where that stands in the list.
//!
//! Approval files store these digests: changing what goes into one brings accepted findings back.

use foldhash::HashMap;
use sha2::{Digest, Sha256};

use crate::{
    Audit, Input,
    audit::{Located, Site},
    finding::{Exhibit, Part},
    json::NodeId,
};

pub struct Digests<'a> {
    audit: &'a Audit,
    /// A thousand findings may share one huge value.
    contents: HashMap<(Input, NodeId), [u8; 32]>,
}

impl<'a> Digests<'a> {
    pub fn new(audit: &'a Audit) -> Self {
        Self { audit, contents: HashMap::default() }
    }

    pub fn of(&mut self, found: Located) -> String {
        let mut hasher = Sha256::new_with_prefix(found.rule.id);
        self.add(&mut hasher, found.site);
        for (_, exhibit) in &found.finding.exhibits {
            if let Exhibit::Place(place) = exhibit {
                self.add(&mut hasher, self.audit.site(place));
            }
        }
        hasher.finalize()[..16].iter().map(|byte| format!("{byte:02x}")).collect()
    }

    fn add(&mut self, hasher: &mut Sha256, site: Site) {
        let pointer = site.pointer();
        let tool_pointer = site.tool.map(|tool| tool.node().pointer()).unwrap_or_default();
        let marked = site.place.marked.as_ref().map(|range| range.start.to_string()).unwrap_or_default();
        let name = site.tool.map_or("", |tool| tool.name());
        let side = if site.place.part == Part::Key { "key" } else { "value" };
        for part in [name, &pointer.as_str()[tool_pointer.as_str().len()..], side, &marked] {
            hasher.update((part.len() as u64).to_le_bytes());
            hasher.update(part);
        }
        // A finding at the name is about the tool as a whole.
        let about = site.tool.filter(|tool| tool.name_node() == site.node).map_or(site.node, |tool| tool.node());
        let content = self.contents.entry((site.place.input, about.id()));
        hasher.update(content.or_insert_with(|| Sha256::digest(about.to_compact()).into()));
    }
}
