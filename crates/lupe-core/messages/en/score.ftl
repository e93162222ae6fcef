score-caption = How well the definitions are written. It says nothing about whether the server can be trusted.
score-hidden-order = No score, because of a hidden instruction.
score-ambiguous = No score, because the paste can be read in more than one way.
score-incomplete = No score, because a page of the tool list is missing.
score-no-tools = No score, because there are no tools.

score-area = { $area ->
        [descriptions] Descriptions
        [schemas] Schemas
        [hints] Hints
        [cost] Cost
       *[compatibility] Compatibility
    }
score-area-about = { $area ->
        [descriptions] Whether names and descriptions let a model pick the right tool.
        [schemas] Whether the parameters let a model fill in a valid call.
        [hints] Whether the annotations are present and correct.
        [cost] How many tokens each tool takes, and how many of them are wasted. The number of tools does not count.
       *[compatibility] Whether the catalog keeps to the spec and to the limits of clients.
    } It makes up { $percent }% of the total.
score-share = { $name } { $percent }%
score-tally = { $passed } of { $checks } checks passed
score-rank = { $percent ->
    [0] Among the lowest of public catalogs
   *[other] Better than { $percent }% of public catalogs
}
score-rank-full = Full marks
score-cap-credential = Lowered from { $uncapped }, because a catalog that leaks a credential gets at most { $cap }.
score-cap-broken = Lowered from { $uncapped }, because every request fails in { $clients }. Such a catalog gets at most { $cap }.
score-detail = Some descriptions say little. For full marks, a description needs { $full } words beyond the tool’s name; the average here is { $figure }
score-parameter-detail = Some parameters are barely explained. Each needs { $full } words of description or an `enum`; on average they reach { $figure }% of that
score-size = Some tools take more than the { $full } tokens of a typical one; the average here is { $figure }

score-formula =
    The total is the weighted mean of five areas: { $areas }.

    In each area, a tool starts at 100. Every rule that finds something in it deducts a share of the remaining points: an error { $error }%, a warning { $warning }%, a suggestion { $info }%. A missing description and a false hint deduct nearly all of them, and missing hints half. The shorter a description or the larger a tool, the more points it loses.

    An area’s score is the mean of its tools’ scores. An error also deducts a fifth of the whole area’s score, and a false hint more than half, so a false hint scores lower than no hints at all.

    If the catalog leaks a credential, or makes every request fail in a client, the total is scaled down to at most { $cap }. The rank compares it with { $catalogs } public catalogs.

    The number of tools and your other servers do not count. Accepting a finding or switching off a rule changes nothing, but clients that you have unticked do not count. There is no score for a catalog with a hidden instruction, for an incomplete list, or for a paste that can be read in more than one way.

score-gain-points = +{ $points } { $points ->
    [one] point
   *[other] points
}
score-gain-tokens = saves { $tokens } tokens{ $percent ->
    [0] {""}
   *[other] {" "}({ $percent }% of all)
}
score-gain-both = { score-gain-points }, { score-gain-tokens }
