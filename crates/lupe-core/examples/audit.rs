//! Audits one tool list, or answers each request line on standard input with a report line.
//!
//! ```text
//! audit [--format json|markdown|fixed|checklist] [--sdk typescript|python] [--lang en|de] FILE
//! audit [--lang en|de] < requests.jsonl
//! ```

use std::{
    env, fs,
    io::{self, BufRead, Write},
    process::ExitCode,
};

use lupe_core::{Language, Login, Request, Sdk, audit};
use serde::Deserialize;
use serde_json::{Value, json};

const USAGE: &str =
    "usage: audit [--format json|markdown|fixed|checklist] [--sdk typescript|python] [--lang en|de] [FILE]";

type Failure = Box<dyn std::error::Error>;

/// A request line, which names files.
#[derive(Deserialize)]
struct Line {
    tools: Option<String>,
    instructions: Option<String>,
    approved: Option<String>,
    others: Option<Vec<String>>,
    server: Option<String>,
    package: Option<String>,
    readme: Option<String>,
    login: Option<Login>,
    server_name: Option<String>,
}

fn main() -> ExitCode {
    run().map_or_else(
        |failure| {
            eprintln!("{failure}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn run() -> Result<(), Failure> {
    let (mut format, mut language, mut file) = ("json".to_owned(), Language::English, None);
    let mut sdk = Sdk::default();
    let mut args = env::args().skip(1);
    while let Some(arg) = args.next() {
        match arg.as_str() {
            "--format" => format = args.next().ok_or(USAGE)?,
            "--sdk" => {
                let name = args.next().unwrap_or_default();
                sdk = Sdk::ALL.into_iter().find(|sdk| sdk.name().eq_ignore_ascii_case(&name)).ok_or(USAGE)?;
            }
            "--lang" => language = args.next().and_then(|tag| Language::from_tag(&tag)).ok_or(USAGE)?,
            _ if arg.starts_with("--") || file.is_some() => return Err(USAGE.into()),
            _ => file = Some(arg),
        }
    }
    let mut out = io::stdout().lock();
    if let Some(path) = file {
        return Ok(writeln!(out, "{}", audit_file(&path, &format, sdk, language)?.trim_end())?);
    }
    if format != "json" {
        return Err(format!("Request lines are answered in JSON only.\n{USAGE}").into());
    }
    for line in io::stdin().lock().split(b'\n') {
        let line = line?;
        if !line.trim_ascii().is_empty() {
            writeln!(out, "{}", answer(&line, language)?)?;
        }
    }
    Ok(())
}

fn audit_file(path: &str, format: &str, sdk: Sdk, language: Language) -> Result<String, Failure> {
    let mut request = Request::default();
    request.tools = Some(fs::read(path).map_err(|error| format!("{path}: {error}"))?);
    let audit = audit(&request);
    let report = audit.report(language);
    if let Some(error) = report.errors.first() {
        return Err(format!("{path}:{}:{}: {}", error.line, error.column, error.message).into());
    }
    match format {
        "json" => Ok(report.to_json()),
        "markdown" => Ok(audit.markdown(language)),
        "checklist" => Ok(audit.checklist(language, sdk)),
        "fixed" => Ok(audit.fixed_catalog().unwrap_or_default()),
        _ => Err(USAGE.into()),
    }
}

fn answer(line: &[u8], language: Language) -> Result<String, Failure> {
    let mut errors = Vec::new();
    let request = match serde_json::from_slice(line) {
        Ok(line) => read_files(line, &mut errors),
        Err(error) => {
            errors.push(error_entry("request", "bad-request", error.to_string()));
            Request::default()
        }
    };
    let report = audit(&request).report(language);
    if errors.is_empty() {
        return Ok(serde_json::to_string(&report)?);
    }
    let mut answer = json!(report);
    let is_new = |error: &Value| errors.iter().all(|known| known["input"] != error["input"]);
    let own: Vec<_> = report.errors.iter().map(|error| json!(error)).filter(is_new).collect();
    errors.extend(own);
    answer["errors"] = errors.into();
    Ok(answer.to_string())
}

fn read_files(line: Line, errors: &mut Vec<Value>) -> Request {
    let mut read = |input: &str, path: Option<String>| {
        let path = path?;
        fs::read(&path).map_err(|error| errors.push(error_entry(input, "unreadable", format!("{path}: {error}")))).ok()
    };
    let mut request = Request::default();
    request.tools = read("tools", line.tools);
    request.instructions = read("instructions", line.instructions);
    request.approved = read("approved", line.approved);
    // An unreadable file keeps its place, so that the later ones keep their numbers.
    let others = line.others.into_iter().flatten().enumerate();
    request.others = others.map(|(at, path)| read(&format!("others/{at}"), Some(path)).unwrap_or_default()).collect();
    request.server = read("server", line.server);
    request.package = read("package", line.package);
    request.readme = read("readme", line.readme);
    request.login = line.login;
    request.server_name = line.server_name;
    request
}

fn error_entry(input: &str, code: &str, message: String) -> Value {
    json!({"input": input, "code": code, "message": message, "line": 1, "column": 1})
}
