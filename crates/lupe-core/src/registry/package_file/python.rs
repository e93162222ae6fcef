//! `pyproject.toml`, with its metadata in `[project]`, in `[tool.poetry]` or in both.

use super::{Ecosystem, Readme, Release, Setting, Value};
use crate::{finding::Place, json::Node};

pub fn release(root: Node<'_>) -> Option<Release<'_>> {
    let (project, tools) = (root.get("project").filter(|table| table.is_object()), root.get("tool"));
    let poetry = tools.and_then(|tools| tools.get("poetry")).filter(|table| table.is_object());
    if poetry.and_then(|poetry| poetry.get("package-mode")?.as_bool()) == Some(false) {
        return None;
    }
    let table = project.or(poetry)?;
    let setting = |key| match Setting::of(table, key) {
        Setting::Missing(_) if let Some(node) = poetry.and_then(|poetry| poetry.get(key)) => Setting::Written(node),
        setting => setting,
    };
    let is_dynamic = |key| table.get("dynamic").is_some_and(|keys| keys.items().any(|own| own.as_str() == Some(key)));

    let is_built = is_dynamic("version") || tools.is_some_and(|tools| tools.members().any(is_versioning_plugin));
    let version = if is_built { Setting::Elsewhere } else { setting("version") };
    let readme = match setting("readme") {
        Setting::Written(node) => readme(node),
        _ if is_dynamic("readme") => Readme::Unknown,
        _ => Readme::Absent(Place::missing(table, "readme")),
    };
    Some(Release::new(Ecosystem::Python, setting("name"), version, readme))
}

/// Poetry's plugins, such as `poetry-dynamic-versioning`, override a version that is written in the file.
fn is_versioning_plugin((name, settings): (&str, Node)) -> bool {
    let is_off = settings.get("enable").and_then(Node::as_bool) == Some(false);
    name.starts_with("poetry") && name.contains("version") && !is_off
}

fn readme(node: Node<'_>) -> Readme<'_> {
    if let Some(node) = node.get("text")
        && let Some(text) = node.as_str()
    {
        return Readme::Inline(Value { node, text });
    }
    let files: Vec<_> = node.items().chain([node.get("file").unwrap_or(node)]).filter_map(Node::as_str).collect();
    if files.iter().all(|file| file.is_empty()) { Readme::Absent(node.into()) } else { Readme::Files(files) }
}

/// PyPI compares names in lower case, with each run of `-`, `_` and `.` as one `-`.
pub fn normalised(name: &str) -> String {
    let mut letters: Vec<_> =
        name.chars().map(|c| if "_.".contains(c) { '-' } else { c.to_ascii_lowercase() }).collect();
    letters.dedup_by(|a, b| (*a, *b) == ('-', '-'));
    letters.into_iter().collect()
}
