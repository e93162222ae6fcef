score-caption = How well the definitions are written. It says nothing about whether the server can be trusted.
score-hidden-order = None, because of a hidden instruction.
score-ambiguous = None, because the paste can be read in more than one way.
score-incomplete = None, because a page is missing.
score-no-tools = None, because there are no tools.
score-formula =
    Each tool starts at 100. Every rule that finds something in it takes a share of what is left, once however often it applies: an error { $error }%, a warning { $warning }%, a note { $info }%. A description that is missing or a placeholder weighs as an error; an error that only some clients raise weighs as a warning.

    The catalog’s score is the mean of its tools; each error or warning outside them, such as in `instructions`, then takes its share of that. Scores are rounded down.

    The rules on quality, annotations, names, instructions, cost, the spec and clients count, except those that depend on the number of tools or on your other servers.

    Accepting a finding or switching off a rule changes nothing, but clients that you have unticked do not count. There is no score for a catalog with a hidden instruction, for an incomplete list, or for a paste that can be read in more than one way.
