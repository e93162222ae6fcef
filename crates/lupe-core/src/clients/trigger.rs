//! What a client can mind. Some triggers are faults; others are measures or words, for a limit's test to judge.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Trigger {
    /// The number of tools.
    ToolCount,
    SeveralPages,
    /// In UTF-16 units, as are all lengths.
    InstructionsLength,
    DescriptionLength,
    /// Of a tool that asks to be loaded at the start.
    UpfrontDescriptionLength,
    EmptyDescription,
    EmptyName,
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
    /// A required field of the handshake is missing or has the wrong type.
    WrongHandshake,
    ToolsUndeclared,
    /// `instructions`, `nextCursor` or the result's `_meta` has the wrong type.
    WrongResult,
    /// `instructions` or the result's `_meta` is null.
    NullResult,
    /// `resultType`, `ttlMs` or `cacheScope` is missing from a result of 2026-07-28, or the first is wrong.
    NoCacheField,
    WrongTtl,
    WrongCacheScope,
    /// An item of the list is no object.
    NotATool,
    /// A field of a tool is missing or has the wrong type, and no trigger below is more exact.
    WrongField,
    /// An optional field of a tool, or `nextCursor`, is null.
    NullField,
    /// A hint is a string or number that pydantic reads as a boolean.
    LooseHint,
    WrongExecution,
    NullExecution,
    /// `properties` or `required` at the root has the wrong type.
    WrongInputMembers,
    WrongOutputMembers,
    /// The same is null.
    NullInputMembers,
    NullOutputMembers,
    /// What stands for a schema in the `properties` of either root.
    BooleanProperty,
    /// A string, a number or null stands there.
    ScalarProperty,
    ListProperty,
    /// The input's `$schema` is no string.
    WrongDialectType,
    /// An `x-mcp-header` breaks a rule that clients check.
    WrongHeader,
    OutputRootNotObject,
    /// Ajv, set up for draft-07, cannot compile the output schema.
    OutputWillNotCompile,
    /// The same, set up for 2020-12.
    OutputFailsIn2020,
    /// The same, and no older dialect is declared.
    OutputFailsInOwn2020,
    /// Invalid in the dialect that it declares, or else in 2020-12.
    OutputInvalid,
    OutputDanglingRef,
    /// Python's `re` cannot compile a pattern of the output schema.
    OutputPatternNotPython,
    /// The output schema declares draft-07.
    OutputDraft07,
    /// It declares draft-06 or 2019-09.
    OutputOlderDialect,
    /// It declares draft-04 or an unknown dialect.
    OutputRareDialect,
    /// Missing or null. From here on, all triggers concern the input schema.
    NoInputSchema,
    RootNotObject,
    RootWithoutProperties,
    /// Each keyword of the root.
    RootKeyword,
    /// Each name in the root's `properties`.
    ParameterName,
    /// An object parameter has a `$ref` and no `type`.
    ReferenceOnlyParameter,
    /// Invalid under 2020-12, whatever it declares.
    Invalid2020,
    /// Invalid under 2020-12, which it declares or defaults to. Null for the root's members does not count.
    InvalidOwn2020,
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
    /// `enum` without `type: string`.
    EnumOnNonString,
    EmptyEnumValue,
    /// Anywhere again, as are the rest.
    RepeatedEnumValue,
    Lookaround,
    UnicodeProperty,
    /// An unescaped `[` inside a class.
    BareBracket,
    UnanchoredPattern,
    PatternNotJavaScript,
    /// Each `maxLength` and `maxItems`.
    UpperBound,
    /// A keyword that Codex keeps has the wrong form.
    Irreducible,
    /// Of a schema with descriptions, as Codex reduces it.
    SchemaBytes,
    /// The same without descriptions, of a schema with definitions, branches or deep nesting.
    BareSchemaBytes,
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
