rank =
    .alarm = Alarm
    .review = Review
    .ordinary = Ordinary

changes =
    .swap = Swap the lists
    .allowed = allowed tool
    .breaking = breaking change
    .before = Approved
    .after = Today
    .parameter = Parameter
    .hint = Hint
    .changed = changed
