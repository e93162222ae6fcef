//! What each box is called, and which file names belong in it.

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

/// A wrong guess costs one click, since a box offers to move what belongs in another.
pub fn box_for(file_name: &str) -> Input {
    let name = file_name.to_ascii_lowercase();
    // Browsers number a second download: `server (1).json`.
    let words: Vec<_> = name.split(['.', ' ', '(', ')']).filter(|word| word.contains(char::is_alphabetic)).collect();
    match words[..] {
        ["server", "json"] => Input::Server,
        ["package", "json"] | ["pyproject" | "cargo", "toml"] => Input::Package,
        ["readme", ..] => Input::Readme,
        [.., "approval" | "approved", "json"] => Input::Approved,
        _ => Input::Tools,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_goes_to_the_box_that_its_name_suggests() {
        for (name, input) in [
            ("server (1).json", Input::Server),
            ("Cargo.toml", Input::Package),
            ("README.md", Input::Readme),
            ("notes.approval(2).json", Input::Approved),
            ("notes-server.json", Input::Tools),
        ] {
            assert_eq!(box_for(name), input, "{name}");
        }
    }
}
