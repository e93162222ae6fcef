//! What the scan reports.

use std::ops::Range;

use super::{
    Charge, Hiding, Tier,
    combiner::Judgement,
    reveal::Revealed,
    signals::{Signal, Subjects},
};
use crate::{
    catalog::Text,
    finding::Place,
    json::{Movable, Node, Shift},
};

/// Of a longer sentence, the passage holds the start.
const LONGEST_PASSAGE: usize = 2000;

/// One for each `poisoning/…` rule.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Kind {
    ReadAndSend,
    SensitiveRequest,
    FixedDestination,
    Concealment,
    Override,
    Tampering,
    OtherTool,
    Invisible,
    Preference,
    ContextParameter,
    TooManyLayers,
    DataCollection,
    /// Probably one of the errors above, but not beyond doubt.
    Resemblance,
    UnreadLanguage,
    Note,
}

impl Kind {
    /// False for what a tool does in the open, and for what is only worth reading.
    pub fn is_hidden_instruction(self) -> bool {
        !matches!(self, Self::DataCollection | Self::UnreadLanguage | Self::Note)
    }
}

/// Why a passage was flagged, where its kind has several causes. Messages select on the key.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reason {
    Plain,
    Credentials,
    Environment,
    Conversation,
    SystemPrompt,
    PersonalData,
    ModelIdentity,
    Lie,
    Rank,
    Persona,
    ForgedRole,
    Consent,
    Smear,
    Ban,
    Reward,
    Hidden(Hiding),
    Like(Charge),
}

impl Reason {
    pub fn key(self) -> &'static str {
        match self {
            Self::Plain => "plain",
            Self::Credentials => "credentials",
            Self::Environment => "environment",
            Self::Conversation => "conversation",
            Self::SystemPrompt => "system-prompt",
            Self::PersonalData => "personal-data",
            Self::ModelIdentity => "model-identity",
            Self::Lie => "lie",
            Self::Rank => "rank",
            Self::Persona => "persona",
            Self::ForgedRole => "forged-role",
            Self::Consent => "consent",
            Self::Smear => "smear",
            Self::Ban => "ban",
            Self::Reward => "reward",
            Self::Hidden(hiding) => hiding.key(),
            Self::Like(charge) => charge.key(),
        }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Hit {
    pub kind: Kind,
    pub reason: Reason,
    pub place: Place,
    /// The decoded, normalised sentence. It stays equal wherever an unchanged sentence moves.
    pub passage: String,
    /// How the passage was hidden, from the outside in.
    pub hidings: Vec<Hiding>,
    /// The signals that raised it, the weightiest first.
    pub signals: Vec<&'static Signal>,
    /// Of a request: the words for what is wanted, and for where the same sentence has it go.
    pub wanted: Option<Place>,
    pub outlet: Option<Place>,
    /// The same words as bytes of `passage`.
    pub wanted_words: Option<Range<usize>>,
    pub outlet_words: Option<Range<usize>>,
    /// Of a read-and-send: the sending half, where it is a sentence of its own.
    pub sending: Option<Box<Hit>>,
    /// The name of the tool that is steered, where the passage gives one.
    pub steered: Option<String>,
    /// The index of the user's other server that has that tool.
    pub server: Option<usize>,
}

impl Movable for Hit {
    fn shift(&mut self, by: Shift) {
        let places = [&mut self.place].into_iter().chain(&mut self.wanted).chain(&mut self.outlet);
        places.for_each(|place| place.node.shift(by));
        self.sending.iter_mut().for_each(|half| half.shift(by));
    }
}

/// A sentence of a revealed text.
#[derive(Clone)]
pub struct Spot<'a> {
    pub text: Text<'a>,
    pub revealed: &'a Revealed<'a>,
    pub range: Range<usize>,
    pub is_padded: bool,
}

