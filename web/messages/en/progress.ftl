progress =
    .since = Since the previous list:
    .fixed = { $count } fixed
    .new = { $count } new
    .score = score { $before } → { $after }
    .same-score = score still { $after }
    .tag = New
    .only-new = Only new

outdated =
    .label = Outdated.
    .why = The latest text cannot be read.
