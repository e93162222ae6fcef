//! Finds each tool on PATH, or else installs it and says so.

mod browsers;
mod powershell;
mod programs;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
pub use browsers::{chromium, firefox};
pub use powershell::powershell;
pub use programs::{trunk, wasm_bindgen, wasm_opt};

use crate::shell::{Run, Shell, say};

fn folder(shell: &Shell, name: &str) -> PathBuf {
    shell.root.join("target/tools").join(name)
}

fn from_conda_forge(shell: &Shell, packages: &str, prefix: &Path) -> Result<()> {
    shell.command(&format!("micromamba create --quiet --yes -c conda-forge {packages} --prefix")).arg(prefix).run()
}

pub fn wasm_target(shell: &mut Shell) -> Result<()> {
    let present = |shell: &Shell| {
        let libraries = shell.command("rustc --print target-libdir --target wasm32-unknown-unknown").read();
        libraries.is_ok_and(|folder| Path::new(folder.trim()).is_dir())
    };
    if present(shell) {
        return Ok(());
    }
    let fallback = folder(shell, "rust");
    if !fallback.join("bin").is_dir() {
        say("Rust's WebAssembly target is missing");
        if shell.command("rustup target add wasm32-unknown-unknown").run().is_ok() {
            return Ok(());
        }
        say("rustup could not add it; taking a Rust that has it from conda-forge");
        from_conda_forge(shell, "rust=1.96 rust-std-wasm32-unknown-unknown=1.96", &fallback)
            .context("install Rust's wasm32-unknown-unknown target, or put rustup or micromamba on PATH")?;
    }
    shell.prefer(fallback.join("bin"));
    ensure!(present(shell), "{} is incomplete; delete it and try again", fallback.display());
    Ok(())
}

/// Installs what package-lock.json names, and puts its programs on PATH.
pub fn npm_packages(shell: &mut Shell) -> Result<()> {
    let wanted = fs::read(shell.root.join("package-lock.json"))?;
    let installed = shell.root.join("node_modules/.installed-lock.json");
    if fs::read(&installed).ok().as_ref() != Some(&wanted) {
        ensure!(shell.find("npm").is_some(), "npm is not on PATH; install Node.js 20 or newer");
        shell.command("npm ci --ignore-scripts --include=dev").run()?;
        fs::write(installed, wanted)?;
    }
    shell.prefer(shell.root.join("node_modules/.bin"));
    Ok(())
}
