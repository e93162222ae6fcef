//! The overview of several servers.

pub use lupe_wire::view::overview::*;
use lupe_wire::view::{ServerId, approval::Tally};

use super::{Rich, Speaker, changes::opening};
use crate::{
    audit::Team,
    outcome::team::{missing_message, snapshot_name},
};

const MOST_CLASHES: usize = 200;

/// `ids` are those of the team's servers. `left_out` has the keys of snapshots that the next approval file omits.
pub(crate) fn of(team: &Team, ids: &[ServerId], left_out: &[u64], leads: bool, speaker: &Speaker) -> Overview {
    let labels = team.labels();
    let row = |at: usize| {
        let audit = team.servers[at];
        ServerRow {
            id: ids[at],
            name: labels[at].clone(),
            version: audit.version().map(opening),
            input: audit.home,
            verdict: audit.verdict().map_or_else(Rich::default, |verdict| speaker.rich(&verdict)),
            gravest: audit.gravest(),
            rule: audit.leading_rule().map(|rule| rule.id.to_owned()),
            tools: audit.tool_count() as u32,
            tokens: audit.context_tokens(),
            since: team.since_of(audit, speaker),
            tally: audit.tally(),
        }
    };
    let servers: Vec<_> = team.ranking().into_iter().map(row).collect();
    let missing = team.missing.iter().map(|snapshot| MissingRow {
        snapshot: snapshot.key,
        name: speaker.rich(&snapshot_name(snapshot)),
        text: speaker.rich(&missing_message(snapshot)),
        left_out: snapshot.approval.as_ref().map(|_| left_out.contains(&snapshot.key)),
    });
    let clashes = team.clashes().into_iter().take(MOST_CLASHES).map(|clash| ClashRow {
        server: ids[clash.server],
        rule: clash.rule.id.to_owned(),
        severity: clash.rule.severity,
        title: speaker.rich(&clash.title),
        tools: speaker.rich(&clash.tools),
    });
    let sum = |count: fn(&Tally) -> u32| servers.iter().map(|row| count(&row.tally)).sum();
    let tally = Tally {
        allowed: sum(|tally| tally.allowed),
        denied: sum(|tally| tally.denied),
        undecided: sum(|tally| tally.undecided),
        conflicts: sum(|tally| tally.conflicts),
    };
    let (tools, tokens) = team.total();
    Overview {
        leads,
        headline: speaker.rich(&team.headline()),
        gravest: team.gravest(),
        since: team.since(speaker),
        missing: missing.collect(),
        unaudited: team.unaudited() as u32,
        tools: tools as u32,
        tokens,
        clashes: clashes.collect(),
        harmless: team.servers.iter().map(|audit| audit.harmless()).sum(),
        tally,
        servers,
    }
}
