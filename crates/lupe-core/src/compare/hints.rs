//! Compares annotations by what a client concludes from them.

use super::{
    Change, Concern, Delta, Pair,
    tool::{fields, present},
};
use crate::{
    catalog::{Hint, Tool},
    json::{Node, canonical::same},
};

pub fn compare(old: Tool, new: Tool, pair: Pair, changes: &mut Vec<Change>) {
    let [before, after] = [old, new].map(|tool| tool.field("annotations"));
    let anchor = after.unwrap_or(new.name_node());
    let of_hint = |edit, hint: Hint| {
        let [before, after] = present([before, after].map(|annotations| annotations?.get(hint.key())));
        Change::new(edit, pair, anchor).values(hint.key(), before, after)
    };
    let became = |hint, value| old.effective(hint) != value && new.effective(hint) == value;

    // A tool that stops being read-only also becomes destructive by default. That is one alarm, not two.
    let alarm = match became(Hint::ReadOnly, false) {
        true => Some((Hint::ReadOnly, Concern::NoLongerReadOnly)),
        false => became(Hint::Destructive, true).then_some((Hint::Destructive, Concern::NowDestructive)),
    };
    let opened = became(Hint::OpenWorld, true).then_some((Hint::OpenWorld, Concern::NowOpenWorld));
    let weakened: Vec<_> = alarm.into_iter().chain(opened).collect();
    changes.extend(weakened.iter().map(|&(hint, concern)| of_hint(Delta::HintWeakened, hint).because(concern)));
    let claims_read_only = became(Hint::ReadOnly, true);
    if claims_read_only {
        changes.push(of_hint(Delta::HintChanged, Hint::ReadOnly).because(Concern::NowReadOnly));
    }

    if [before, after].iter().flatten().any(|annotations| !annotations.is_object()) {
        changes.push(Change::new(Delta::Annotation, pair, anchor).values("annotations", before, after));
        return;
    }
    for ((key, repeat), values) in fields(before, after) {
        let [before, after] = present(values);
        if same(before, after) {
            continue;
        }
        let edit = match Hint::ALL.into_iter().find(|hint| hint.key() == key && repeat == 0) {
            None => Delta::Annotation,
            // A weakening is shown with all four hints, before and after, and covers what it brings with it.
            Some(_) if !weakened.is_empty() => continue,
            Some(hint) if claims_read_only && hint != Hint::OpenWorld => continue,
            Some(hint) => {
                let needless = |value: Node, tool: Tool| {
                    value.as_bool() == Some(hint.default_value())
                        || value.as_bool() == Some(tool.effective(hint)) && old.effective(hint) == new.effective(hint)
                };
                match (before, after) {
                    (None, Some(value)) if needless(value, new) => Delta::HintSpeltOut,
                    (Some(value), None) if needless(value, old) => Delta::HintLeftOut,
                    _ => Delta::HintChanged,
                }
            }
        };
        changes.push(Change::new(edit, pair, anchor).values(key, before, after));
    }
}
