//! Runs the real MCP clients against test servers, records what they do, and holds the client tables to that.

use std::fs;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::shell::{Run, Shell, say};
use crate::tools;

const SOURCES: &str = "tests/clients";
const INSTALLED: &str = "target/clients";
const HARNESS: &str = "target/measure-clients.mjs";
/// Runs its arguments in a network namespace that has only loopback.
const ISOLATED: [&str; 7] =
    ["unshare", "--map-root-user", "--net", "sh", "-c", r#"ip link set lo up && exec "$@""#, "sh"];

/// `ids` name the clients to run; none means all.
pub fn measure(shell: &mut Shell, ids: &[String]) -> Result<()> {
    ensure!(cfg!(unix), "the clients are run on Linux and macOS only");
    tools::npm_packages(shell)?;
    command_line_clients(shell)?;
    python_sdk(shell)?;
    let bundle = "--bundle --platform=node --format=esm --packages=external --log-level=error";
    shell.command(&format!("esbuild {SOURCES}/measure.ts {bundle} --outfile={HARNESS}")).run()?;
    let is_isolated = sealed(shell, &ISOLATED).arg("true").read().is_ok();
    if !is_isolated {
        say("no network namespace is available, so only their own settings keep the clients off the network");
    }
    let guard: &[&str] = if is_isolated { &ISOLATED } else { &[] };
    sealed(shell, guard).args(["node", HARNESS]).args(ids).run()?;
    shell.command("cargo test -p lupe-core --lib clients::table").run()
}

/// A command at low priority with nothing in its environment but PATH: no key, setting or proxy of this machine.
fn sealed(shell: &Shell, words: &[&str]) -> Command {
    let mut command = shell.command("nice");
    let path = command.get_envs().find(|(name, _)| *name == "PATH").and_then(|(_, path)| path.map(ToOwned::to_owned));
    command.env_clear().envs(path.map(|path| ("PATH", path))).args(words);
    command
}

/// Calls `install` unless it has already run for this content of the file that pins the versions.
fn once_for(shell: &Shell, pins: &str, install: impl FnOnce() -> Result<()>) -> Result<()> {
    let wanted = fs::read(shell.root.join(SOURCES).join(pins))?;
    let done = shell.root.join(INSTALLED).join(format!("installed-{pins}"));
    if fs::read(&done).ok().as_ref() != Some(&wanted) {
        fs::create_dir_all(shell.root.join(INSTALLED))?;
        install()?;
        fs::write(done, wanted)?;
    }
    Ok(())
}

fn command_line_clients(shell: &Shell) -> Result<()> {
    once_for(shell, "package-lock.json", || {
        let folder = shell.root.join(INSTALLED);
        for file in ["package.json", "package-lock.json"] {
            fs::copy(shell.root.join(SOURCES).join(file), folder.join(file))?;
        }
        shell.command("npm ci --ignore-scripts --no-audit --no-fund").current_dir(folder).run()
    })
}

fn python_sdk(shell: &Shell) -> Result<()> {
    once_for(shell, "requirements.txt", || {
        ensure!(shell.find("python3").is_some(), "python3 is not on PATH; install Python 3.10 or newer");
        shell.command(&format!("python3 -m venv --clear {INSTALLED}/python")).run()?;
        python(shell, &format!("pip install --quiet --disable-pip-version-check -r {SOURCES}/requirements.txt")).run()
    })
}

fn python(shell: &Shell, module: &str) -> Command {
    let mut command = Command::new(shell.root.join(INSTALLED).join("python/bin/python"));
    command.arg("-m").args(module.split_whitespace()).current_dir(&shell.root);
    command
}

/// Checks the types of the script that drives the Python SDK, and of the test server on it.
pub fn check_types(shell: &Shell) -> Result<()> {
    python_sdk(shell)?;
    python(shell, &format!("mypy --strict --cache-dir {INSTALLED}/mypy {SOURCES}/python_sdk.py tests/support/servers"))
        .run()
}
