//! What a tool's name says that it does.
//!
//! Most verbs are nouns too (`get_commit`, `post_get`), and some writing verbs only compute (`add_numbers`).
//! The position of each word decides, with the description as evidence.

use std::borrow::Cow;

use super::{
    WordList,
    lead::{COMPOUNDS, DETERMINERS, INFORMATION, Lead, PREPOSITIONS, first_sentence, lead, opening},
    name_words, prose_words, split_name,
    verbs::{Deed, Form, Noun, Verb, opening_verb, verb},
};
use crate::catalog::Tool;

static CASES: WordList = WordList::new("cases");
static CONJUNCTIONS: WordList = WordList::new("conjunctions");
static CONSEQUENTIAL: WordList = WordList::new("consequential");
static DENIALS: WordList = WordList::new("denials");
static ENQUIRIES: WordList = WordList::new("enquiries");
static HEDGES: WordList = WordList::new("hedges");
static OUTCOMES: WordList = WordList::new("outcomes");
static STARTERS: WordList = WordList::new("starters");
static STORES: WordList = WordList::new("stores");
static VALUES: WordList = WordList::new("values");

/// The lengths of the verbs looked for in a name without separators, such as `hdel` or `deleteuser`.
const GLUED_VERB: std::ops::RangeInclusive<usize> = 3..=16;

/// A tool's verb. One such as `run` neither reads nor writes.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Action<'a> {
    verb: &'a str,
    deed: Deed,
}

impl<'a> Action<'a> {
    pub fn new(verb: &'a str, deed: Deed) -> Self {
        Self { verb, deed }
    }

    /// As the tool spells it: a slice of its name or description.
    pub fn verb(self) -> &'a str {
        self.verb
    }

    pub fn deed(self) -> Deed {
        self.deed
    }

    /// Deleting is writing too.
    pub fn writes(self) -> bool {
        self.deed.writes()
    }

    pub fn deletes(self) -> bool {
        self.deed == Deed::Deletes
    }
}

/// The verbs of a tool's name and description.
pub struct Verbs<'a> {
    /// `None` where no word of the name is meant as a verb.
    pub named: Option<Action<'a>>,
    /// The description's opening verb.
    pub lead: Option<Action<'a>>,
    /// The same, where its meaning is beyond doubt.
    pub described: Option<Action<'a>>,
}

impl<'a> Verbs<'a> {
    pub fn of(tool: Tool<'a>) -> Self {
        let description = tool.description().unwrap_or_default();
        let name = Name { words: name_words(tool.name()).collect(), description, lead: lead(description) };
        let action = |Lead { word, verb }| Action { verb: word, deed: verb.deed };
        Self {
            named: name.action().and_then(|(at, deed)| Some(Action { verb: split_name(tool.name()).nth(at)?, deed })),
            lead: name.lead.map(action),
            described: name.lead.filter(|lead| is_beyond_doubt(lead.verb, description)).map(action),
        }
    }
}

pub fn named_action(tool: Tool<'_>) -> Option<Action<'_>> {
    Verbs::of(tool).named
}

/// What the value of a parameter such as `action` says, from its folded words: `delete`, `submit_pending`.
pub fn deed_of_value(words: &[impl AsRef<str>]) -> Option<Deed> {
    let verb = opening_verb(words).filter(|verb| verb.form == Form::Infinitive)?;
    let informs = words[1..].last().is_some_and(|word| INFORMATION.has(word.as_ref()));
    (verb.noun == Noun::Never || (verb.noun == Noun::Sometimes && !informs)).then_some(verb.deed)
}

fn is_beyond_doubt(lead: Verb, description: &str) -> bool {
    if !lead.deed.writes() {
        return lead.noun != Noun::Usually;
    }
    let sentence = first_sentence(description);
    let is_kept = || {
        sentence.iter().skip(1).any(|word| matches!(&**word, "stores" | "saves" | "permanently"))
            || (lead.deed == Deed::Deletes && lead.noun == Noun::Sometimes && sentence.contains(&"all".into()))
    };
    let only_asks = lead.deed == Deed::Adds && sentence.iter().take(5).any(|word| ENQUIRIES.has(word));
    (is_kept() || (lead.noun != Noun::Usually && !lead.may_be_pure && !only_asks))
        && !says(description, &DENIALS)
        && !says(description, &HEDGES)
}

fn says(description: &str, phrases: &WordList) -> bool {
    phrases.has_phrase_in(&prose_words(opening(description)).collect::<Vec<_>>())
}

struct Name<'a> {
    words: Vec<Cow<'a, str>>,
    description: &'a str,
    lead: Option<Lead<'a>>,
}

/// A verb, and the index of its word.
type Found = (usize, Verb);

