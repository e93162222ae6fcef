//! The report as JSON.

use crate::Report;

impl Report {
    /// The report as indented JSON. Hidden characters are written as `\u` escapes, so that they can be seen.
    pub fn to_json(&self) -> String {
        crate::json::escape_hidden(&serde_json::to_string_pretty(self).expect("a report has only string keys"))
    }
}
