//! What a row opens to.

use std::borrow::Cow;

use foldhash::HashSet;

use super::{Contrast, Detail, Diff, Part, head::tokens, opening};
use crate::{
    Audit,
    catalog::{Hint, Subschema, Tool},
    compare::{
        Area, Change, Comparison, Delta,
        diff::{Room, diff},
        outline,
    },
    cost::Cost,
    finding::{Part as PlacePart, Place},
    json::{
        Node, Writer,
        canonical::{Order, canonical, canonical_pretty},
    },
    messages::{Message, Rich, Speaker, Style},
    sort::Sort,
};

const MOST_PARTS: usize = 50;
const MOST_DIFFS: usize = 50;
const MOST_PARAMETERS: usize = 60;
/// The text of all diffs of one part, in bytes.
const MOST_TEXT: usize = 40_000;
/// Indenting multiplies the size of a deeply nested value.
const MOST_NODES_INDENTED: usize = 20_000;

pub(crate) fn detail(audit: &Audit, speaker: &Speaker, id: usize, offset: usize, limit: usize) -> Option<Detail> {
    let comparison = audit.scope.comparison.as_ref()?;
    let group = comparison.groups().get(id)?;
    let changes: Vec<_> = group.members.iter().map(|&at| &comparison.changes[at]).collect();
    let concern = changes.iter().filter_map(|change| change.gravest()).min();
    let parts = changes.chunk_by(|a, b| a.pair == b.pair).skip(offset).take(limit.min(MOST_PARTS));
    Some(Detail {
        why: concern.map(|concern| speaker.rich(&concern.rule().message("why"))),
        total: group.tools,
        parts: parts.map(|changes| part(audit, comparison, speaker, changes)).collect(),
    })
}

pub(crate) fn part(audit: &Audit, comparison: &Comparison, speaker: &Speaker, changes: &[&Change]) -> Part {
    let first = changes[0];
    let tools = [comparison.old_tool(first), comparison.new_tool(first)];
    let shown = changes.len().min(MOST_DIFFS);
    let room = Room { context: 300, total: MOST_TEXT / shown, pieces: 6_000 / shown.isqrt() };
    let site = |place: Place| {
        let site = audit.site(&place);
        (site.input(), site.line_column())
    };
    let mut complete = shown == changes.len();
    let diffs = changes[..shown].iter().map(|&change| {
        let [old, new] = sides(comparison, change);
        let (text, whole) = diff(&old, &new, room);
        complete &= whole;
        let place =
            change.remark.as_ref().map_or_else(|| comparison.place(change).into(), |remark| remark.place.clone());
        Diff {
            title: speaker.rich(&comparison.what(&[change])),
            text,
            approved_at: comparison.before(change).map(|node| site(node.into())),
            current_at: (change.edit != Delta::ToolRemoved).then(|| site(place)),
        }
    });
    let diffs = diffs.collect();

    let mut parameters = parameters(comparison, speaker, first, tools);
    complete &= parameters.len() <= MOST_PARAMETERS;
    parameters.truncate(MOST_PARAMETERS);
    let subjects = [&comparison.approved, &comparison.current];
    let cost = |side: usize| tools[side].map_or(0, |tool| subjects[side].analysis::<Cost>().of_tool(tool).into());
    let tool = comparison.tool(first);
    let counts = match tool {
        Some(_) => Some((cost(0), cost(1))),
        None if first.key == "instructions" => {
            let count =
                |text: Option<Node>| text.and_then(Node::as_str).map_or(0, |text| crate::tokens::count(text).into());
            Some((count(comparison.before(first)), count(comparison.after(first))))
        }
        None => None,
    };
    Part {
        tool: tool.map(|tool| opening(tool.name())),
        diffs,
        parameters,
        hints: hints(speaker, tools),
        tokens: counts.map(|(old, new)| speaker.rich(&tokens(old, new))),
        left_out: (!complete).then(|| speaker.rich(&Message::new("changes-left-out"))),
    }
}

