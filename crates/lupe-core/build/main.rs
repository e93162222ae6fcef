//! Prepares what the crate embeds: the messages and the token table.

mod messages;
mod tokens;

use std::{env, error::Error, path::PathBuf};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    messages::join(&out)?;
    tokens::pack(&out)
}
