//! Marks the changes by which a tool gains an effect, or loses all its parameters.

use super::{Area, Change, Concern, Delta, Pair};
use crate::{
    catalog::{Hint, Tool},
    effects::{Effect, Effects, Sign, Source},
    sort::Sort,
    subject::Subject,
};

/// `changes` are those of the one pair.
pub fn mark(approved: &Subject, current: &Subject, pair: Pair, changes: &mut [Change]) {
    let (Some(old), Some(new)) = (pair.old, pair.new) else { return };
    let (old, new) = (approved.catalog.tool(old), current.catalog.tool(new));
    mark_vanished(old, new, changes);

    let (before, after) = (approved.analysis::<Effects>(), current.analysis::<Effects>());
    let (before, after) = (before.of_tool(old), after.of_tool(new));
    // A reworded description must leave no doubt, or every release would seem to bring new powers.
    let is_gained = |sign: &&Sign| {
        !before.has(sign.effect) && (sign.sure || matches!(sign.source, Source::Parameter | Source::Choice))
    };
    let mut gained: Vec<_> = after.signs.iter().filter(is_gained).collect();
    gained.order_by_key(|sign| sign.effect.urgency());
    for (rank, sign) in gained.into_iter().enumerate() {
        let is_implied = sign.effect == Effect::Writes && rank > 0;
        if let Some(change) = carrier(sign, new, changes).filter(|_| !is_implied) {
            change.concern_too(Concern::Gained { effect: sign.effect, read_only: new.effective(Hint::ReadOnly) });
        }
    }
}

/// The change that brought the words or, where those stood there before, one that gave them their meaning.
fn carrier<'a>(sign: &Sign, tool: Tool, changes: &'a mut [Change]) -> Option<&'a mut Change> {
    let holds = |change: &Change| change.after.is_some_and(|after| tool.catalog.node(after).contains(sign.place.node));
    let is_near = |change: &Change| tool.catalog.node(sign.place.node).contains(change.after.unwrap_or(change.anchor));
    // Where the approved schema was empty, the parameters were only hidden.
    let can_carry = |change: &Change| {
        !change.cosmetic && change.area != Area::FilledInput && !matches!(change.concern, Some(Concern::Gained { .. }))
    };
    let at = (changes.iter().position(holds)).or_else(|| changes.iter().position(is_near)).or_else(|| {
        changes.iter().position(|change| matches!(change.edit, Delta::Description | Delta::PropertyAdded))
    })?;
    Some(&mut changes[at]).filter(|change| can_carry(change))
}

/// A generator that no longer understands its input leaves the schema empty, and every call then fails.
fn mark_vanished(old: Tool, new: Tool, changes: &mut [Change]) {
    if old.parameters().next().is_some() && !new.input_subschemas().any(|schema| schema.property_name().is_some()) {
        let removals =
            changes.iter_mut().filter(|change| change.edit == Delta::PropertyRemoved && change.area == Area::Input);
        removals.for_each(|change| change.concern_too(Concern::ParametersVanished));
    }
}
