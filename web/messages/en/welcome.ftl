welcome =
    .title = Look closely before you ship, or trust, an MCP server.
    .lead = Paste its `tools/list` and see what is missing, contradictory, costly or hidden. The audit starts by itself.
    .how = How do I get my `tools/list`?

example =
    .audit = Is this catalog good, and is anything hidden in it?
    .audit-summary = A calculator whose `add` tool wants more than two numbers.
    .drift = What changed since I approved it?
    .drift-summary = An update that is more than a release.
    .registry = Will the registry take my `server.json`?
    .registry-summary = A manifest that would fail three releases in a row.
    .try = Try the example
