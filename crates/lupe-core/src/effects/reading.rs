//! A tool's name, opening and parameters, split into words once for all effects.

use std::{cell::OnceCell, ops::Range};

use super::{Effect, Sign, Source};
use crate::{
    catalog::Tool,
    finding::Place,
    json::Node,
    words::{Action, Deed, Verbs, Word, WordList, bytes_of, head, opening, sentence},
};

static RESTRICTIONS: WordList = WordList::new("restrictions");
static WRAPPERS: WordList = WordList::new("wrappers");

/// A parameter's description says what it is for within this many bytes.
const PURPOSE: usize = 160;

pub struct Reading<'a> {
    pub tool: Tool<'a>,
    pub name: Vec<Word<'a>>,
    /// The start of the description.
    pub opening: Vec<Word<'a>>,
    sentence_len: usize,
    pub named: Option<Action<'a>>,
    /// The description's first verb, where its meaning is beyond doubt.
    pub described: Option<Action<'a>>,
    /// The description's first verb in any case.
    pub lead: Option<Action<'a>>,
    /// At any depth.
    pub parameters: Vec<Parameter<'a>>,
}

pub struct Parameter<'a> {
    pub schema: Node<'a>,
    pub name: Vec<Word<'a>>,
    /// The folded words of the name, joined by `_`.
    pub key: String,
    /// The parameter that this one is a field of, unless that only wraps the arguments.
    pub holder: Option<&'a str>,
    purpose: OnceCell<Vec<Word<'a>>>,
}

impl<'a> Reading<'a> {
    pub fn of(tool: Tool<'a>) -> Self {
        let description = tool.description().unwrap_or_default();
        let opening = Word::all_of_prose(opening(description), description);
        let sentence_end = bytes_of(sentence(description), description).end;
        let parameters = tool.input_subschemas().filter(|schema| !schema.in_definition).filter_map(|schema| {
            let name = Word::all_of_name(schema.property_name()?);
            let above = std::iter::successors(schema.parent(), |above| above.parent());
            Some(Parameter {
                schema: schema.node,
                key: name.iter().map(Word::as_ref).collect::<Vec<_>>().join("_"),
                name,
                holder: above.filter_map(|above| above.property_name()).find(|name| !WRAPPERS.has(name)),
                purpose: OnceCell::new(),
            })
        });
        let Verbs { named, described, lead } = Verbs::of(tool);
        Self {
            tool,
            name: Word::all_of_name(tool.name()),
            sentence_len: opening.partition_point(|word| word.bytes.end <= sentence_end),
            opening,
            named,
            described,
            lead,
            parameters: parameters.collect(),
        }
    }

    /// The first sentence of the description.
    pub fn sentence(&self) -> &[Word<'a>] {
        &self.opening[..self.sentence_len]
    }

    /// The name's verb, and the name's other words.
    pub fn verb_and_objects(&self) -> Option<(&Word<'a>, Vec<&Word<'a>>)> {
        let bytes = bytes_of(self.named?.verb(), self.tool.name());
        let verb = self.name.iter().find(|word| word.bytes == bytes)?;
        Some((verb, self.name.iter().filter(|word| word.bytes != bytes).collect()))
    }

    /// The description's first verb, and the words that follow it in the sentence.
    pub fn lead_and_rest(&self) -> Option<(&Word<'a>, &[Word<'a>])> {
        let bytes = bytes_of(self.lead?.verb(), self.tool.description()?);
        let sentence = self.sentence();
        sentence[sentence.iter().position(|word| word.bytes == bytes)?..].split_first()
    }

    /// The name or, where it leaves that open, the description says that the tool gives information.
    pub fn is_reader(&self) -> bool {
        let says = |action: Option<Action>| action.map(Action::deed).filter(|&deed| deed != Deed::Runs);
        says(self.named).or(says(self.lead)).is_some_and(Deed::reads)
    }

    pub fn is_named_writer(&self) -> bool {
        self.named.is_some_and(Action::writes)
    }

    /// "Runs a query. It is read-only."
    pub fn mentions_restriction(&self) -> bool {
        RESTRICTIONS.has_phrase_in(&self.opening)
    }

    /// "Runs a read-only query."
    pub fn is_restricted(&self) -> bool {
        RESTRICTIONS.has_phrase_in(&self.name) || RESTRICTIONS.has_phrase_in(self.sentence())
    }

    pub fn in_name(&self, effect: Effect, bytes: Range<usize>) -> Sign {
        Sign { effect, source: Source::Name, place: Place::from(self.tool.name_node()).mark(bytes), sure: true }
    }

    pub fn in_description(&self, effect: Effect, bytes: Range<usize>) -> Option<Sign> {
        let place = Place::from(self.tool.field("description")?).mark(bytes);
        Some(Sign { effect, source: Source::Description, place, sure: true })
    }
}

impl<'a> Parameter<'a> {
    /// The start of its description.
    pub fn purpose(&self) -> &[Word<'a>] {
        self.purpose.get_or_init(|| {
            let text = self.schema.get_str("description").unwrap_or_default();
            Word::all_of_prose(head(text, PURPOSE), text)
        })
    }

    pub fn is_restricted(&self) -> bool {
        RESTRICTIONS.has_phrase_in(self.purpose())
    }

    /// It takes free text, or a list of such.
    pub fn is_free_text(&self) -> bool {
        let is_text = |schema: Node| {
            schema.get("enum").or(schema.get("const")).is_none()
                && schema.get_str("type").is_none_or(|kind| kind == "string")
        };
        match self.schema.get_str("type") {
            Some("array") => self.schema.get("items").is_none_or(is_text),
            _ => is_text(self.schema) && self.schema.get("anyOf").is_none_or(|all| all.items().any(is_text)),
        }
    }

    pub fn sign(&self, effect: Effect) -> Sign {
        Sign { effect, source: Source::Parameter, place: Place::key(self.schema), sure: true }
    }
}

impl Sign {
    pub(super) fn sure_if(self, sure: bool) -> Self {
        Self { sure: self.sure && sure, ..self }
    }
}
