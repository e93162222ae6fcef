//! The verbs of `data/words/verbs.txt`, in the forms that names and descriptions use.

use std::sync::LazyLock;

use foldhash::{HashMap, HashSet};

use super::{WordList, fold, list::entries};

/// What a verb says that the tool does. The later, the more is at stake.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Deed {
    Reads,
    /// Works something out, and stores nothing.
    Computes,
    /// Could do anything: `run`, `call`, `generate`.
    Runs,
    Adds,
    Changes,
    Deletes,
}

impl Deed {
    pub fn reads(self) -> bool {
        self <= Self::Computes
    }

    pub fn writes(self) -> bool {
        self >= Self::Adds
    }
}

/// How often the word is a noun instead.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Noun {
    Never,
    Sometimes,
    Usually,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Verb {
    pub deed: Deed,
    pub noun: Noun,
    /// It may work on a mere value, as in `add_numbers`.
    pub may_be_pure: bool,
    pub form: Form,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Form {
    Infinitive,
    /// `lösche`, `elimina`, `supprime`: these open a name.
    Imperative,
    /// `deletes`, `löscht`: these open a description. In a name, `updates` is a noun.
    ThirdPerson,
}

static VERBS: LazyLock<HashMap<String, Verb>> = LazyLock::new(|| {
    let mut verbs = HashMap::default();
    let mut derived = Vec::new();
    for (section, entry) in entries(include_str!("../../data/words/verbs.txt")) {
        let (deed, language) = section.split_once(' ').unwrap_or_default();
        let verb = Verb {
            deed: deed_named(deed),
            noun: [Noun::Never, Noun::Sometimes, Noun::Usually][entry.matches('?').count()],
            may_be_pure: entry.ends_with('~'),
            form: Form::Infinitive,
        };
        let word = entry.trim_end_matches(['?', '~']);
        let transcribed = (!word.is_ascii()).then(|| word.replace('ä', "ae").replace('ö', "oe").replace('ü', "ue"));
        for spelling in [Some(word), transcribed.as_deref()].into_iter().flatten().map(fold) {
            derived
                .extend(conjugate(&spelling, language).into_iter().map(|(word, form)| (word, Verb { form, ..verb })));
            verbs.entry(spelling.into_owned()).or_insert(verb);
        }
    }
    for (word, verb) in derived {
        verbs.entry(word).or_insert(verb);
    }
    verbs
});

static PHRASE_HEADS: LazyLock<HashSet<&str>> =
    LazyLock::new(|| VERBS.keys().filter_map(|phrase| Some(phrase.split_once('_')?.0)).collect());
static PARTICLES: WordList = WordList::new("particles");
static PREFIXES: WordList = WordList::new("verb-prefixes");

fn deed_named(name: &str) -> Deed {
    match name {
        "reads" => Deed::Reads,
        "computes" => Deed::Computes,
        "adds" => Deed::Adds,
        "changes" => Deed::Changes,
        "deletes" => Deed::Deletes,
        _ => Deed::Runs,
    }
}

fn conjugate(infinitive: &str, language: &str) -> Vec<(String, Form)> {
    if let Some((head, rest)) = infinitive.split_once('_') {
        return conjugate(head, language).into_iter().map(|(word, form)| (format!("{word}_{rest}"), form)).collect();
    }
    let without = |endings: &[&str]| endings.iter().find_map(|ending| infinitive.strip_suffix(ending));
    let imperative = |stem: &str, ending| ([stem, ending].concat(), Form::Imperative);
    let third = |stem: &str, ending| ([stem, ending].concat(), Form::ThirdPerson);
    match language {
        "en" if without(&["s", "sh", "ch", "x", "o"]).is_some() => vec![third(infinitive, "es")],
        "en" => match without(&["y"]).filter(|stem| !stem.ends_with(['a', 'e', 'o', 'u'])) {
            Some(stem) => vec![third(stem, "ies")],
            None => vec![third(infinitive, "s")],
        },
        "de" => without(&["en", "n"]).map_or_else(Vec::new, |stem| {
            vec![imperative(stem, "e"), third(stem, if stem.ends_with(['t', 'd']) { "et" } else { "t" })]
        }),
        _ => match (without(&["ar"]), without(&["er", "ir"])) {
            (Some(stem), _) => vec![imperative(stem, "a")],
            (_, Some(stem)) if stem.len() > 2 => vec![imperative(stem, "e")],
            _ => Vec::new(),
        },
    }
}

pub(super) fn verb(folded: &str) -> Option<Verb> {
    VERBS.get(folded).copied()
}

/// The verb that these folded words open with. It may take several of them: `check_in_guest`, "Lädt die Datei hoch".
pub(super) fn opening_verb(words: &[impl AsRef<str>]) -> Option<Verb> {
    let (first, rest) = words.split_first()?;
    let (first, word) = (first.as_ref(), |at: usize| rest.get(at).map(AsRef::as_ref));
    let phrase = || {
        let (second, _) = word(0).zip(PHRASE_HEADS.get(first))?;
        word(1).and_then(|third| verb(&[first, second, third].join("_"))).or_else(|| verb(&[first, second].join("_")))
    };
    let parted = || {
        let particle = rest.last().map(AsRef::as_ref).filter(|last| PARTICLES.has(last))?;
        verb(&[particle, first].concat()).or_else(|| verb(&[first, particle].join("_")))
    };
    phrase().or_else(parted).or_else(|| verb(first)).or_else(|| prefixed(first))
}

/// `remark` and `design` are built the same way, so a verb that can be a noun makes one that usually is.
fn prefixed(word: &str) -> Option<Verb> {
    let stems = (2..=5).filter_map(|at| word.split_at_checked(at)).filter(|(prefix, _)| PREFIXES.has(prefix));
    let base = stems.filter_map(|(_, stem)| verb(stem)).find(|verb| verb.deed.writes())?;
    let deed = if word.starts_with("un") { Deed::Changes } else { base.deed };
    Some(Verb { deed, noun: if base.noun == Noun::Never { Noun::Never } else { Noun::Usually }, ..base })
}

/// Whether the folded word is the infinitive of a verb that is seldom a noun.
pub fn is_verb(folded: &str) -> bool {
    verb(folded).is_some_and(|verb| verb.form == Form::Infinitive && verb.noun != Noun::Usually)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn derives_the_forms_of_each_language() {
        for word in ["flushes", "empties", "destroys", "loesche", "loscht", "elimina", "suprime", "supprime"] {
            assert_eq!(verb(word).map(|verb| verb.deed), Some(Deed::Deletes), "{word}");
        }
        assert_eq!(verb("deleted"), None);
    }
}
