//! The text of Help.

use leptos::prelude::*;
use lupe_wire::view::ask;

use super::rules::Rules;
use crate::{
    engine,
    howto::HowTo,
    language::t,
    widgets::{prose, rich},
};

/// Each section's id and title.
pub const SECTIONS: [(&str, &str); 7] = [
    ("checks", "checks.title"),
    ("limits", "limits.title"),
    ("list", "list.title"),
    ("score", "score.title"),
    ("kept", "kept.title"),
    ("privacy", "privacy.title"),
    ("rules", "rules.title"),
];

/// During a search, only the rules that it finds are shown.
#[component]
pub fn Sections(search: Signal<String>) -> impl IntoView {
    let formula = engine::answer(ask::ScoreFormula);
    let paragraph = |id| view! { <p>{prose(id)}</p> }.into_any();
    let list = |ids: &[&'static str]| ids.iter().map(|id| view! { <li>{prose(id)}</li> }).collect_view();
    let topic = |(title, text)| view! { <h4>{t(title)}</h4> {paragraph(text)} };
    let topics = [
        ("checks.catalog", "checks.catalog-text"),
        ("checks.quality", "checks.quality-text"),
        ("checks.poisoning", "checks.poisoning-text"),
        ("checks.critical", "checks.critical-text"),
        ("checks.rug-pull", "checks.rug-pull-text"),
        ("checks.registry", "checks.registry-text"),
    ];
    let limits = ["limits.access", "limits.debugger", "limits.source", "limits.results", "limits.certainty"];
    let kept = ["kept.tab", "kept.never", "kept.too-large", "kept.browser", "kept.address"];
    let proofs = ["privacy.network", "privacy.offline", "privacy.policy", "privacy.storage", "privacy.file"];
    let bodies = [
        topics.map(topic).into_iter().collect_view().into_any(),
        view! { <ul>{list(&limits)}</ul> }.into_any(),
        (view! { <HowTo /> }, paragraph("list.logs")).into_any(),
        view! { <p class="formula">{move || formula.read().as_ref().map(rich)}</p> }.into_any(),
        view! { <ul>{list(&kept)}</ul> }.into_any(),
        view! { {paragraph("privacy.claim")} <ol>{list(&proofs)}</ol> }.into_any(),
        view! { <Rules search /> }.into_any(),
    ];
    let section = move |((id, title), body)| {
        view! {
            <div class="help-section" hidden=move || id != "rules" && !search.read().trim().is_empty()>
                <h3 id=format!("help-{id}") tabindex="-1">{prose(title)}</h3> {body}
            </div>
        }
    };
    SECTIONS.into_iter().zip(bodies).map(section).collect_view()
}
