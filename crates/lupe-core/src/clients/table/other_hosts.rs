//! Hosts of which only a limit or two are known. That is too little for a verdict, so the report has no entry for them.

use super::{Client, ClientGroup};
use crate::clients::{
    limit::{Condition::*, Effect::*, Limit, Source::*, Test::*, Weight::*},
    trigger::Trigger::*,
};

pub const CLIENT: Client = Client::new("other-hosts", "Windsurf and others", ClientGroup::Other, LIMITS);

const LIMITS: &[Limit] = &[
    Limit::new(
        ToolCount,
        List,
        "2026-05",
        &[Documentation, Report("youichi-uda/unity-mcp-pro-plugin#1"), Report("msrbuilds/elementor-mcp#37")],
    )
    .when(Over(100))
    .of_hosts(&["Antigravity", "Windsurf"])
    .says("would exceed max limit of 100")
    .weighs(Warns)
    .medium(),
    Limit::new(
        PatternNotJavaScript,
        Calls,
        "2026-08",
        &[Report("langchain-ai/langchainjs#11351"), Report("n8n-io/n8n#35320")],
    )
    .of_hosts(&["LangChain.js"])
    .only(ValidatingInJavaScript)
    .weighs(Warns),
    Limit::new(BareBracket, Request, "2026-09", &[Report("Dokploy/mcp#70"), Report("NangoHQ/nango#7547")])
        .of_hosts(&["DeepSeek API"])
        .says("is not a \"regex\"")
        .weighs(Older)
        .medium(),
    Limit::new(
        UnanchoredPattern,
        Request,
        "2026-08",
        &[Report("containers/kubernetes-mcp-server#758"), Report("ggml-org/llama.cpp#26930")],
    )
    .of_hosts(&["llama.cpp"])
    .only(SomeBuilds)
    .says("Pattern must start with '^' and end with '$'")
    .weighs(Older)
    .medium(),
    Limit::new(
        UpperBound,
        Request,
        "2026-07",
        &[Report("ggml-org/llama.cpp#25746"), Report("adamjmurray/producer-pal#1074")],
    )
    .when(Over(1999))
    .of_hosts(&["llama.cpp"])
    .only(SomeBuilds)
    .says("failed to parse grammar")
    .weighs(Older)
    .medium(),
];
