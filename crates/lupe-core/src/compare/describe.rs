//! Puts changes into words.

use foldhash::HashSet;

use super::{Area, Change, Comparison, Concern, Delta};
use crate::{
    catalog::{Catalog, Hint, Tool},
    effects::{Effect, Effects},
    messages::{Arg, Message},
    sort::Sort,
};

/// A row names this many tools or parameters, and counts the rest.
const MOST_NAMED: usize = 4;

impl Comparison {
    /// Who changed and how. The changes are one, or those of a row.
    pub fn title(&self, changes: &[&Change]) -> Message {
        let tools = changes.chunk_by(|a, b| a.pair == b.pair).count();
        let first = changes[0];
        let Some(tool) = self.tool(first) else { return self.what(changes) };
        if let Some(Concern::Gained { effect, read_only }) = first.gravest() {
            let gained = Message::new("change-gained").arg("count", tools).arg("tool", label(tool));
            return gained.arg("readOnly", read_only).arg("can", effect.as_ability()).arg("what", self.what(changes));
        }
        match first.edit {
            Delta::HintSpeltOut if tools > 1 => Message::new("change-defaults-spelt-out").arg("count", tools),
            Delta::ToolAdded if tools > 1 => Message::new("change-tools-added").arg("count", tools),
            Delta::ToolRemoved if tools > 1 => Message::new("change-tools-removed").arg("count", tools),
            _ if tools > 1 => Message::new("change-in-tools").arg("count", tools).arg("what", self.what(changes)),
            _ => Message::new("change-in-tool").arg("tool", label(tool)).arg("what", self.what(changes)),
        }
    }

    /// The tools of a row, by name.
    pub fn tool_names(&self, changes: &[&Change]) -> Arg {
        let tools = changes.chunk_by(|a, b| a.pair == b.pair).filter_map(|changes| self.tool(changes[0]));
        Arg::list(tools.map(|tool| Arg::code(&label(tool))))
    }

    /// How, without who.
    pub fn what(&self, changes: &[&Change]) -> Message {
        let first = changes[0];
        let (count, names) =
            distinct(changes.iter().map(|change| change.path.as_str()).filter(|path| !path.is_empty()));
        let (_, keys) = distinct(changes.iter().map(|change| change.key.as_str()));
        let how = if changes.iter().all(|change| change.how() == first.how()) { first.how() } else { "changed" };
        let area = match first.area {
            Area::Output => "output",
            Area::Unused => "unused",
            _ => "input",
        };
        let message = |id| {
            let named = Message::new(id).arg("count", count).arg("names", names.clone());
            named.arg("keys", keys.clone()).arg("how", how).arg("area", area)
        };
        let at_root = changes.iter().any(|change| change.path.is_empty());
        let place = || {
            message(if count == 0 {
                "change-at-root"
            } else if at_root {
                "change-at-both"
            } else {
                "change-at-properties"
            })
        };
        let origins = [&self.approved, &self.current].map(|subject| &subject.catalog.origin);
        let both = |id, [old, new]: [Option<&str>; 2]| {
            Message::new(id).arg("old", old.unwrap_or_default()).arg("new", new.unwrap_or_default())
        };
        let is_filled = first.area == Area::FilledInput && changes.len() > 1 && first.remark.is_none();

        let what = match first.edit {
            _ if is_filled => Message::new("change-schema-filled"),
            Delta::Poison => return self.poison(changes),
            Delta::ServerName => both("change-server-name", origins.map(|origin| origin.server_name.as_deref())),
            Delta::ServerVersion => {
                both("change-server-version", origins.map(|origin| origin.server_version.as_deref()))
            }
            Delta::SameVersion => both("change-same-version", origins.map(|origin| origin.server_version.as_deref())),
            Delta::ToolRenamed => both("change-tool-renamed", [self.old_tool(first).map(Tool::name), None]),
            Delta::ToolAdded => self.new_tool_that_can(first),
            Delta::ToolRemoved => message("change-tool-removed"),
            Delta::Instructions => message("change-instructions"),
            Delta::Prompt => message("listings-prompts"),
            Delta::Resource => message("listings-resources"),
            Delta::Description => message("change-description"),
            Delta::PropertyAdded if first.breaking => message("change-required-added"),
            Delta::PropertyAdded => message("change-property-added"),
            Delta::PropertyRemoved if first.concern == Some(Concern::ParametersVanished) => message("change-vanished"),
            Delta::PropertyRemoved => message("change-property-removed"),
            Delta::NowRequired => message("change-now-required"),
            Delta::NowOptional => message("change-now-optional"),
            Delta::Keyword | Delta::Prose => message("change-keyword").arg("place", place()),
            Delta::Definition => message("change-definition"),
            Delta::HintWeakened | Delta::HintChanged => self.hint(first),
            Delta::HintSpeltOut => message("change-hint-spelt-out"),
            Delta::HintLeftOut => message("change-hint-left-out"),
            Delta::Annotation => message("change-annotation"),
            Delta::Field => message("change-field"),
            Delta::Unfinished => message("change-unfinished"),
        };
        let reason = match first.concerns().filter(|concern| !matches!(concern, Concern::Gained { .. })).min() {
            _ if is_filled => return what,
            Some(Concern::Directive) => "change-with-directive",
            Some(Concern::Address) => "change-with-address",
            Some(Concern::Invisible) => "change-with-invisible",
            Some(Concern::Outlet) => "change-with-outlet",
            Some(Concern::AcceptsMore) if first.edit != Delta::NowOptional => "change-with-more",
            _ => return what,
        };
        Message::new(reason).arg("what", what).arg("count", count)
    }

