//! The browsers that the tests drive.

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use super::folder;
use crate::shell::{Run, Shell, say};

/// The environment variable, with its value, that leads Playwright to a Chromium.
pub fn chromium(shell: &Shell) -> Result<(&'static str, PathBuf)> {
    const SETTING: &str = "LUPE_CHROMIUM";
    const DOWNLOADS: &str = "PLAYWRIGHT_BROWSERS_PATH";
    if let Some(program) = installed(shell, SETTING, &["chromium", "chromium-browser", "google-chrome"]) {
        return Ok((SETTING, program));
    }
    say("no Chromium on PATH; using Playwright's own");
    let downloads = folder(shell, "browsers");
    if shell.command("playwright install chromium --only-shell").env(DOWNLOADS, &downloads).run().is_ok() {
        return Ok((DOWNLOADS, downloads));
    }
    let program = from_debian(shell, "chromium").context("install Chromium, or name it in LUPE_CHROMIUM")?;
    Ok((SETTING, program))
}

pub fn firefox(shell: &Shell) -> Result<PathBuf> {
    match installed(shell, "LUPE_FIREFOX", &["firefox-esr", "firefox"]) {
        Some(program) => Ok(program),
        None => from_debian(shell, "firefox-esr").context("install Firefox, or name it in LUPE_FIREFOX"),
    }
}

fn installed(shell: &Shell, setting: &str, names: &[&str]) -> Option<PathBuf> {
    env::var_os(setting).map(PathBuf::from).or_else(|| names.iter().find_map(|name| shell.find(name)))
}

fn from_debian(shell: &Shell, package: &str) -> Result<PathBuf> {
    let is_root = shell.command("id -u").read().is_ok_and(|id| id.trim() == "0");
    ensure!(is_root && shell.find("apt-get").is_some(), "installing {package} takes root and apt-get");
    say(&format!("installing Debian's {package}"));
    shell.command("apt-get update --quiet").run()?;
    shell
        .command(&format!("apt-get install --quiet --yes --no-install-recommends {package}"))
        .env("DEBIAN_FRONTEND", "noninteractive")
        .run()?;
    shell.find(package).with_context(|| format!("{package} is still not on PATH"))
}
