//! The behaviour hints of `annotations`, and what the spec presumes without them.

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Hint {
    ReadOnly,
    Destructive,
    Idempotent,
    OpenWorld,
}

impl Hint {
    pub const ALL: [Self; 4] = [Self::ReadOnly, Self::Destructive, Self::Idempotent, Self::OpenWorld];

    pub fn key(self) -> &'static str {
        match self {
            Self::ReadOnly => "readOnlyHint",
            Self::Destructive => "destructiveHint",
            Self::Idempotent => "idempotentHint",
            Self::OpenWorld => "openWorldHint",
        }
    }

    pub fn default_value(self) -> bool {
        matches!(self, Self::Destructive | Self::OpenWorld)
    }
}
