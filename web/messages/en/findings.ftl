findings =
    .tool = Filter by tool
    .severity = Severity
    .category = Category
    .any-severity = Any severity
    .any-category = Any category
    .set-aside = Set aside
    .advice = Advice, with nothing broken
    .none = No open errors or warnings.
    .no-match = No finding passes these filters.
    .reset = Reset the filters
    .more-tools = +{ $count } more
    .unlisted = { $count ->
        [one] 1 more is
       *[other] { $count } more are
    } counted, but not listed.
    .remedy = Remedy
    .about = About this rule
    .switch-off = Switch this rule off
    .switch-on = Switch this rule on
    .rule-off = The rule is off. Its findings are under “Set aside”.
    .rule-on = The rule is on again.

accept =
    .ask = Accept …
    .reason = Why is this fine?
    .confirm = Accept
    .accepted = Accepted:
    .withdraw = Withdraw
    .done = Accepted. It comes back if its text changes.
    .reason-needed = Give a reason, for whoever reads the report later.
