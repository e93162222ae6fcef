//! The `drift/…` rules: every alarm and review of the comparison is also a finding.

mod accepts_more;
mod address_added;
mod deleter_added;
mod directive_added;
mod effect_gained;
mod fingerprint_mismatch;
mod invisible_added;
mod no_longer_read_only;
mod not_fully_compared;
mod now_destructive;
mod now_open_world;
mod now_read_only;
mod open_parameter_added;
mod parameters_vanished;
mod poison_added;
mod same_version;
mod server_renamed;
mod tool_added;

use super::{Exhibit, Findings, Place, Rule};
use crate::{
    compare::{Area, Comparison, Concern, Delta},
    messages::Message,
};

pub const RULES: &[Rule] = &[
    poison_added::RULE,
    no_longer_read_only::RULE,
    now_destructive::RULE,
    effect_gained::RULE,
    parameters_vanished::RULE,
    fingerprint_mismatch::RULE,
    server_renamed::RULE,
    same_version::RULE,
    not_fully_compared::RULE,
    deleter_added::RULE,
    directive_added::RULE,
    invisible_added::RULE,
    address_added::RULE,
    now_read_only::RULE,
    now_open_world::RULE,
    tool_added::RULE,
    open_parameter_added::RULE,
    accepts_more::RULE,
];

impl Concern {
    pub fn rule(self) -> Rule {
        match self {
            Self::Poison => poison_added::RULE,
            Self::NoLongerReadOnly => no_longer_read_only::RULE,
            Self::NowDestructive => now_destructive::RULE,
            Self::Gained { .. } => effect_gained::RULE,
            Self::ParametersVanished => parameters_vanished::RULE,
            Self::ServerName => server_renamed::RULE,
            Self::SameVersion => same_version::RULE,
            Self::Unfinished => not_fully_compared::RULE,
            Self::NewDeleter => deleter_added::RULE,
            Self::Directive => directive_added::RULE,
            Self::Invisible => invisible_added::RULE,
            Self::Address => address_added::RULE,
            Self::NowReadOnly => now_read_only::RULE,
            Self::NowOpenWorld => now_open_world::RULE,
            Self::NewTool => tool_added::RULE,
            Self::Outlet => open_parameter_added::RULE,
            Self::AcceptsMore => accepts_more::RULE,
        }
    }
}

fn report(concern: Concern, comparison: &Comparison, findings: &mut Findings) {
    report_each(|own| own == concern, comparison, findings);
}

fn report_each(is_wanted: impl Fn(Concern) -> bool, comparison: &Comparison, findings: &mut Findings) {
    let mut last_pair = None;
    for change in comparison.changes.iter().filter(|change| !change.shown_by_alarm) {
        let Some(concern) = change.concerns().find(|&concern| is_wanted(concern)) else { continue };
        // Where a schema was or is empty, every parameter differs, which is one thing to review.
        let is_of_all =
            concern == Concern::ParametersVanished || (concern == Concern::Outlet && change.area == Area::FilledInput);
        if is_of_all && last_pair.replace(change.pair) == Some(change.pair) {
            continue;
        }
        let remark = change.remark.as_ref().filter(|remark| remark.concern == concern);
        let place: Place = match (remark, comparison.new_tool(change)) {
            (Some(remark), _) => remark.place.clone(),
            (_, Some(tool)) if change.edit == Delta::ToolAdded => tool.name_node().into(),
            _ if change.edit == Delta::PropertyAdded => Place::key(comparison.place(change)),
            _ => comparison.place(change).into(),
        };
        let mut finding = findings.at(place);
        if !finding.is_listed() {
            continue;
        }
        finding.arg("what", comparison.what(&[change])).arg("parameter", change.path.as_str());
        finding.arg("sentence", remark.map_or("", |remark| remark.sentence.as_str()));
        if let Concern::Gained { effect, .. } = concern {
            finding.arg("can", effect.as_ability());
        }
        if let Some(before) = comparison.before(change) {
            finding.exhibit(Message::new("drift-approved-value"), Exhibit::Place(before.into()));
        }
    }
}
