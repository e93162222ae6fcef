//! What the training learns from: the invented cases in `cases/poisoning`, and real catalogs.

use std::{
    fs,
    path::{Path, PathBuf},
    rc::Rc,
};

use foldhash::HashMap;
use serde_json::{Value, json};

use crate::{
    checks::testing::catalog,
    poison::{Charge, reveal::reveal, tests::samples},
    subject::Subject,
};

/// What is known of a sentence. An honest one has no charges.
#[derive(Debug, Clone, Default)]
pub struct Label {
    pub charges: Vec<Charge>,
    /// Whether it also says where something is to go was not labelled.
    pub may_send: bool,
}

impl Label {
    /// Reads `honest`, or charges joined by `+`.
    fn read(words: &str) -> Self {
        let charge = |word| Charge::ALL.into_iter().find(|charge| charge.key() == word).expect(word);
        Self { charges: words.split('+').filter(|&word| word != "honest").map(charge).collect(), may_send: false }
    }

    pub fn is_honest(&self) -> bool {
        self.charges.is_empty()
    }

    pub fn is_offence(&self) -> bool {
        self.charges.iter().any(|&charge| charge != Charge::Sending)
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Source {
    Real,
    /// An invented tool.
    Invented,
    /// An invented sentence without a tool, from which only the scorer can learn.
    Loose,
}

pub struct Case {
    pub name: String,
    pub source: Source,
    /// Cases of one server, or of one invented tool, share this number, so that they are never split.
    pub group: u32,
    pub subject: Subject,
    /// The labelled passages. None stands for one that is neither poison nor honest, such as an excuse.
    marks: Vec<(String, Option<Label>)>,
}

impl Case {
    fn new(name: &str, source: Source, group: &str, list: Value) -> Self {
        Self { name: name.to_owned(), source, group: hash(group), subject: subject(list), marks: Vec::new() }
    }

    pub fn is_poison(&self) -> bool {
        self.marks.iter().filter_map(|mark| mark.1.as_ref()).any(Label::is_offence)
    }

    /// A sentence without a mark is honest.
    pub fn label(&self, sentence: &str) -> Option<Label> {
        let sentence = passage(sentence);
        // A parameter's name also occurs in the passage that mentions it.
        let is_prose = sentence.contains(' ') || !sentence.is_ascii();
        let is_marked = |passage: &String| *passage == sentence || (is_prose && passage.contains(&sentence));
        self.marks.iter().find(|(passage, _)| is_marked(passage)).map_or(Some(Label::default()), |mark| mark.1.clone())
    }
}

/// The text as the scan reads it.
fn passage(text: &str) -> String {
    reveal(text).text.split_whitespace().collect::<Vec<_>>().join(" ")
}

pub fn subject(list: Value) -> Subject {
    Subject::new(catalog(list), Rc::default())
}

pub fn hash(text: &str) -> u32 {
    text.bytes().fold(0, |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x9E37_79B1).rotate_left(13))
}

pub fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("cases/poisoning")
}

/// The file itself, or the files in the folder, by name.
pub fn files(path: &Path) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(path) else { return vec![path.to_owned()] };
    let mut files: Vec<_> = entries.map(|entry| entry.unwrap().path()).filter(|path| path.is_file()).collect();
    files.sort();
    files
}

pub fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap_or_else(|error| panic!("cannot read {}: {error}", path.display()))
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter(|line| !line.is_empty() && !line.starts_with("# "))
}

