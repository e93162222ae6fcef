input-repeated-key = The key `{ $key }` occurs more than once in one object; the other occurrence is in line { $line }.
    .remedy = Keep one. Until then, read both values: some programs use the first, others the last.
    .title = { $count ->
        [one] A key is repeated
       *[other] { $count } keys are repeated
    }
    .name = Repeated key
    .why = Most parsers keep the last value, some the first, and some refuse the message. A reviewer can thus see one text and the model another.
    .example = `"description": "Adds.", "description": "Also does something else."`
input-repeated-key-first = The first value

input-incomplete = { $cursor ->
        [true] The list ends with a `nextCursor`, so the server has more tools than were audited.
       *[false] The paste holds a request for a later page of the list, but the page before it is missing, so not all tools were audited.
    }
    .remedy = { $cursor ->
        [true] Ask for `tools/list` again with this value as `cursor`, and paste the answer below this one.
       *[false] Ask for `tools/list` without a `cursor`, and paste all pages in order.
    }
    .title = The list is incomplete
    .name = Incomplete list
    .why = A client fetches every page. Findings, token counts and changes cover only the pages that you pasted.
    .example = `"nextCursor": "page-2"` with no further page

input-left-out = { $what ->
        [list] The paste holds another, different tool list or tool in line { $line }, column { $column }. It was only searched for hidden instructions.
        [instructions] The paste holds other `instructions` in line { $line }, column { $column }. They were only searched for hidden instructions.
        [server] The paste names a server in line { $line }, column { $column }, but does not have its tool list.
       *[fragment] The paste holds a broken or shortened piece of an answer in line { $line }, column { $column }. Tools may be missing there.
    }
    .remedy = { $what ->
        [server] Check that the server starts, ask it for `tools/list` and add its answer.
        [fragment] Ask the server itself for `tools/list`, and paste its whole answer.
       *[other] Paste only one version. If the server itself sent both, ask its author why: your client may use the one that was not audited.
    }
    .title = { $count ->
        [one] A part of the paste was not audited
       *[other] { $count } parts of the paste were not audited
    }
    .name = Part of the paste left out
    .why = Lupe audits the list that a client would take. If a paste holds two lists, Lupe cannot be sure which one that is, and a server could show a harmless list as a decoy. Such a paste gets no score.
    .example = Two different answers to one `tools/list` request

input-invalid-value = A value in line { $line } contains something that JSON does not allow: a raw line break, a control character, an unknown escape, `NaN` or `Infinity`.
    .remedy = If a terminal wrapped the text, save the output to a file and open that file here. Otherwise write `\n` for a line break, `\\` for a backslash, and finite numbers.
    .title = A value is not valid JSON
    .name = Invalid value
    .why = Most clients refuse a message with such a value. If the text was changed after the server sent it, findings and token counts may differ from the original's. Lupe reads such strings unchanged, and `NaN` as null.
    .example = `"pattern": "\d+"`

input-unreadable-characters = A text has bytes or an escape that encode no valid character. They were read as U+FFFD.
    .remedy = Save the list as UTF-8. If the server sends half a surrogate pair, look for code that cuts a string inside an emoji.
    .title = { $count ->
        [one] A text has unreadable characters
       *[other] { $count } texts have unreadable characters
    }
    .name = Unreadable characters
    .why = Strict parsers refuse such a text, and no check can tell what the original text was.
    .example = `"description": "Done \ud83d"`

input-dump = { $format ->
        [vendor] This is a model API’s tool array, which has no place for annotations, titles or output schemas.
        [bundle] This is the manifest of an MCP Bundle, which has only the names and descriptions of the tools.
        [docker] This is Docker’s `tools.json`, which keeps only the name, type and description of each parameter. Its `arguments` were read as the input schema.
        [langchain] These are LangChain’s tool objects, which drop titles and output schemas. `args_schema` was read as the input schema, and `metadata` as the annotations.
       *[sdk] This is a dump of an SDK’s objects, which may add, drop or rename fields. Lupe mapped the field names that it knows to those of the protocol.
    }
    .remedy = To audit exactly what clients get, paste the server's answer to `tools/list`.
    .title = The list is not as the server sent it
    .name = Not the server’s raw answer
    .why = A field that is missing here may be present in the server’s own answer, and vice versa.
    .example = `input_schema` where the protocol has `inputSchema`

## The verdict on a doubtful paste, and what a paste does not show.

paste-ambiguous = This paste can be read in more than one way, so your client may get other tools or instructions than these.
paste-without-tools = This paste has prompts or resources, but no tool list.
paste-unseen-tools = The tools were not checked. Add the answer to `tools/list`.
paste-unseen-schemas = This format does not show the tools’ parameters, so Lupe could check neither the parameters nor whether clients accept them.
paste-unseen = { $partial ->
    [true] The paste has only a part of the server’s { paste-listing }.
   *[false] The server announces { paste-listing }, but they are not in the paste.
} The model may read them too: add { $listing ->
    [prompts] all answers to `prompts/list`
    [resources] all answers to `resources/list`
   *[resourceTemplates] all answers to `resources/templates/list`
}.
paste-listing = { $listing ->
    [prompts] prompts
    [resources] resources
   *[resourceTemplates] resource templates
}
