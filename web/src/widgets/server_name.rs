//! The field in which the user names a server.

use leptos::{html, prelude::*};
use lupe_wire::view::{Move, ServerId, Step};

use crate::{
    language::t,
    state::{audits, state},
};

/// For the server on show.
pub fn server_name_field(label: &'static str) -> AnyView {
    let server = Signal::derive(|| {
        state().read(|summary| summary.server.as_ref().map(|s| (s.id, s.name.clone().unwrap_or_default())))
    });
    name_field(label, server)
}

/// The engine's name lags behind the typing, and may be another: so it is shown only while the user is elsewhere.
pub fn name_field(label: &'static str, server: Signal<Option<(ServerId, String)>>) -> AnyView {
    let (field, typing) = (NodeRef::<html::Input>::new(), RwSignal::new(None));
    Effect::new(move || {
        if let Some(((_, name), field)) = server.get().zip(field.get()).filter(|((id, _), _)| typing.get() != Some(*id))
        {
            field.set_value(&name);
        }
    });
    let rename = move |event| {
        typing.set(server.get().map(|(id, _)| id));
        audits::take(server.get().map(|(id, _)| Step::On(id, Move::Rename(event_target_value(&event)))));
    };
    view! {
        <input
            class="field"
            type="text"
            node_ref=field
            maxlength="100"
            spellcheck="false"
            autocomplete="off"
            autocapitalize="off"
            translate="no"
            aria-label=t(label)
            placeholder=t(label)
            on:input=rename
            on:blur=move |_| audits::when_settled(move || _ = typing.try_set(None))
        />
    }
    .into_any()
}
