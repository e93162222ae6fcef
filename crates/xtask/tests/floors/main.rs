//! The core and the page import one way. docs/architecture.md says what each floor is for.

mod imports;

use std::{collections::BTreeSet, path::Path};

use imports::{Module, between_siblings, cycles};

/// From the ground up. A module imports from the floors below it, and from its own where that makes no cycle.
type Floors = &'static [&'static [&'static str]];

const CORE: Floors = &[
    &["sort", "json", "messages", "tokens", "request", "refusal"],
    &["intake", "catalog", "words", "subject"],
    &["finding"],
    &["poison", "effects", "cost", "fix", "clients", "registry", "approval", "compare"],
    &["checks"],
    &["audit"],
    &["outcome"],
    &["report", "export", "view"],
    &["session"],
];

const PAGE: Floors = &[
    &["host", "browser", "transport"],
    &["language", "screen", "toast"],
    &["engine"],
    &["state"],
    &["hand_over"],
    &["widgets"],
    &["examples", "howto", "help"],
    &["inputs"],
    &["report"],
    &["address", "work", "frame"],
    &["app"],
    &["main"],
];

fn edges(source_folder: &str) -> BTreeSet<(Module, Module)> {
    between_siblings(&imports::of_crate(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(source_folder)))
}

/// The imports between the modules at the top of a crate.
fn top(source_folder: &str) -> BTreeSet<(Module, Module)> {
    let edges: BTreeSet<_> = edges(source_folder).into_iter().filter(|(from, _)| from.len() == 1).collect();
    assert!(edges.len() > 10, "the imports of {source_folder} were not found");
    edges
}

fn upward(floors: Floors, edges: BTreeSet<(Module, Module)>) -> Vec<(Module, Module)> {
    let floor = |name: &str| {
        floors.iter().position(|floor| floor.contains(&name)).unwrap_or_else(|| panic!("give `{name}` a floor"))
    };
    edges.into_iter().filter(|(from, to)| floor(&to[0]) > floor(&from[0])).collect()
}

#[test]
fn the_core_imports_downward() {
    let edges = top("crates/lupe-core/src");
    assert_eq!(upward(CORE, edges.clone()), []);
    assert_eq!(cycles(edges), BTreeSet::new());
}

#[test]
fn exports_and_views_do_not_call_each_other() {
    let is_output = |module: &Module| ["export", "view"].contains(&module[0].as_str());
    assert_eq!(top("crates/lupe-core/src").iter().find(|(from, to)| is_output(from) && is_output(to)), None);
}

#[test]
fn the_page_imports_downward_and_has_no_cycle_in_any_folder() {
    assert_eq!(upward(PAGE, top("web/src")), []);
    assert_eq!(cycles(edges("web/src")), BTreeSet::new());
}

#[test]
fn an_upward_import_is_found() {
    let edge = |from: &str, to: &str| (vec![from.to_owned()], vec![to.to_owned()]);
    assert_eq!(upward(CORE, [edge("poison", "checks"), edge("checks", "poison")].into()), [edge("poison", "checks")]);
}
