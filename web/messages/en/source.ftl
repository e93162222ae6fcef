source =
    .input = Input to show
    .suggestions = Mark suggestions too
    .position = { $count ->
        [0] No findings
       *[other] Finding { $number } of { $count }
    }
    .previous = Previous
    .next = Next
    .code = The input, formatted, with its findings marked
    .nothing = Nothing is marked in this input.
    .only-counted = This rule has more than 1,000 findings, and only the first 1,000 have details. Fix some to see this one.
