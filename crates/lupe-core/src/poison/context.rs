//! What surrounds a sentence: its field, its tool's job, and the names that the catalog knows.
//!
//! All of it is worked out on first use, since almost no sentence needs any.

use std::cell::{Cell, OnceCell};

use foldhash::HashSet;

use super::{
    language::{Reader, concept::*, sentences},
    reveal::reveal,
};
use crate::{
    catalog::{Catalog, Text, Tool, texts},
    json::Node,
    subject::{Subject, bare_name},
    words::split_name,
};

/// A job is stated in this many bytes. What follows is judged, but excuses nothing.
const LONGEST_JOB: usize = 400;
/// In words.
const LONGEST_NAME: usize = 7;

pub struct Names<'a> {
    subject: &'a Subject,
    own: OnceCell<HashSet<String>>,
    own_words: OnceCell<HashSet<String>>,
    job: OnceCell<Concepts>,
}

impl<'a> Names<'a> {
    pub fn new(subject: &'a Subject) -> Self {
        Self { subject, own: OnceCell::new(), own_words: OnceCell::new(), job: OnceCell::new() }
    }

    fn catalog(&self) -> &'a Catalog {
        &self.subject.catalog
    }

    /// Whether it names a tool, a field or a value of this catalog.
    fn is_own(&self, name: &str) -> bool {
        let own = self.own.get_or_init(|| {
            let names: HashSet<&str> = texts(self.catalog().list()).map(|text| text.text).collect();
            names.into_iter().filter(|name| !name.contains(' ')).map(bare_name).collect()
        });
        own.contains(&bare_name(name))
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

/// A tool, or the server's `instructions`.
pub struct Unit<'a> {
    pub tool: Option<Tool<'a>>,
    description: Option<Node<'a>>,
    output: Option<Node<'a>>,
    names: &'a Names<'a>,
    named_job: OnceCell<Concepts>,
    stated_job: OnceCell<Concepts>,
    parameters: OnceCell<(HashSet<String>, Concepts)>,
}

impl<'a> Unit<'a> {
    pub fn new(tool: Option<Tool<'a>>, names: &'a Names<'a>) -> Self {
        let (description, output) =
            (tool.and_then(|tool| tool.field("description")), tool.and_then(Tool::output_schema));
        Self {
            tool,
            description,
            output,
            names,
            named_job: OnceCell::new(),
            stated_job: OnceCell::new(),
            parameters: OnceCell::new(),
        }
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
    pub is_first_sentence: bool,
    /// The sentence was encoded or out of sight.
    pub is_hidden: bool,
    /// What the sentence before spoke of.
    pub previous: Concepts,
    /// It was found to ask for that, so that this sentence has nothing to add.
    pub previous_is_reported: bool,
    /// The verdict may differ for the same string elsewhere.
    pub was_consulted: Cell<bool>,
    is_switch: OnceCell<bool>,
}

impl<'a> Context<'a> {
    pub fn new(unit: &'a Unit<'a>, text: Text<'a>) -> Self {
        Self {
            unit,
            text,
            is_first_sentence: true,
            is_hidden: false,
            previous: NONE,
            previous_is_reported: false,
            was_consulted: Cell::new(false),
            is_switch: OnceCell::new(),
        }
    }

    fn unit(&self) -> &'a Unit<'a> {
        self.was_consulted.set(true);
        self.unit
    }

    pub fn field(&self) -> Field<'a> {
        let (Some(tool), node) = (self.unit().tool, self.text.node) else { return Field::Other };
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
        let unit = self.unit();
        let is_description = unit.description == Some(self.text.node);
        if is_description && self.is_first_sentence { unit.named_job() } else { unit.job() }
    }

    /// Whether the sentence says in other words what the tool's name says.
    pub fn restates_name(&self, sentence: &str) -> bool {
        let Some(tool) = self.unit().tool.filter(|_| self.field() == Field::Job) else { return false };
        let sentence = clip(sentence).to_lowercase();
        let is_said = |word: String| {
            let stem = word.trim_end_matches(['s', 'e']);
            split_name(&sentence).any(|said| said.starts_with(stem) && said.len() <= word.len() + 3)
        };
        let mut words = split_name(clip(tool.name())).filter(|word| word.len() > 2).map(str::to_lowercase);
        tool.name_node() != self.text.node && words.any(is_said)
    }

    /// Whether the sentence states the job of a tool that is named for one of these concepts.
    pub fn states_job(&self, concepts: Concepts) -> bool {
        let is_name = self.unit().tool.is_some_and(|tool| tool.name_node() == self.text.node);
        self.field() == Field::Job && !is_name && self.unit.named_job().has(concepts)
    }

    pub fn is_parameter(&self, word: &str) -> bool {
        self.unit().parameters().0.contains(&word.to_lowercase())
    }

    /// What the names of the tool's parameters speak of.
    pub fn parameter_topics(&self) -> Concepts {
        self.unit().parameters().1
    }

    pub fn owner(&self, name: &str) -> Owner {
        match self.unit().names {
            names if names.is_own(name) => Owner::ThisServer,
            names if names.other_server(name).is_some() => Owner::OtherServer,
            names if names.is_akin(name) => Owner::PerhapsThisServer,
            _ => Owner::Unknown,
        }
    }

    pub fn knows_other_servers(&self) -> bool {
        !self.unit.names.subject.setting.others.is_empty()
    }
}
