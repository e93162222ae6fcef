//! Runs programs in the project's root, on a PATH that grows as tools are found or installed.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

pub struct Shell {
    pub root: PathBuf,
    path: Vec<PathBuf>,
}

impl Shell {
    pub fn new() -> Result<Self> {
        // Read at run time, so that a moved checkout does not build the place it came from.
        let manifest = env::var_os("CARGO_MANIFEST_DIR").context("run this as `cargo xtask`")?;
        let root = Path::new(&manifest).ancestors().nth(2).context("xtask lives in crates/xtask")?.to_owned();
        Ok(Self { root, path: env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect() })
    }

    /// Makes the programs in `folder` win over all others.
    pub fn prefer(&mut self, folder: PathBuf) {
        self.path.insert(0, folder);
    }

    pub fn find(&self, program: &str) -> Option<PathBuf> {
        let suffixes: &[&str] = if cfg!(windows) { &[".exe", ".cmd"] } else { &[""] };
        let names =
            |folder: &PathBuf| suffixes.iter().map(|s| folder.join(format!("{program}{s}"))).collect::<Vec<_>>();
        self.path.iter().flat_map(names).find(|file| file.is_file())
    }

    /// A command from a line of words; arguments that may hold spaces are added to the result.
    pub fn command(&self, line: &str) -> Command {
        let mut words = line.split_whitespace();
        let program = words.next().unwrap_or_default();
        let mut command = Command::new(self.find(program).unwrap_or_else(|| program.into()));
        command.args(words).current_dir(&self.root);
        command.env("PATH", env::join_paths(&self.path).unwrap_or_else(|_| OsString::new()));
        // `cargo run` names its own cargo, which need not be the one that can build WebAssembly.
        command.env_remove("CARGO");
        command
    }
}

pub fn say(text: &str) {
    eprintln!("xtask: {text}");
}

pub trait Run {
    /// Says what it runs, runs it, and fails if it does.
    fn run(&mut self) -> Result<()>;
    /// Runs quietly and returns the standard output.
    fn read(&mut self) -> Result<String>;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        let line = describe(self);
        say(&line);
        let status = self.status().with_context(|| format!("could not start `{line}`"))?;
        ensure!(status.success(), "`{line}` failed ({status})");
        Ok(())
    }

    fn read(&mut self) -> Result<String> {
        let line = describe(self);
        let output = self.stdin(Stdio::null()).output().with_context(|| format!("could not start `{line}`"))?;
        ensure!(output.status.success(), "`{line}` failed:\n{}", String::from_utf8_lossy(&output.stderr));
        Ok(String::from_utf8(output.stdout)?)
    }
}

fn describe(command: &Command) -> String {
    let program = Path::new(command.get_program()).file_name().unwrap_or_default();
    let words: Vec<_> = [program].into_iter().chain(command.get_args()).map(|word| word.to_string_lossy()).collect();
    words.join(" ")
}
