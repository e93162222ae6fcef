clients =
    .choose = Tick the clients that you use. Until you do, a fault in just one client is a warning, not an error. Your choice holds for all servers and is saved in this browser.
    .chosen = { $count ->
        [one] Findings concern only the client that you ticked, and whatever fails in it is an error.
       *[other] Findings concern only the { $count } clients that you ticked, and whatever fails in one of them is an error.
    }
    .clear = Untick all
    .apps = Apps
    .apis = Model APIs
    .sdks = SDKs
    .others = Other hosts
    .measured = Measured on { $version }
    .not-measured = Not measured
    .checked = Last checked in { $month }.
    .more-causes = +{ $count } more
    .grid = Affected tools
    .breaks = Breaks
    .warns = Works with limits
    .grid-hint = Point at a mark to see the cause, or select it to go to that place in the paste.
    .assumptions = What the verdicts assume
    .server-name = Your name for the server
