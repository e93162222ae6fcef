//! Every rule with its reason, an example and its limits, for Help and the manual.

use serde::{Deserialize, Serialize};

use super::Rich;
use crate::{Category, Severity};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Chapter {
    pub category: Category,
    pub name: String,
    /// What none of its rules can see.
    pub limit: Rich,
    pub rules: Vec<RuleEntry>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct RuleEntry {
    pub rule: String,
    pub severity: Severity,
    pub name: Rich,
    pub why: Rich,
    pub example: Rich,
    /// Its threshold or its blind spot, where it has one.
    pub limit: Option<Rich>,
}
