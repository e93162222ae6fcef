//! The catalog with the mechanical fixes applied.

use crate::{
    Audit,
    fix::{FixKind, Fixer, write_edited},
    json::{Writer, escape_hidden},
};

impl Audit {
    /// The tool list as `{"tools": […]}`, with every fix that leaves the accepted arguments the same.
    ///
    /// A tool with a poisoning finding or a repeated key stays as it is. `None` without a readable tool list.
    pub fn fixed_catalog(&self) -> Option<String> {
        self.fixed_catalog_without(&[])
    }

    pub(crate) fn fixed_catalog_without(&self, skipped: &[FixKind]) -> Option<String> {
        let fixer = Fixer::of(self)?;
        let catalog = &fixer.subject.catalog;
        let edits: Vec<_> = catalog.tools().flat_map(|tool| fixer.edits(tool, skipped)).collect();
        let mut writer = Writer::pretty();
        writer.object(|writer| {
            // Where `tools` itself is repeated, each list is kept.
            for (key, list) in catalog.root().members().filter(|(key, _)| *key == "tools") {
                write_edited(writer.key(key), list, &edits);
            }
        });
        Some(escape_hidden(&writer.finish()))
    }
}
