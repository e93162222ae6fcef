//! OpenAI's function tools with `strict: true`.

use super::{
    Client, ClientGroup,
    openai_api::{LOOKAROUND_REPORTS, NO_LOOKAROUND},
};
use crate::clients::{
    limit::{Condition::*, Effect::*, Limit, Source::*, Test::*, Weight::*},
    trigger::Trigger::*,
};

pub const CLIENT: Client = Client {
    mode_of: Some(&super::openai_api::CLIENT),
    ..Client::new("openai-strict", "OpenAI strict mode", ClientGroup::Api, LIMITS)
};

const REFUSED_KEYWORDS: &[&str] =
    &["allOf", "oneOf", "not", "if", "then", "else", "dependentRequired", "dependentSchemas", "uniqueItems"];
const FORMATS: &[&str] = &["date-time", "time", "date", "duration", "email", "hostname", "ipv4", "ipv6", "uuid"];

const LIMITS: &[Limit] = &[
    Limit::new(Lookaround, Request, "2026-09", LOOKAROUND_REPORTS).says(NO_LOOKAROUND),
    Limit::new(OpenObject, Request, "2026-11", &[Documentation, Report("softwaremill/sttp-ai#521")])
        .says("'additionalProperties' is required to be supplied and to be false")
        .weighs(Converts),
    Limit::new(OptionalProperty, Request, "2026-11", &[Documentation, Report("anomalyco/opencode#45245")])
        .says("'required' is required to be supplied")
        .weighs(Converts),
    Limit::new(
        Keyword,
        Request,
        "2026-11",
        &[Documentation, Report("docker/docker-agent#4106"), Report("1jehuang/jcode#687")],
    )
    .when(In(REFUSED_KEYWORDS))
    .says("'…' is not permitted")
    .weighs(Converts),
    Limit::new(Format, Request, "2026-11", &[Documentation, Report("tailcallhq/forgecode#2974")])
        .when(NotIn(FORMATS))
        .says("'…' is not a valid format")
        .weighs(Converts),
    Limit::new(Depth, Request, "2026-11", &[Documentation])
        .when(Over(10))
        .says("levels of nesting exceeds limit")
        .weighs(Converts)
        .medium(),
    Limit::new(PropertyCount, Request, "2026-11", &[Documentation]).when(Over(5000)).weighs(Converts),
    Limit::new(EnumValueCount, Request, "2026-11", &[Documentation]).when(Over(1000)).weighs(Converts),
    Limit::new(SchemaCharacters, Request, "2026-11", &[Documentation]).when(Over(120_000)).weighs(Converts),
    Limit::new(LargeEnumCharacters, Request, "2026-11", &[Documentation]).when(ManyOver(250, 15_000)).weighs(Converts),
    Limit::new(Depth, Request, "2026-12", &[Documentation]).when(Over(5)).only(OlderOrAzure).weighs(Routine).medium(),
    Limit::new(PropertyCount, Request, "2026-12", &[Documentation])
        .when(Over(100))
        .only(OlderOrAzure)
        .weighs(Routine)
        .medium(),
    Limit::new(EnumValueCount, Request, "2026-12", &[Documentation])
        .when(Over(500))
        .only(OlderOrAzure)
        .weighs(Routine)
        .medium(),
];
