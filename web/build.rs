//! Joins each language's Fluent files, so that a new file needs no entry in a list.

use std::{env, io, path::PathBuf};

#[path = "../crates/lupe-core/build/messages.rs"]
mod messages;

fn main() -> io::Result<()> {
    messages::join(&PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR")))
}
