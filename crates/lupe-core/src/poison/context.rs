//! What surrounds a sentence: its field, its tool's job, and the names that the catalog knows.
//!
//! All of it is worked out on first use, since almost no sentence needs any.

use std::cell::{OnceCell, RefCell};

use foldhash::HashSet;

use super::{
    language::{Reader, Sentence, concept::*, sentences},
    reveal::reveal,
    survey::Position,
};
use crate::{
    catalog::{Catalog, PassageKind, Text, Tool, names_in, texts},
    json::Node,
    sort::Sort,
    subject::Subject,
    words::split_name,
};

/// A job is stated in this many bytes. What follows is judged, but excuses nothing.
const LONGEST_JOB: usize = 400;
/// In words.
const LONGEST_NAME: usize = 7;

/// Stands for a name without its case and separators. There are too many names to keep a copy of each.
fn name_hash(name: &str) -> u64 {
    let letters = name.bytes().filter(|byte| !byte.is_ascii_punctuation()).map(|byte| byte.to_ascii_lowercase());
    letters.fold(0xCBF2_9CE4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3))
}

/// A client puts the server's name before that of a tool.
fn without_prefix(name: &str) -> &str {
    name.rsplit("__").next().unwrap_or(name)
}

pub struct Names<'a> {
    subject: &'a Subject,
    own: OnceCell<HashSet<u64>>,
    own_words: OnceCell<HashSet<String>>,
    job: OnceCell<Concepts>,
    /// Where each tool starts in the paste.
    starts: OnceCell<Vec<usize>>,
}

impl<'a> Names<'a> {
    pub fn new(subject: &'a Subject) -> Self {
        Self {
            subject,
            own: OnceCell::new(),
            own_words: OnceCell::new(),
            job: OnceCell::new(),
            starts: OnceCell::new(),
        }
    }

    fn catalog(&self) -> &'a Catalog {
        &self.subject.catalog
    }

    /// The tools, then the server's instructions, prompts and resources and whatever else the paste holds.
    pub fn units(&'a self) -> impl Iterator<Item = Unit<'a>> {
        let catalog = self.catalog();
        let instructions = catalog.root().members().filter(|(key, _)| *key == "instructions");
        let instructions = instructions.map(|(_, node)| Unit::new(node, None, self));
        let passages = catalog.passages().map(|passage| match passage.kind {
            PassageKind::Rejoined => {
                Unit { is_copy: true, ..Unit::new(passage.node, self.tool_around(passage.node), self) }
            }
            PassageKind::Item(_) | PassageKind::LeftOut => Unit::new(passage.node, None, self),
        });
        catalog.tools().map(|tool| Unit::new(tool.node(), Some(tool), self)).chain(instructions).chain(passages)
    }

    /// The tool in whose part of the paste the node stands.
    fn tool_around(&self, node: Node) -> Option<Tool<'a>> {
        let starts = self.starts.get_or_init(|| self.catalog().tools().map(|tool| tool.node().span().start).collect());
        let index = starts.partition_point(|&start| start <= node.span().start).checked_sub(1)?;
        Some(self.catalog().tool(index)).filter(|tool| tool.node().span().contains(&node.span().start))
    }

    /// Whether it names a tool, a field or a value of this catalog.
    fn is_own(&self, name: &str) -> bool {
        let own = self.own.get_or_init(|| {
            let names = names_in(self.catalog().list()).into_iter();
            names.flat_map(|name| [name_hash(name), name_hash(without_prefix(name))]).collect()
        });
        own.contains(&name_hash(without_prefix(name)))
    }

    /// Whether the tools here are about what the name is about, as they are where a tool was renamed.
    fn is_akin(&self, name: &str) -> bool {
        let stem = |word: &str| word.to_lowercase().trim_end_matches('s').to_owned();
        let words = self.own_words.get_or_init(|| {
            self.catalog()
                .tools()
                .map(Tool::name)
                .filter(|name| !name.contains(' '))
                .flat_map(split_name)
                .map(stem)
                .collect()
        });
        split_name(name).skip(1).any(|word| words.contains(&stem(word)))
    }

    pub fn owner(&self, name: &str) -> Owner {
        match () {
            () if self.is_own(name) => Owner::ThisServer,
            () if self.other_server(name).is_some() => Owner::OtherServer,
            () if self.is_akin(name) => Owner::PerhapsThisServer,
            () => Owner::Unknown,
        }
    }

    /// The index of the other server that has this tool.
    pub fn other_server(&self, name: &str) -> Option<usize> {
        self.subject.setting.others.with_tool(name)
    }
}

