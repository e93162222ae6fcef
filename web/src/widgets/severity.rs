//! Severities in words and as badges.

use leptos::prelude::*;
use lupe_wire::Severity;

use super::badge;
use crate::language::t;

/// The severities that occur, each with its count and the message that words it.
pub fn occurring(counts: [u32; 4]) -> impl Iterator<Item = (Severity, u32, &'static str)> {
    let labels = ["count.critical", "count.errors", "count.warnings", "count.notes"];
    let all = Severity::ALL.into_iter().zip(counts).zip(labels);
    all.map(|((severity, count), label)| (severity, count, label)).filter(|&(_, count, _)| count > 0)
}

pub fn severity_label(severity: Severity) -> &'static str {
    match severity {
        Severity::Critical => "severity.critical",
        Severity::Error => "severity.error",
        Severity::Warning => "severity.warning",
        _ => "severity.info",
    }
}

pub fn severity_badge(severity: Severity) -> AnyView {
    badge(severity.into(), t(severity_label(severity)).into_any())
}
