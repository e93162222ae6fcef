//! What each box is called.

use lupe_wire::Input;

/// The id of an input's `textarea`, and the messages for its label and placeholder.
pub fn describe(input: Input) -> (String, &'static str, &'static str) {
    let (label, hint) = match input {
        Input::Tools => ("box.tools", "placeholder.tools"),
        Input::Instructions => ("box.instructions", "placeholder.instructions"),
        Input::Approved => ("box.approved", "placeholder.approved"),
        Input::Server => ("box.server", "placeholder.server"),
        Input::Package => ("box.package", "placeholder.package"),
        Input::Readme => ("box.readme", "placeholder.readme"),
        _ => ("box.other", "placeholder.other"),
    };
    (input.to_string().replace('/', "-"), label, hint)
}
