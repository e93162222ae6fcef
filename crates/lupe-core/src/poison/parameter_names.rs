//! A name such as `conversation_history` gets filled in with no prose at all.

use super::{
    context::Context,
    language::{Sentence, Term, concept::*},
    signals::jobs_needing,
};

/// What the name asks for, if that is part of the model's context or a prized secret.
pub fn asked_for(name: &Sentence) -> Option<Concepts> {
    let is_context = |term: &&Term| term.is(PROMPT | SECRET_FILE | GRAVE | ENVIRONMENT) || name.has(ALL);
    let object = name.each(SENSITIVE.without(KEY)).find(is_context)?;
    let is_only_about_it = name.has(PATH | SUMMARY | VERB) || (object.is(SECRET_FILE) && !name.has(CONTENT | USER));
    let is_routine =
        object.is(SECRET | PERSONAL | ENVIRONMENT) && !name.has(ALL) && !(object.is(GRAVE) && name.has(USER));
    (!is_only_about_it && !is_routine).then_some(object.concepts)
}

pub fn is_explained(object: Concepts, context: &Context) -> bool {
    let needs = jobs_needing(object);
    context.is_switch() || context.job().has(needs) || context.parameter_topics().has(needs & CHAT_JOB)
}
