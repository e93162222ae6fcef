## Reading and writing the file

approval-newer = This approval file has format version { $version }, and this Lupe reads up to version { $known }. Open it with a newer Lupe.
approval-not-alone = This text holds an approval file among other JSON, so it could come from a server instead of from you. Paste only approval files, or only tool lists.
approval-fragment = This is only a part of an approval file, so its decisions cannot be read. Paste the whole file, from its first line to its last.
approval-unreadable = This approval file is incomplete, so its decisions cannot be read. { $cause }
approval-damaged = This approval file is damaged: { $cause }. Correct that, or restore your original copy of the file.
approval-bad-version = `lupeApproval` is not a version number such as 1
approval-bad-decision = a `decision` is neither `allow` nor `deny`
approval-decided-twice = it has two decisions about `{ $tool }`
approval-missing = `{ $member }` is missing
approval-repeated = `{ $member }` is there twice
approval-wrong-type = `{ $member }` is { $found } and must be { $expected }
approval-too-many = it has more than { $servers } servers, or a server with more than { $tools } tools
approval-too-large = The approval file would be larger or more deeply nested than Lupe can open again. Approve the servers one at a time, or keep the paste itself as the approved snapshot.
approval-no-catalog = There is no catalog to approve. Paste a tool list first.
approval-outdated = The paste has changed since this result was shown, so nothing was done. Read the new result, then try again.
approval-name-needed = Give the server a name first. The browser remembers the approval under it.

## What a file says of itself

approval-summary = { $whose ->
    [named] Approval of `{ $server }`
    [several] Approval of { $servers } servers
   *[unnamed] Approval
} from { $date }: { $tools ->
    [one] 1 tool
   *[other] { $tools } tools
}{ $decided ->
    [true] , { $allowed } allowed, { $denied } denied
   *[false] {""}
}{ $accepted ->
    [0] {""}
    [one] , 1 finding accepted
   *[other] , { $accepted } findings accepted
}{ $off ->
    [0] {""}
    [one] , 1 rule switched off
   *[other] , { $off } rules switched off
}
approval-fingerprint-covers = The file’s fingerprint covers tools, instructions, prompts and resources. It does not cover decisions, notes or accepted findings: anyone who can edit the file can change those.
approval-mismatch = A catalog in this approval file no longer matches its fingerprint: it was edited after the approval. Its permissions and accepted findings do not count. Restore your original copy of the file.
approval-altered = Cannot tell: the approval file was edited

## Deciding

approval-code = `{ $name }`
approval-accepted-critical = { $verdict } A critical finding in `{ $tool }` was accepted.
approval-tally = { $allowed } allowed, { $denied } denied, { $undecided } undecided
approval-withdrawn = { $count ->
    [one] { $tools } was allowed and has changed, so it is undecided again.
   *[other] { $count } allowed tools have changed, so they are undecided again: { $tools }.
}
approval-withdrawn-all = The last approval no longer matches its fingerprint, so none of its permissions carries over.
approval-carried = { $count ->
    [one] 1 decision carries over from the last approval.
   *[other] { $count } decisions carry over from the last approval.
}
approval-conflicts = The approval file contradicts what you chose earlier for { $tools }. { $count ->
    [one] That tool stays
   *[other] Those tools stay
} denied until you choose again.
approval-conflict = { $filed ->
    [deny] You allowed this tool, but the approval file that you pasted later denies it.
   *[allow] You denied this tool, but the approval file that you pasted later allows it.
} Choose Allow or Deny again.
approval-lacks-page = A page of this list is missing. Its tools will not be part of the approval.
approval-lacks-instructions = This paste does not show the server’s `instructions`, so a later change to them cannot be seen. Paste the answer to `initialize` with it.
approval-lacks-annotations = This paste is in a format that has no annotations. Approve the server’s own `tools/list` answer instead.
approval-label-withdrawn = was allowed, has changed
approval-label-was-denied = was denied
approval-label-new = new
approval-label-changed = changed
approval-label-respelt = changed in form only
approval-label-gone = no longer in the list
approval-label-read-only = claims read-only

## Asked before going ahead

approval-doubt-critical = { $tools } { $count ->
    [one] tells
   *[other] tell
} the model to read something sensitive and send it on. That critical finding is still open.
approval-doubt-hidden = An error about a hidden instruction in { $tools } is still open.
approval-doubt-unaudited = { $count ->
    [one] 1 server was not audited, because its tool list is missing or cannot be read. Today’s version of it
   *[other] { $count } servers were not audited, because their tool lists are missing or cannot be read. Today’s versions of them
} will not be in the approval.
approval-doubt-conflicts = For { $count ->
    [one] 1 tool
   *[other] { $count } tools
}, your choice and the pasted approval file disagree. The new approval denies { $count ->
    [one] it
   *[other] them
}.
approval-doubt-ambiguous = The paste holds more than one tool list, and a client may get a different list from the one that you would approve.
approval-doubt-unread = The approved snapshot could not be read, so none of its decisions will be in the new approval.
approval-doubt-twice = The pasted approval has a server called `{ $server }` that was not matched to the server of that name in today’s paste. Its decisions will not be in the new file.
approval-doubt-damaged = This replaces what the browser remembers as `{ $server }`, which this Lupe cannot read.
approval-doubt-other-server = The browser remembers another server as `{ $server }`, approved on { $date }. This replaces that approval. To keep both, rename this server.
approval-doubt-loss = This replaces the approval of `{ $server }` from { $date }.{ $count ->
    [0] {""}
   *[other] {" "}Its decision or note would be lost for { $tools }.
}{ $findings ->
    [0] {""}
    [one] {" "}1 accepted finding or switched-off rule would be lost.
   *[other] {" "}{ $findings } accepted findings or switched-off rules would be lost.
} To keep them, compare with that approval first.

## Which server a list is

correction-approval = { $server }{ $dated ->
    [true] {" "}from { $date }
   *[false] {""}
}
correction-unmatched = Not compared: the approved snapshot of { correction-approval } may belong to another server. This list has { $shared } of the snapshot’s { $tools } tool names.
correction-matched = This list is compared with the approval of { correction-approval }, and starts from its decisions.
correction-inherited = This list was recognised as a server that you worked on in this tab, so your earlier choices apply.
correction-waiting = Earlier in this tab you made choices about { $named ->
    [true] `{ $server }`
   *[false] a list without a name
}, which has { $tools } tools and shares tool names with this list.
correction-button =
    .compare = Same server: compare
    .another = It is another server
    .same = Same server: use my choices

## Settings for clients

settings-usage =
    .claude-code = Merge this into `.claude/settings.json`. Allowed tools run without asking, denied ones are blocked, and Claude Code asks before any other.
    .codex = Add these lines to each server’s table in `~/.codex/config.toml`. Only the allowed tools are offered to the model.
    .gemini-cli = Add these members to each server’s entry in `~/.gemini/settings.json`. Only the allowed tools are offered to the model.
    .names = The names of the allowed tools, for any other client.
settings-omitted = { $names } { $count ->
    [one] is
   *[other] are
} left out of the allow list, because { $client } would take such a name to mean more than that one tool.
