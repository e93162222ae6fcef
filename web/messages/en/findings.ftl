findings =
    .tool = Filter by tool
    .severity = Severity
    .category = Category
    .any-severity = Any severity
    .any-category = Any category
    .set-aside = Set aside
    .advice = Optional improvements
    .none = No open errors or warnings.
    .no-match = No finding matches these filters.
    .reset = Reset the filters
    .more-tools = +{ $count } more
    .unlisted = { $count ->
        [one] 1 more is
       *[other] { $count } more are
    } counted, but not listed.
    .remedy = Remedy
    .in-source = Show this place in the source
    .in-paste = Show in paste
    .reads = What is to be read
    .sends = Where it is to go
    .snippet = Example in
    .no-snippet = There is no example for this SDK.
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
    .withdraw = Reopen
    .done = Accepted. The finding comes back if the text it is about changes.
    .reason-needed = Give a reason, for whoever reads the report later.

checklist =
    .title = Fix them in your editor
    .purpose = All open findings by tool, as a Markdown checklist for you or a coding assistant. It quotes no suspect passage.
    .sdk = Your server’s SDK
    .copy = Copy checklist
    .save = Save checklist
    .menu-purpose = Open findings by tool, for an editor or a coding assistant
