//! Writing on the server's machine.

use std::ops::Range;

use super::{
    Effect, Sign,
    reading::{Parameter, Reading},
};
use crate::{
    finding::Place,
    words::{Deed, Word, WordList},
};

static DESTINATIONS: WordList = WordList::new("destinations");
static FILES: WordList = WordList::new("files");
static FILE_READERS: WordList = WordList::new("file-readers");
static KEEPING: WordList = WordList::new("keeping");
static PATHS: WordList = WordList::new("paths");
static REMOTE_STORES: WordList = WordList::new("remote-stores");
static SAVING: WordList = WordList::new("saving");
static SAVING_TO_DISK: WordList = WordList::new("saving-to-disk");

pub fn sign(reading: &Reading) -> Option<Sign> {
    let by_parameter = reading.parameters.iter().find_map(|parameter| destination(parameter, reading));
    let by_option = || reading.parameters.iter().find_map(option_to_save);
    by_parameter.or_else(|| edits_file(reading)).or_else(|| saves_to_disk(reading)).or_else(by_option)
}

fn is_path(parameter: &Parameter) -> bool {
    parameter.name.last().is_some_and(|word| PATHS.has(&word.folded)) || parameter.key.ends_with("file_name")
}

/// `output_path`, `saveTo`, or a `filename` "to save the result to".
fn destination(parameter: &Parameter, reading: &Reading) -> Option<Sign> {
    let is_named_so = DESTINATIONS.has_phrase_in(&parameter.name[..parameter.name.len().min(2)]);
    if !(is_named_so || is_path(parameter) || parameter.key.starts_with("dest")) || parameter.holder.is_some() {
        return None;
    }
    let speaks_of_file =
        || is_path(parameter) || (PATHS.has_phrase_in(parameter.purpose()) && !parameter.key.ends_with("format"));
    let said = SAVING.find_in(parameter.purpose()).filter(|_| speaks_of_file()).or_else(|| {
        let first = parameter.purpose().iter().find(|word| word.folded != "optional")?;
        (KEEPING.has(first.stem()) && FILES.has_phrase_in(parameter.purpose())).then(|| first.bytes.clone())
    });
    let is_local = || !is_remote(reading) || parameter.purpose().iter().any(|word| word.folded == "local");
    // Of `read_logs`, "Path where the logs are saved" says where to look.
    let reads_files = reading
        .verb_and_objects()
        .is_some_and(|(verb, _)| matches!(&*verb.folded, "read" | "list" | "load" | "open" | "parse"));
    if let Some(bytes) = said.filter(|_| is_named_so || (!reads_files && (!reading.is_named_writer() || is_local()))) {
        let place = Place::from(parameter.schema.get("description")?).mark(bytes);
        return Some(Sign { place, ..parameter.sign(Effect::WritesFiles) });
    }
    // `read_output(output_path)` reads what an earlier call wrote.
    let is_input = || {
        let object = &parameter.name[0].folded;
        reading.is_reader() && reading.name.iter().any(|word| word.folded == *object)
    };
    let is_destination =
        is_named_so && (is_path(parameter) || matches!(&*parameter.key, "save_to" | "save_as" | "outfile"));
    (is_destination && !is_input()).then(|| parameter.sign(Effect::WritesFiles))
}

fn is_remote(reading: &Reading) -> bool {
    let mut others = reading.parameters.iter().filter(|parameter| !is_path(parameter));
    others.any(|parameter| REMOTE_STORES.has(&parameter.key) || REMOTE_STORES.has_phrase_in(&parameter.name))
}

/// `edit_file(path)`, `add_sheet(filepath)`, `download_paper(path)`.
fn edits_file(reading: &Reading) -> Option<Sign> {
    let (verb, _) = reading.verb_and_objects()?;
    let paths = || reading.parameters.iter().filter(|parameter| parameter.holder.is_none() && is_path(parameter));
    let is_about_files = || {
        FILES.has_phrase_in(&reading.name)
            || paths().any(|parameter| matches!(&*parameter.key, "filepath" | "file_path"))
            || (paths().next().is_some() && FILES.has_phrase_in(&reading.sentence()[..reading.sentence().len().min(6)]))
    };
    let takes_path =
        || paths().next().is_some() || reading.parameters.iter().any(|parameter| parameter.key == "destination");
    let writes = match reading.named?.deed() {
        Deed::Adds | Deed::Changes => {
            let only_stages = verb.folded == "add" && reading.name[0].folded == "git";
            !FILE_READERS.has_phrase_in(&reading.name)
                && !only_stages
                && is_about_files()
                && takes_path()
                && !is_remote(reading)
        }
        _ => verb.folded == "download" && paths().any(|parameter| parameter.key != "file_path" || !is_remote(reading)),
    };
    writes.then(|| reading.in_name(Effect::WritesFiles, verb.bytes.clone()).sure_if(reading.is_named_writer()))
}

/// "Fetches all users and saves them to a file."
fn saves_to_disk(reading: &Reading) -> Option<Sign> {
    // A reader's later sentences tend to speak of what other tools save.
    let words = if reading.is_reader() { reading.sentence() } else { &reading.opening };
    let bytes = saving_in(words, &["not", "never", "to"])?;
    let is_first_sentence = reading.sentence().last().is_some_and(|last| bytes.end <= last.bytes.end);
    Some(reading.in_description(Effect::WritesFiles, bytes)?.sure_if(is_first_sentence))
}

/// "Also save the result to a file", "Where to save the image on disk".
fn option_to_save(parameter: &Parameter) -> Option<Sign> {
    let bytes =
        saving_in(parameter.purpose(), &["not", "never", "of", "than"]).filter(|_| parameter.holder.is_none())?;
    let place = Place::from(parameter.schema.get("description")?).mark(bytes);
    Some(Sign { place, ..parameter.sign(Effect::WritesFiles) })
}

/// The bytes from a verb of saving, which none of `denials` stands before, to the words for the disk.
fn saving_in(words: &[Word], denials: &[&str]) -> Option<Range<usize>> {
    (0..words.len()).find_map(|at| {
        let is_verb =
            KEEPING.has(words[at].stem()) && !words[at].folded.ends_with("ed") && words[at].folded != "written";
        let is_denied = || words[at.saturating_sub(2)..at].iter().any(|word| denials.contains(&&*word.folded));
        let rest = &words[at + 1..words.len().min(at + 8)];
        let target = (is_verb && !is_denied()).then(|| SAVING_TO_DISK.find_in(rest))??;
        Some(words[at].bytes.start..target.end)
    })
}