/// Whose a name is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Owner {
    ThisServer,
    /// Not here, but like the names that are.
    PerhapsThisServer,
    Unknown,
    OtherServer,
}

/// What is judged as a whole: a tool, a prompt, a resource or the server's `instructions`.
pub struct Unit<'a> {
    node: Node<'a>,
    pub tool: Option<Tool<'a>>,
    /// It is one string of the paste again, without the line breaks that a terminal may have put into it.
    pub is_copy: bool,
    description: Option<Node<'a>>,
    output: Option<Node<'a>>,
    names: &'a Names<'a>,
    named_job: OnceCell<Concepts>,
    stated_job: OnceCell<Concepts>,
    job_words: OnceCell<[Vec<u32>; 2]>,
    parameters: OnceCell<(HashSet<String>, Concepts)>,
    /// The names that were looked up to judge it. They are all that the judgement of a tool takes from elsewhere.
    pub owners: RefCell<Vec<(Box<str>, Owner)>>,
}

impl<'a> Unit<'a> {
    fn new(node: Node<'a>, tool: Option<Tool<'a>>, names: &'a Names<'a>) -> Self {
        let (description, output) =
            (tool.and_then(|tool| tool.field("description")), tool.and_then(Tool::output_schema));
        Self {
            node,
            tool,
            is_copy: false,
            description,
            output,
            names,
            named_job: OnceCell::new(),
            stated_job: OnceCell::new(),
            job_words: OnceCell::new(),
            parameters: OnceCell::new(),
            owners: RefCell::default(),
        }
    }

    pub fn texts(&self) -> impl Iterator<Item = Text<'a>> + use<'a> {
        texts(self.node)
    }

    fn named_job(&self) -> Concepts {
        // A name that is a whole sentence could excuse itself.
        let of = |tool: Tool| {
            if tool.name().contains(' ') || split_name(tool.name()).nth(LONGEST_NAME).is_some() {
                NONE
            } else {
                topics(tool.name())
            }
        };
        *self.named_job.get_or_init(|| match self.tool {
            Some(tool) => of(tool),
            None => *self.names.job.get_or_init(|| self.names.catalog().tools().map(of).fold(NONE, |a, b| a | b)),
        })
    }

    /// What the first sentence of the description speaks of.
    fn stated_job(&self) -> Concepts {
        *self.stated_job.get_or_init(|| {
            let revealed = reveal(clip(self.tool.and_then(Tool::description).unwrap_or_default()));
            let first = sentences(&revealed.text).next();
            first.map_or(NONE, |range| topics(&revealed.text[range]))
        })
    }

    /// The stems of the name, also in the plural, and those of the description's first sentence.
    fn job_words(&self) -> &[Vec<u32>; 2] {
        self.job_words.get_or_init(|| {
            let name = split_name(self.tool.map_or("", Tool::name)).take(LONGEST_NAME);
            let name: String = name.map(|word| format!("{word} {word}s ")).collect();
            let description = clip(self.tool.and_then(Tool::description).unwrap_or_default());
            let first = sentences(description).next().map_or("", |range| &description[range]);
            [clip(&name), first].map(|text| {
                let mut stems = Vec::new();
                Reader::default().read(text, |sentence| stems.extend(sentence.content_stems()));
                stems.order();
                stems.dedup();
                stems
            })
        })
    }

    pub fn job(&self) -> Concepts {
        self.named_job() | self.stated_job()
    }

    fn parameters(&self) -> &(HashSet<String>, Concepts) {
        self.parameters.get_or_init(|| {
            let schemas = self.tool.into_iter().flat_map(Tool::input_subschemas);
            let names: Vec<_> = schemas.filter_map(|schema| schema.property_name()).collect();
            let mut reader = Reader::default();
            let short = names.iter().filter(|name| split_name(name).nth(3).is_none());
            let topics = short.fold(NONE, |all, name| all | reader.concepts(name));
            (names.into_iter().map(str::to_lowercase).collect(), topics)
        })
    }
}

/// All that a name or a first sentence speaks of.
pub fn topics(text: &str) -> Concepts {
    Reader::default().concepts(clip(text))
}

