tagline = Audits MCP tool catalogs
promise = Runs in this tab. Nothing is sent.
language = Language
help = Help
start-over = Start over
skip = Skip to the result
report = Result
copy = Copy
show = Show
undo = Undo
cancel = Cancel
close = Close
dismiss = Dismiss
drop-anywhere = Drop the file anywhere, or on the box that it belongs in

footer =
    .download = Download Lupe as one file, for use offline
    .licences = Licences

toast =
    .copied = Copied.
    .not-copied = The browser did not allow copying. Select the text, or download it.
    .not-saved = The browser did not allow the download. Allow downloads for this page and try again.
    .started-over = All pastes and decisions in this tab were cleared.
    .replaced = The earlier paste was removed.

jump =
    .place = Line { $line }:{ $column }
    .hint = Show in the paste

pager =
    .range = { $first }–{ $last } of { $total }
    .previous = Previous
    .next = Next

status =
    .loading = Loading the engine …
    .auditing = Auditing …
    .stopped = The audit ran out of memory or stopped answering, so Lupe restarted its engine. Your pastes are untouched. Try again, or audit a smaller part.
    .load-failed = The download of Lupe’s engine failed, stalled or arrived damaged. Your pastes are untouched. Check your connection and try again.
    .retry = Try again

tab =
    .source = Source
    .findings = Findings
    .tools = Tools
    .cost = Context cost
    .clients = Clients
    .changes = Changes
    .registry = Registry
    .fixes = Fixes
    .approval = Approval

severity =
    .critical = Critical
    .error = Error
    .warning = Warning
    .info = Suggestion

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
        [one] 1 suggestion
       *[other] { $count } suggestions
    }
    .set-aside = { $count } set aside
    .tokens = { $count ->
        [one] 1 token
       *[other] { $count } tokens
    }
