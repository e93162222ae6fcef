//! Builds the Registry section.

use super::{Gap, Length, NextInput, Outcome, Registry, correction, stages};
use crate::{
    Audit,
    json::Node,
    messages::{Arg, Message, Rich, Speaker},
    outcome::registry::{RegistryAnswer, correction::LARGEST_CORRECTED, failures},
    registry::{Stage, Submission, facts, gaps, namespace},
    sort::Sort,
};

const MOST_LENGTHS: usize = 12;

/// `None` until there is a `server.json`.
pub(crate) fn of(audit: &Audit, speaker: &Speaker) -> Option<Registry> {
    let submission = audit.scope.submission.as_ref()?;
    let answer = audit.registry_answer()?;
    let say = |message: &Message| speaker.rich(message);
    let gaps = submission.gaps();
    Some(Registry {
        status: (answer.outcome() != Outcome::Undecided).then(|| answer.status()),
        outcome: answer.outcome(),
        headline: say(&answer.headline()),
        notes: notes(audit, submission, &answer).iter().map(say).collect(),
        stages: stages::of(submission, &audit.groups, &answer, &gaps, speaker),
        rules: rules(audit, submission),
        gaps: gaps
            .iter()
            .map(|gap| Gap { sentence: say(&gap.sentence(submission)), next: next_input(gap, speaker) })
            .collect(),
        lengths: lengths(submission, speaker),
        correction: correction::of(submission, &audit.groups, speaker),
        unknowns: submission.unknowns().iter().map(say).collect(),
        dated: say(&facts::dated()),
        login: submission.login().map(|login| say(&namespace::coverage(login))),
    })
}

fn rules(audit: &Audit, submission: &Submission) -> Vec<String> {
    let mut checks: Vec<_> = audit.groups.iter().filter_map(|group| group.rule.registry_check()).collect();
    checks.order_by_key(|check| Stage::ALL.iter().take_while(|stage| !check.fails(submission, **stage)).count());
    checks.iter().map(|check| check.rule.id.to_owned()).collect()
}

fn next_input(gap: &gaps::Gap, speaker: &Speaker) -> Option<(Rich, NextInput)> {
    let paste = |file| Message::new("registry-next.paste").arg("file", file);
    let (label, next) = match gap {
        // Only the method is taken from the name. An account taken from it would compare the name with itself.
        gaps::Gap::Login(needed) => {
            (Message::new("registry-next.login"), NextInput::Login(needed.as_ref().map(|login| login.method)))
        }
        gaps::Gap::PackageFile(ecosystem, _) => (paste(ecosystem.file_name()), NextInput::Paste(gap.input()?)),
        _ => (paste("README"), NextInput::Paste(gap.input()?)),
    };
    Some((speaker.rich(&label), next))
}

fn notes(audit: &Audit, submission: &Submission, answer: &RegistryAnswer) -> Vec<Message> {
    let fails = |stage: &Stage| failures(submission, &audit.groups, *stage).next().is_some();
    let mut statuses: Vec<_> = Stage::ALL.into_iter().filter(fails).map(Stage::status).collect();
    statuses.dedup();
    let later = Message::new("registry-note.later").arg("statuses", Arg::list(statuses.iter().copied().skip(1)));
    let is_large = submission.root().is_some_and(|root| root.document().text().len() > LARGEST_CORRECTED);
    let unused = submission.package_file.as_ref().filter(|_| submission.relevant_package_file().is_none());
    let unused = unused.filter(|_| submission.root().is_some()).map(|file| {
        let ecosystem = file.ecosystem;
        Message::new("registry-note.unused")
            .arg("file", ecosystem.file_name())
            .arg("type", ecosystem.package_type().name())
    });
    let has_packages = submission.packages().next().is_some();
    let notes = [
        (statuses.len() > 1).then_some(later),
        (answer.stage() == Some(Stage::Json)).then(|| Message::new("registry-note.local")),
        submission.is_swapped().then(|| Message::new("registry-files-swapped")),
        unused,
        is_large.then(|| Message::new("registry-note.large").arg("size", LARGEST_CORRECTED / 1024)),
        (answer.outcome() == Outcome::Accepted)
            .then(|| Message::new("registry-note.assumed").arg("packages", has_packages)),
    ];
    notes.into_iter().flatten().collect()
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
