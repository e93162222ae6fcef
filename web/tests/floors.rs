//! The page's modules import one way: each only from the floors below it, and no two files of a folder from each other.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

/// From the ground up. Modules of one floor do not import each other.
const FLOORS: &[&[&str]] = &[
    &["host", "browser", "transport"],
    &["language"],
    &["engine"],
    &["state"],
    &["hand_over"],
    &["widgets"],
    &["examples", "help"],
    &["inputs"],
    &["report"],
    &["app"],
    &["main"],
];

/// A path from the crate's root, such as `["report", "tabs"]`.
type Module = Vec<String>;

/// Each module below `folder`, with the paths that its code names.
fn imports(folder: &Path, parent: &[String]) -> BTreeMap<Module, Vec<Module>> {
    let mut all = BTreeMap::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let module: Module = parent.iter().cloned().chain((name != "mod").then_some(name)).collect();
        if path.is_dir() {
            all.extend(imports(&path, &module));
        } else {
            all.insert(module.clone(), paths_in(&fs::read_to_string(path).unwrap(), &module));
        }
    }
    all
}

/// Reads text, not syntax, so that paths inside `view!` count too. Comments and tests do not.
fn paths_in(source: &str, module: &[String]) -> Vec<Module> {
    let lines = source.lines().take_while(|line| *line != "mod tests {");
    let code = lines.filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join(" ");
    let starts = ["crate::", "super::"].into_iter().flat_map(|root| code.match_indices(root));
    let mut paths = Vec::new();
    for (start, _) in starts.filter(|(start, _)| !code[..*start].ends_with("::")) {
        read_tree(&code[start..], module.to_vec(), &mut paths);
    }
    paths
}

/// Reads `a::b` or `a::{b, c::d}`, and returns the text after it.
fn read_tree<'a>(text: &'a str, mut path: Module, paths: &mut Vec<Module>) -> &'a str {
    let text = text.trim_start();
    if let Some(mut rest) = text.strip_prefix('{') {
        loop {
            rest = read_tree(rest, path.clone(), paths);
            let (skipped, after) = rest.split_at(rest.find([',', '}']).expect("the braces match") + 1);
            rest = after;
            if skipped.ends_with('}') {
                return rest;
            }
        }
    }
    let (name, rest) = text.split_at(text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(text.len()));
    match name {
        "" => return rest,
        "crate" => path.clear(),
        "super" => drop(path.pop()),
        _ => path.push(name.to_owned()),
    }
    match rest.strip_prefix("::") {
        Some(rest) => read_tree(rest, path, paths),
        None => {
            paths.push(path);
            rest
        }
    }
}

/// Which module imports which of its siblings. A folder's files count for the folder.
fn between_siblings(imports: &BTreeMap<Module, Vec<Module>>) -> BTreeSet<(Module, Module)> {
    let edge = |from: &Module, to: &Module| {
        let depth = from.iter().zip(to).position(|(own, other)| own != other)?;
        Some((from[..=depth].to_vec(), to[..=depth].to_vec()))
    };
    imports.iter().flat_map(|(from, all)| all.iter().filter_map(move |to| edge(from, to))).collect()
}

/// What is left once every import that starts or ends a chain has been taken away.
fn cycles(mut edges: BTreeSet<(Module, Module)>) -> BTreeSet<(Module, Module)> {
    loop {
        let before = edges.clone();
        edges.retain(|(from, to)| before.iter().any(|e| e.1 == *from) && before.iter().any(|e| e.0 == *to));
        if edges == before {
            return edges;
        }
    }
}

fn page() -> BTreeSet<(Module, Module)> {
    between_siblings(&imports(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[]))
}

#[test]
fn no_module_imports_from_its_own_floor_or_above() {
    let floor = |name: &str| {
        FLOORS.iter().position(|floor| floor.contains(&name)).unwrap_or_else(|| panic!("give `{name}` a floor"))
    };
    let upward: Vec<_> =
        page().into_iter().filter(|(from, to)| from.len() == 1 && floor(&to[0]) >= floor(&from[0])).collect();
    assert!(upward.is_empty(), "{upward:?}");
}

#[test]
fn no_modules_import_each_other() {
    assert_eq!(cycles(page()), BTreeSet::new());
}

#[test]
fn a_cycle_is_found_through_nested_and_inline_paths() {
    let files =
        [("a", "use crate::{x::{self, y}, view::b::B,};"), ("b", "view! { <super::a::A /> }"), ("c", "super::a::f()")];
    let module = |name: &str| vec!["view".to_owned(), name.to_owned()];
    let imports = files.map(|(name, code)| (module(name), paths_in(code, &module(name)))).into();
    assert_eq!(cycles(between_siblings(&imports)), [(module("a"), module("b")), (module("b"), module("a"))].into());
}
