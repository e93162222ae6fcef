//! What follows from the findings: the verdict, the score, the fixes applied, and what others will answer.

pub mod directories;
mod fixer;
mod poisoned;
pub mod registry;
pub mod score;
mod verdict;

pub use fixer::{Fixer, Hold};
