clients =
    .server-name = Your name for the server
    .details = Details, as of
    .more-causes = +{ $count } more
    .evidence = Evidence:
    .untick = Untick the clients that you do not care about. They then raise no findings.
    .grid = Affected tools
