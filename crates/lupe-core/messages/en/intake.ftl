## Refusals: the cause, then the remedy. The place is shown apart.

refusal-empty = The input is empty. Paste the text, or choose a file.
refusal-too-large = The input is larger than the limit of { $limit } MB. Paste only the part that holds the JSON.
refusal-too-large-together = With this input, all inputs together exceed the limit of { $limit } MB or { $values } JSON values, so it was not read. Empty another box, or audit the servers in smaller groups.
refusal-too-many-servers = The paste holds more than the limit of { $limit } servers. Split it and audit the parts.
refusal-too-deep = The JSON is nested deeper than the limit of { $limit } levels. Flatten the value at this place.
refusal-too-many-tools = The list has more than the limit of { $limit } tools. Split it and audit the parts.
refusal-too-many-values = The JSON has more than the limit of { $limit } values. Shorten the array or object at this place.
refusal-binary = This is a binary file, not text. Unpack it, or save the JSON as a plain text file.
refusal-truncated = The text is cut off: it ends before the JSON does. Copy it again to its end, or save it to a file and open that file here.
refusal-open-string = The line ends inside a string: it was cut off or wrapped, or a closing quote is missing. Save the output to a file and open that file here.
refusal-shortened = The log left out a part of this message, so tools may be missing. Ask the server itself for `tools/list` and paste its answer.
refusal-start-missing = The beginning is missing: this is a piece from inside the JSON. Copy it again from its first bracket, or save it to a file and open that file here.
refusal-elided = Some values were replaced by a placeholder such as `[Object]` or `...`. Print the full result: `JSON.stringify(result)` in Node, `result.model_dump_json()` in Python, `ConvertTo-Json -Depth 100` in PowerShell.
refusal-syntax = The JSON is broken here: expected { $expected }. Correct this place, or copy the text again.
refusal-error-response = The server answered with an error: “{ $said }”. Fix the cause, then send the request again.
refusal-http-error = The server answered with HTTP status { $status }, not with a tool list. { $status ->
    [401] Send your token in the `Authorization` header.
    [403] Check that your token may use this server.
    [406] Send the header `Accept: application/json, text/event-stream`.
   *[other] Check the address, and send `initialize` and then `tools/list` by POST.
}
refusal-web-page = This is a web page, not JSON. Check the address, and copy the raw answer or file.
refusal-client-config = This is a client’s configuration: it says how to start { $count ->
    [0] servers
    [one] the server { $names }
   *[other] the servers { $names }
}, but holds no tools. Ask each server for `tools/list` and paste the answers.
refusal-bundle-without-tools = This manifest of an MCP Bundle lists no tools. Start the server, ask it for `tools/list` and paste its answer.
refusal-server-json = This is a `server.json`, not a tool list. Move it to the box for `server.json`.
refusal-package-json = This is a `package.json`, not a tool list. Move it to the box for the package file.
refusal-initialize-only = This is the answer to `initialize` or `server/discover`, which holds no tools. Paste the answer to `tools/list` below it.
refusal-tools-only = This is a tool list, and it holds no `instructions`. Paste the text of the instructions here, or the answer to `initialize`.
refusal-request-only = This is the request, not the answer. Send it to the server and paste what comes back.
refusal-tools-not-a-list = `tools` is { $found }, but a tool list is an array. Paste the answer to `tools/list` as the server sent it.
refusal-no-tools = This JSON holds no tools. Paste the answer to `tools/list`: an object with `tools`, an array of tools, or one tool.
refusal-no-json = There is no JSON in this text. Paste the JSON itself, from its first bracket to its last.
refusal-other-notation = These tools are not written as JSON, but as formatted text or as a printout from Go, Java or PowerShell. Convert the result to JSON and paste that as plain text.
refusal-yaml = These tools are written as YAML, and Lupe reads JSON. Convert them, for example with `yq -o json`, or paste the server’s answer to `tools/list`.
refusal-table = This is a table meant for people, and it shortens or omits part of each tool’s definition. Have the program print JSON instead, often with `--json` or `--format json`.
refusal-text-listing = This is mostly text, and the JSON in it looks like an example, not like the tool list. Paste the server’s answer to `tools/list`, or only the JSON if that is the list.
refusal-address = This is a server’s address or the command that starts it. Lupe connects to nothing and runs nothing, so ask the server for `tools/list` yourself and paste its answer.
refusal-several-values = A second JSON object starts here, but this input takes one. Remove the other.

expected-value = a value
expected-key = a key in quotes
expected-colon = `:` after the key
expected-comma = `,` or `{ $closer }`
expected-end = nothing more, since every bracket is closed

## What was understood, in phrases that are joined by commas.

understood-utf-16 = UTF-16
understood-utf-32 = UTF-32
understood-windows-1252 = not UTF-8, read as Windows-1252
understood-damaged = UTF-8 with invalid bytes
understood-approval = approval file
understood-stream = event stream
understood-among-text = found among other text
understood-response = JSON-RPC response
understood-encoded = JSON inside a string
understood-printout = Python or Node printout
understood-sdk = SDK dump
understood-vendor = model API format
understood-format = { $format ->
    [bundle] MCP Bundle manifest
    [docker] Docker’s tools.json
   *[langchain] LangChain tools
}
understood-quotes = curly quotes
understood-comments = comments
understood-commas = trailing commas
understood-pages = { $count } pages
understood-tools = { $count ->
    [one] 1 tool
   *[other] { $count } tools
}
understood-items = { $listing ->
    [prompts] { $count ->
        [one] 1 prompt
       *[other] { $count } prompts
    }
    [resources] { $count ->
        [one] 1 resource
       *[other] { $count } resources
    }
   *[resourceTemplates] { $count ->
        [one] 1 resource template
       *[other] { $count } resource templates
    }
}
understood-incomplete = incomplete
understood-instructions = instructions found
understood-instructions-apart = instructions added
understood-no-instructions = server has no instructions
