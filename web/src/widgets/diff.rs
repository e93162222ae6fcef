//! A diff by lines.

use leptos::prelude::*;
use lupe_wire::view::{DiffLine, LineKind};

use super::rich;

pub fn diff(lines: &[DiffLine]) -> AnyView {
    let line = |line: &DiffLine| {
        let (kind, sign) = match line.kind {
            LineKind::Same => ("same", " "),
            LineKind::Removed => ("removed", "−"),
            LineKind::Added => ("added", "+"),
            LineKind::Gap => ("gap", "⋯"),
        };
        view! { <div class=kind><span class="sign">{sign}</span><span>{rich(&line.text)}</span></div> }
    };
    view! { <div class="diff" translate="no">{lines.iter().map(line).collect_view()}</div> }.into_any()
}
