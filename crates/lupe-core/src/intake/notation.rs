//! Recognises texts that are not JSON, so that a refusal can say what they are.

use super::{
    mistake::toml_configuration,
    problem::{Failure, Problem},
};

/// Where the lines of a table's columns meet. A frame around JSON has no columns.
const JUNCTIONS: [&str; 10] = ["┬", "┼", "┳", "╇", "╋", "╦", "╤", "-+-", "-|-", "- | -"];
const LAUNCHERS: [&str; 14] =
    ["npx", "node", "uvx", "uv", "python", "python3", "docker", "bunx", "bun", "deno", "pipx", "java", "dotnet", "go"];

pub fn not_json(text: &str) -> Option<Failure> {
    let table = || JUNCTIONS.iter().filter_map(|sign| text.find(sign)).min().map(|at| Problem::Table.at(at));
    let has_quoted_keys = text.contains("\"inputSchema\"") || text.contains("\"input_schema\"");
    let is_open = |_: &Failure| !has_quoted_keys;
    yaml(text).filter(is_open).or_else(|| table().filter(is_open)).or_else(|| other_notation(text))
}

/// An item of a list that starts with a tool's key, or a schema's key with nothing after it.
fn yaml(text: &str) -> Option<Failure> {
    let mut at = 0;
    text.split_inclusive('\n').find_map(|line| {
        let start = at;
        at += line.len();
        let line = line.trim();
        let item = line.strip_prefix("- ");
        let is_item = item.is_some_and(|item| ["name: ", "description: "].iter().any(|key| item.starts_with(key)));
        let opens_schema = matches!(item.unwrap_or(line), "inputSchema:" | "input_schema:");
        (is_item || opens_schema).then(|| Problem::Yaml.at(start))
    })
}

/// One line that is a URL, or starts with a program that starts servers.
pub fn is_address(text: &str) -> bool {
    let first = text.split(' ').next().unwrap_or_default();
    let is_url = ["http://", "https://", "localhost", "127.0.0.1"].iter().any(|start| first.starts_with(start));
    !text.contains('\n') && (is_url || LAUNCHERS.contains(&first))
}

/// How a tool's schema starts in Java, Go, escaped HTML and PowerShell, and how rich text starts.
const OTHER_NOTATIONS: [&str; 7] = [
    "inputSchema=JsonSchema[",
    "inputSchema={type=",
    "InputSchema:",
    "&quot;inputSchema",
    "@{tools=",
    "@{name=",
    "{\\rtf1",
];

fn other_notation(text: &str) -> Option<Failure> {
    OTHER_NOTATIONS.iter().find_map(|sign| text.find(sign)).map(|at| Problem::OtherNotation.at(at))
}

/// A text that is plainly of another kind, whatever braces it holds.
pub fn foreign(text: &str) -> Option<Failure> {
    let head = text[..text.floor_char_boundary(2048)].to_ascii_lowercase();
    if head.contains('\0') {
        Some(Problem::Binary.at(0))
    } else if let Some(at) = head.find("<!doctype html").or_else(|| head.find("<html")) {
        Some(Problem::WebPage.at(at))
    } else {
        toml_configuration(text)
    }
}