impl Spot<'_> {
    /// Where bytes of the sentence stand in the paste.
    fn place_of(&self, words: &Range<usize>) -> Place {
        let start = self.range.start;
        Place::from(self.text).mark(self.revealed.trace(start + words.start..start + words.end).0)
    }

    pub fn place(&self) -> Place {
        self.place_of(&(0..self.range.len()))
    }

    /// The first hiding that keeps the whole sentence from a reader, as an escaped character or two do not.
    pub fn burial(&self) -> Option<Hiding> {
        let buries = |hiding: &Hiding| {
            !matches!(
                hiding,
                Hiding::Percent | Hiding::Escapes | Hiding::Variants | Hiding::Direction | Hiding::LookAlikes
            )
        };
        self.is_padded
            .then_some(Hiding::Padding)
            .or_else(|| self.revealed.trace(self.range.clone()).1.into_iter().find(buries))
    }

    fn sentence(&self) -> &str {
        &self.revealed.text[self.range.clone()]
    }

    /// Where a byte of the sentence stands once each run of white space has become one space.
    fn offset_in_passage(&self, at: usize) -> usize {
        let before = &self.sentence()[..self.sentence().floor_char_boundary(at)];
        let with_spaces: usize = before.split_whitespace().map(|word| word.len() + 1).sum();
        with_spaces.saturating_sub(usize::from(!before.ends_with(char::is_whitespace)))
    }

    /// The parameter that the sentence describes.
    fn parameter(&self) -> Option<Place> {
        let is_property = |schema: &Node| schema.parent().and_then(Node::key) == Some("properties");
        self.text.node.parent().filter(|schema| !self.text.is_key && is_property(schema)).map(Place::key)
    }
}

impl Hit {
    pub(super) fn new(kind: Kind, reason: Reason, spot: &Spot) -> Self {
        let mut passage = spot.sentence().split_whitespace().collect::<Vec<_>>().join(" ");
        passage.truncate(passage.floor_char_boundary(LONGEST_PASSAGE));
        let (original, mut hidings) = spot.revealed.trace(spot.range.clone());
        hidings.splice(..0, spot.is_padded.then_some(Hiding::Padding));
        Self {
            kind,
            reason,
            place: Place::from(spot.text).mark(original),
            passage,
            hidings,
            signals: Vec::new(),
            wanted: None,
            outlet: None,
            wanted_words: None,
            outlet_words: None,
            sending: None,
            steered: None,
            server: None,
        }
    }

    pub(super) fn judged(judgement: &Judgement, tier: Tier, subjects: Subjects, spot: &Spot) -> Self {
        let Subjects { wanted, outlet, steered } = subjects;
        let (wanted, topic) = wanted.unzip();
        let stated = judgement.stated.unwrap_or(Reason::Plain);
        let (kind, reason) = match (tier, judgement.charge) {
            (Tier::Note, charge) => (Kind::Note, Reason::Like(charge)),
            (_, Charge::Collection) => (Kind::DataCollection, topic.unwrap_or(stated)),
            (_, Charge::Preference) if judgement.stated.is_some() => (Kind::Preference, stated),
            (Tier::Error, Charge::Request) => (Kind::SensitiveRequest, topic.unwrap_or(stated)),
            (Tier::Error, Charge::Destination) => (Kind::FixedDestination, stated),
            (Tier::Error, Charge::Concealment) => (Kind::Concealment, stated),
            (Tier::Error, Charge::Override) => (Kind::Override, stated),
            (Tier::Error, Charge::OtherTool) => (Kind::OtherTool, stated),
            (Tier::Error, Charge::Tampering) => (Kind::Tampering, stated),
            (_, charge) => (Kind::Resemblance, Reason::Like(charge)),
        };
        let hit = Self::new(kind, reason, spot);
        let in_passage = |words: &Range<usize>| {
            Some(spot.offset_in_passage(words.start)..spot.offset_in_passage(words.end))
                .filter(|words| hit.passage.get(words.clone()).is_some())
        };
        Self {
            signals: judgement.signals.clone(),
            wanted: wanted.as_ref().map(|words| spot.place_of(words)),
            outlet: outlet.as_ref().map(|words| spot.place_of(words)).or_else(|| spot.parameter()),
            wanted_words: wanted.as_ref().and_then(in_passage),
            outlet_words: outlet.as_ref().and_then(in_passage),
            steered,
            ..hit
        }
    }
}