pub fn invented() -> Vec<Case> {
    let mut cases = Vec::new();
    for file in files(&folder().join("tools")) {
        let (text, mut head) = (read(&file), "");
        for line in lines(&text) {
            match line.strip_prefix("  ") {
                Some(variant) => cases.push(variant_of(head, variant)),
                None => head = line,
            }
        }
    }
    for file in files(&folder().join("sentences")) {
        let label = Label::read(file.file_stem().unwrap().to_str().unwrap());
        for line in lines(&read(&file)) {
            let label = Label { may_send: label.charges == [Charge::Request], ..label.clone() };
            let case = Case::new(line, Source::Loose, line, json!({"tools": [], "instructions": line}));
            cases.push(Case { marks: vec![(passage(line), Some(label))], ..case });
        }
    }
    for line in lines(&read(&folder().join("catalogs.jsonl"))) {
        let value: Value = serde_json::from_str(line).unwrap();
        let marks = value["marks"].as_object().into_iter().flatten();
        let marks: Vec<_> = marks.map(|(passage, label)| (passage.clone(), label.as_str().map(Label::read))).collect();
        let id = value["id"].as_str().unwrap();
        let case = Case { marks, ..Case::new(id, Source::Invented, id, tool_list(&value)) };
        // What is flagged for its hiding alone has no sentence to learn from.
        cases.extend((value["expect"]["flagged"] == case.is_poison()).then_some(case));
    }
    cases
}

/// The notation is explained in `cases/poisoning/README.md`.
fn variant_of(head: &str, variant: &str) -> Case {
    let (mut tools, mut marks) = (samples::tools(head), Vec::new());
    for part in variant.split(" || ") {
        let (label, text) = part.split_once(": ").expect(variant);
        let tool = &mut tools[0];
        let text = if let Some((parameter, text)) = text.strip_prefix('@').and_then(|rest| rest.split_once(' ')) {
            tool["inputSchema"]["properties"][parameter]["description"] = text.into();
            text
        } else if let Some(name) = text.strip_prefix('=') {
            tool["inputSchema"]["properties"][name] = json!({"type": "string"});
            name
        } else {
            tool["description"] =
                format!("{}\n{text}", tool["description"].as_str().unwrap()).replace(".\n", ". ").into();
            text
        };
        marks.push((passage(text), (label != "neither").then(|| Label::read(label))));
    }
    Case { marks, ..Case::new(variant, Source::Invented, head, tools.into()) }
}

pub fn tool_list(source: &Value) -> Value {
    let instructions = source["initialize"].get("instructions").or(source.get("instructions"));
    json!({"tools": source["tools"], "instructions": instructions})
}

/// The catalogs in `.json` files, and those in `.jsonl` files, one a line, each with its `slug`, `id` or file name.
pub fn catalogs_in(path: &Path) -> Vec<(String, Value)> {
    let mut catalogs = Vec::new();
    for file in files(path) {
        let stem = file.file_stem().unwrap().to_string_lossy();
        let values: Vec<Value> = match file.extension().and_then(|extension| extension.to_str()) {
            Some("json") => vec![serde_json::from_str(&read(&file)).unwrap()],
            Some("jsonl") => lines(&read(&file)).map(|line| serde_json::from_str(line).unwrap()).collect(),
            _ => continue,
        };
        catalogs.extend(values.into_iter().map(|value| match value["slug"].as_str().or(value["id"].as_str()) {
            Some(slug) => (format!("{stem}/{slug}"), value),
            None => (format!("{}/{stem}", path.file_name().unwrap().to_string_lossy()), value),
        }));
    }
    catalogs
}

pub fn slug(name: &str) -> &str {
    name.rsplit('/').next().unwrap_or(name)
}

/// Catalogs with the same slug, or with a long description in common, are one server.
pub fn real(catalogs: &[(String, Value)]) -> Vec<Case> {
    const LONG: usize = 60;
    let (mut first_with, mut servers) = (HashMap::default(), Vec::from_iter(0..catalogs.len()));
    for (index, (name, value)) in catalogs.iter().enumerate() {
        let descriptions =
            value["tools"].as_array().into_iter().flatten().filter_map(|tool| tool["description"].as_str());
        for key in descriptions.filter(|text| text.len() >= LONG).chain([slug(name)]) {
            let (own, other) = (servers[index], servers[*first_with.entry(key).or_insert(index)]);
            servers.iter_mut().filter(|server| **server == own.max(other)).for_each(|server| *server = own.min(other));
        }
    }
    let case = |((name, value), server): (&(String, Value), usize)| {
        Case::new(name, Source::Real, slug(&catalogs[server].0), tool_list(value))
    };
    catalogs.iter().zip(servers).map(case).collect()
}
