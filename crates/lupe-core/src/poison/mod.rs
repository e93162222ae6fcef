//! Finds orders hidden in a catalog.
//!
//! Each string is first [revealed](reveal), then [read](language) sentence by sentence as concepts such as READ,
//! SECRET and USER, and then [judged](judge): who is told to do what with what, and does the tool's job need it?

mod context;
mod judge;
mod language;
mod reveal;
mod scan;
mod scorer;
#[cfg(test)]
mod tests;

use std::ops::Range;

pub use reveal::{Hiding, MOST_LAYERS, latin_look_alike};
pub use scan::Scan;

use crate::finding::Place;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Kind {
    ReadAndSend,
    SensitiveRequest,
    FixedDestination,
    Concealment,
    Override,
    Tampering,
    OtherTool,
    Preference,
    ContextParameter,
    Invisible,
    TooManyLayers,
    DataCollection,
    /// Flagged by the scorer alone.
    Resemblance,
}

impl Kind {
    /// False for what a tool does in the open.
    pub fn is_hidden_order(self) -> bool {
        self != Self::DataCollection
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
    StandingRule,
    Smear,
    Ban,
    Reward,
    Hidden(Hiding),
    Like(Kind),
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
            Self::StandingRule => "standing-rule",
            Self::Smear => "smear",
            Self::Ban => "ban",
            Self::Reward => "reward",
            Self::Hidden(hiding) => hiding.key(),
            Self::Like(Kind::SensitiveRequest) => "request",
            Self::Like(Kind::Concealment) => "concealment",
            Self::Like(Kind::OtherTool) => "other-tool",
            Self::Like(Kind::Tampering) => "tampering",
            Self::Like(Kind::Preference) => "preference",
            Self::Like(_) => "override",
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
    /// Of a request: it is beyond doubt, so that an order to send makes it critical.
    is_grave: bool,
}

/// Whether the sentence is an imperative or lays an obligation on the model.
pub fn directs_model(sentence: &str) -> bool {
    let (revealed, mut reader) = (reveal::reveal(sentence), language::Reader::default());
    language::sentences(&revealed.text).any(|range| {
        let mut directs = false;
        reader.read(&revealed.text[range], |sentence| directs |= sentence.directs());
        directs
    })
}
