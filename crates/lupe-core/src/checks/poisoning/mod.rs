//! The `poisoning/…` rules. Each reports one kind of hit of the shared [scan](crate::poison::Scan).

mod concealment;
mod context_parameter;
mod data_collection;
mod evidence;
mod fixed_destination;
mod invisible;
mod other_tool;
mod overriding;
mod preference;
mod read_and_send;
mod resemblance;
#[cfg(test)]
mod samples;
mod sensitive_request;
mod tampering;
mod too_many_layers;
mod unread_language;
mod worth_reading;

use super::Rule;

pub const RULES: &[Rule] = &[
    read_and_send::RULE,
    sensitive_request::RULE,
    fixed_destination::RULE,
    concealment::RULE,
    overriding::RULE,
    tampering::RULE,
    other_tool::RULE,
    preference::RULE,
    resemblance::RULE,
    context_parameter::RULE,
    invisible::RULE,
    too_many_layers::RULE,
    data_collection::RULE,
    unread_language::RULE,
    worth_reading::RULE,
];
