//! The licence notices of everything linked into the two WebAssembly binaries.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::shell::{Run, Shell};

/// What is bundled without being a linked crate, with its copyright holder. All are under the MIT licence.
const OTHER_WORKS: [(&str, &str); 4] = [
    ("xz-decompress, based on xzwasm, with the public-domain XZ Embedded", "Tim Perry, Steve Sanderson"),
    ("walloc, in xz-decompress", "2020 Igalia, S.L."),
    ("The o200k_base token table, from tiktoken", "2022 OpenAI, Shantanu Jain"),
    ("The Rust standard library", "The Rust Project Contributors"),
];

pub fn generate(shell: &Shell) -> Result<String> {
    let own = fs::read_to_string(shell.root.join("LICENSE"))?;
    let mit_terms = &own[own.find("Permission is hereby granted").context("LICENSE is not the MIT licence")?..];
    let mit = |holder: &str| format!("MIT License\n\nCopyright (c) {holder}\n\n{mit_terms}");

    let linked = linked_crates(shell)?;
    let metadata: Value = serde_json::from_str(&shell.command("cargo metadata --format-version 1").read()?)?;
    let mut works_by_text: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    let mut add = |text: String, work: String| works_by_text.entry(text.trim().into()).or_default().insert(work);

    for package in metadata["packages"].as_array().context("cargo metadata lists no packages")? {
        let field = |key: &str| package[key].as_str().unwrap_or_default();
        let folder = Path::new(field("manifest_path")).with_file_name("");
        if field("name") == "regex-syntax" {
            let text = fs::read_to_string(folder.join("src/unicode_tables/LICENSE-UNICODE"))?;
            add(text, "Tables derived from the Unicode Character Database".into());
        }
        let id = format!("{} v{}", field("name"), field("version"));
        if package["source"].is_null() || !linked.contains(&id) {
            continue;
        }
        let licence = field("license");
        let mut texts = licence_files(&folder, licence)?;
        if texts.is_empty() {
            ensure!(mit_suffices(licence), "{id} ships no text for its licence ({licence})");
            texts.push(mit(&format!("the authors of {}", field("name"))));
        }
        for text in texts {
            add(text, format!("{id} ({licence})"));
        }
    }
    for (work, holder) in OTHER_WORKS {
        add(mit(holder), work.into());
    }

    let mut sections: Vec<_> = works_by_text.into_iter().map(|(text, works)| (Vec::from_iter(works), text)).collect();
    sections.sort();
    let rule = "=".repeat(79);
    let sections: String =
        sections.iter().map(|(works, text)| format!("\n{rule}\n{}\n{rule}\n\n{text}\n", works.join("\n"))).collect();
    // The byte order mark keeps names readable on hosts that declare no charset for text files.
    Ok(format!(
        "\u{feff}Lupe\n\n{own}\nLupe links the following works, of which the build keeps only the parts in use.\n{sections}"
    ))
}

/// Each as `name vVERSION`. Macros and build scripts run at compile time and are not bundled.
fn linked_crates(shell: &Shell) -> Result<BTreeSet<String>> {
    let tree = "cargo tree -p lupe-web -p lupe-worker --target wasm32-unknown-unknown -e normal,no-proc-macro";
    let lines = shell.command(tree).args(["--prefix", "none"]).read()?;
    Ok(lines.lines().map(|line| line.split(' ').take(2).collect::<Vec<_>>().join(" ")).collect())
}

fn licence_files(folder: &Path, licence: &str) -> Result<Vec<String>> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_uppercase();
        if ["LICEN", "COPYING", "NOTICE"].iter().any(|start| name.starts_with(start)) && entry.path().is_file() {
            files.insert(name, String::from_utf8_lossy(&fs::read(entry.path())?).replace("\r\n", "\n"));
        }
    }
    if mit_suffices(licence) && files.keys().any(|name| name.contains("MIT")) {
        files.retain(|name, _| name.contains("MIT"));
    }
    Ok(files.into_values().collect())
}

fn mit_suffices(licence: &str) -> bool {
    !licence.contains(" AND ") && licence.split([' ', '/', '(', ')']).any(|word| word == "MIT")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chooses_mit_only_where_it_is_a_whole_alternative() {
        assert!(mit_suffices("Apache-2.0 OR MIT") && mit_suffices("MIT/Apache-2.0"));
        assert!(!mit_suffices("(MIT OR Apache-2.0) AND Unicode-3.0") && !mit_suffices("MIT-0"));
    }
}
