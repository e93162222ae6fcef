tagline = Audits MCP tool catalogs
promise = Runs in this tab. Nothing is sent.
language = Language
help = Help
skip = Skip to the result
inputs = Inputs
report = Result
not-checked = Not checked
copy = Copy
show = Show
undo = Undo
cancel = Cancel
close = Close
dismiss = Dismiss

footer =
    .download = Download Lupe as one file, for use offline
    .licences = Licences

toast =
    .copied = Copied.
    .not-copied = The browser did not allow copying. Select the text, or download it.
    .not-saved = The browser did not allow the download. Allow downloads for this page and try again.
    .not-read = The file could not be opened. Check that it is a file and not a folder, or paste its text.
    .replaced = The earlier paste was replaced.
    .one-file = A box takes one file, so none was opened. Drop each into its own box, or paste the pages of a list one below the other.
    .accepted = Accepted. It comes back if its text changes.
    .reason-needed = Give a reason, for whoever reads the report later.
    .rule-off = The rule is off. Its findings are under “Set aside”.
    .rule-on = The rule is on again.
    .name-needed = Give the approval a name first.
    .remembered = The approval is remembered in this browser.
    .forgotten = The approval is deleted.
    .permissions-dropped = The catalog has changed, so the tools that you allowed are undecided again.
    .storage-full = This browser’s storage is full, so nothing was stored and your other approvals are untouched. Download the file, or delete an approval.
    .storage-blocked = This browser blocks storage for this page. Allow site data, or work with the approval file.

box =
    .tools = `tools/list`
    .instructions = `instructions`
    .other = Another server’s `tools/list`
    .approved = Approved snapshot
    .server = `server.json`
    .package = `package.json`
    .readme = README
    .pick = Open file
    .clear = Clear
    .to-result = See the result
    .move = Move it to
    .source = The pasted text, read-only

placeholder =
    .tools = Paste or drop the tool list here. JSON, an event stream, a log or a Python printout: take it as it comes.
    .instructions = The text itself, or the result of initialize or server/discover.
    .other = Paste or drop its tool list.
    .approved = An earlier tool list or an approval file, to see what changed.
    .server = The manifest, to see what the registry will answer.
    .package = Optional, to compare names and versions.
    .readme = For PyPI, NuGet and Cargo packages, which are proven by its mcp-name line.
    .apart = Too large to edit here. Paste to replace it.

extra =
    .instructions = Add `instructions`
    .others = Add your other servers
    .others-why = Finds colliding names and orders aimed at their tools, and adds up the cost.
    .login = Add your login and README

login =
    .method = How you log in to the registry
    .none = Login not given
    .github = GitHub account or organisation
    .actions = GitHub Actions
    .dns = Domain, by DNS
    .http = Domain, by HTTP
    .account = Account or organisation
    .domain = Domain

jump =
    .place = Line { $line }:{ $column }
    .hint = Show in the paste

pager =
    .range = { $first }–{ $last } of { $total }
    .previous = Previous
    .next = Next

welcome =
    .title = Look closely before you ship, or trust, an MCP server.
    .lead = Paste its `tools/list` and see what is missing, contradictory, costly or hidden. The audit starts by itself.
    .how = How do I get my `tools/list`?

example =
    .audit = Is this catalog good, and is anything hidden in it?
    .audit-summary = A calculator whose `add` tool wants more than two numbers.
    .drift = What changed since I approved it?
    .drift-summary = An update that is more than a release.
    .registry = Will the registry take my `server.json`?
    .registry-summary = A manifest that would fail three releases in a row.
    .try = Try the example

status =
    .loading = Loading the engine …
    .auditing = Auditing …
    .stopped = The audit ran out of memory or stopped answering, so Lupe restarted its engine. Your pastes are untouched. Try again, or audit a smaller part.
    .load-failed = The engine could not be loaded. Your pastes are untouched. Check your connection and try again.
    .retry = Try again

verdict =
    .unreadable = This could not be read. The note under its box says why, and what to do.
    .partly = An input could not be read. The note under its box says why.
    .waiting = Nothing to audit yet. Paste today’s tool list, or a server.json.
    .changes = Since approval:
    .registry = Registry:

severity =
    .critical = Critical
    .error = Error
    .warning = Warning
    .info = Note

