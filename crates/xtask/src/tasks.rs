//! What each task runs, in order.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use crate::shell::{Run, Shell};
use crate::{clients, sizes, tools};

#[derive(Clone, Copy)]
pub enum Profile {
    Debug,
    Release,
}

pub fn serve(shell: &mut Shell, profile: Profile, port: u16) -> Result<()> {
    trunk(shell, &format!("serve --port {port}"), profile)
}

pub fn dist(shell: &mut Shell, profile: Profile) -> Result<()> {
    trunk(shell, "build", profile)
}

pub fn test(shell: &mut Shell) -> Result<()> {
    tools::wasm_target(shell)?;
    tools::npm_packages(shell)?;
    for line in [
        "cargo fmt --all --check",
        "biome ci --error-on-warnings",
        "tsc",
        "cargo clippy --workspace --exclude lupe-web --exclude lupe-worker --all-targets -- -D warnings",
        "cargo clippy -p lupe-web -p lupe-worker --target wasm32-unknown-unknown --all-targets -- -D warnings",
        "cargo test --workspace",
    ] {
        shell.command(line).run()?;
    }
    clients::check_types(shell)?;
    tools::powershell(shell)?;
    dist(shell, Profile::Release)?;
    sizes::check(&shell.root.join("dist"))?;
    in_chromium(shell, "playwright test --project site --project single-file --project oracles")?.run()
}

pub fn rules(shell: &Shell) -> Result<()> {
    shell.command("cargo test -p lupe-core --lib view::manual").env("UPDATE_EXPECT", "1").run()
}

/// The training is a test that is otherwise ignored, since it needs the core's private parts.
pub fn train(shell: &Shell, paths: &[std::path::PathBuf], except: Option<&str>) -> Result<()> {
    anyhow::ensure!(!paths.is_empty(), "name a folder of real catalogs: cargo xtask train FOLDER");
    let open = |path: &Path| path.canonicalize().with_context(|| format!("cannot open {}", path.display()));
    let paths = paths.iter().map(|path| open(path)).collect::<Result<Vec<_>>>()?;
    shell
        .command("cargo test --release -p lupe-core --lib poison::training::train -- --ignored --nocapture")
        .env("LUPE_CATALOGS", std::env::join_paths(paths)?)
        .env("LUPE_STEERING", except.unwrap_or_default())
        .run()
}

pub fn firefox(shell: &mut Shell) -> Result<()> {
    let firefox = tools::firefox(shell)?;
    dist(shell, Profile::Release)?;
    shell.command("playwright test --project firefox").env("LUPE_FIREFOX", firefox).run()
}

pub fn bench(shell: &mut Shell, folder: Option<&Path>) -> Result<()> {
    let folder =
        folder.map(|f| f.canonicalize().with_context(|| format!("cannot open {}", f.display()))).transpose()?;
    dist(shell, Profile::Release)?;
    in_chromium(shell, "playwright test --project bench")?.envs(folder.map(|f| ("LUPE_CATALOGS", f))).run()?;
    sizes::check(&shell.root.join("dist"))
}

fn trunk(shell: &mut Shell, task: &str, profile: Profile) -> Result<()> {
    tools::wasm_target(shell)?;
    // Trunk will run offline, so that it downloads no binaries of its own; that keeps its cargo offline too.
    shell.command("cargo fetch").run()?;
    tools::npm_packages(shell)?;
    tools::trunk(shell)?;
    tools::wasm_bindgen(shell)?;
    let flag = match profile {
        Profile::Debug => "",
        Profile::Release => {
            tools::wasm_opt(shell)?;
            "--release"
        }
    };
    // Trunk refuses the usual NO_COLOR=1.
    shell.command(&format!("trunk --skip-version-check {task} --offline {flag}")).env_remove("NO_COLOR").run()
}

fn in_chromium(shell: &Shell, line: &str) -> Result<Command> {
    let (setting, value) = tools::chromium(shell)?;
    let mut command = shell.command(line);
    command.env(setting, value);
    Ok(command)
}