    fn new_tool_that_can(&self, change: &Change) -> Message {
        let effects = self.new_tool(change).map(|tool| self.current.analysis::<Effects>().of_tool(tool).effects());
        let mut effects = effects.unwrap_or_default();
        effects.retain(|&effect| effect != Effect::Writes);
        effects.order_by_key(|effect| effect.urgency());
        Message::new("change-tool-added")
            .arg("count", effects.len())
            .arg("can", Arg::list(effects.into_iter().map(Effect::as_ability)))
    }

    fn poison(&self, changes: &[&Change]) -> Message {
        let catalog = &self.current.catalog;
        let places: Vec<_> = changes.iter().take(100).map(|change| whereabouts(catalog, change)).collect();
        Message::new("change-poison").arg("places", distinct(places.iter().map(String::as_str)).1)
    }

    fn hint(&self, change: &Change) -> Message {
        match change.concern {
            Some(Concern::NoLongerReadOnly) => Message::new("change-no-longer-read-only"),
            Some(Concern::NowDestructive) => Message::new("change-now-destructive"),
            Some(Concern::NowOpenWorld) => Message::new("change-now-open-world"),
            Some(Concern::NowReadOnly) => Message::new("change-now-read-only"),
            _ => {
                let hint = Hint::ALL.into_iter().find(|hint| hint.key() == change.key);
                let value = hint.zip(self.new_tool(change)).and_then(|(hint, tool)| tool.hint(hint));
                let value = value.map_or("unset", |(_, value)| if value { "true" } else { "false" });
                Message::new("change-hint").arg("key", change.key.as_str()).arg("value", value)
            }
        }
    }
}

/// The route to the change within its tool, as `inputSchema/properties/to/description`.
fn whereabouts(catalog: &Catalog, change: &Change) -> String {
    let pointer = catalog.node(change.anchor).pointer();
    let skipped = if change.pair.new.is_some() { 3 } else { 1 };
    pointer.as_str().splitn(skipped + 1, '/').nth(skipped).unwrap_or("tools[]").to_owned()
}

fn label(tool: Tool) -> String {
    if tool.name().is_empty() { format!("tools[{}]", tool.index) } else { super::change::cut(tool.name()).to_owned() }
}

fn distinct<'a>(names: impl Iterator<Item = &'a str>) -> (usize, Arg) {
    let mut seen = HashSet::default();
    let names: Vec<_> = names.filter(|&name| seen.insert(name)).collect();
    let named = if names.len() > MOST_NAMED + 1 { MOST_NAMED } else { names.len() };
    (
        names.len(),
        Arg::List { shown: names[..named].iter().map(|name| Arg::code(name)).collect(), more: names.len() - named },
    )
}
