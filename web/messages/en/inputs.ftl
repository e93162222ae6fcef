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
    .one-file = This box takes one file, so none was opened.

placeholder =
    .tools = Paste or drop the tool list here. JSON, an event stream, a log and a Python printout all work as they are.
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
    .others-why = Each is audited in full, and an overview shows them all. You can also drop several files at once.
    .login = Add your login and README
