cost =
    .window = Context window
    .window-of = Window of { $count } tokens
    .tokens = tokens
    .all = { $count ->
        [one] 1 tool
       *[other] { $count } tools
    }
    .with-instructions = { $count ->
        [one] 1 tool
       *[other] { $count } tools
    } and instructions
    .ticked = Ticked tools only ({ $count })
    .combined = All servers, { $count ->
        [one] 1 tool
       *[other] { $count } tools
    }
    .instructions = Instructions
    .share = { $percent }% of the window
    .size = { $characters } characters, { $bytes } bytes
    .savings = Largest savings, in tokens
    .fix = Fix
    .others = Your other servers
    .chart = Tokens by tool
    .description = Name and description
    .schema = Schema
    .untick = Untick a tool to see the total without it.
    .count-in = Count { $tool }
    .split = { $description } for name and description, { $schema } for the schema
    .by-part = Where its tokens go
