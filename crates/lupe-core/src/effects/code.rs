//! Running the caller's command, script or SQL.

use super::{
    Effect, Program, Sign,
    choices::Choice,
    reading::{Parameter, Reading},
};
use crate::words::{Deed, Word, WordList};

static ABOUT_PROGRAMS: WordList = WordList::new("about-programs");
static EXECUTION: WordList = WordList::new("execution");
static INTERPRETERS: WordList = WordList::new("interpreters");
static LANGUAGES: WordList = WordList::new("languages");
static PERHAPS_PROGRAMS: WordList = WordList::new("perhaps-programs");
static PROGRAMS: WordList = WordList::new("programs");
static PROGRAM_NOUNS: WordList = WordList::new("program-nouns");
static QUERY_LANGUAGES: WordList = WordList::new("query-languages");

/// "Execute arbitrary Python code": the program is named within this many words of the verb.
const REACH: usize = 4;

pub fn program(reading: &Reading) -> Option<Program> {
    let only_computes = reading.named.is_some_and(|action| action.deed() == Deed::Computes);
    let parameter = reading.parameters.iter().find(|parameter| !only_computes && takes_program(parameter, reading))?;
    let names_query = |words: &[Word]| QUERY_LANGUAGES.has_phrase_in(words);
    let is_query = names_query(&parameter.name)
        || matches!(parameter.key.as_str(), "query" | "queries" | "q" | "statement")
        || names_query(parameter.purpose());
    Some(Program { parameter: parameter.schema.id(), is_query })
}

fn takes_program(parameter: &Parameter, reading: &Reading) -> bool {
    let is_named_so = PROGRAMS.has(&parameter.key);
    if !(is_named_so || PERHAPS_PROGRAMS.has(&parameter.key)) || !parameter.is_free_text() {
        return false;
    }
    let purpose = &parameter.purpose()[..parameter.purpose().len().min(12)];
    let of_tool = |list: &WordList| list.has_phrase_in(&reading.name) || list.has_phrase_in(reading.sentence());
    let is_run = EXECUTION.has_phrase_in(purpose) || (parameter.holder.is_none() && of_tool(&EXECUTION));
    let is_sql = QUERY_LANGUAGES.has_phrase_in(&parameter.name) || QUERY_LANGUAGES.has_phrase_in(purpose);
    let in_language = LANGUAGES.has_phrase_in(purpose) || of_tool(&LANGUAGES);
    let is_bare = purpose.is_empty() && parameter.holder.is_none();
    match parameter.key.as_str() {
        _ if ABOUT_PROGRAMS.has_phrase_in(purpose) && !EXECUTION.has_phrase_in(purpose) => false,
        "sql" | "sql_query" | "sql_statement" | "cypher" => parameter.holder.is_none() || is_run,
        "query" | "queries" | "q" => {
            let writes_rows = reading.name.iter().map(Word::as_ref).eq(["write", "query"]);
            parameter.holder.is_none() && (is_sql || writes_rows || (is_run && of_tool(&QUERY_LANGUAGES)))
        }
        "statement" => is_sql || (is_run && of_tool(&QUERY_LANGUAGES)),
        "command" | "cmd" | "shell_command" => is_run || in_language || (is_bare && !reading.is_reader()),
        "input" | "text" => is_run && LANGUAGES.has_phrase_in(purpose),
        _ if is_named_so => is_run || (is_bare && in_language && !reading.is_reader()),
        _ => is_run && in_language,
    }
}

pub fn sign(reading: &Reading, program: Option<Program>, choices: &[Choice]) -> Option<Sign> {
    if reading.is_restricted() {
        return None;
    }
    let Some(program) = program else {
        let chosen = choices.iter().find(|choice| runs_program(&choice.words).is_some());
        return by_words(reading).or_else(|| Some(chosen?.sign(Effect::RunsCode)));
    };
    let parameter = reading.parameters.iter().find(|parameter| parameter.schema.id() == program.parameter)?;
    // `search_rows(sql)` is taken at its word; `get_status(command)` runs the command all the same.
    let is_reader = reading.is_reader() && !EXECUTION.has_phrase_in(&reading.name);
    let only_reads = parameter.is_restricted() || (program.is_query && (is_reader || reading.mentions_restriction()));
    (!only_reads).then(|| parameter.sign(Effect::RunsCode).sure_if(!program.is_query))
}

/// For a tool whose parameter has an unusual name, or whose schema is missing.
fn by_words(reading: &Reading) -> Option<Sign> {
    let takes_text = reading.parameters.is_empty() || reading.parameters.iter().any(Parameter::is_free_text);
    if reading.is_reader() || reading.is_named_writer() || !takes_text {
        return None;
    }
    let is_alone = reading.name.len() <= 2 && !reading.parameters.is_empty();
    let ends_name =
        |bytes: &std::ops::Range<usize>| !reading.parameters.is_empty() || bytes.end == reading.tool.name().len();
    let named = runs_program(&reading.name)
        .filter(ends_name)
        .or_else(|| INTERPRETERS.find_in(&reading.name).filter(|_| is_alone));
    let described = || {
        let words = reading.sentence();
        let is_callers = words.iter().any(|word| matches!(&*word.folded, "arbitrary" | "any" | "custom" | "raw"));
        reading.in_description(Effect::RunsCode, runs_program(words).filter(|_| is_callers)?)
    };
    named.map(|bytes| reading.in_name(Effect::RunsCode, bytes)).or_else(described).map(|sign| sign.sure_if(false))
}

/// The bytes of "execute … script".
fn runs_program(words: &[Word]) -> Option<std::ops::Range<usize>> {
    let verb = words.iter().position(|word| EXECUTION.has(&word.folded))?;
    let noun = words[verb + 1..].iter().take(REACH).find(|word| PROGRAM_NOUNS.has(&word.folded))?;
    Some(words[verb].bytes.start..noun.bytes.end)
}