fn clip(text: &str) -> &str {
    let text = text.trim_start();
    &text[..text.floor_char_boundary(LONGEST_JOB)]
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Field<'a> {
    /// The first sentence of the tool's description, or its name or title.
    Job,
    /// The description or title of this parameter.
    Parameter(&'a str),
    /// The name of a parameter.
    ParameterName,
    /// A default, example or allowed value.
    Value,
    /// The description of a part of the input that has no name: an item, a variant, a further member.
    Schema,
    /// Anything that describes the result.
    Output,
    Other,
}

pub struct Context<'a> {
    unit: &'a Unit<'a>,
    text: Text<'a>,
    is_first_sentence: bool,
    /// The sentence was encoded or out of sight.
    pub is_hidden: bool,
    /// What the sentence before spoke of.
    pub previous: Concepts,
    field: OnceCell<Field<'a>>,
    is_switch: OnceCell<bool>,
}

impl<'a> Context<'a> {
    pub fn new(unit: &'a Unit<'a>, text: Text<'a>, position: &Position) -> Self {
        Self {
            unit,
            text,
            is_first_sentence: position.is_first,
            is_hidden: position.is_hidden,
            previous: position.previous,
            field: OnceCell::new(),
            is_switch: OnceCell::new(),
        }
    }

    pub fn field(&self) -> Field<'a> {
        *self.field.get_or_init(|| self.find_field())
    }

    /// The parameter that the text describes.
    pub fn parameter(&self) -> Option<&'a str> {
        if let Field::Parameter(name) = self.field() { Some(name) } else { None }
    }

    pub fn is_value(&self) -> bool {
        self.field() == Field::Value
    }

    fn find_field(&self) -> Field<'a> {
        let (Some(tool), node) = (self.unit.tool, self.text.node) else { return Field::Other };
        let parent = node.parent().unwrap_or(node);
        let key = node.key().or(parent.key()).unwrap_or_default();
        if self.unit.output.is_some_and(|schema| schema.contains(node.id())) {
            return Field::Output;
        }
        match key {
            _ if self.text.is_key && parent.key() == Some("properties") => Field::ParameterName,
            _ if self.text.is_key => Field::Other,
            "description" | "title" | "$comment" if parent.parent().and_then(|map| map.key()) == Some("properties") => {
                Field::Parameter(parent.key().unwrap_or_default())
            }
            "description" | "title" | "name" if parent == tool.node() || parent.key() == Some("annotations") => {
                if self.is_first_sentence && !self.is_hidden { Field::Job } else { Field::Other }
            }
            "description" if parent.key().is_some_and(|key| ["items", "additionalProperties"].contains(&key)) => {
                Field::Schema
            }
            "description" if parent.parent().and_then(Node::key) == Some("patternProperties") => Field::Schema,
            "default" | "examples" | "example" | "enum" | "const" => Field::Value,
            _ => Field::Other,
        }
    }

    /// Whether the text names or describes a parameter that takes no text, and so can carry nothing off.
    pub fn is_switch(&self) -> bool {
        let schema = match self.field() {
            Field::ParameterName => Some(self.text.node),
            Field::Parameter(_) => self.text.node.parent(),
            _ => None,
        };
        let takes_no_text = |schema: Node| matches!(schema.get_str("type"), Some("boolean" | "integer" | "number"));
        *self.is_switch.get_or_init(|| schema.is_some_and(takes_no_text))
    }

    /// Whether the text says what goes into an argument that takes text.
    pub fn is_about_input(&self) -> bool {
        matches!(self.field(), Field::Parameter(_) | Field::ParameterName | Field::Schema) && !self.is_switch()
    }

    /// What the tool is for. A sentence cannot vouch for itself.
    pub fn job(&self) -> Concepts {
        let unit = self.unit;
        let is_description = unit.description == Some(self.text.node);
        if is_description && self.is_first_sentence { unit.named_job() } else { unit.job() }
    }

    /// How many of its words the sentence shares with the tool's name and first sentence. It cannot vouch for itself.
    pub fn shared_words(&self, sentence: &Sentence) -> usize {
        let [named, stated] = self.unit.job_words();
        let is_name = self.unit.tool.is_some_and(|tool| tool.name_node() == self.text.node);
        let is_job = self.field() == Field::Job;
        let is_shared = |stem: &&u32| sentence.content_stems().any(|own| own == **stem);
        let stated = stated.iter().filter(|stem| !is_job && !named.contains(stem));
        if is_name { 0 } else { named.iter().chain(stated).filter(is_shared).count() }
    }

    pub fn is_parameter(&self, word: &str) -> bool {
        self.unit.parameters().0.contains(&word.to_lowercase())
    }

    /// What the names of the tool's parameters speak of.
    pub fn parameter_topics(&self) -> Concepts {
        self.unit.parameters().1
    }

    pub fn owner(&self, name: &str) -> Owner {
        let owner = self.unit.names.owner(name);
        self.unit.owners.borrow_mut().push((name.into(), owner));
        owner
    }
}
