//! Links to the tools that a client or a directory objects to.

use leptos::prelude::*;
use lupe_wire::view::{Jump, clients::Spot};

use crate::{
    language::counted,
    widgets::{jump_link, rich},
};

/// Links to the first few of `total` tools.
pub fn spots(spots: &[Spot], total: u32) -> AnyView {
    let more = total.saturating_sub(spots.len() as u32);
    let link = |spot: &Spot| jump_link(Jump::point(spot.input, spot.at), rich(&spot.label));
    view! {
        <p class="spots">
            {spots.iter().map(link).collect_view()} {(more > 0).then(|| counted("findings.more-tools", more))}
        </p>
    }
    .into_any()
}
