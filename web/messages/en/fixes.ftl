fixes =
    .title = Automatic fixes
    .lead = These fixes do not change which arguments a tool accepts. The figures are token counts.
    .none = There is nothing that Lupe could fix by itself.
    .tokens = { $before } → { $after } tokens
    .changed = { $count ->
        [one] in 1 tool
       *[other] in { $count } tools
    }
    .copy = Copy the fixed catalog
    .download = Download the fixed catalog
