//! Finds names that can be taken for one another, within the catalog and across servers.
//!
//! Names meet in hash maps under keys that ignore a kind of difference, so no two are ever compared in turn.

use std::rc::Rc;

use foldhash::HashMap;

use super::typos;
use crate::{
    catalog::Tool,
    checks::{Exhibit, Findings},
    messages::{Arg, Message, is_hidden},
    poison::latin_look_alike,
    subject::{Analysis, Elsewhere, Other, Subject},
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

#[derive(Clone, Copy)]
struct Named<'a> {
    name: &'a str,
    /// A tool of the audited catalog, or else where it is.
    own: Result<Tool<'a>, Elsewhere>,
}

/// The other servers come first, so that a finding lands in the audited catalog.
fn all_tools<'a>(subject: &'a Subject, others: &'a [Rc<Other>]) -> Vec<Named<'a>> {
    let elsewhere = others.iter().enumerate().flat_map(|(server, other)| {
        let tools = other.tools.iter();
        tools.map(move |tool| Named { name: &tool.name, own: Err(Elsewhere { server, tool: Some(tool.digest) }) })
    });
    let own = subject.catalog.tools().map(|tool| Named { name: tool.name(), own: Ok(tool) });
    elsewhere.chain(own).filter(|tool| !tool.name.is_empty()).collect()
}

impl Analysis for Pairs {
    fn of(subject: &Subject) -> Self {
        let others = subject.setting.others.all();
        let tools = all_tools(subject, &others);
        let mut pairs = Vec::new();
        let (mut by_name, mut by_letters, mut by_shape) = (HashMap::default(), HashMap::default(), HashMap::default());
        for (index, tool) in tools.iter().enumerate() {
            let firsts = [
                (*by_name.entry(tool.name).or_insert(index), Likeness::Equal),
                (*by_letters.entry(letters(tool.name)).or_insert(index), Likeness::CaseOrSeparators),
                (*by_shape.entry(shape(tool.name)).or_insert(index), Likeness::LookAlike),
            ];
            let earlier = firsts.into_iter().find(|&(first, _)| first != index);
            pairs.extend(earlier.map(|(other, likeness)| Pair { tool: index, other, likeness }));
        }
        let is_audited = |index: usize| tools[index].own.is_ok();
        let described: Vec<_> = tools
            .iter()
            .map(|tool| (tool.name, tool.own.ok().and_then(Tool::description).unwrap_or_default()))
            .collect();
        for (misspelt, meant) in typos::find(&described, |name| by_letters.get(&letters(name)).copied()) {
            if by_name[tools[misspelt].name] == misspelt && shape(tools[misspelt].name) != shape(tools[meant].name) {
                let (tool, other) =
                    if is_audited(meant) && !is_audited(misspelt) { (meant, misspelt) } else { (misspelt, meant) };
                pairs.push(Pair { tool, other, likeness: Likeness::Typo });
            }
        }
        // Equal names in one catalog break the spec, and the other servers have audits of their own.
        pairs.retain(|pair| is_audited(pair.tool) && (!is_audited(pair.other) || pair.likeness != Likeness::Equal));
        Self(pairs)
    }
}

pub fn report(likeness: Likeness, subject: &Subject, findings: &mut Findings) {
    let (pairs, others) = (subject.analysis::<Pairs>(), subject.setting.others.all());
    let tools = all_tools(subject, &others);
    for pair in pairs.0.iter().filter(|pair| pair.likeness == likeness) {
        let (Named { name, own: Ok(tool) }, other) = (tools[pair.tool], tools[pair.other]) else { continue };
        let foreign = name.chars().chain(other.name.chars()).filter(|c| !c.is_ascii());
        let mut finding = findings.at(tool.name_node());
        finding
            .arg("other", Arg::code(other.name))
            .arg("server", server_of(other, &others))
            .arg("letters", Arg::list(foreign.take(4).map(|c| format!("U+{:04X}", u32::from(c)))))
            .arg("foreign", !(name.is_ascii() && other.name.is_ascii()));
        match other.own {
            Ok(own) => finding.exhibit(Message::new("names-other-tool"), Exhibit::Place(own.name_node().into())),
            Err(elsewhere) => finding.concerns(elsewhere),
        };
    }
}

fn server_of(tool: Named, others: &[Rc<Other>]) -> Message {
    let Err(Elsewhere { server, .. }) = tool.own else { return Message::new("names-in-this-catalog") };
    match &others[server].name {
        Some(name) => Message::new("names-in-named-server").arg("name", Arg::code(name)),
        None => Message::new("names-in-other-server").arg("number", server + 1),
    }
}

/// The name without case and separators. One between digits counts: `v1_1` is not `v11`.
fn letters(name: &str) -> String {
    let mut key = String::with_capacity(name.len());
    for word in name.split(|c: char| c.is_ascii() && !c.is_ascii_alphanumeric()) {
        if key.ends_with(|c: char| c.is_ascii_digit()) && word.starts_with(|c: char| c.is_ascii_digit()) {
            key.push('_');
        }
        match word.is_ascii() {
            true => key.push_str(word),
            false => key.extend(word.chars().flat_map(char::to_lowercase)),
        }
    }
    key.make_ascii_lowercase();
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