count =
    .critical = { $count } critical
    .errors = { $count ->
        [one] 1 error
       *[other] { $count } errors
    }
    .warnings = { $count ->
        [one] 1 warning
       *[other] { $count } warnings
    }
    .notes = { $count ->
        [one] 1 note
       *[other] { $count } notes
    }
    .set-aside = { $count } set aside
    .tokens = { $count ->
        [one] 1 token
       *[other] { $count } tokens
    }

score =
    .title = Quality score
    .caveat = No verdict on safety.
    .raise = How to raise it
    .improvements = What raises the score most

export =
    .label = Hand on the result
    .approve = Approve this catalog
    .json = JSON
    .markdown = Markdown
    .copy = Copy as comment
    .print = Print

tab =
    .findings = Findings
    .tools = Tools
    .cost = Context cost
    .clients = Clients
    .changes = Changes
    .registry = Registry
    .fixes = Fixes
    .approval = Approval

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

accept =
    .ask = Accept …
    .reason = Why is this fine?
    .confirm = Accept
    .accepted = Accepted:
    .withdraw = Withdraw

tools =
    .search = Find a tool
    .legend = * Not stated: what clients presume by default.
    .name = Tool
    .hints = Effective hints
    .parameters = Parameters
    .tokens = Tokens
    .score = Score
    .findings = Findings
    .as-seen = As the model sees it
    .description = Description
    .schema = Input schema
    .rest = Other fields, which clients usually keep from the model
    .shortened = Shortened here. The whole text was audited, and is in the paste.

trait =
    .read-only = read-only
    .additive = only adds
    .destructive = destructive
    .idempotent = idempotent
    .open-world = open world
    .closed-world = closed world

cost =
    .window = Context window
    .window-of = Window of { $count } tokens
    .tokens = tokens
    .all = { $count ->
        [one] 1 tool
       *[other] { $count } tools
    }
    .with-instructions = { $count ->
        [one] 1 tool
       *[other] { $count } tools
    } and instructions
    .ticked = With only the { $count } ticked
    .combined = All servers, { $count ->
        [one] 1 tool
       *[other] { $count } tools
    }
    .instructions = Instructions
    .share = { $percent }% of the window
    .size = { $characters } characters, { $bytes } bytes
    .savings = Largest savings, in tokens
    .fix = Fix
    .others = Your other servers
    .chart = Tokens by tool
    .description = Name and description
    .schema = Schema
    .untick = Untick a tool to see the total without it.
    .count-in = Count { $tool }
    .split = { $description } for name and description, { $schema } for the schema
    .by-part = Where its tokens go

fixes =
    .title = Mechanical fixes
    .lead = These leave the accepted arguments the same. The figures are tokens.
    .none = There is nothing that Lupe could fix by itself.
    .tokens = { $before } → { $after } tokens
    .changed = { $count ->
        [one] in 1 tool
       *[other] in { $count } tools
    }
    .copy = Copy the fixed catalog
    .download = Download the fixed catalog

clients =
    .server-name = Your name for the server
    .details = Details, as of
    .more-causes = +{ $count } more
    .evidence = Evidence:
    .untick = Untick the clients that you do not care about. They then raise no findings.
    .grid = Affected tools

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

registry =
    .stages = What each stage checks
    .problems = Problems
    .use-login = Check with this login
    .corrected = Corrected server.json
    .copy = Copy the corrected file
    .apply = Put it in the box
    .lengths = Lengths
    .unknowns = What cannot be known offline

approval =
    .lead = An approval holds today’s definitions, your decisions and the findings that you accepted. Paste it as the approved snapshot later to see what changed.
    .download = Download the approval file
    .copy-names = Copy the allowed names
    .name = Name of the approval
    .remember = Remember in this browser
    .replace = Replace the remembered one
    .remember-note = Only this stores what you pasted.
    .tools = Decide on each tool
    .tally = { $allowed } allowed, { $denied } denied, { $undecided } undecided
    .allow = Allow
    .deny = Deny
    .note = Note
    .allow-rest = Allow the rest of this page
    .deny-rest = Deny the rest of this page

remembered =
    .title = Remembered approvals
    .offer = This looks like the server that you approved as “{ $name }” on { $date }.
    .compare-now = Compare with it
    .compare = Compare
    .export = Export
    .delete = Delete
    .confirm = Delete the approval “{ $name }” from this browser?
    .damaged = Damaged, or from a newer Lupe. Export what is left, or delete it.

