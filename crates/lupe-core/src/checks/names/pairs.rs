//! Finds names that can be taken for one another, within the catalog and across servers.
//!
//! Names meet in hash maps under keys that ignore a kind of difference, so no two are ever compared in turn.

use foldhash::HashMap;

use super::typos;
use crate::{
    Input,
    catalog::{Catalog, Tool},
    checks::{Exhibit, Findings},
    messages::{Arg, Message, is_hidden},
    poison::latin_look_alike,
    subject::{Analysis, Subject},
};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Likeness {
    Equal,
    CaseOrSeparators,
    LookAlike,
    Typo,
}

/// Indexes into [`all_tools`]: the tool to report, and the one that it resembles.
struct Pair {
    tool: usize,
    other: usize,
    likeness: Likeness,
}

struct Pairs(Vec<Pair>);

/// The other servers come first, so that a finding lands in the audited catalog.
fn all_tools(subject: &Subject) -> Vec<Tool<'_>> {
    let catalogs = subject.setting.others.iter().chain([&subject.catalog]);
    catalogs.flat_map(Catalog::tools).filter(|tool| !tool.name().is_empty()).collect()
}

impl Analysis for Pairs {
    fn of(subject: &Subject) -> Self {
        let tools = all_tools(subject);
        let mut pairs = Vec::new();
        let (mut by_name, mut by_letters, mut by_shape) = (HashMap::default(), HashMap::default(), HashMap::default());
        for (index, tool) in tools.iter().enumerate() {
            let firsts = [
                (*by_name.entry(tool.name()).or_insert(index), Likeness::Equal),
                (*by_letters.entry(letters(tool.name())).or_insert(index), Likeness::CaseOrSeparators),
                (*by_shape.entry(shape(tool.name())).or_insert(index), Likeness::LookAlike),
            ];
            let earlier = firsts.into_iter().find(|&(first, _)| first != index);
            pairs.extend(earlier.map(|(other, likeness)| Pair { tool: index, other, likeness }));
        }
        let is_audited = |index: usize| std::ptr::eq(tools[index].catalog, &subject.catalog);
        for (misspelt, meant) in typos::find(&tools, |name| by_letters.get(&letters(name)).copied()) {
            if by_name[tools[misspelt].name()] == misspelt
                && shape(tools[misspelt].name()) != shape(tools[meant].name())
            {
                let (tool, other) =
                    if is_audited(meant) && !is_audited(misspelt) { (meant, misspelt) } else { (misspelt, meant) };
                pairs.push(Pair { tool, other, likeness: Likeness::Typo });
            }
        }
        // Equal names in one catalog break the spec, and another server's own affairs are not under audit.
        pairs.retain(|pair| {
            !std::ptr::eq(tools[pair.tool].catalog, tools[pair.other].catalog)
                || (is_audited(pair.tool) && pair.likeness != Likeness::Equal)
        });
        Self(pairs)
    }
}

pub fn report(likeness: Likeness, subject: &Subject, findings: &mut Findings) {
    let pairs = subject.analysis::<Pairs>();
    let tools = all_tools(subject);
    for pair in pairs.0.iter().filter(|pair| pair.likeness == likeness) {
        let (tool, other) = (tools[pair.tool], tools[pair.other]);
        findings
            .at(tool.name_node())
            .arg("other", Arg::code(other.name()))
            .arg("server", server_of(other.catalog))
            .arg(
                "letters",
                Arg::list(
                    tool.name()
                        .chars()
                        .chain(other.name().chars())
                        .filter(|c| !c.is_ascii())
                        .take(4)
                        .map(|c| format!("U+{:04X}", u32::from(c))),
                ),
            )
            .arg("foreign", !(tool.name().is_ascii() && other.name().is_ascii()))
            .exhibit(Message::new("names-other-tool"), Exhibit::Place(other.name_node().into()));
    }
}

fn server_of(catalog: &Catalog) -> Message {
    match (catalog.document().input(), &catalog.origin.server_name) {
        (Input::Other(_), Some(name)) => Message::new("names-in-named-server").arg("name", Arg::code(name)),
        (Input::Other(index), None) => Message::new("names-in-other-server").arg("number", index + 1),
        _ => Message::new("names-in-this-catalog"),
    }
}

/// The name without case and separators. One between digits counts: `v1_1` is not `v11`.
fn letters(name: &str) -> String {
    let mut key = String::with_capacity(name.len());
    for word in name.split(|c: char| c.is_ascii() && !c.is_ascii_alphanumeric()) {
        if key.ends_with(|c: char| c.is_ascii_digit()) && word.starts_with(|c: char| c.is_ascii_digit()) {
            key.push('_');
        }
        key.extend(word.chars().flat_map(char::to_lowercase));
    }
    key
}

/// The name as the eye takes it in.
fn shape(name: &str) -> String {
    let mut plain = String::with_capacity(name.len());
    for c in name.chars() {
        match c {
            _ if c.is_ascii() => plain.push(c),
            '\u{ff01}'..='\u{ff5e}' => plain.extend(char::from_u32(u32::from(c) - 0xfee0)),
            '\u{2010}'..='\u{2015}' | '\u{2212}' => plain.push('-'),
            '\u{300}'..='\u{36f}' => {}
            _ if is_hidden(c) => {}
            _ => plain.push(latin_look_alike(c).unwrap_or(c)),
        }
    }
    letters(&plain.replace(['I', '|'], "l")).replace('1', "l").replace('0', "o").replace("rn", "m").replace("vv", "w")
}
