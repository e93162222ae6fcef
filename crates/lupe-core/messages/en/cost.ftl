## The Context cost view

cost-name = { $name }
cost-unnamed-server = Other server { $number }
cost-smaller = among the smallest { $percent }%
cost-larger = among the largest { $percent }%
cost-catalog-standing = This catalog is { $standing } of public catalogs, whose median is { $median } tokens. A typical tool in it takes { $tool } tokens, a typical public one { $medianTool }.
cost-tool-standing = This tool is { $standing } of public tools, whose median is { $median } tokens.
cost-method = Lupe counts each tool’s name, description and input schema as compact JSON, with the o200k_base tokenizer. The count is exact for that tokenizer, but only an estimate of what you are billed: Claude and Gemini count differently. The comparison is with { $tools } tools of { $catalogs } public servers, counted in { $date }.
cost-piece = { $kind ->
    [description] Description
    [definition] Definition `{ $name }`
   *[parameter] `{ $name }`
}
cost-remainder = { $more ->
    [true] Everything else
   *[false] Name and JSON syntax
}
cost-longest-piece = Longest part: { $piece }, { cost-tokens }
cost-tokens = { $tokens ->
    [one] 1 token
   *[other] { $tokens } tokens
}
cost-saved = { $saved ->
    [one] 1 token
   *[other] { $saved } tokens
}
cost-tool-count = { $count ->
    [one] 1 tool has
   *[other] { $count } tools have
}

## Rules

cost-unused-definitions = `{ $tool }` has { $places ->
        [one] a definition
       *[other] { $places } definitions
    } that nothing in its schema refers to.
    .remedy = Send only the definitions that the tool uses. That saves { cost-saved }.
    .saving = Drop the definitions that nothing refers to
    .title = { cost-tool-count } definitions that nothing refers to
    .name = Unused definitions
    .why = Generators often copy all definitions of an API into every tool. The model reads them with each request, though no argument can use them.
    .example = A schema has `$defs.Invoice`, and no `$ref` leads there.

cost-generated-titles = `{ $tool }` has { $places ->
        [one] a `title` that only repeats a name
       *[other] { $places } `title` keys that only repeat a name
    }.
    .remedy = Leave { $places ->
        [one] it
       *[other] them
    } out of the schema. That saves { cost-saved }.
    .saving = Drop the `title` keys that only repeat a name
    .title = { cost-tool-count } `title` keys that only repeat a name
    .name = Generated titles
    .why = Pydantic, which version 1 of the Python SDK uses, generates a `title` from each parameter’s name. These titles take tokens and tell the model nothing.
    .example = The parameter `user_id` has `"title": "User Id"`.
    .python =
        # mcp 2.4 no longer generates these titles. With mcp 1.x:
        class LeanServer(FastMCP):
            async def list_tools(self):
                tools = await super().list_tools()
                for tool in tools:
                    tool.inputSchema.pop("title", None)
                    for parameter in tool.inputSchema["properties"].values():
                        parameter.pop("title", None)
                return tools

cost-docstring-indentation = `{ $tool }` has { $places ->
        [one] a description that is
       *[other] { $places } descriptions that are
    } still indented as in the source code.
    .remedy = Strip the indentation before the text is sent. That saves { cost-saved }.
    .saving = Strip the source code’s indentation from descriptions
    .title = { cost-tool-count } a description that is indented as in the source code
    .name = Docstring indentation
    .why = The indentation takes about a token on every line, and Markdown shows such lines as code.
    .example = Every line of a description but the first starts with four spaces.
    .python = mcp.add_tool(add, description=inspect.getdoc(add))
    .typescript =
        server.registerTool("add", {"{"}
          description: ["Adds two numbers.", "Returns their sum."].join("\n"),
          inputSchema: {"{"} a: z.number(), b: z.number() {"}"},
        {"}"}, handler);

