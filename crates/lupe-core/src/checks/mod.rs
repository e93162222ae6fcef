//! The rules: a folder per category, a file per rule.
//!
//! A rule yields a place and arguments, never prose. For the id `quality/no-description`, the Fluent message
//! `quality-no-description` states the fact and has these attributes:
//!
//! | Attribute | Says | Arguments |
//! |---|---|---|
//! | `.remedy` | What to write instead | Those of the finding |
//! | `.title` | The folded row: "31 tools have no description" | `$count` findings, in `$tools` tools |
//! | `.name` | The rule's name in Help | None |
//! | `.why` | Why it matters | None |
//! | `.example` | A short case that the rule reports | None |
//! | `.typescript`, `.python` | Optional: the remedy in each SDK | None |
//!
//! The fact and the remedy also get `$tool`, the name of the tool that the place is in.

mod annotations;
mod clients;
mod cost;
mod drift;
mod findings;
mod input;
mod instructions;
mod names;
mod place;
mod poisoning;
mod quality;
mod registry;
mod rule;
mod spec;
#[cfg(test)]
pub mod testing;

pub use findings::{Draft, Exhibit, Finding, Findings, Group};
pub use place::{Part, Place};
pub use rule::{Rule, Scope, Severity};

/// Every rule, in the order in which findings of one severity are shown.
pub fn rules() -> impl Iterator<Item = &'static Rule> {
    [
        poisoning::RULES,
        drift::RULES,
        input::RULES,
        spec::RULES,
        registry::RULES,
        clients::RULES,
        annotations::RULES,
        names::RULES,
        instructions::RULES,
        quality::RULES,
        cost::RULES,
    ]
    .into_iter()
    .flatten()
}
