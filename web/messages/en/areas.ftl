areas =
    .title = Score by area
    .lead = Choose an area to see its checks.
    .passed = { $count ->
        [one] 1 check passed
       *[other] { $count } checks passed
    }
