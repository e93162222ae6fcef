rank =
    .alarm = Alarm
    .review = Review
    .ordinary = Ordinary

changes =
    .swap = Swap the sides
    .allowed = allowed tool
    .breaking = breaks callers
    .before = Approved
    .after = Today
    .parameter = Parameter
    .hint = Hint
    .changed = changed
