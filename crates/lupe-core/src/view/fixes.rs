//! The Fixes view.

pub use lupe_wire::view::fixes::*;

use super::{Arg, Message, Rich, Speaker};
use crate::{
    Audit,
    catalog::Tool,
    cost::Cost,
    fix::{Line, diff},
    outcome::{Fixer, Hold},
};

const MOST_DIFFS: usize = 50;

pub(crate) fn overview(audit: &Audit, speaker: &Speaker, skipped: &[FixKind]) -> Option<FixesView> {
    let fixer = Fixer::of(audit)?;
    let (catalog, cost) = (&fixer.subject.catalog, fixer.subject.analysis::<Cost>());
    let (mut saved, mut changed_tools) = (0, 0);
    for tool in catalog.tools() {
        if let edits @ [_, ..] = fixer.edits(tool, skipped).as_slice() {
            saved += cost.saving(tool, edits.iter().copied());
            changed_tools += 1;
        }
    }
    let held = [(Hold::Poisoned, "fix-held-poisoned"), (Hold::RepeatedKey, "fix-held-repeated-key")];
    let held = held.into_iter().filter_map(|(hold, id)| {
        let names = Arg::list(fixer.held(hold).map(|tool| Arg::code(tool.name())));
        let count = fixer.held(hold).count();
        (count > 0).then(|| Message::new(id).arg("count", count).arg("names", names))
    });
    let notes = held.chain(catalog.origin.incomplete.then(|| Message::new("fix-incomplete")));
    let leaks = catalog.list().descendants().any(|node| !node.credentials().is_empty());
    let notes = notes.chain(leaks.then(|| Message::new("fix-masked")));
    Some(FixesView {
        offers: FixKind::ALL.into_iter().filter_map(|kind| offer(&fixer, speaker, kind)).collect(),
        tokens_before: cost.total(),
        tokens_after: cost.total().saturating_add_signed(-saved),
        changed_tools,
        notes: notes.map(|note| speaker.rich(&note)).collect(),
    })
}

fn offer(fixer: &Fixer, speaker: &Speaker, kind: FixKind) -> Option<Offer> {
    let tally = fixer.tally(kind)?;
    let id = match kind {
        FixKind::UnusedDefinitions => "fix-unused-definitions",
        FixKind::GeneratedTitles => "fix-generated-titles",
        FixKind::Indentation => "fix-indentation",
        FixKind::Nulls => "fix-nulls",
        FixKind::EmptyProperties => "fix-empty-properties",
    };
    let tools = Message::new("fix-tools").arg("count", tally.tools);
    Some(Offer {
        kind,
        title: speaker.rich(&Message::new(id).arg("places", tally.places).arg("tools", tools)),
        why: speaker.rich(&Message::new(format!("{id}.why"))),
        places: tally.places,
        tools: tally.tools,
        saved: tally.saved,
    })
}

/// A window of the tools that change, in pasted order.
pub(crate) fn diffs(
    audit: &Audit,
    speaker: &Speaker,
    skipped: &[FixKind],
    offset: usize,
    limit: usize,
) -> Vec<ToolDiff> {
    let Some(fixer) = Fixer::of(audit) else { return Vec::new() };
    let cost = fixer.subject.analysis::<Cost>();
    let is_changed = |tool: &Tool| fixer.fixes(*tool).iter().any(|fix| !skipped.contains(&fix.kind));
    let window = fixer.subject.catalog.tools().filter(is_changed).skip(offset).take(limit.min(MOST_DIFFS));
    let diffs = window.map(|tool| {
        let (edits, tokens_before) = (fixer.edits(tool, skipped), cost.of_tool(tool));
        ToolDiff {
            tool: tool.index as u32,
            name: tool.shown_name(),
            at: tool.catalog.document().line_column(tool.name_node().span().start),
            tokens_before,
            tokens_after: (i64::from(tokens_before) - cost.saving(tool, edits.iter().copied())) as u32,
            lines: diff(tool.node(), &edits).into_iter().map(|line| shown(line, speaker)).collect(),
        }
    });
    diffs.collect()
}

fn shown(line: Line, speaker: &Speaker) -> DiffLine {
    let gap =
        |depth: usize, id, members: usize| "  ".repeat(depth) + &speaker.plain(&Message::new(id).arg("count", members));
    let (kind, text) = match line {
        Line::Same(text) => (LineKind::Same, text),
        Line::Removed(text) => (LineKind::Removed, text),
        Line::Added(text) => (LineKind::Added, text),
        Line::Unchanged { depth, members } => (LineKind::Gap, gap(depth, "fix-gap-unchanged", members)),
        Line::Dropped { depth, members } => (LineKind::Gap, gap(depth, "fix-gap-dropped", members)),
        Line::More => (LineKind::Gap, speaker.plain(&Message::new("fix-gap-more"))),
    };
    DiffLine { kind, text: Rich::text(&text) }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::{Language, audit, checks::testing::Sample};

    fn sample() -> Audit {
        let parameters = json!({"a": {"title": "A", "type": "number"}, "b": {}, "c": {}, "d": {}, "e": {}});
        let schema = json!({"$defs": {"x": {"type": "null"}}, "properties": parameters});
        let tools = json!([
            {"name": "add", "description": "Adds.\n    Twice.\n    ", "inputSchema": schema},
            {"name": "tidy", "inputSchema": {"type": "object", "properties": {}}},
            {"name": "ping", "title": null, "inputSchema": {"type": "object"}},
        ]);
        audit(&tools.into_request())
    }

    #[test]
    fn offers_each_kind_and_counts_only_the_chosen() {
        for language in Language::ALL {
            let view = overview(&sample(), &Speaker::of(language), &FixKind::ALL[1..]).unwrap();
            assert_eq!(view.offers.iter().map(|offer| offer.kind).collect::<Vec<_>>(), FixKind::ALL);
            assert_eq!((view.changed_tools, view.tokens_before - view.tokens_after), (1, view.offers[0].saved as u64));
        }
    }

    #[test]
    fn shows_a_window_of_diffs() {
        let lines = |offset| {
            let diffs = diffs(&sample(), &Speaker::of(Language::English), &[], offset, 1);
            let sign = |line: &DiffLine| [' ', '-', '+', '~'][line.kind as usize];
            diffs[0].lines.iter().map(|line| format!("\n{}{}", sign(line), line.text)).collect::<String>()
        };
        let add = r#"
 {
-  "description": "Adds.\n    Twice.\n    ",
+  "description": "Adds.\nTwice.",
   "inputSchema": {
-    "$defs": {
-      "x": {"type":"null"}
-    },
     "properties": {
       "a": {
-        "title": "A",
         "type": "number"
       },
~      4 unchanged entries
     }
   },
   "name": "add"
 }"#;
        assert_eq!(lines(0), add);
        assert!(lines(1).contains("\n+    \"properties\": {}\n   },\n   \"name\": \"ping\",\n-  \"title\": null"));
    }

    #[test]
    fn bounds_the_diff_of_a_huge_tool() {
        let titled = |i| (format!("p{i}"), json!({"title": format!("P{i}"), "description": "é".repeat(300)}));
        let parameters: serde_json::Map<_, _> = (0..100).map(titled).collect();
        let audit = audit(&json!({"name": "a", "inputSchema": {"properties": parameters}}).into_request());
        let lines = diffs(&audit, &Speaker::of(Language::German), &[], 0, 1).remove(0).lines;
        assert_eq!((lines.len(), lines[199].kind), (200, LineKind::Gap));
        assert!(lines.iter().all(|line| line.text.to_string().len() < 150));
    }
}
