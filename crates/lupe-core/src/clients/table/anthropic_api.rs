//! The Messages API, with name and input schema forwarded unchanged and `strict` off.

use super::{Client, ClientGroup};
use crate::clients::{
    limit::{Condition::*, Effect::*, Limit, Source::*, Test::*, Weight::*},
    trigger::Trigger::*,
};

pub const CLIENT: Client = Client::new("anthropic-api", "Anthropic API", ClientGroup::Api, LIMITS);

const INVALID: &str = "JSON schema is invalid. It must match JSON Schema draft 2020-12";
const BAD_NAME: &str = "name: String should match pattern";

const LIMITS: &[Limit] = &[
    Limit::new(
        RootKeyword,
        Request,
        "2026-08",
        &[Report("makenotion/notion-mcp-server#341"), Report("aliargun/mcp-server-gemini#12")],
    )
    .when(In(&["oneOf", "anyOf", "allOf"]))
    .says("input_schema does not support oneOf, allOf, or anyOf at the top level"),
    Limit::new(
        ParameterName,
        Request,
        "2026-09",
        &[Report("decocms/studio#6874"), Report("vantage-sh/vantage-mcp-server#43")],
    )
    .when(OutsideOrOver("_.-", 64))
    .says("Property keys should match pattern"),
    Limit::new(NoInputSchema, Request, "2026-12", &[Documentation]).says("Field required"),
    Limit::new(RootNotObject, Request, "2026-12", &[Documentation]),
    Limit::new(Invalid2020, Request, "2026-08", &[Report("Dokploy/mcp#74"), Report("hyperdxio/hyperdx#2925")])
        .says(INVALID),
    Limit::new(NameCharacters, Request, "2026-05", &[Report("netclaw-dev/netclaw#1133")])
        .when(Outside("_-"))
        .says(BAD_NAME),
    Limit::new(NameLength, Request, "2026-05", &[Report("netclaw-dev/netclaw#1133")]).when(Over(128)).says(BAD_NAME),
    Limit::new(NameLength, Request, "2026-08", &[Documentation])
        .when(Over(64))
        .only(OlderVersion)
        .says(BAD_NAME)
        .weighs(Older)
        .medium(),
    Limit::new(DuplicateName, Request, "2026-03", &[Report("onyx-dot-app/onyx#9229")])
        .says("Tool names must be unique"),
];