/// The two texts to set against each other.
pub(super) fn sides<'a>(comparison: &'a Comparison, change: &Change) -> [Cow<'a, str>; 2] {
    let values = [comparison.before(change), comparison.after(change)];
    let is_key = change.edit == Delta::Poison && change.remark.as_ref().is_some_and(|r| r.place.part == PlacePart::Key);
    if is_key {
        return ["".into(), values[1].and_then(Node::key).unwrap_or_default().into()];
    }
    let both = values.iter().all(Option::is_some);
    let prose = values.iter().flatten().all(|value| value.as_str().is_some());
    if let ([Some(old), Some(new)], "enum" | "required") = (values, change.key.as_str())
        && old.is_array()
        && new.is_array()
    {
        return sets(old, new).map(Cow::Owned);
    }
    let texts = values.map(|value| match value {
        None => Cow::Borrowed(""),
        Some(value) if prose => value.sealed_str().unwrap_or_default(),
        Some(value) if value.descendants().nth(MOST_NODES_INDENTED).is_some() => canonical(value, Order::Kept).into(),
        Some(value) if both => canonical_pretty(value, Order::Kept).into(),
        Some(value) => value.to_pretty().into(),
    });
    let [old, new] = texts;
    match referred(comparison, change) {
        Some(target) => [old, format!("{new}\n{target}").into()],
        None => [old, new],
    }
}

/// The shared items first, so that the diff is only those that came and went.
fn sets(old: Node, new: Node) -> [String; 2] {
    let lists = [old, new].map(|list| list.items().map(|item| canonical(item, Order::Kept)).collect::<Vec<_>>());
    let members = lists.each_ref().map(|items| items.iter().collect::<HashSet<_>>());
    [0, 1].map(|side| {
        let (mut shared, own): (Vec<_>, Vec<_>) = lists[side].iter().partition(|item| members[1 - side].contains(item));
        shared.order();
        shared.into_iter().chain(own).map(String::as_str).collect::<Vec<_>>().join(", ")
    })
}

/// What a new parameter's `$ref` names, without which its diff would say nothing.
fn referred(comparison: &Comparison, change: &Change) -> Option<String> {
    let tool = comparison.new_tool(change).filter(|_| change.edit == Delta::PropertyAdded)?;
    let root = if change.area == Area::Output { tool.output_schema() } else { tool.input_schema() }?;
    let reference = comparison.after(change)?.descendants().take(50).find_map(|node| node.get_str("$ref"))?;
    let mut writer = Writer::pretty().masked().stop_after(MOST_TEXT);
    writer.key(reference).node(Subschema::resolve(root, reference)?);
    Some(writer.finish())
}

fn parameters(comparison: &Comparison, speaker: &Speaker, change: &Change, tools: [Option<Tool>; 2]) -> Vec<Contrast> {
    let of_tool = comparison.changes.iter().filter(|other| other.pair == change.pair && other.area == Area::Input);
    let touched: HashSet<_> = of_tool.filter_map(|other| other.path.split(['.', '[']).next()).collect();
    let schemas = tools.map(|tool| tool?.input_schema());
    let required = schemas.map(|schema| {
        let names = schema.and_then(|schema| schema.get("required")).into_iter().flat_map(Node::items);
        names.filter_map(Node::as_str).collect::<HashSet<_>>()
    });
    let schema = |side: usize, name| schemas[side]?.get("properties")?.get(name);
    let is_changed = |name| touched.contains(name) || schema(0, name).is_some() != schema(1, name).is_some();
    let cell = |side: usize, name| {
        let mut rich = Rich::default();
        rich.push(&outline(schemas[side]?, schema(side, name)?), Style::Code);
        if required[side].contains(name) {
            rich.push(&format!(", {}", speaker.plain(&Message::new("changes-required"))), Style::Plain);
        }
        Some(rich)
    };

    let mut seen = HashSet::default();
    let all = tools.into_iter().rev().flatten().flat_map(Tool::parameters).map(|(name, _)| name);
    let mut names: Vec<_> = all.filter(|&name| seen.insert(name)).collect();
    names.order_by_key(|&name| !is_changed(name));
    let contrast =
        |name| Contrast { name: opening(name), before: cell(0, name), after: cell(1, name), changed: is_changed(name) };
    names.into_iter().take(MOST_PARAMETERS + 1).map(contrast).collect()
}

fn hints(speaker: &Speaker, tools: [Option<Tool>; 2]) -> Vec<Contrast> {
    let is_written = |hint| tools.iter().flatten().any(|tool| tool.hint(hint).is_some());
    if !Hint::ALL.into_iter().any(is_written) {
        return Vec::new();
    }
    let contrast = |hint: Hint| {
        let [before, after] = tools.map(|tool| {
            let (tool, id) = (tool?, "changes-hint-value");
            let source = match tool.hint(hint) {
                Some((_, written)) if written == tool.effective(hint) => "written",
                Some(_) => "overruled",
                None if tool.effective(hint) == hint.default_value() => "default",
                None => "implied",
            };
            Some(speaker.rich(&Message::new(id).arg("value", tool.effective(hint)).arg("source", source)))
        });
        Contrast { name: Rich::text(hint.key()), changed: before != after, before, after }
    };
    Hint::ALL.map(contrast).into()
}
