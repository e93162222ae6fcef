fixes =
    .title = Mechanical fixes
    .lead = These leave the accepted arguments the same. The figures are tokens.
    .none = There is nothing that Lupe could fix by itself.
    .tokens = { $before } → { $after } tokens
    .changed = { $count ->
        [one] in 1 tool
       *[other] in { $count } tools
    }
    .copy = Copy the fixed catalog
    .download = Download the fixed catalog