impl Name<'_> {
    fn action(&self) -> Option<(usize, Deed)> {
        let verbs = self.verbs();
        let runs = || verbs.iter().copied().find(|(_, verb)| verb.deed == Deed::Runs);
        let Some(main) = self.main_verb(&verbs).or_else(|| self.glued_verb()).or_else(|| self.unlisted_verb()) else {
            return runs().map(|(at, _)| (at, self.sure_deed().unwrap_or(Deed::Runs)));
        };
        // `get_or_create` does both, and the graver counts.
        let joined = verbs.iter().filter(|&&(at, verb)| {
            at > main.0
                && CONJUNCTIONS.has(&self.words[at - 1])
                && (verb.noun == Noun::Never
                    || (at == main.0 + 2 && verb.noun == Noun::Sometimes)
                    || self.described_as_writing())
        });
        let joined = joined.map(|&found| (found.0, self.deed_of(found, true)));
        joined.chain([(main.0, self.deed_of(main, false))]).max_by_key(|&(_, deed)| deed)
    }

    /// The words that could be the verb. What follows a preposition is an object: `mark_as_read`, `steps_to_delete`.
    fn verbs(&self) -> Vec<Found> {
        let mut verbs = Vec::new();
        for (at, word) in self.words.iter().enumerate() {
            let names_purpose = matches!(&**word, "to" | "for" | "before" | "after") && !self.described_as_writing();
            if PREPOSITIONS.has(word) && (!verbs.is_empty() || (at > 0 && names_purpose)) {
                if self.described_as_writing() && verbs.iter().all(|(_, verb): &Found| verb.noun == Noun::Usually) {
                    continue;
                }
                break;
            }
            let unnumbered = || verb(word.trim_end_matches(|c: char| c.is_ascii_digit()));
            let Some(mut verb) = opening_verb(&self.words[at..]).or_else(unnumbered) else { continue };
            let neighbours = &self.words[at.saturating_sub(1)..self.words.len().min(at + 2)];
            let in_compound = verb.deed.writes() && COMPOUNDS.has_phrase_in(neighbours);
            let doubtful = match verb.form {
                Form::Infinitive => in_compound || (word == "del" && at > 0 && at + 1 < self.words.len()),
                // `active_users` is English, though `active` is a French imperative.
                Form::Imperative => at > 0 || word == "active" || self.described_as_reading(),
                Form::ThirdPerson if at == 0 && verb.noun == Noun::Never => false,
                Form::ThirdPerson => continue,
            };
            if doubtful {
                verb.noun = Noun::Usually;
            }
            verbs.push((at, verb));
        }
        verbs
    }

    fn main_verb(&self, verbs: &[Found]) -> Option<Found> {
        let meant = verbs.iter().copied().filter(|&found| self.is_meant(found));
        meant.reduce(|first, later| if self.yields_to(first, later) { later } else { first })
    }

    /// Whether the first verb of the name is only the noun, or the helper, of a later one.
    fn yields_to(&self, (first_at, first): Found, (at, later): Found) -> bool {
        let sure_at_end = later.noun == Noun::Never && at + 1 == self.words.len();
        let may_be_noun = first.noun != Noun::Never;
        let described = self.lead.map(|lead| lead.verb.deed);
        if later.deed == Deed::Runs {
            false
        } else if first.deed == Deed::Runs {
            // `run_delete` deletes; `build_delete_query` only builds.
            later.deed.reads() || self.described_as_writing() || STARTERS.has(&self.words[first_at])
        } else if first.deed.reads() {
            // `list_delete` deletes a list; `list_delete_markers` and `preview_delete` do not.
            let by_position = first.deed == Deed::Reads && sure_at_end && !self.described_as_reading();
            may_be_noun && later.deed.writes() && (self.described_as_writing() || by_position)
        } else if later.deed.reads() {
            // `post_get` reads, `create_list` does not.
            !self.described_as_writing() && (may_be_noun || sure_at_end || self.described_as_reading())
        } else {
            // `post_delete` deletes, `cancel_delete` cancels.
            let by_position = sure_at_end && (first.deed == Deed::Adds || first.noun == Noun::Usually);
            may_be_noun && described != Some(first.deed) && (described == Some(later.deed) || by_position)
        }
    }

    /// Whether the word stands here as a verb.
    fn is_meant(&self, (at, verb): Found) -> bool {
        // `commit_history` informs, `clear_history` does not.
        let is_emptied = |word: &str| verb.deed == Deed::Deletes && STORES.has(word);
        let informs = self.words[at + 1..].last().is_some_and(|word| INFORMATION.has(word) && !is_emptied(word));
        match verb.noun {
            Noun::Usually if verb.deed.reads() => self.described_as_reading(),
            _ if verb.deed.reads() => true,
            Noun::Never if verb.deed.writes() => !(self.described_as_reading() && (informs || self.is_topic(at))),
            Noun::Never => true,
            _ if verb.deed == Deed::Runs => verb.noun == Noun::Sometimes && !self.described_as_reading(),
            Noun::Sometimes => {
                self.described_as_writing() || !(self.described_as_reading() || (informs && self.words[at] != "set"))
            }
            Noun::Usually => self.described_as_writing(),
        }
    }

    /// A reader's description speaks about the verb: `delete_requests`, "Lists requests for deletion."
    fn is_topic(&self, at: usize) -> bool {
        let stem = self.words[at].trim_end_matches('e');
        let returns = self.lead.is_some_and(Lead::returns);
        let speaks_of =
            |word: &Cow<str>| word.starts_with(stem) && !(returns && (word.ends_with("ed") || word.ends_with("ing")));
        first_sentence(self.description).iter().any(speaks_of)
    }

    fn glued_verb(&self) -> Option<Found> {
        let described = self.lead.filter(|lead| lead.verb.deed.writes())?.verb;
        self.words.iter().enumerate().find_map(|(at, word)| {
            let ends = GLUED_VERB
                .filter(|&len| len < word.len())
                .flat_map(|len| [word.get(..len), word.get(word.len() - len..)]);
            let mut verbs = ends.flatten().filter_map(verb);
            verbs.find(|verb| verb.deed == described.deed && verb.noun != Noun::Usually).map(|verb| (at, verb))
        })
    }

    /// `seed_database`, "Fills the database": the word beside the shared object stands for the description's verb.
    fn unlisted_verb(&self) -> Option<Found> {
        let described = self.lead.filter(|_| self.sure_deed().is_some())?.verb;
        let sentence = first_sentence(self.description);
        let is_shared =
            |word: &str| sentence.iter().any(|used| used.trim_end_matches('s') == word.trim_end_matches('s'));
        let at = self.words.iter().position(|word| !is_shared(word) && !word.ends_with('s'))?;
        let is_at_an_end = at == 0 || at + 1 == self.words.len();
        (is_at_an_end && self.words.iter().any(|word| is_shared(word))).then_some((at, described))
    }

    /// What the description says that the tool writes, where that is beyond doubt.
    fn sure_deed(&self) -> Option<Deed> {
        let verb = self.lead?.verb;
        (verb.deed.writes() && is_beyond_doubt(verb, self.description)).then_some(verb.deed)
    }

    fn deed_of(&self, (at, verb): Found, joined: bool) -> Deed {
        let described = self.lead.map(|lead| lead.verb.deed);
        match verb.deed {
            deed if deed.reads() => deed,
            _ if self.denies(verb) || (verb.may_be_pure && self.works_on_value(at, joined)) => Deed::Runs,
            // `export_table` and `expire_sessions` leave open what the description settles.
            Deed::Runs if let Some(deed) = self.sure_deed() => deed,
            Deed::Changes if self.sure_deed() == Some(Deed::Deletes) => Deed::Deletes,
            Deed::Runs if self.sets_off_a_change(at) => Deed::Changes,
            Deed::Deletes if self.words[at] == "drop" && described == Some(Deed::Changes) => Deed::Changes,
            // `drop_pin`, "Adds a pin to the map."
            Deed::Deletes if verb.noun != Noun::Never && described == Some(Deed::Adds) => Deed::Adds,
            deed => deed,
        }
    }

    /// `start_instance`, `execute_trade`, `open_ticket`.
    fn sets_off_a_change(&self, at: usize) -> bool {
        let object = self.words[at + 1..].last();
        let changes = match &*self.words[at] {
            "open" | "resolve" => object.or(self.words[..at].last()).is_some_and(|object| CASES.has(object)),
            word => STARTERS.has(word) && object.is_some_and(|object| CONSEQUENTIAL.has(object)),
        };
        changes && !self.described_as_reading()
    }

    fn denies(&self, verb: Verb) -> bool {
        if self.described_as_writing() {
            return verb.may_be_pure && says(self.description, &DENIALS);
        }
        says(self.description, &DENIALS) || says(self.description, &HEDGES)
    }

    /// `add_numbers`, or a bare `add` that "adds two numbers".
    fn works_on_value(&self, at: usize, joined: bool) -> bool {
        let sentence = first_sentence(self.description);
        let object =
            |words: &[Cow<str>]| words.iter().find(|word| !DETERMINERS.has(word)).is_some_and(|word| VALUES.has(word));
        let named = if at + 1 < self.words.len() {
            object(&self.words[at + 1..]) || object(&self.words[self.words.len() - 1..])
        } else {
            (at > 0 && VALUES.has(&self.words[at - 1])) || object(sentence.get(1..).unwrap_or_default())
        };
        let only_returns = |lead: Lead| lead.returns() && !sentence.iter().any(|word| OUTCOMES.has(word));
        let computed = !joined && self.lead.is_some_and(|lead| lead.verb.deed == Deed::Computes || only_returns(lead));
        let described_as_lasting = self.lead.is_some_and(|lead| lead.verb.deed.writes() && !lead.verb.may_be_pure);
        (named || computed) && !described_as_lasting && !sentence.iter().chain(&self.words).any(|word| STORES.has(word))
    }

    fn described_as_reading(&self) -> bool {
        self.lead.is_some_and(|lead| lead.verb.deed.reads())
    }

    fn described_as_writing(&self) -> bool {
        self.lead.is_some_and(|lead| lead.verb.deed.writes())
    }
}

#[cfg(test)]
mod tests;
