//! Gives the user a text, through the clipboard or as a file, and says how that went.

use crate::{browser, state::state};

pub fn copy(text: &str) {
    browser::copy(text, |outcome| state().tell(if outcome.is_ok() { "toast.copied" } else { "toast.not-copied" }));
}

pub fn download(file_name: &str, text: &str) {
    if browser::files::download(file_name, text).is_err() {
        state().tell("toast.not-saved");
    }
}
