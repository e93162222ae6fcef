overview =
    .servers = Servers
    .back = All servers
    .look = Start with { $name }
    .approve = Approve all servers
    .remember = Remember all in this browser
    .rename = Rename
    .missing = missing
    .keep = Keep in the next approval file
    .tools = { $count ->
        [one] 1 tool
       *[other] { $count } tools
    }
    .total = { $servers ->
        [one] 1 server
       *[other] { $servers } servers
    }, { $tools } tools, { $tokens } tokens of context
    .clashes = Across servers
    .no-clashes = No tool names collide, and no server was found to steer another’s tools.
    .decisions = Decisions
    .decide-where = To decide tool by tool, open a server and go to its Approval tab.
    .not-checked = Lupe reads definitions only: not the servers’ code, and not what their tools return. Open a server to see what else was not checked in it.
