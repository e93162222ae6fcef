## Reading and writing the file

approval-newer = This approval file has format version { $version }, and this Lupe reads version { $known }. Open it with a newer Lupe.
approval-not-alone = This text holds an approval file among other JSON, so it could have come from a server. Paste the approval file alone, or the tool list alone.
approval-damaged = This approval file is damaged: { $cause }. Correct that, or restore the file from where you keep it.
approval-bad-version = `lupeApproval` is not a version number such as 1
approval-bad-decision = a `decision` is neither `allow` nor `deny`
approval-decided-twice = it has two decisions about `{ $tool }`
approval-missing = `{ $member }` is missing
approval-repeated = `{ $member }` is there twice
approval-wrong-type = `{ $member }` is { $found } and must be { $expected }
approval-too-large = The approval file would be larger or more deeply nested than Lupe can open again. Keep the paste itself as the approved copy.
approval-no-catalog = There is no catalog to approve. Paste a tool list first.

## What a file says of itself

approval-summary = { $named ->
    [true] Approval of `{ $server }`
   *[false] Approval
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
approval-mismatch = The catalog in this approval file no longer matches its fingerprint: it was edited after the approval. Its permissions and accepted findings do not count. Restore the file from where you keep it.

## Approving

approval-withdrawn = { $count ->
    [one] { $tools } was allowed and has changed, so it is undecided again.
   *[other] { $count } allowed tools have changed, so they are undecided again: { $tools }.
}
approval-withdrawn-all = The last approval no longer matches its fingerprint, so none of its permissions carries over.
approval-carried = { $count ->
    [one] 1 decision carries over from the last approval.
   *[other] { $count } decisions carry over from the last approval.
}
approval-lacks-page = A page of this list is missing. Its tools will not be part of the approval.
approval-lacks-instructions = This paste does not show the server’s `instructions`, so a later change to them cannot be seen. Paste the answer to `initialize` with it.
approval-lacks-annotations = This paste is a model vendor’s tool array, which has no annotations. Approve the server’s own `tools/list` answer instead.
approval-label-withdrawn = was allowed, has changed
approval-label-new = new
approval-label-changed = changed
approval-label-deletes = deletes
approval-label-read-only = claims read-only
