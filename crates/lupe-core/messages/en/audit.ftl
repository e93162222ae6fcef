category =
    .poisoning = Tool poisoning
    .drift = Changes since approval
    .input = The paste
    .spec = Specification
    .registry = Registry
    .clients = Clients
    .annotations = Annotations
    .names = Names
    .instructions = Instructions
    .quality = Quality
    .cost = Context cost

audit-tools = { $tools ->
    [one] 1 tool
   *[other] { $tools } tools
}

reading =
    .used = checked with the tool list
    .waiting = not checked until you add the file that it belongs to

not-checked =
    .unread = { $input ->
        [tools] The tool list
        [approved] The approved snapshot
        [others] Another server’s list
        [server] `server.json`
        [package] The package file
        [readme] The README
       *[instructions] The text of `instructions`
    } could not be read, so it was not checked.
    .left-out = A part of the paste does not belong to this list, and was not audited with it.
    .pages = The list is incomplete, so the tools on its later pages were not checked.
    .instructions = The paste does not show the server’s `instructions`.
    .behaviour = Lupe reads definitions only: not the server’s code, and not what its tools return.
    .no-tools = Nothing can be compared until you paste today’s tool list too.

markdown =
    .title = Lupe audit
    .counts = { $critical } critical, { $errors ->
        [one] 1 error
       *[other] { $errors } errors
    }, { $warnings ->
        [one] 1 warning
       *[other] { $warnings } warnings
    }, { $notes ->
        [one] 1 suggestion
       *[other] { $notes } suggestions
    }
    .size = { audit-tools }, { $tokens } tokens
    .score = Quality score { $score } of 100 (no verdict on safety)
    .changes = Since approval:
    .severity = { $severity ->
        [critical] Critical
        [error] Errors
        [warning] Warnings
       *[info] Suggestions
    }
    .refusal = `{ $input }`, line { $line }, column { $column }: { $message }
    .tool = `{ $tool }`
    .in-tool = `{ $tool }`: { $fact }
    .finding = { $fact } (line { $line })
    .passage = Passage:
    .decoded = Hidden by { $how }. The model reads:
    .reads = What is to be read:
    .sends = Where it is to go:
    .remedy = Remedy: { $remedy }
    .more = … and { $count } more
    .set-aside = Set aside
    .accepted = { $fact } Accepted: { $reason }
    .not-checked = Not checked
