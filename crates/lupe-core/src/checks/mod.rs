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
//! | `.typescript`, `.python` | For a rule [with snippets](Rule::with_snippets): the remedy in each SDK | None |
//! | `.saving` | For a rule that is [offered as a saving](Rule::saving): what to do | Those of the finding |
//!
//! The fact and the remedy also get `$tool`, the name of the tool that the place is in.

mod annotations;
mod clients;
mod cost;
mod drift;
mod group;
mod input;
mod instructions;
mod names;
mod passed;
mod poisoning;
mod quality;
pub mod registry;
mod rule;
mod spec;
#[cfg(test)]
pub mod testing;

pub use group::Group;
pub use lupe_wire::view::findings::Sdk;
use passed::Passed;
pub use rule::{Economy, Rule, Scope};

use crate::finding::{Exhibit, Finding, Findings, NewFinding, Place, Severity};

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
