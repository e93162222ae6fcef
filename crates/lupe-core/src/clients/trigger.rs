//! What a client can mind. Some triggers are faults; others are measures or words, for a limit's test to judge.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Trigger {
    /// The number of tools.
    ToolCount,
    /// In UTF-16 units, as are all lengths.
    InstructionsLength,
    DescriptionLength,
    /// Of a tool that asks to be loaded at the start.
    UpfrontDescriptionLength,
    /// The name, which is empty if there is none.
    NameCharacters,
    /// The name's first character.
    NameStart,
    NameLength,
    /// The length of the name, to be tested with the server's name before it.
    FullNameLength,
    /// Two different names become one.
    NameCollision,
    DuplicateName,
    /// `execution.taskSupport` is `required`.
    TaskRequired,
    /// A field has a form that the TypeScript SDK's parser refuses and no protocol version asks for.
    RefusedShape,
    /// A form that only 2026-07-28 allows, from a server that may speak an older version.
    NewerShape,
    /// The same, from a server known to speak 2026-07-28.
    NewerShapeOfModernServer,
    /// Ajv cannot compile the output schema.
    OutputWillNotCompile,
    /// The output schema declares draft-07.
    OutputDraft07,
    /// Missing, null or no object. From here on, all triggers concern the input schema.
    NoInputSchema,
    RootNotObject,
    RootWithoutProperties,
    /// Each keyword of the root.
    RootKeyword,
    /// Each name in the root's `properties`.
    ParameterName,
    /// Invalid under 2020-12, which it declares or defaults to.
    Invalid2020,
    /// Invalid under 2020-12, while it declares another dialect.
    Foreign2020,
    InvalidDraft07,
    /// Invalid under 2020-12, and not a form that draft-07 has for the keyword.
    Malformed,
    /// `items` is a list.
    Tuple,
    /// Anywhere, also where `array` is one of several types.
    ArrayWithoutItems,
    /// `type` is exactly `array`, outside definitions and `prefixItems`.
    PlainArrayWithoutItems,
    /// Of each description inside the schema.
    InnerDescriptionLength,
    /// Each keyword, anywhere.
    Keyword,
    /// Each value of `format`.
    Format,
    /// An object without `additionalProperties: false`.
    OpenObject,
    OptionalProperty,
    /// Levels of objects, the root included.
    Depth,
    PropertyCount,
    EnumValueCount,
    /// Of all property names, definition names, `enum` and `const` values.
    SchemaCharacters,
    /// Of the strings of one `enum`; the test also gets their number.
    LargeEnumCharacters,
    /// Each keyword reached through `properties`, `items` and `anyOf` alone. The rest are reached so too.
    CoreKeyword,
    TypeList,
    /// No type in any letter case.
    UnknownType,
    NonStringEnum,
    UndefinedRequired,
    /// `properties` or `required` without `type: object`.
    MembersOnNonObject,
}

/// What comes with a trigger.
#[derive(Debug, Clone, Copy, Default)]
pub struct Reading<'a> {
    pub text: &'a str,
    pub size: usize,
    /// The number of parts that `size` is the sum of.
    pub parts: usize,
}

impl<'a> From<&'a str> for Reading<'a> {
    fn from(text: &'a str) -> Self {
        Self { text, ..Self::default() }
    }
}

impl From<usize> for Reading<'_> {
    fn from(size: usize) -> Self {
        Self { size, ..Self::default() }
    }
}

/// JavaScript's `length`, which is what clients count.
pub fn length(text: &str) -> usize {
    if text.is_ascii() { text.len() } else { text.encode_utf16().count() }
}
