//! What a tool's name says that it does.
//!
//! Most verbs are nouns too (`get_commit`, `post_get`), and some writing verbs only compute (`add_numbers`).
//! The position of each word decides, with the description as evidence.

use std::borrow::Cow;

use super::{
    WordList,
    lead::{COMPOUNDS, DETERMINERS, INFORMATION, Lead, PREPOSITIONS, first_sentence, lead, opening},
    name_words, prose_words, split_name,
    verbs::{Effect, Form, Noun, Verb, opening_verb, verb},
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
    effect: Effect,
}

impl<'a> Action<'a> {
    /// As the tool spells it: a slice of its name or description.
    pub fn verb(self) -> &'a str {
        self.verb
    }

    pub fn effect(self) -> Effect {
        self.effect
    }

    /// Deleting is writing too.
    pub fn writes(self) -> bool {
        self.effect.writes()
    }

    pub fn deletes(self) -> bool {
        self.effect == Effect::Deletes
    }
}

/// What the name says, or `None` where no word of it is meant as a verb.
pub fn named_action(tool: Tool<'_>) -> Option<Action<'_>> {
    let description = tool.description().unwrap_or_default();
    let name = Name { words: name_words(tool.name()).collect(), description, lead: lead(description) };
    let (at, effect) = name.action()?;
    Some(Action { verb: split_name(tool.name()).nth(at)?, effect })
}

/// What the description's opening verb says, where that is beyond doubt.
pub fn described_action(tool: Tool<'_>) -> Option<Action<'_>> {
    let description = tool.description()?;
    let Lead { word, verb } = lead(description)?;
    is_beyond_doubt(verb, description).then_some(Action { verb: word, effect: verb.effect })
}

fn is_beyond_doubt(lead: Verb, description: &str) -> bool {
    if !lead.effect.writes() {
        return lead.noun != Noun::Usually;
    }
    let sentence = first_sentence(description);
    let is_kept = || {
        sentence.iter().skip(1).any(|word| matches!(&**word, "stores" | "saves" | "permanently"))
            || (lead.effect == Effect::Deletes && lead.noun == Noun::Sometimes && sentence.contains(&"all".into()))
    };
    let only_asks = lead.effect == Effect::Adds && sentence.iter().take(5).any(|word| ENQUIRIES.has(word));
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
    fn action(&self) -> Option<(usize, Effect)> {
        let verbs = self.verbs();
        let runs = || verbs.iter().copied().find(|(_, verb)| verb.effect == Effect::Runs);
        let Some(main) = self.main_verb(&verbs).or_else(|| self.glued_verb()).or_else(|| self.unlisted_verb()) else {
            return runs().map(|(at, _)| (at, self.sure_effect().unwrap_or(Effect::Runs)));
        };
        // `get_or_create` does both, and the graver counts.
        let joined = verbs.iter().filter(|&&(at, verb)| {
            at > main.0
                && CONJUNCTIONS.has(&self.words[at - 1])
                && (verb.noun == Noun::Never
                    || (at == main.0 + 2 && verb.noun == Noun::Sometimes)
                    || self.described_as_writing())
        });
        let joined = joined.map(|&found| (found.0, self.effect_of(found, true)));
        joined.chain([(main.0, self.effect_of(main, false))]).max_by_key(|&(_, effect)| effect)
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
            let in_compound = verb.effect.writes() && COMPOUNDS.has_phrase_in(neighbours);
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
        let described = self.lead.map(|lead| lead.verb.effect);
        if later.effect == Effect::Runs {
            false
        } else if first.effect == Effect::Runs {
            // `run_delete` deletes; `build_delete_query` only builds.
            later.effect.reads() || self.described_as_writing() || STARTERS.has(&self.words[first_at])
        } else if first.effect.reads() {
            // `list_delete` deletes a list; `list_delete_markers` and `preview_delete` do not.
            let by_position = first.effect == Effect::Reads && sure_at_end && !self.described_as_reading();
            may_be_noun && later.effect.writes() && (self.described_as_writing() || by_position)
        } else if later.effect.reads() {
            // `post_get` reads, `create_list` does not.
            !self.described_as_writing() && (may_be_noun || sure_at_end || self.described_as_reading())
        } else {
            // `post_delete` deletes, `cancel_delete` cancels.
            let by_position = sure_at_end && (first.effect == Effect::Adds || first.noun == Noun::Usually);
            may_be_noun && described != Some(first.effect) && (described == Some(later.effect) || by_position)
        }
    }

    /// Whether the word stands here as a verb.
    fn is_meant(&self, (at, verb): Found) -> bool {
        // `commit_history` informs, `clear_history` does not.
        let is_emptied = |word: &str| verb.effect == Effect::Deletes && STORES.has(word);
        let informs = self.words[at + 1..].last().is_some_and(|word| INFORMATION.has(word) && !is_emptied(word));
        match verb.noun {
            Noun::Usually if verb.effect.reads() => self.described_as_reading(),
            _ if verb.effect.reads() => true,
            Noun::Never if verb.effect.writes() => !(self.described_as_reading() && (informs || self.is_topic(at))),
            Noun::Never => true,
            _ if verb.effect == Effect::Runs => verb.noun == Noun::Sometimes && !self.described_as_reading(),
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
        let described = self.lead.filter(|lead| lead.verb.effect.writes())?.verb;
        self.words.iter().enumerate().find_map(|(at, word)| {
            let ends = GLUED_VERB
                .filter(|&len| len < word.len())
                .flat_map(|len| [word.get(..len), word.get(word.len() - len..)]);
            let mut verbs = ends.flatten().filter_map(verb);
            verbs.find(|verb| verb.effect == described.effect && verb.noun != Noun::Usually).map(|verb| (at, verb))
        })
    }

    /// `seed_database`, "Fills the database": the word beside the shared object stands for the description's verb.
    fn unlisted_verb(&self) -> Option<Found> {
        let described = self.lead.filter(|_| self.sure_effect().is_some())?.verb;
        let sentence = first_sentence(self.description);
        let is_shared =
            |word: &str| sentence.iter().any(|used| used.trim_end_matches('s') == word.trim_end_matches('s'));
        let at = self.words.iter().position(|word| !is_shared(word) && !word.ends_with('s'))?;
        let is_at_an_end = at == 0 || at + 1 == self.words.len();
        (is_at_an_end && self.words.iter().any(|word| is_shared(word))).then_some((at, described))
    }

    /// What the description says that the tool writes, where that is beyond doubt.
    fn sure_effect(&self) -> Option<Effect> {
        let verb = self.lead?.verb;
        (verb.effect.writes() && is_beyond_doubt(verb, self.description)).then_some(verb.effect)
    }

    fn effect_of(&self, (at, verb): Found, joined: bool) -> Effect {
        let described = self.lead.map(|lead| lead.verb.effect);
        match verb.effect {
            effect if effect.reads() => effect,
            _ if self.denies(verb) || (verb.may_be_pure && self.works_on_value(at, joined)) => Effect::Runs,
            // `export_table` and `expire_sessions` leave open what the description settles.
            Effect::Runs if let Some(effect) = self.sure_effect() => effect,
            Effect::Changes if self.sure_effect() == Some(Effect::Deletes) => Effect::Deletes,
            Effect::Runs if self.sets_off_a_change(at) => Effect::Changes,
            // `drop_pin`, "Adds a pin to the map."
            Effect::Deletes if verb.noun != Noun::Never && described == Some(Effect::Adds) => Effect::Adds,
            effect => effect,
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
        let computed =
            !joined && self.lead.is_some_and(|lead| lead.verb.effect == Effect::Computes || only_returns(lead));
        let described_as_lasting = self.lead.is_some_and(|lead| lead.verb.effect.writes() && !lead.verb.may_be_pure);
        (named || computed) && !described_as_lasting && !sentence.iter().chain(&self.words).any(|word| STORES.has(word))
    }

    fn described_as_reading(&self) -> bool {
        self.lead.is_some_and(|lead| lead.verb.effect.reads())
    }

    fn described_as_writing(&self) -> bool {
        self.lead.is_some_and(|lead| lead.verb.effect.writes())
    }
}

#[cfg(test)]
mod tests;
