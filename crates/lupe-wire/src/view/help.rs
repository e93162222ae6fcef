//! Every rule with its reason and an example, for Help and the manual.

use serde::{Deserialize, Serialize};

use super::Rich;
use crate::{Category, Severity};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Chapter {
    pub category: Category,
    pub name: String,
    pub rules: Vec<RuleEntry>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct RuleEntry {
    pub rule: String,
    pub severity: Severity,
    pub name: Rich,
    pub why: Rich,
    pub example: Rich,
}
