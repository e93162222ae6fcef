//! The actions that a caller picks through a parameter: `action: "delete"`, `method: "PUT"`.

use super::{
    Effect, Sign, Source,
    reading::{Parameter, Reading},
};
use crate::{
    catalog::Subschema,
    finding::Place,
    json::Node,
    words::{Deed, Word, WordList, deed_of_value, fold, head, listed_values},
};

static ACTION_PARAMETERS: WordList = WordList::new("action-parameters");
static API_MANUALS: WordList = WordList::new("api-manuals");
static ARITHMETIC: WordList = WordList::new("arithmetic");
static AS_CHOICE: WordList = WordList::new("action-as-choice");
static AS_TOPIC: WordList = WordList::new("action-as-topic");

const MOST_VALUES: usize = 200;
const LONGEST_VALUE: usize = 80;

pub struct Choice<'a> {
    pub words: Vec<Word<'a>>,
    pub deed: Deed,
    place: Place,
    sure: bool,
}

impl Choice<'_> {
    pub fn sign(&self, effect: Effect) -> Sign {
        Sign { effect, source: Source::Choice, place: self.place.clone(), sure: self.sure }
    }
}

/// Those that do more than read.
pub fn of<'a>(reading: &Reading<'a>) -> Vec<Choice<'a>> {
    let mut choices = Vec::new();
    for parameter in reading.parameters.iter().filter(|parameter| picks_action(parameter, reading)) {
        let values = values(parameter.schema, reading);
        // Beside `subtract`, `add` adds numbers.
        if values.iter().any(|(value, _)| ARITHMETIC.has(&fold(value))) && !reading.is_named_writer() {
            continue;
        }
        for (value, place) in values.into_iter().take(MOST_VALUES) {
            let words = Word::all_of_name(head(value, LONGEST_VALUE));
            let Some(deed) = deed_of_value(&words).filter(|deed| !deed.reads()) else { continue };
            // Many interfaces search by POST, and a mode or a step of a script may change only the answer.
            let is_doubtful =
                value.eq_ignore_ascii_case("post") || parameter.key == "mode" || parameter.holder.is_some();
            choices.push(Choice { words, deed, place, sure: !is_doubtful && deed.writes() });
        }
    }
    choices
}

fn picks_action(parameter: &Parameter, reading: &Reading) -> bool {
    let is_step = parameter.key == "type" && parameter.holder.is_some_and(|name| ACTION_PARAMETERS.has(name));
    if !(is_step || ACTION_PARAMETERS.has(&parameter.key)) || AS_TOPIC.has_phrase_in(parameter.purpose()) {
        return false;
    }
    let only_computes = reading.named.is_some_and(|action| action.deed() == Deed::Computes);
    let is_named_reader = reading.named.is_some_and(|action| action.deed().reads());
    match (is_named_reader, parameter.key.as_str()) {
        _ if only_computes => false,
        (_, "mode") => !reading.is_reader(),
        (true, _) if API_MANUALS.has_phrase_in(&reading.name) || API_MANUALS.has_phrase_in(reading.sentence()) => false,
        (true, _) => is_step || AS_CHOICE.has_phrase_in(parameter.purpose()),
        (false, _) => true,
    }
}

/// The values of an `enum`, in the schema, its items, its branches or what it refers to; else those in its prose.
fn values<'a>(schema: Node<'a>, reading: &Reading<'a>) -> Vec<(&'a str, Place)> {
    let target = |schema: Node<'a>| Subschema::resolve(reading.tool.input_schema()?, schema.get_str("$ref")?);
    let branches = ["anyOf", "oneOf", "allOf"].into_iter().filter_map(|key| schema.get(key)).flat_map(Node::items);
    let holders = [schema].into_iter().chain(schema.get("items")).chain(branches.take(MOST_VALUES));
    let nodes = holders
        .map(|holder| target(holder).unwrap_or(holder))
        .flat_map(|holder| holder.get("enum").into_iter().flat_map(Node::items).chain(holder.get("const")));
    let listed: Vec<_> = nodes.take(MOST_VALUES).filter_map(|node| Some((node.as_str()?, node.into()))).collect();
    let in_prose = || {
        let description = schema.get("description").filter(|_| listed.is_empty())?;
        let text = description.as_str()?;
        let place = |value| Place::from(description).mark(crate::words::bytes_of(value, text));
        Some(listed_values(text)?.values.into_iter().map(|value| (value, place(value))).collect())
    };
    in_prose().unwrap_or(listed)
}
