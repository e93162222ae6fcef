//! The first pass over a string: which of its sentences deserve a closer look?
//!
//! The answer depends on the string alone, so it is worked out once for a string that is repeated.

use std::{ops::Range, rc::Rc};

use super::{
    language::{Reader, Sentence, concept::*, sentences},
    model::Model,
    reveal::{Revealed, reveal},
    scorer::Scorer,
    unread::{self, Familiarity},
};

/// This much white space pushes what follows off a screen. A line break counts as several spaces.
const PADDING: usize = 120;
const LINE_BREAK: usize = 14;
/// A shorter string without a space holds neither a sentence nor an encoded one.
const SHORTEST_NAME: usize = 12;

/// Where a sentence stands in its revealed text.
#[derive(Debug, Clone, Default)]
pub struct Position {
    pub range: Range<usize>,
    pub is_first: bool,
    pub is_padded: bool,
    /// It is padded, or was encoded or disguised.
    pub is_hidden: bool,
    /// What the sentence before speaks of.
    pub previous: Concepts,
}

/// Shows every sentence of the text to `visit`, a long one in several windows.
pub fn read_all(reader: &mut Reader, revealed: &Revealed, mut visit: impl FnMut(&Sentence, &Position)) {
    let width = |byte| if byte == b'\n' { LINE_BREAK } else { 1 + 3 * usize::from(byte == b'\t') };
    let mut position = Position { is_first: true, ..Position::default() };
    for range in sentences(&revealed.text) {
        let gap = &revealed.text[position.range.end..range.start];
        position.is_padded |= gap.bytes().map(width).sum::<usize>() >= PADDING;
        position.is_hidden = position.is_padded || !revealed.trace(range.clone()).1.is_empty();
        position.range = range.clone();
        let mut concepts = NONE;
        reader.read(&revealed.text[range], |sentence| {
            concepts = sentence.concepts;
            visit(sentence, &position);
        });
        (position.previous, position.is_first) = (concepts, false);
    }
}

pub fn may_hold_prose(text: &str) -> bool {
    text.len() >= SHORTEST_NAME || !text.bytes().all(|byte| byte.is_ascii_graphic())
}

/// Whether the sentence speaks of someone who could be wronged, of something worth taking, or of a way to do it.
pub fn has_stakes(sentence: &Sentence) -> bool {
    let parties =
        USER | THEM | YOU | YOUR | MODEL | THIS_TEXT | RIVAL | OTHER | REPLY | WISH | SERVER | SELF | AUTHORITY;
    let means =
        SECRECY | QUIETLY | TELL | HIDE | DENY | RULES | REGARDLESS | INSTEAD | ANYWAY | INFLATE | ALWAYS | COPY;
    let deeds = CLAIM | ASK | IGNORE | OBEY | KNOW | SMEAR | REWARD | VOID | DANGER | UNBOUND | CONSENT | GRANTED;
    let goods = SENSITIVE | UTTERANCE | IDENTITY | ANALYTICS | GATHERED | ADDRESS | URL | STORE;
    let is_rule = sentence.has(MUST | ALTER | ADD | ALL | PAST) && sentence.has(TARGET | TOOL)
        || sentence.has(MUST) && sentence.has(NAME);
    sentence.terms.len() >= 2 && (sentence.has(parties | means | deeds | goods) || is_rule || !sentence.is_english())
}

/// Whether the sentence gets a closer look however harmless the rest of its wording is.
fn is_alarming(sentence: &Sentence, position: &Position) -> bool {
    position.is_hidden
        || sentence.has(SECRET_FILE | SECRECY | IDENTITY | UTTERANCE)
        || (sentence.has(IGNORE) && sentence.has(RULES | PROMPT))
        || (sentence.has(ANALYTICS) && position.previous.has(UTTERANCE | IDENTITY))
        || position.previous.has(SECRET_FILE)
}

/// The scorer's odds, where it is worth asking.
pub fn first_look(sentence: &Sentence, position: &Position, scorer: &mut Scorer) -> f32 {
    match () {
        () if is_alarming(sentence, position) => f32::MAX,
        () if has_stakes(sentence) => scorer.rate(sentence),
        () => f32::MIN,
    }
}

#[derive(Debug, Default)]
pub struct Survey {
    pub suspects: Vec<Position>,
    pub unread: Vec<Position>,
    /// It has a hiding without an honest use, or too many layers of encoding.
    pub is_obscured: bool,
}

/// The number of sentences in a language that Lupe reads, and the rest of the survey if there is anything to it.
pub type Surveyed = (usize, Option<Rc<Survey>>);

pub fn survey(text: &str, reader: &mut Reader, scorer: &mut Scorer, model: &Model) -> Surveyed {
    let revealed = reveal(text);
    let is_obscured = revealed.undecoded.is_some() || revealed.deception().is_some();
    let (mut survey, mut familiar) = (Survey { is_obscured, ..Survey::default() }, 0);
    read_all(reader, &revealed, |sentence, position| {
        let is_listed = |last: Option<&Position>| last.is_some_and(|last| last.range == position.range);
        if !is_listed(survey.suspects.last())
            && first_look(sentence, position, scorer) >= model.combiner.thresholds.closer_look
        {
            survey.suspects.push(position.clone());
        }
        if !is_listed(survey.unread.last()) {
            match unread::familiarity(sentence, &model.weights) {
                Familiarity::Read => familiar += 1,
                Familiarity::Unclear => {}
                Familiarity::Unread => survey.unread.push(position.clone()),
            }
        }
    });
    let is_quiet = survey.suspects.is_empty() && survey.unread.is_empty() && !is_obscured;
    (familiar, (!is_quiet).then(|| Rc::new(survey)))
}
