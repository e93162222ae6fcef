//! Reads from a crate's sources which of its modules import which.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

/// A path from the crate's root, such as `["report", "tabs"]`.
pub type Module = Vec<String>;

/// Each module of the crate in `folder`, with the paths that its code names. A name that `lib.rs` re-exports counts
/// for the module that it comes from.
pub fn of_crate(folder: &Path) -> BTreeMap<Module, Vec<Module>> {
    let mut exported = Vec::new();
    for tree in fs::read_to_string(folder.join("lib.rs")).unwrap_or_default().split("pub use ").skip(1) {
        read_tree(tree, Vec::new(), &mut exported);
    }
    let mut all = below(folder, &[]);
    for path in all.values_mut().flatten().filter(|path| !path.is_empty()) {
        if let Some(source) = exported.iter().find(|source| source.last() == path.first()) {
            path.clone_from(source);
        }
    }
    all
}

fn below(folder: &Path, parent: &[String]) -> BTreeMap<Module, Vec<Module>> {
    let declaring = [folder.join("mod.rs"), folder.with_extension("rs"), folder.join("lib.rs")];
    let declarations: String = declaring.iter().filter_map(|file| fs::read_to_string(file).ok()).collect();
    let is_for_tests = |name: &str| {
        ["mod", "pub mod"].iter().any(|item| declarations.contains(&format!("#[cfg(test)]\n{item} {name};")))
    };
    let mut all = BTreeMap::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let module: Module = parent.iter().cloned().chain((name != "mod").then(|| name.to_owned())).collect();
        if is_for_tests(name) {
            continue;
        } else if path.is_dir() {
            all.extend(below(&path, &module));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            all.insert(module.clone(), paths_in(&fs::read_to_string(&path).unwrap(), &module));
        }
    }
    all
}

/// Reads text, not syntax, so that paths inside `view!` count too. Comments and tests do not.
fn paths_in(source: &str, module: &[String]) -> Vec<Module> {
    // Test code stands last in a file; what is declared for tests at its top takes one line.
    let is_declaration = |at: usize| source[at..].lines().nth(1).is_some_and(|line| line.ends_with(';'));
    let tests = source.match_indices("\n#[cfg(test)]").map(|(at, _)| at + 1).find(|&at| !is_declaration(at));
    let lines = source[..tests.unwrap_or(source.len())].lines();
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
pub fn between_siblings(imports: &BTreeMap<Module, Vec<Module>>) -> BTreeSet<(Module, Module)> {
    let edge = |from: &Module, to: &Module| {
        let depth = from.iter().zip(to).position(|(own, other)| own != other)?;
        Some((from[..=depth].to_vec(), to[..=depth].to_vec()))
    };
    imports.iter().flat_map(|(from, all)| all.iter().filter_map(move |to| edge(from, to))).collect()
}

/// What is left once every import that starts or ends a chain has been taken away.
pub fn cycles(mut edges: BTreeSet<(Module, Module)>) -> BTreeSet<(Module, Module)> {
    loop {
        let before = edges.clone();
        edges.retain(|(from, to)| before.iter().any(|e| e.1 == *from) && before.iter().any(|e| e.0 == *to));
        if edges == before {
            return edges;
        }
    }
}

#[test]
fn a_cycle_is_found_through_nested_and_inline_paths() {
    let files =
        [("a", "use crate::{x::{self, y}, view::b::B,};"), ("b", "view! { <super::a::A /> }"), ("c", "super::a::f()")];
    let module = |name: &str| vec!["view".to_owned(), name.to_owned()];
    let imports = files.map(|(name, code)| (module(name), paths_in(code, &module(name)))).into();
    assert_eq!(cycles(between_siblings(&imports)), [(module("a"), module("b")), (module("b"), module("a"))].into());
}
