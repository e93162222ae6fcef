//! Amazon Bedrock's Converse API, with tools forwarded unchanged. The chosen model's own limits apply as well.

use super::{Client, ClientGroup};
use crate::clients::{
    limit::{Effect::*, Limit, Source::*, Test::*},
    trigger::Trigger::*,
};

pub const CLIENT: Client = Client::new("bedrock-api", "Amazon Bedrock", ClientGroup::Api, LIMITS);

const LIMITS: &[Limit] = &[
    Limit::new(NameCharacters, Request, "2026-12", &[Documentation, Report("PaloAltoNetworks/pan-mcp-relay#7")])
        .when(Outside("_-")),
    Limit::new(NameLength, Request, "2026-12", &[Documentation, Report("PaloAltoNetworks/pan-mcp-relay#7")])
        .when(Over(64)),
    Limit::new(EmptyDescription, Request, "2026-12", &[Documentation, Report("danny-avila/LibreChat#13209")]),
    Limit::new(RootNotObject, Request, "2026-12", &[Documentation]).or(&[NoInputSchema]),
];
