## The overview of several servers

servers-count = { $servers ->
    [one] 1 server
   *[other] { $servers } servers
}
servers-headline =
    .critical = { $names } { $count ->
        [one] tells
       *[other] tell
    } the model to read something sensitive and send it on.
    .hidden = { $names } { $count ->
        [one] gives
       *[other] give
    } the model instructions that its user would not expect.
    .errors = { $count } of { servers-count } { $count ->
        [one] has
       *[other] have
    } errors: { $names }.
    .warnings = No errors in { servers-count }. { $count } of them { $count ->
        [one] has
       *[other] have
    } warnings.
    .settled = No errors or warnings in { servers-count }, beyond those you set aside.
    .nothing = No errors or warnings found in { servers-count }.
servers-partial = { $headline } { $count ->
    [one] 1 more was not audited, because its tool list is missing or cannot be read.
   *[other] { $count } more were not audited, because their tool lists are missing or cannot be read.
}
servers-since =
    .changed = { $count } changed
    .new = { $count } new
    .missing = { $count } missing
    .unsure = { $count } not fully compared
    .identical = { $count } identical
servers-new = New, not in the approval
servers-missing = Approved{ $dated ->
    [true] {" "}on { $date }
   *[false] {""}
} with { $tools ->
    [one] 1 tool
   *[other] { $tools } tools
}, and not among today’s servers.
servers-unnamed = (unnamed server)
servers-clash =
    .names = `{ $server }` and `{ $other }`: { $rule }
    .steers = `{ $server }` tells the model how to use the tools of `{ $other }`
servers-list = { $names }
servers-about = `{ $server }`: { $text }
servers-in-paste = { $count } servers with { $tools } tools: { $names }

## In Markdown and on paper

record =
    .title = Lupe audit: { $server }
    .title-of-several = Lupe audit: { servers-count }
    .name = `{ $server }`{ $versioned ->
        [true] {" "}version `{ $version }`
       *[false] {""}
    }
    .date = Audited on { $date }.
    .approved = Compared with the approval of { $date }.
    .server = { $server }: { $verdict } Tools: { $tools }. Tokens: { $tokens }.
    .missing = { $server }: { $text }
    .total = All servers together have { $tools } tools and take { $tokens } tokens.
    .clashes = Across servers
    .clash = { $title }: { $tools }
    .decisions = Decisions
    .allowed = Allowed:
    .denied = Denied:
    .denied-gone = Denied, and no longer in the list:
    .note = Note on `{ $tool }`:
    .rules-off = Rules switched off
    .rule-off = `{ $rule }` hides { $count ->
        [0] no finding
        [one] 1 finding
       *[other] { $count } findings
    }
