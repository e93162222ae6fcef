//! What each box was understood as.

use crate::{
    Audit, Input,
    messages::{Arg, Message, Rich, Speaker},
    registry::{
        Submission, Value, facts,
        package_file::{Ecosystem, PackageFile, Readme},
    },
};

/// Short phrases for what `Input::Server`, `Package` or `Readme` was read as. Empty if it was not read.
pub(crate) fn understood(audit: &Audit, input: Input, speaker: &Speaker) -> Vec<Rich> {
    let Some(submission) = &audit.scope.submission else { return Vec::new() };
    let package_file = submission.package_file.as_deref().filter(|file| file.file.document.input() == input);
    let mut phrases = match (&submission.readme, package_file) {
        (Some(readme), _) if input == Input::Readme => {
            vec![Some(Message::new("registry-read.readme").arg("marker", readme.contains(facts::README_MARKER)))]
        }
        (_, Some(file)) => of_package_file(submission, file),
        _ if submission.document(input).is_some() => of_manifest(submission),
        _ => return Vec::new(),
    };
    phrases.push(submission.root().is_none().then(|| Message::new("registry-read.needs-server")));
    phrases.iter().flatten().map(|phrase| speaker.rich(phrase)).collect()
}

fn of_manifest(submission: &Submission) -> Vec<Option<Message>> {
    let counted = |id, key| {
        let count = submission.entries(key).count();
        (count > 0).then(|| Message::new(id).arg("count", count))
    };
    vec![
        Some(file(submission, "server.json")),
        text("registry-read.name", submission.text("name")),
        text("registry-read.version", submission.top_version()),
        counted("registry-read.packages", "packages"),
        counted("registry-read.remotes", "remotes"),
    ]
}

fn of_package_file(submission: &Submission, package_file: &PackageFile) -> Vec<Option<Message>> {
    let file = Some(file(submission, package_file.ecosystem.file_name()));
    let Some(release) = package_file.release() else {
        return vec![file, Some(Message::new("registry-read.no-package"))];
    };
    let proof = match &release.readme {
        _ if release.ecosystem == Ecosystem::Npm => {
            Some(Message::new("registry-read.mcp-name").arg("found", package_file.root().get_str("mcpName").is_some()))
        }
        Readme::Files(files) => Some(
            Message::new("registry-read.readme-file").arg("files", Arg::list(files.iter().copied().map(Arg::code))),
        ),
        Readme::Inline(_) => Some(Message::new("registry-read.readme-inline")),
        Readme::Absent(_) => Some(Message::new("registry-read.no-readme")),
        Readme::Unknown => None,
    };
    let version = text("registry-read.version", release.version).unwrap_or(Message::new("registry-read.no-version"));
    vec![file, text("registry-read.name", release.name), Some(version), proof]
}

fn file(submission: &Submission, name: &str) -> Message {
    Message::new(if submission.is_swapped() { "registry-read.swapped" } else { "registry-read.file" }).arg("text", name)
}

fn text(id: &'static str, value: Option<Value>) -> Option<Message> {
    Some(Message::new(id).arg("text", value?.text))
}
