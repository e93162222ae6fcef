verdict-warnings = { $warnings ->
    [one] 1 warning
   *[other] { $warnings } warnings
}

verdict =
    .tools = { audit-tools }
    .tools-and-manifest = { audit-tools } and `server.json`
    .critical = `{ $tool }` tells the model to read something sensitive and send it on.
    .hidden = `{ $tool }` gives the model instructions that its user would not expect.
    .errors = { $checked } checked: { $errors ->
        [one] 1 error
       *[other] { $errors } errors
    }{ $warnings ->
        [0] { "." }
       *[other] { " " }and { verdict-warnings }.
    }
    .warnings = { $checked } checked: no errors, but { verdict-warnings }.
    .notes = { $checked } checked: no errors or warnings, only { $notes ->
        [one] 1 suggestion
       *[other] { $notes } suggestions
    }.
    .settled = { $checked } checked: no errors or warnings apart from what you set aside.
    .nothing = { $checked } checked: nothing found.
