//! The three programs that turn Rust's output into a site.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::{folder, from_conda_forge};
use crate::shell::{Run, Shell, say};

const TRUNK: &str = "0.21.14";
/// Older ones cannot read what today's Rust emits.
const BINARYEN: u32 = 121;

pub fn trunk(shell: &mut Shell) -> Result<()> {
    provide(
        shell,
        "trunk",
        |version| version.starts_with("0.21."),
        |shell, prefix| {
            prebuilt_or(shell, &format!("trunk={TRUNK}"), prefix, || {
                cargo_install(shell, &format!("trunk --version {TRUNK} --locked"), prefix)
            })
        },
    )
}

/// The program and the library must agree to the last digit.
pub fn wasm_bindgen(shell: &mut Shell) -> Result<()> {
    let lock = fs::read_to_string(shell.root.join("Cargo.lock"))?;
    let wanted = locked_version(&lock, "wasm-bindgen").context("Cargo.lock lacks wasm-bindgen")?;
    let package = format!("wasm-bindgen-cli --version {wanted} --no-default-features --bin wasm-bindgen");
    provide(shell, "wasm-bindgen", |version| version == wanted, |shell, prefix| cargo_install(shell, &package, prefix))
}

pub fn wasm_opt(shell: &mut Shell) -> Result<()> {
    provide(
        shell,
        "wasm-opt",
        |version| version.parse().is_ok_and(|version: u32| version >= BINARYEN),
        |shell, prefix| {
            prebuilt_or(shell, &format!("binaryen={BINARYEN}"), prefix, || {
                shell.command(&format!("npm install --global binaryen@{BINARYEN} --prefix")).arg(prefix).run()
            })
        },
    )
}

/// Leaves a fitting `program` on the shell's PATH: the user's, one installed earlier, or a new one.
fn provide(
    shell: &mut Shell,
    program: &str,
    fits: impl Fn(&str) -> bool,
    install: impl FnOnce(&Shell, &Path) -> Result<()>,
) -> Result<()> {
    let present = |shell: &Shell| {
        shell.command(&format!("{program} --version")).read().is_ok_and(|line| version_in(&line).is_some_and(&fits))
    };
    if present(shell) {
        return Ok(());
    }
    let prefix = folder(shell, program);
    // npm on Windows puts programs in the prefix itself.
    shell.prefer(prefix.clone());
    shell.prefer(prefix.join("bin"));
    if !present(shell) {
        say(&format!("no fitting {program} on PATH; installing it in {}, once", prefix.display()));
        if prefix.exists() {
            fs::remove_dir_all(&prefix)?;
        }
        install(shell, &prefix)?;
        ensure!(present(shell), "{program} was installed in {}, but does not run", prefix.display());
    }
    Ok(())
}

/// conda-forge's build takes seconds where compiling takes minutes.
fn prebuilt_or(shell: &Shell, package: &str, prefix: &Path, otherwise: impl FnOnce() -> Result<()>) -> Result<()> {
    if shell.find("micromamba").is_some() && from_conda_forge(shell, package, prefix).is_ok() {
        return Ok(());
    }
    otherwise()
}

/// Unoptimised, since these programs run for seconds and optimising them takes many minutes.
fn cargo_install(shell: &Shell, package: &str, prefix: &Path) -> Result<()> {
    shell
        .command(&format!("cargo install {package} --debug --root"))
        .arg(prefix)
        .envs([("CARGO_PROFILE_DEV_DEBUG", "false"), ("CARGO_PROFILE_DEV_DEBUG_ASSERTIONS", "false")])
        .run()
}

fn version_in(line: &str) -> Option<&str> {
    line.split_whitespace().find(|word| word.starts_with(|c: char| c.is_ascii_digit()))
}

fn locked_version<'a>(lock: &'a str, package: &str) -> Option<&'a str> {
    let name = format!("name = \"{package}\"");
    lock.lines().skip_while(|line| *line != name).nth(1)?.split('"').nth(1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_each_programs_version_line() {
        assert_eq!(version_in("trunk 0.21.14\n"), Some("0.21.14"));
        assert_eq!(version_in("wasm-opt version 121 (version_121)"), Some("121"));
        assert_eq!(version_in("no such option"), None);
    }

    #[test]
    fn tells_a_locked_package_from_one_with_a_longer_name() {
        let lock = "name = \"a-macro\"\nversion = \"1.0.0\"\n\nname = \"a\"\nversion = \"2.0.0\"\n";
        assert_eq!(locked_version(lock, "a"), Some("2.0.0"));
        assert_eq!(locked_version(lock, "b"), None);
    }
}