cost-huge-enum = `{ $tool }` lists { $values } values in one `enum`.
    .remedy = If the model can know or look up the values, name their format, give an example and check them on the server. Dropping the list saves { cost-saved }.
    .saving = Replace the `enum` of { $values } values in `{ $tool }`
    .title = { $count ->
        [one] 1 `enum` is
       *[other] { $count } `enum` lists are
    } very long
    .name = Huge enum
    .why = The model reads the whole list with each request, although a call needs only one value.
    .limit = Reported above 50 values and 200 tokens.
    .example = The parameter `timezone` lists all 400 time zones.

cost-large-tool = `{ $tool }` takes { $tokens } tokens. That is more than 99% of public tools take; their median is { $median }.
    .remedy = Move reference material into a resource and drop rare options. Nine in ten tools need at most { $target } tokens; getting down to that saves { cost-saved }.
    .saving = Trim `{ $tool }` to { $target } tokens, which is enough for nine in ten tools
    .title = { $count ->
        [one] 1 tool is
       *[other] { $count } tools are
    } larger than 99% of public tools
    .name = Large tool
    .why = Most clients send every definition with each request, whether or not the tool is called.
    .limit = Reported above 1,366 tokens.
    .example = A description holds the whole manual of a query language.

cost-large-catalog = The tools take { $tokens } tokens. That is more than 90% of public catalogs take; their median is { $median }.
    .remedy = Trim the largest tools, or let users enable groups of tools. Leaving out { $largest ->
        [one] the largest
       *[other] the { $largest } largest
    } saves { cost-saved } and brings the catalog within { $limit } tokens.
    .title = The catalog is larger than 90% of public catalogs
    .name = Large catalog
    .why = Most clients send every definition with each request. That costs money and time, and leaves less room for the conversation.
    .limit = Reported above 9,299 tokens.
    .example = 30 tools take 15,000 tokens together.

cost-too-many-tools = The catalog has { $number } tools.
    .remedy = Merge related tools, or let users enable groups of tools. Getting down to { $limit } tools saves at least { cost-saved }.
    .title = The catalog has too many tools to choose from reliably
    .name = Too many tools
    .why = Beyond about 40 tools, models pick a wrong one more often, and users run other servers too.
    .limit = Reported above 40 tools.
    .example = A server has a tool for each of the 90 endpoints of an API.

cost-large-combination = The { $servers } servers together take { $tokens } tokens, with { $number ->
        [one] 1 tool
       *[other] { $number } tools
    }.
    .remedy = Switch on only the servers that a task needs. Leaving out the largest saves { cost-saved }.
    .title = Together, the servers take a lot of context
    .name = Large combination of servers
    .why = The model chooses among the tools of all servers at once, and they share one context window.
    .limit = Reported above 40 tools or 9,299 tokens in all pasted servers together.
    .example = Three servers of 20 tools each are used together.

cost-repeated-schema = The same long schema, here named `{ $name }`, appears in { $number } tools.
    .remedy = Shorten it and explain it once in `instructions`, or merge the tools. Dropping the extra copies saves { cost-saved }.
    .saving = Shorten the schema of `{ $name }`, which { $number } tools repeat (the figure is for all extra copies)
    .title = { $count ->
        [one] 1 long schema is
       *[other] { $count } long schemas are
    } repeated across tools
    .name = Repeated schema
    .why = Tools cannot share a schema, so the model reads every copy.
    .limit = Reported for a schema of at least 250 bytes that occurs at least 3 times, if the extra copies add up to 1,000 bytes.
    .example = Twenty chart tools have the same `style` object with twelve options.

cost-repeated-sentence = The sentence “{ $sentence }” appears in { $number } tools.
    .remedy = Shorten it, or say it once in `instructions` if your users’ clients pass those to the model. Dropping the extra copies saves { cost-saved }.
    .saving = Say only once what { $number } tools repeat: “{ $sentence }”
    .title = { $count ->
        [one] 1 sentence is
       *[other] { $count } sentences are
    } repeated across many tools
    .name = Repeated sentence
    .why = The model reads every copy, and text that all tools share makes them harder to tell apart.
    .limit = Reported for a sentence of at least 60 bytes in at least 3 tools, if the extra copies add up to 1,000 bytes.
    .example = Thirty descriptions end with the same note on logging in.
