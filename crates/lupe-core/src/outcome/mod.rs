//! What follows from the findings: the verdict, the score, the fixes applied, and what others will answer.

pub mod decisions;
pub mod directories;
mod fixer;
mod poisoned;
pub mod registry;
pub mod score;
pub mod team;
mod verdict;

pub use fixer::{Fixer, Hold};
