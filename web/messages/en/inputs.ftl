inputs = Inputs

box =
    .tools = `tools/list`
    .instructions = `instructions`
    .other = Another server’s `tools/list`
    .approved = Approved snapshot
    .server = `server.json`
    .package = Package file
    .readme = README
    .pick = Open file
    .clear = Clear
    .to-result = See the result
    .move = Move it to
    .source = The pasted text, read-only
    .not-read = The file could not be opened. Check that it is a file and not a folder, or paste its text.
    .one-file = A box takes one file, so none was opened. Drop each into its own box, or paste the pages of a list one below the other.

placeholder =
    .tools = Paste or drop the tool list here. JSON, an event stream, a log or a Python printout: take it as it comes.
    .instructions = The text itself, or the result of initialize or server/discover.
    .other = Paste or drop its tool list.
    .approved = An earlier tool list or an approval file, to see what changed.
    .server = The manifest, to see what the registry will answer.
    .package = package.json, pyproject.toml or Cargo.toml, to check the package’s name, version and owner.
    .readme = For PyPI, NuGet and Cargo packages, to check the mcp-name line that proves their owner.
    .apart = Too large to edit here. Paste to replace it.

extra =
    .instructions = Add `instructions`
    .others = Add your other servers
    .others-why = Finds colliding names and orders aimed at their tools, and adds up the cost.
    .login = Add your login and README
