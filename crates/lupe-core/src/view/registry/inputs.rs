//! What each box was understood as.

use crate::{
    Audit, Input,
    messages::{Message, Rich, Speaker},
    registry::{Submission, Value, facts},
};

/// Short phrases for what `Input::Server`, `Package` or `Readme` was read as. Empty if it was not read.
pub(crate) fn understood(audit: &Audit, input: Input, speaker: &Speaker) -> Vec<Rich> {
    let Some(submission) = &audit.scope.submission else { return Vec::new() };
    phrases(submission, input).iter().flatten().map(|phrase| speaker.rich(phrase)).collect()
}

fn phrases(submission: &Submission, input: Input) -> Vec<Option<Message>> {
    let phrase = |name: &str| Message::new(format!("registry-read.{name}"));
    let text = |name, value: Option<Value>| Some(phrase(name).arg("text", value?.text));
    let count = |key| Some(submission.entries(key).count()).filter(|n| *n > 0).map(|n| phrase(key).arg("count", n));
    let file = |name| Some(phrase(if submission.is_swapped() { "swapped" } else { "file" }).arg("text", name));
    let lacks_manifest = submission.root().is_none().then(|| phrase("needs-server"));
    match (&submission.readme, submission.document(input)) {
        (Some(readme), _) if input == Input::Readme => {
            vec![Some(phrase("readme").arg("marker", readme.contains(facts::README_MARKER))), lacks_manifest]
        }
        (_, None) => Vec::new(),
        _ if submission.root().is_some_and(|root| root.document().input() == input) => vec![
            file("server.json"),
            text("name", submission.text("name")),
            text("version", submission.top_version()),
            count("packages"),
            count("remotes"),
        ],
        _ => vec![
            file("package.json"),
            text("name", submission.npm_text("name")),
            text("version", submission.npm_text("version")),
            Some(phrase("mcp-name").arg("found", submission.npm_text("mcpName").is_some())),
            lacks_manifest,
        ],
    }
}
