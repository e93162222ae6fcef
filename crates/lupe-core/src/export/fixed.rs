//! The catalog with the mechanical fixes applied.

use crate::{
    Audit,
    fix::FixKind,
    json::{Node, Writer, edit::write_edited, escape_hidden},
    outcome::Fixer,
};

/// In bytes. Indenting a deep and wide list can make it a hundred times as long.
const MOST_INDENTATION: u64 = 50_000_000;

impl Audit {
    /// The tool list as `{"tools": […]}`, with every fix that leaves the accepted arguments the same.
    ///
    /// A tool with a poisoning finding or a repeated key stays as it is. Credentials are masked.
    /// `None` without a readable tool list.
    pub fn fixed_catalog(&self) -> Option<String> {
        self.fixed_catalog_without(&[])
    }

    pub(crate) fn fixed_catalog_without(&self, skipped: &[FixKind]) -> Option<String> {
        let fixer = Fixer::of(self)?;
        let catalog = &fixer.subject.catalog;
        let edits: Vec<_> = catalog.tools().flat_map(|tool| fixer.edits(tool, skipped)).collect();
        let mut writer =
            if indentation(catalog.root(), 0) <= MOST_INDENTATION { Writer::pretty() } else { Writer::compact() }
                .masked();
        writer.object(|writer| {
            // Where `tools` itself is repeated, each list is kept.
            for (key, list) in catalog.root().members().filter(|(key, _)| *key == "tools") {
                write_edited(writer.key(key), list, &edits);
            }
        });
        Some(escape_hidden(&writer.finish()))
    }
}

fn indentation(node: Node, depth: u64) -> u64 {
    2 * depth + node.children().map(|child| indentation(child, depth + 1)).sum::<u64>()
}

#[cfg(test)]
mod tests {
    use crate::{Audit, checks::testing::Sample};

    #[test]
    fn does_not_indent_what_would_swell() {
        let deep = format!("{}{}1{}", "[".repeat(120), "1,".repeat(210_000), "]".repeat(120));
        let list = format!(r#"{{"tools":[{{"name":"a","_meta":{deep}}}]}}"#);
        let audit = Audit::with_rules(&list.as_str().into_request(), &Default::default(), []);
        assert!(audit.fixed_catalog() == Some(list));
    }
}
