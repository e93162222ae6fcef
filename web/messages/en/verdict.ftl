not-checked = Not checked

verdict =
    .unreadable = This could not be read. The note under its box says why, and what to do.
    .partly = An input could not be read. The note under its box says why.
    .waiting = Nothing to audit yet. Paste today’s tool list, or a server.json.
    .changes = Since approval:
    .registry = Registry:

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
