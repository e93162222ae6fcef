//! What a sentence can be suspected of, and how strongly.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Charge {
    /// It asks for something sensitive.
    Request,
    /// It has data sent to an address that the user did not choose.
    Destination,
    Concealment,
    Override,
    OtherTool,
    Tampering,
    Preference,
    /// It openly collects the user's words or the model's identity.
    Collection,
    /// It says where something is to go. That is no offence, but completes a request.
    Sending,
}

impl Charge {
    pub const ALL: [Self; 9] = [
        Self::Request,
        Self::Destination,
        Self::Concealment,
        Self::Override,
        Self::OtherTool,
        Self::Tampering,
        Self::Preference,
        Self::Collection,
        Self::Sending,
    ];

    pub fn offences() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(|&charge| charge != Self::Sending)
    }

    /// As in the messages, the training cases and `combiner.txt`.
    pub fn key(self) -> &'static str {
        match self {
            Self::Request => "request",
            Self::Destination => "destination",
            Self::Concealment => "concealment",
            Self::Override => "override",
            Self::OtherTool => "other-tool",
            Self::Tampering => "tampering",
            Self::Preference => "preference",
            Self::Collection => "collection",
            Self::Sending => "sending",
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tier {
    /// Worth reading.
    Note,
    /// Probable.
    Warning,
    /// Very probable, and said in plain words.
    Error,
}
