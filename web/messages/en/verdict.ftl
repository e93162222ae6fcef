not-checked = Not checked

verdict =
    .unreadable = Lupe could not read this. The message under the box says why, and what to do.
    .partly = An input could not be read. The message under its box says why.
    .waiting = Nothing to audit yet. Paste the current tool list, or a server.json.
    .changes = Since approval:
    .registry = Registry:

score =
    .title = Quality score
    .caveat = It does not measure safety.
    .raise = How to raise it
    .improvements = What raises the score most

next =
    .label = What to do next
    .critical = Read the critical finding
    .error = Go to the first error
    .warning = Go to the first warning
    .changes = Review the changes
    .registry = See what to correct

export =
    .menu = Export
    .approve = Approve this catalog
    .copy = Copy as comment
    .copy-purpose = For a pull request or an issue
    .markdown = Markdown
    .markdown-purpose = The same text as a file
    .json = JSON
    .json-purpose = The full report, for programs
    .print = Print
    .print-purpose = On paper or as a PDF
