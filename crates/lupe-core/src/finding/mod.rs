//! What a finding is made of. Analyses and rules both speak in these terms.

mod evidence;
mod findings;
mod place;
mod reach;

pub use evidence::{Decoded, Evidence, Half};
pub use findings::{Exhibit, Finding, Findings, NewFinding};
pub use lupe_wire::{Category, Severity};
pub use place::{Part, Place};
pub use reach::Reach;
