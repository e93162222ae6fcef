//! Function declarations, with the schema forwarded unchanged in the classic `parameters` field.

use super::{Client, ClientGroup};
use crate::clients::{
    limit::{Condition::*, Effect::*, Limit, Source::*, Test::*, Weight::*},
    trigger::Trigger::*,
};

pub const CLIENT: Client = Client::new("gemini-api", "Gemini API", ClientGroup::Api, LIMITS);

/// The fields of its schema structure, then three keywords on which the evidence is too weak for a verdict.
const KEYWORDS: &[&str] = &[
    "type",
    "format",
    "title",
    "description",
    "nullable",
    "enum",
    "items",
    "minItems",
    "maxItems",
    "properties",
    "required",
    "minProperties",
    "maxProperties",
    "minLength",
    "maxLength",
    "pattern",
    "example",
    "anyOf",
    "propertyOrdering",
    "default",
    "minimum",
    "maximum",
    "oneOf",
    "allOf",
    "not",
];
const UNKNOWN_NAME: &str = "Unknown name \"…\" … Cannot find field";
const BAD_NAME: &str = "Invalid function name";

const LIMITS: &[Limit] = &[
    Limit::new(
        CoreKeyword,
        Request,
        "2026-09",
        &[
            Report("promptfoo/promptfoo#6902"),
            Report("danny-avila/LibreChat#13845"),
            Report("taylorwilsdon/google_workspace_mcp#1099"),
        ],
    )
    .when(In(&["$schema", "additionalProperties", "const", "exclusiveMinimum", "propertyNames"]))
    .says(UNKNOWN_NAME)
    .weighs(Converts),
    Limit::new(CoreKeyword, Request, "2026-06", &[Documentation, Report("Kilo-Org/kilocode#10923")])
        .when(NotIn(KEYWORDS))
        .says(UNKNOWN_NAME)
        .weighs(Converts)
        .medium(),
    Limit::new(TypeList, Request, "2026-02", &[Report("zed-industries/zed#44875")])
        .says("Proto field is not repeating, cannot start list")
        .weighs(Converts),
    Limit::new(NonStringEnum, Request, "2026-01", &[Report("router-for-me/CLIProxyAPI#1076")])
        .says("Invalid value at '….enum[0]' (TYPE_STRING)")
        .weighs(Converts),
    Limit::new(
        EnumOnNonString,
        Request,
        "2026-04",
        &[Report("decolua/9router#380"), Report("directus/directus#27100")],
    )
    .says("enum: only allowed for STRING type")
    .weighs(Converts),
    Limit::new(EmptyEnumValue, Request, "2026-12", &[Report("apify/apify-mcp-server#353")]).medium(),
    Limit::new(UndefinedRequired, Request, "2025-06", &[Report("google-gemini/gemini-cli#1458")])
        .says("are not defined in the schema properties")
        .weighs(Converts)
        .medium(),
    Limit::new(MembersOnNonObject, Request, "2026-02", &[Report("anomalyco/opencode#11889")])
        .says("only allowed for OBJECT type")
        .weighs(Converts)
        .medium(),
    Limit::new(UnknownType, Request, "2025", &[Report("zereight/gitlab-mcp#166")]).says("Invalid value at '….type'"),
    Limit::new(ArrayWithoutItems, Request, "2026-07", &[Report("DEEIX-AI/DEEIX-Chat#546")])
        .says("items: missing field"),
    Limit::new(NameCharacters, Request, "2026-08", &[Documentation, Report("voideditor/void#961")])
        .when(Outside("_.:-"))
        .says(BAD_NAME),
    Limit::new(NameStart, Request, "2026-08", &[Documentation, Report("voideditor/void#961")])
        .when(NoLetterOr("_"))
        .says(BAD_NAME),
    Limit::new(NameLength, Request, "2026-08", &[Documentation]).when(Over(128)).says(BAD_NAME),
    Limit::new(NameLength, Request, "2026-04", &[Report("voideditor/void#961")])
        .when(Over(64))
        .only(OlderVersion)
        .says(BAD_NAME)
        .weighs(Older)
        .medium(),
    Limit::new(DuplicateName, Request, "2026-06", &[Report("rikkahub/rikkahub#1311")])
        .says("Duplicate function declaration found")
        .medium(),
    Limit::new(ToolCount, Request, "2026-08", &[Documentation]).when(Over(512)).medium(),
];
