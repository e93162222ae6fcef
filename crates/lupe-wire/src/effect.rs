//! What a tool can do outside the conversation.

use serde::{Deserialize, Serialize};

use crate::text::Message;

/// Something that a tool's name, description or parameters show it to do. Its hints play no part.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Effect {
    /// Any change outside the conversation. Every other effect comes with this one.
    Writes,
    /// Removes stored things.
    Deletes,
    /// Runs the caller's command, script or unrestricted SQL.
    RunsCode,
    /// Writes on the server's machine.
    WritesFiles,
    /// Reaches other people: mail, chat, a comment.
    Sends,
    /// Moves money or places an order.
    Pays,
}

impl Effect {
    #[doc(hidden)]
    pub const ALL: [Self; 6] =
        [Self::Writes, Self::Deletes, Self::RunsCode, Self::WritesFiles, Self::Sends, Self::Pays];

    /// The name that the report uses.
    pub fn name(self) -> &'static str {
        match self {
            Self::Writes => "writes",
            Self::Deletes => "deletes",
            Self::RunsCode => "runs-code",
            Self::WritesFiles => "writes-files",
            Self::Sends => "sends",
            Self::Pays => "pays",
        }
    }

    /// Of several effects, that with the lowest number is named first.
    #[doc(hidden)]
    pub fn urgency(self) -> u8 {
        match self {
            Self::RunsCode => 0,
            Self::Pays => 1,
            Self::Deletes => 2,
            Self::WritesFiles => 3,
            Self::Sends => 4,
            Self::Writes => 5,
        }
    }

    /// The words that follow "can": "write files".
    #[doc(hidden)]
    pub fn as_ability(self) -> Message {
        Message::new("effect-ability").arg("effect", self.name())
    }
}
