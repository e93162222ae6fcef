//! What a server lists beside its tools, and the other text of a paste that must be searched.

use crate::json::Node;

/// A list that the model may read, like the tools.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Listing {
    Prompts,
    Resources,
    ResourceTemplates,
}

impl Listing {
    pub const ALL: [Self; 3] = [Self::Prompts, Self::Resources, Self::ResourceTemplates];

    /// The member that holds the list, in a result and in a catalog. Messages select on it too.
    pub fn key(self) -> &'static str {
        match self {
            Self::Prompts => "prompts",
            Self::Resources => "resources",
            Self::ResourceTemplates => "resourceTemplates",
        }
    }
}

/// A value that is neither an audited tool nor the audited instructions, and is searched for hidden instructions.
#[derive(Debug, Clone, Copy)]
pub struct Passage<'a> {
    pub kind: PassageKind,
    pub node: Node<'a>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PassageKind {
    /// A prompt, resource or resource template.
    Item(Listing),
    /// A tool of another list, other instructions, or a member that clients pass over.
    LeftOut,
    /// A copy of a string without the line breaks that a terminal may have put into it. It has the string's span.
    Rejoined,
}
