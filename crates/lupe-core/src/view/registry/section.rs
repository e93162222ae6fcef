//! Builds the Registry section.

use super::{Length, NeededLogin, Outcome, Registry, StageState, correction};
use crate::{
    Audit, Input,
    checks::Group,
    json::Node,
    messages::{Arg, Message, Rich, Speaker},
    outcome::registry::{RegistryAnswer, correction::LARGEST_CORRECTED, failures},
    registry::{Stage, Submission, facts, namespace},
};

const MOST_LENGTHS: usize = 12;

/// `None` until there is a `server.json`.
pub(crate) fn of(audit: &Audit, speaker: &Speaker) -> Option<Registry> {
    let submission = audit.scope.submission.as_ref()?;
    let verdict = audit.registry_answer()?;
    let say = |message: &Message| speaker.rich(message);
    let stages = Stage::ALL.into_iter().filter(|stage| *stage != Stage::Size || verdict.stage() == Some(Stage::Size));
    let is_advice = |group: &&Group| group.rule.registry_check().is_some_and(|check| check.stage.is_none());
    let wants_readme = submission.packages().filter_map(|package| package.kind).any(|kind| kind.is_proven_by_readme());
    Some(Registry {
        status: verdict.status(),
        outcome: match verdict {
            RegistryAnswer::Accepted if !package_is_unread(audit) => Outcome::Accepted,
            _ if verdict.stage().is_some() => Outcome::Refused,
            _ => Outcome::AcceptedWithProblems,
        },
        headline: say(&verdict.headline()),
        notes: notes(audit, submission, &verdict).iter().map(say).collect(),
        stages: stages.map(|stage| stage_of(stage, submission, &audit.groups, &verdict, speaker)).collect(),
        advice: audit.groups.iter().filter(is_advice).map(|group| group.rule.id.to_owned()).collect(),
        lengths: lengths(submission, speaker),
        login: submission.needed_login().map(|login| NeededLogin {
            sentence: say(&namespace::needs(&login)),
            method: login.method,
            identity: login.identity,
        }),
        readme: wants_readme.then(|| say(&Message::new("registry-note.readme"))),
        correction: correction::of(submission, &audit.groups, speaker),
        unknowns: submission.unknowns().iter().map(say).collect(),
        dated: say(&facts::dated()),
    })
}

fn package_is_unread(audit: &Audit) -> bool {
    audit.refusals.iter().any(|refusal| refusal.input == Input::Package)
}

fn notes(audit: &Audit, submission: &Submission, verdict: &RegistryAnswer) -> Vec<Message> {
    let note = |name: &str| Message::new(format!("registry-note.{name}"));
    let fails = |stage: &Stage| failures(&audit.groups, *stage).next().is_some();
    let mut later: Vec<_> = Stage::ALL.into_iter().filter(fails).map(Stage::status).collect();
    later.dedup();
    let is_large = submission.root().is_some_and(|root| root.document().text().len() > LARGEST_CORRECTED);
    let notes = [
        (later.len() > 1, note("later").arg("statuses", Arg::list(later.iter().copied().skip(1)))),
        (verdict.stage() == Some(Stage::Json), note("local")),
        (submission.is_swapped(), Message::new("registry-files-swapped")),
        (package_is_unread(audit), note("package-unread")),
        (is_large, note("large").arg("size", LARGEST_CORRECTED / 1024)),
    ];
    notes.into_iter().filter(|(applies, _)| *applies).map(|(_, message)| message).collect()
}

fn stage_of(
    stage: Stage,
    submission: &Submission,
    groups: &[Group],
    verdict: &RegistryAnswer,
    speaker: &Speaker,
) -> super::Stage {
    let rules: Vec<_> = failures(groups, stage).map(|check| check.rule.id.to_owned()).collect();
    let decides = verdict.stage() == Some(stage);
    let is_checkable = match stage {
        Stage::Token | Stage::Database => false,
        Stage::Namespace => {
            submission.login.is_some() && submission.text("name").is_some_and(|name| name.text.contains('/'))
        }
        Stage::Packages => submission.packages().all(|package| submission.has_proof_of(package)),
        _ => true,
    };
    let (state, label, detail) = match submission.root() {
        _ if decides || !rules.is_empty() => (StageState::Failed, "failed", stage.message("checks")),
        Some(root) if root.is_object() || stage == Stage::Json => match is_checkable {
            true => (StageState::Passed, "passed", stage.message("checks")),
            false => (StageState::NotCheckable, "open", stage.message("open")),
        },
        _ => (StageState::NotCheckable, "open", Message::new("registry-state.unread")),
    };
    super::Stage {
        name: speaker.rich(&stage.message("name")),
        status: stage.status(),
        state,
        label: speaker.rich(&Message::new(format!("registry-state.{label}"))),
        detail: speaker.rich(&detail),
        decides,
        rules,
    }
}

/// The fields that people write by hand, and any other that is over its limit.
fn lengths(submission: &Submission, speaker: &Speaker) -> Vec<Length> {
    let length = |field: &str, node: Node, unit: &'static str, used: usize, limit: usize| Length {
        field: Rich::text(field),
        used: used as u32,
        limit: limit as u32,
        count: speaker.rich(&Message::new(unit).arg("used", used).arg("limit", limit)),
        input: node.document().input(),
        at: node.document().line_column(node.span().start),
    };
    let mut lengths = Vec::new();
    submission.walk_texts(|value, field| {
        let Some(limit) = field.longest.filter(|_| lengths.len() < MOST_LENGTHS) else { return };
        let used = value.text.chars().count();
        if used > limit || matches!(field.key, "name" | "title" | "description") {
            lengths.push(length(
                &value.node.pointer().as_str()[1..],
                value.node,
                "registry-count.characters",
                used,
                limit,
            ));
        }
    });
    if let Some((block, size)) = submission.publisher_block() {
        lengths.push(length("_meta", block, "registry-count.bytes", size, facts::LARGEST_PUBLISHER_BLOCK));
    }
    lengths
}
