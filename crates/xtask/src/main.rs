//! Every chore of the project: `cargo xtask`.

mod clients;
mod pack;
mod shell;
mod sizes;
mod tasks;
mod tools;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, bail, ensure};
use pico_args::Arguments;
use tasks::Profile;

const USAGE: &str = "\
cargo xtask TASK

  serve [--port N] [--debug]  Build the site and serve it on 127.0.0.1 (port 8080), rebuilding on changes
  dist [--debug]              Write the site and lupe.html to dist/; --debug builds fast and runs slowly
  test                        Formatting, lints, Rust tests, the release build, its sizes, browser tests
  rules                       Write docs/rules.md from the rules and their messages
  firefox                     Do the three jobs in Firefox, on both builds
  clients [ID...]             Run the real MCP clients on loopback, record what they do, and check the tables
  train PATH... [--except A]  Fit the poisoning detector, with the real catalogs in PATH as honest prose
  bench [FOLDER]              Measure the release build in Chromium, also on the catalogs in FOLDER

Missing tools are installed on the way. LUPE_CHROMIUM and LUPE_FIREFOX name a browser that is not on PATH.";

enum Task {
    Serve {
        profile: Profile,
        port: u16,
    },
    Dist(Profile),
    Test,
    Rules,
    Firefox,
    Clients(Vec<String>),
    Train {
        paths: Vec<PathBuf>,
        except: Option<String>,
    },
    Bench(Option<PathBuf>),
    /// Trunk's hook; not for people.
    Pack,
    Help,
}

fn parse(mut arguments: Arguments) -> Result<Task> {
    if arguments.contains(["-h", "--help"]) {
        return Ok(Task::Help);
    }
    let profile = |arguments: &mut Arguments| {
        if arguments.contains("--debug") { Profile::Debug } else { Profile::Release }
    };
    let task = match arguments.subcommand()?.as_deref() {
        Some("serve") => Task::Serve {
            profile: profile(&mut arguments),
            port: arguments.opt_value_from_str("--port")?.unwrap_or(8080),
        },
        Some("dist") => Task::Dist(profile(&mut arguments)),
        Some("test") => Task::Test,
        Some("rules") => Task::Rules,
        Some("firefox") => Task::Firefox,
        Some("clients") => {
            Task::Clients(std::iter::from_fn(|| arguments.opt_free_from_str().transpose()).collect::<Result<_, _>>()?)
        }
        Some("train") => Task::Train {
            except: arguments.opt_value_from_str("--except")?,
            paths: std::iter::from_fn(|| arguments.opt_free_from_str().transpose()).collect::<Result<_, _>>()?,
        },
        Some("bench") => Task::Bench(arguments.opt_free_from_str()?),
        Some("pack") => Task::Pack,
        Some("help") | None => Task::Help,
        Some(other) => bail!("there is no task `{other}`\n\n{USAGE}"),
    };
    let rest = arguments.finish();
    ensure!(rest.is_empty(), "unexpected arguments {rest:?}\n\n{USAGE}");
    Ok(task)
}

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            shell::say(&format!("{error:#}"));
            ExitCode::FAILURE
        }
    }
}

fn run() -> Result<()> {
    let task = parse(Arguments::from_env())?;
    let shell = &mut shell::Shell::new()?;
    match task {
        Task::Serve { profile, port } => tasks::serve(shell, profile, port),
        Task::Dist(profile) => tasks::dist(shell, profile),
        Task::Test => tasks::test(shell),
        Task::Rules => tasks::rules(shell),
        Task::Firefox => tasks::firefox(shell),
        Task::Clients(ids) => clients::measure(shell, &ids),
        Task::Train { paths, except } => tasks::train(shell, &paths, except.as_deref()),
        Task::Bench(folder) => tasks::bench(shell, folder.as_deref()),
        Task::Pack => pack::pack(shell),
        Task::Help => {
            println!("{USAGE}");
            Ok(())
        }
    }
}
