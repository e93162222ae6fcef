//! Gathers changes into rows, so that a release of a hundred tools can be read in a minute.

use std::{cmp::Reverse, hash::Hash};

use foldhash::HashMap;
use sha2::{Digest, Sha256};

use super::{Area, Change, Comparison, Concern, Delta, diff};
use crate::{
    approval::Permission,
    compare::{Rank, Section},
    json::Node,
    sort::Sort,
};

const MOST_OF_A_SORT: usize = 5;

#[derive(Debug)]
pub struct Group {
    pub section: Section,
    /// Indexes into [`Comparison::changes`], ascending, so those of one tool stand together.
    pub members: Vec<usize>,
    pub tools: usize,
    /// One of the tools is allowed by the approval.
    pub allowed: bool,
}

pub fn group(comparison: &Comparison) -> Vec<Group> {
    let changes = &comparison.changes;
    let tools = |members: &[usize]| members.chunk_by(|&a, &b| changes[a].pair == changes[b].pair).count();
    let shown = (0..changes.len()).filter(|&at| !changes[at].shown_by_alarm);

    let (mut rows, rest): (Vec<_>, Vec<_>) =
        gather(shown, |at| across_tools(comparison, at)).into_iter().partition(|members| tools(members) > 1);
    let mut rest: Vec<usize> = rest.concat();
    rest.order();
    rows.extend(gather(rest, |at| within_tool(&changes[at], at)));

    let rows = condense(changes, rows);

    let is_allowed = |&at: &usize| {
        let decision = || comparison.approval.as_ref()?.decision(comparison.old_tool(&changes[at])?.name());
        decision().is_some_and(|decision| decision.verdict == Some(Permission::Allow))
    };
    let new = |members: Vec<usize>| Group {
        section: members.iter().map(|&at| section(&changes[at])).min().unwrap_or(Section::Ordinary),
        tools: tools(&members),
        allowed: members.iter().any(is_allowed),
        members,
    };
    let mut groups: Vec<_> = rows.into_iter().map(new).collect();
    groups.order_by_key(|group| {
        let first = &changes[group.members[0]];
        let concern = group.members.iter().filter_map(|&at| changes[at].gravest()).min();
        (group.section, !group.allowed, concern, !first.breaking, first.edit, Reverse(group.tools), group.members[0])
    });
    groups
}

/// Joins the rows of one sort where there are many, such as forty reworded descriptions or sixty new tools.
///
/// An alarm, a new deleter and a sentence that someone should read always keep a row of their own.
fn condense(changes: &[Change], rows: Vec<Vec<usize>>) -> Vec<Vec<usize>> {
    let first = |row: usize| &changes[rows[row][0]];
    let can_wait = |concern| matches!(concern, Concern::NewTool | Concern::Outlet | Concern::AcceptsMore);
    let sorts = gather(0..rows.len(), |row| {
        let apart = !rows[row].iter().flat_map(|&at| changes[at].concerns()).all(can_wait)
            || matches!(first(row).edit, Delta::ToolRenamed | Delta::HintChanged);
        (Likeness::of(first(row)), apart.then_some(row))
    });
    let mut condensed = Vec::new();
    for sort in sorts {
        let alike = sort.iter().map(|&row| rows[row].clone());
        if sort.len() > MOST_OF_A_SORT {
            let mut members: Vec<_> = alike.flatten().collect();
            members.order();
            condensed.push(members);
        } else {
            condensed.extend(alike);
        }
    }
    condensed
}

fn section(change: &Change) -> Section {
    match change.rank() {
        Rank::Alarm => Section::Alarm,
        Rank::Review => Section::Review,
        Rank::Ordinary if change.cosmetic => Section::Cosmetic,
        Rank::Ordinary => Section::Ordinary,
    }
}

fn gather<K: Hash + Eq>(indexes: impl IntoIterator<Item = usize>, key: impl Fn(usize) -> K) -> Vec<Vec<usize>> {
    let (mut places, mut groups) = (HashMap::default(), Vec::<Vec<usize>>::new());
    for at in indexes {
        let place = *places.entry(key(at)).or_insert(groups.len());
        groups.resize_with(groups.len().max(place + 1), Vec::new);
        groups[place].push(at);
    }
    groups
}

/// What changes must share to stand in one row.
#[derive(PartialEq, Eq, Hash, Default)]
struct Likeness {
    edit: Option<(Delta, Area)>,
    concerns: [Option<Concern>; 2],
    breaking: bool,
    cosmetic: bool,
}

impl Likeness {
    fn of(change: &Change) -> Self {
        let concerns = [change.concern, change.remark.as_ref().map(|remark| remark.concern)];
        Self { edit: Some((change.edit, change.area)), concerns, breaking: change.breaking, cosmetic: change.cosmetic }
    }
}

fn across_tools(comparison: &Comparison, at: usize) -> (Likeness, [u8; 32]) {
    let change = &comparison.changes[at];
    let (before, after) = (comparison.before(change), comparison.after(change));
    let how = || [change.key.as_str(), change.how()];
    let own = at.to_string();
    let parts = match change.edit {
        Delta::PropertyAdded if change.area != Area::FilledInput => [change.path.as_str(), ""],
        _ if let Some(remark) = &change.remark => [remark.sentence.as_str(), ""],
        // The first parameters of a schema that was empty, and all that came with them.
        _ if change.area == Area::FilledInput && change.edit != Delta::Unfinished => return Default::default(),
        Delta::ToolAdded | Delta::ToolRenamed => [own.as_str(), ""],
        Delta::ToolRemoved | Delta::HintSpeltOut | Delta::HintLeftOut | Delta::Unfinished => ["", ""],
        _ if change.cosmetic => ["", ""],
        Delta::HintChanged => {
            [change.key.as_str(), if after.and_then(Node::as_bool) == Some(true) { "true" } else { "" }]
        }
        Delta::HintWeakened => ["", ""],
        Delta::PropertyRemoved | Delta::NowRequired | Delta::NowOptional => [change.path.as_str(), ""],
        Delta::Description | Delta::Prose => match [before, after].map(|value| value.and_then(Node::as_str)) {
            [Some(old), Some(new)] if change.key != "title" => diff::middles(old, new),
            _ => how(),
        },
        _ => how(),
    };
    let mut hash = Sha256::new();
    parts
        .iter()
        .for_each(|part| [&part.len().to_le_bytes(), part.as_bytes()].iter().for_each(|bytes| hash.update(bytes)));
    (Likeness::of(change), hash.finalize().into())
}

fn within_tool(change: &Change, at: usize) -> impl Hash + Eq + use<> {
    let filled = change.area == Area::FilledInput && change.remark.is_none() && change.edit != Delta::Unfinished;
    let mut likeness = if filled { Likeness::default() } else { Likeness::of(change) };
    if change.edit == Delta::Poison {
        likeness.edit = None;
    }
    (change.pair, likeness, (change.edit == Delta::HintChanged).then_some(at))
}
