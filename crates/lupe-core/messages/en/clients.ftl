clients-refused-by-sdk = `{ $field }` in { $owner } is { $found }. Protocol { $version } allows that, but some clients require { $expected }.{ $impact }
    .remedy = { $remedy }
    .title = { $count ->
        [one] Clients refuse a value that the protocol allows
       *[other] Clients refuse { $count } values that the protocol allows
    }
    .name = Refused by an SDK
    .why = Most hosts read the list with an official SDK. In the TypeScript SDK 1.x, one such value stops all tools from loading.
    .example = `"properties": {"{"}"value": true{"}"}`

clients-schema-dialect = `{ $field }` in { $owner } is { $found }. The schema’s own dialect allows that, but some clients check it in another, which requires { $expected }.{ $impact }
    .remedy = { $remedy }
    .title = { $count ->
        [one] A value is valid only in some dialects
       *[other] { $count } values are valid only in some dialects
    }
    .name = Invalid in another schema dialect
    .why = Anthropic validates against 2020-12 and VS Code against draft-07, whatever `$schema` says.
    .example = `"$schema": "…draft-07…", "items": [{"{"}"type": "number"{"}"}, {"{"}"type": "number"{"}"}]`

clients-output-dialect = The output schema of { $owner } declares the dialect `{ $dialect }`.{ $impact }
    .remedy = Leave `$schema` out of the output schema.
    .title = { $count ->
        [one] An output schema declares a dialect other than 2020-12
       *[other] { $count } output schemas declare a dialect other than 2020-12
    }
    .name = Older dialect in an output schema
    .why = Claude Desktop was reported to fail each call of such a tool in August and September 2026, and no fix is known. The TypeScript SDK 1.x writes this `$schema` by default.
    .example = `"outputSchema": {"{"}"$schema": "http://json-schema.org/draft-07/schema#", …{"}"}`
    .typescript =
        // With Zod 4
        server.registerTool("get_total", {"{"}
          outputSchema: z.object({"{"} total: z.number() {"}"}).meta({"{"} $schema: undefined {"}"}),
        {"}"}, handler);

clients-array-without-items = `{ $field }` is missing in { $owner }.{ $impact }
    .remedy = Say what the array holds, as in `"items": {"{"}"type": "string"{"}"}`.
    .title = { $count ->
        [one] An array has no `items`
       *[other] { $count } arrays have no `items`
    }
    .name = Array without `items`
    .why = It is valid JSON Schema, but several clients refuse every request while the tool is enabled.
    .example = `"beds": {"{"}"type": "array"{"}"}`

clients-no-properties = The input schema of { $owner } has no `properties`.{ $impact }
    .remedy = Add `"properties": {"{"}{"}"}`.
    .title = { $count ->
        [one] An input schema has no `properties`
       *[other] { $count } input schemas have no `properties`
    }
    .name = No `properties`
    .why = The protocol allows it for a tool without parameters, but OpenAI refuses the whole request.
    .example = `"inputSchema": {"{"}"type": "object"{"}"}`

clients-root-combinator = The input schema of { $owner } has `{ $key }` at its root.{ $impact }
    .remedy = List all parameters in `properties`, explain the rule in the description, and check it in the server.
    .title = { $count ->
        [one] A schema has `oneOf`, `anyOf` or the like at its root
       *[other] Schemas have `oneOf`, `anyOf` or the like at their root { $count } times
    }
    .name = Combinator at the root
    .why = Model APIs take only a plain object there. Inside a parameter, branches are fine.
    .example = `{"{"}"type": "object", "oneOf": [{"{"}"required": ["link"]{"}"}, {"{"}"required": ["raw"]{"}"}]{"}"}`

clients-parameter-name = The name of the parameter `{ $key }` in { $owner } is not 1 to { $limit } ASCII letters, digits, `_`, `.` or `-`.{ $impact }
    .remedy = Rename it, and map it back inside the server.
    .title = { $count ->
        [one] A parameter’s name is refused
       *[other] { $count } parameter names are refused
    }
    .name = Refused parameter name
    .why = Anthropic checks the names of top-level parameters against a pattern.
    .example = `"properties": {"{"}"$top": {"{"}"type": "integer"{"}"}{"}"}`

clients-name-characters = The name { $owner } is empty or has a character that some clients refuse.{ $impact }
    .remedy = Start with a letter, and use only ASCII letters, digits, `_` and `-`.
    .title = { $count ->
        [one] A name has a character that clients refuse
       *[other] { $count } names have characters that clients refuse
    }
    .name = Unportable name
    .why = The protocol allows more than model APIs do: Anthropic and OpenAI refuse a dot, and Gemini a leading digit.
    .example = `"name": "garden.beds.list"`

clients-name-length = The name { $owner } has { $length } characters; { $named ->
        [true] with the server named `{ $server }`, the limit is { $limit }.
       *[false] whatever the server is named, the limit is at most { $limit }.
    }{ $impact }
    .remedy = Keep it to 40 characters or fewer, since clients prefix it with the server’s name.
    .title = { $count ->
        [one] A name is too long for some clients
       *[other] { $count } names are too long for some clients
    }
    .name = Name too long for a client
    .why = Clients put the server’s name before the tool’s, and limit the two together.
    .example = `"name": "list_orders_by_region_and_fiscal_quarter_with_totals_per_team"`
    .limit = Reported from 59 characters, and sooner with a server name of more than one character.

clients-name-collision = The name { $owner } equals that of an earlier tool, as written or once a client has replaced characters and shortened it.{ $impact }
    .remedy = Make the names differ near the start, and in more than punctuation.
    .title = { $count ->
        [one] Two tools have the same name in some clients
       *[other] { $count } tools have the same name as another in some clients
    }
    .name = Names that collide in a client
    .why = Clients replace unusual characters and cut long names. Of two equal names only one can be called, and model APIs refuse the request.
    .example = `[{"{"}"name": "files.read", …{"}"}, {"{"}"name": "files_read", …{"}"}]`

clients-description-cut = The description of { $owner } has { $length } characters, over the limit of { $limit }.{ $impact }
    .remedy = Shorten it, and put what matters most first.
    .title = { $count ->
        [one] A description is cut
       *[other] { $count } descriptions are cut
    }
    .name = Description is cut
    .why = The model never reads the rest, and the user is not told.
    .example = A description of 20,000 characters.
    .limit = Reported above 16,384 characters, or 4,096 for a tool that is always loaded.

clients-too-many-tools = The list has { $number } tools, over the limit of { $limit }.{ $impact }
    .remedy = Split the server, or let users enable groups of tools.
    .title = The list has more tools than some clients take
    .name = Too many tools for a client
    .why = The limit is for the whole request, so the tools of other servers count too.
    .example = A list of 129 tools.
    .limit = Reported above 100 tools.

clients-pattern-dialect = { $trigger } (`{ $field }` in { $owner }).{ $impact }
    .remedy = { $remedy }
    .title = { $count ->
        [one] A `pattern` is not portable
       *[other] { $count } patterns are not portable
    }
    .name = Unportable pattern
    .why = Each client compiles `pattern` with its own engine. All of them take anchors, plain groups and classes. Zod 4’s `z.email()` writes a lookahead, which OpenAI can refuse.
    .example = `"pattern": "^(?!-)[a-z-]+$"`
    .limit = The syntax of a pattern over 4,096 bytes is not checked.

clients-enum-value = { $trigger } (`{ $field }` in { $owner }).{ $impact }
    .remedy = { $remedy }
    .title = { $count ->
        [one] An `enum` has a repeated or empty value
       *[other] { $count } `enum` values are repeated or empty
    }
    .name = Repeated or empty `enum` value
    .why = JSON Schema 2020-12 allows both, but VS Code drops a tool for a repeated value, and Gemini refuses the request for an empty one.
    .example = `"enum": ["", "green", "ripe"]`

clients-ref-parameter = An object parameter of { $owner } has only a reference (`{ $field }`) and no `type`.{ $impact }
    .remedy = { client-remedy.ReferenceOnlyParameter }
    .title = { $count ->
        [one] An object parameter is given only as `$ref`
       *[other] { $count } object parameters are given only as `$ref`
    }
    .name = Parameter given only as `$ref`
    .why = Claude Desktop was reported to send such an argument as a string of JSON, which the server then refuses. Pydantic does this for a parameter whose type is a Pydantic model.
    .example = `"berth": {"{"}"$ref": "#/$defs/Berth"{"}"}`

clients-large-schema = The input schema of { $owner } has { $bytes } bytes as Codex sends it, over the limit of { $limit }.{ $impact }
    .remedy = { client-remedy.SchemaBytes }
    .title = { $count ->
        [one] A schema is so large that the model loses its descriptions
       *[other] { $count } schemas are so large that the model loses their descriptions
    }
    .name = Schema too large for Codex
    .why = Codex silently removes every description from such a schema. If it is still too large, definitions, deep nesting and branches go too.
    .example = A tool with 40 parameters, each described in 100 characters.
    .limit = Reported above 5,000 bytes of compact JSON, without the keywords and unused definitions that Codex leaves out.

clients-empty-description = The description of { $owner } is the empty string.{ $impact }
    .remedy = { client-remedy.EmptyDescription }
    .title = { $count ->
        [one] A description is the empty string
       *[other] { $count } descriptions are the empty string
    }
    .name = Empty description
    .why = Amazon Bedrock refuses every request that holds such a tool. The Python SDK sends it for a function without a docstring.
    .example = `"description": ""`

clients-several-pages = The server sends its tools in more than one page.{ $impact }
    .remedy = { client-remedy.SeveralPages }
    .title = The list has more than one page
    .name = List in several pages
    .why = Gemini CLI does not ask for further pages, and does not say that tools are missing.
    .example = `{"{"}"tools": […], "nextCursor": "2"{"}"}`

clients-partly-supported = { $trigger } (`{ $field }` in { $owner }).{ $impact }
    .remedy = { $remedy }
    .title = { $count ->
        [one] A client ignores or cannot use part of a definition
       *[other] Clients ignore or cannot use { $count } parts of the definitions
    }
    .name = Only partly supported
    .why = The tool still loads, but the model sees less than you wrote, or it fails in some setups.
    .example = `{"{"}"type": "object", "properties": {"{"}…{"}"}, "if": {"{"}…{"}"}, "then": {"{"}…{"}"}{"}"}`

clients-former-limit = { $trigger } (`{ $field }` in { $owner }).{ $impact }
    .remedy = { $remedy }
    .title = { $count ->
        [one] A value exceeds what older or less common clients take
       *[other] { $count } values exceed what older or less common clients take
    }
    .name = Limit of older or less common clients
    .why = Current versions of the common clients take it, but not everyone uses those.
    .example = A description of 3,000 characters.

client-anthropic-api = The Messages API, with name and input schema passed on unchanged and `strict` off.
    .basis = Vendor documentation and public bug reports. The service was not called.

client-claude-code = The command-line client, with default settings.

client-codex = The command-line client. Only what it sends to the model is judged, not its calls.

client-copilot-cli = With your own model provider, whose limits apply as well. Only what it sends to the model is judged.

client-gemini-cli = Only what it sends to the model is judged, not its calls. It sends real JSON Schema, so the schema limits of the Gemini API do not apply.

client-bedrock-api = The Converse API, with tools passed on unchanged. The chosen model’s own limits apply as well.
    .basis = The service’s API model and public bug reports. The service was not called.

client-other-hosts = Antigravity, Windsurf, llama.cpp, DeepSeek’s API, and hosts that validate arguments in JavaScript. Only a limit or two of each is known.
    .basis = Public bug reports. None of them was run.

client-claude-desktop = The desktop app. Only its handling of output schemas and of `$ref` is judged.
    .basis = Public bug reports of July to September 2026. The app was not run, and a later fix is not known.

client-openai-api = Function tools of Chat Completions, passed on unchanged, with `strict` off.
    .basis = Vendor documentation and public bug reports. The service was not called.

client-openai-strict = The OpenAI API with `strict: true`.
    .basis = Vendor documentation and public bug reports. The service was not called.

client-gemini-api = The schema passed on unchanged in `parameters`, not in `parametersJsonSchema`.
    .basis = Vendor documentation and public bug reports. The service was not called.

client-vscode = Copilot Chat in agent mode. The chosen model’s own limits may apply as well.
    .basis = Its source code and public bug reports. The client was not run.

client-cursor = The editor and its command-line client.
    .basis = Public bug reports only, since its source is closed. This is the weakest evidence here.

client-ts-sdk-v1 = The official client library, on which many hosts are built.

client-ts-sdk-v2 = The official client library, set to use protocol 2026-07-28 where the server speaks it.

client-python-sdk = The official client library, version 2.

client-measured = Version { $version } was run against a test server. No real model was called.

# The title of a row of findings, with the clients.
client-title =
    .troubled = { $title } ({ $clients })
    .stopped = { $title }: every request fails in { $clients }

# Appends one sentence to those in $before.
client-impact = { $before } { $effect } ({ $clients }).

client-error-label = What people see with { $clients }

client-evidence = Evidence: { $sources }

client-source =
    .documentation = vendor documentation
    .code = source code
    .test = a run of the real client

client-effect =
    .Request = Every request fails
    .List = None of the server’s tools load
    .Drop = The tool is dropped
    .Calls = Every call of the tool fails
    .Cut = The text is cut
    .Rewrite = The schema is rewritten
    .Rename = The name is changed
    .LaterPages = The tools after the first page are missing
    .Stringify = The argument arrives as a string, and the call fails
    .Flatten = The model gets no parameter descriptions, and nested parts are emptied
    .Undescribe = The model gets no parameter descriptions
    .Remove = The keyword does not reach the model

# The same at medium confidence.
client-effect-expected =
    .Request = Every request is expected to fail
    .List = The server’s tools are not expected to load
    .Drop = The tool is expected to be dropped
    .Calls = Every call of the tool is expected to fail
    .Cut = The text is expected to be cut
    .Rewrite = The schema is expected to be rewritten
    .Rename = The name is expected to be changed
    .Stringify = The argument is expected to arrive as a string, which fails the call

client-effect-short =
    .Request = request fails
    .List = no tools load
    .Drop = dropped
    .Calls = calls fail
    .Cut = cut
    .Rewrite = rewritten
    .Rename = renamed
    .maybe = in some setups: { $effect }
    .LaterPages = missing
    .Stringify = sent as string
    .Flatten = structure lost
    .Undescribe = descriptions lost
    .Remove = keyword removed

client-condition =
    .OlderVersion = { $effect } in older versions
    .OlderOrAzure = { $effect } under older limits, which Azure may still have
    .Gpt4Model = { $effect } for GPT-4 models
    .ClaudeModel = { $effect } with a Claude model
    .GeminiModel = { $effect } for Gemini models
    .LoadedUpfront = { $effect } for tool search, and where tools load at the start
    .NotGrouped = { $effect } unless the tools get grouped
    .HandshakeEra = { $effect } if the server speaks a protocol before 2026-07-28
    .ModernEra = { $effect } if the server speaks protocol 2026-07-28
    .SomeModels = { $effect } with some models
    .SomeBuilds = { $effect } in some builds
    .FieldInResult = { $effect } when the result holds that field
    .ValidatingInJavaScript = { $effect } in hosts that validate arguments in JavaScript

# What sets a limit off. Each may use $limit, $parts, $allowed and $found.
client-trigger =
    .ToolCount = The list has more than { $limit } tools
    .InstructionsLength = The instructions have more than { $limit } characters
    .DescriptionLength = A description has more than { $limit } characters
    .UpfrontDescriptionLength = A tool that loads at the start has a description of more than { $limit } characters
    .NameCharacters = A name is empty or has characters other than ASCII letters, digits and `{ $allowed }`
    .NameStart = A name starts with neither a letter nor `{ $allowed }`
    .NameLength = A name has more than { $limit } characters
    .FullNameLength = A name is longer than the { $limit } characters that are left after the server’s name
    .NameCollision = Two names become equal when the client rewrites them
    .DuplicateName = Two tools have the same name
    .TaskRequired = A tool can be called only as a task
    .OutputWillNotCompile = An output schema does not compile
    .OutputDraft07 = An output schema declares draft-07
    .NoInputSchema = A tool has no input schema
    .RootNotObject = The root of an input schema is not an object
    .RootWithoutProperties = An input schema has no `properties`
    .RootKeyword = The root of an input schema has { $found }
    .ParameterName = A parameter’s name is not 1 to { $limit } ASCII letters, digits or `{ $allowed }`
    .Invalid2020 = An input schema is invalid in 2020-12
    .Foreign2020 = An input schema of another dialect is invalid in 2020-12
    .InvalidDraft07 = An input schema is invalid in draft-07
    .Malformed = An input schema is not valid JSON Schema
    .Tuple = `items` is a list
    .ArrayWithoutItems = An array has no `items`
    .PlainArrayWithoutItems = An array has no `items`
    .InnerDescriptionLength = A description inside a schema has more than { $limit } characters
    .Keyword = A schema uses { $found }
    .Format = A schema uses `format` with { $found }
    .OpenObject = An object lacks `additionalProperties: false`
    .OptionalProperty = A property is not in `required`
    .Depth = Objects are nested more than { $limit } levels deep
    .PropertyCount = A schema has more than { $limit } properties
    .EnumValueCount = A schema has more than { $limit } `enum` values
    .SchemaCharacters = A schema’s names and values have more than { $limit } characters
    .LargeEnumCharacters = An `enum` has more than { $parts } values and { $limit } characters
    .CoreKeyword = A schema uses { $found }
    .TypeList = `type` is a list
    .UnknownType = `type` names no JSON type
    .NonStringEnum = An `enum` has values that are not strings
    .UndefinedRequired = `required` names a property that is not defined
    .MembersOnNonObject = `properties` or `required` is set on something that is not typed as an object
    .SeveralPages = The list has more than one page
    .EmptyDescription = A description is the empty string
    .EmptyName = A name is empty
    .WrongHandshake = The handshake lacks a required field, or one has the wrong type
    .ToolsUndeclared = `capabilities` does not declare `tools`
    .WrongResult = `instructions`, `nextCursor` or the result’s `_meta` has the wrong type
    .NullResult = `instructions` or the result’s `_meta` is null
    .NoCacheField = The result lacks a valid `resultType`, `ttlMs` or `cacheScope`
    .WrongTtl = `ttlMs` is not a whole number of 0 or more
    .WrongCacheScope = `cacheScope` is neither `"public"` nor `"private"`
    .NotATool = An item of the list is not an object
    .WrongField = A field of a tool is missing or has the wrong type
    .NullField = An optional field is null
    .LooseHint = A hint is a string or a number
    .WrongExecution = `execution` or its `taskSupport` has an unknown value
    .NullExecution = `execution` or its `taskSupport` is null
    .WrongInputMembers = `properties` or `required` of an input schema has the wrong type
    .WrongOutputMembers = `properties` or `required` of an output schema has the wrong type
    .NullInputMembers = `properties` or `required` of an input schema is null
    .NullOutputMembers = `properties` or `required` of an output schema is null
    .BooleanProperty = A property has `true` or `false` as its schema
    .ScalarProperty = A property has a string, a number or null as its schema
    .ListProperty = A property has a list as its schema
    .WrongDialectType = `$schema` is not a string
    .WrongHeader = An `x-mcp-header` is invalid
    .OutputRootNotObject = The root of an output schema is not an object
    .OutputFailsIn2020 = An output schema does not compile as 2020-12
    .OutputFailsInOwn2020 = An output schema does not compile as 2020-12
    .OutputInvalid = An output schema is not valid JSON Schema
    .OutputDanglingRef = A `$ref` in an output schema has no target
    .OutputPatternNotPython = A `pattern` in an output schema has `\p{"{"}…{"}"}` or a named group, which Python cannot compile
    .OutputOlderDialect = An output schema declares draft-06 or 2019-09
    .OutputRareDialect = An output schema declares draft-04 or an unknown dialect
    .ReferenceOnlyParameter = An object parameter has a `$ref` and no `type`
    .InvalidOwn2020 = An input schema is not valid JSON Schema
    .EnumOnNonString = An `enum` lacks `"type": "string"`
    .EmptyEnumValue = An `enum` holds the empty string
    .RepeatedEnumValue = An `enum` holds a value twice
    .Lookaround = A `pattern` has a lookahead or lookbehind
    .UnicodeProperty = A `pattern` has a Unicode property such as `\p{"{"}L{"}"}`
    .BareBracket = A `pattern` has an unescaped `[` inside a class
    .UnanchoredPattern = A `pattern` does not start with `^` and end with `$`
    .PatternNotJavaScript = JavaScript cannot compile a `pattern` with the `u` flag
    .UpperBound = `maxLength` or `maxItems` is above { $limit }
    .Irreducible = A basic keyword such as `items`, `properties` or `required` has a form that the client cannot read
    .SchemaBytes = An input schema has more than { $limit } bytes
    .BareSchemaBytes = An input schema has more than { $limit } bytes even without its descriptions

# A portable way to write it.
client-remedy =
    .ToolCount = Split the server, or let users enable groups of tools.
    .InstructionsLength = Shorten them, and put what matters most first.
    .DescriptionLength = Shorten it, and put what matters most first.
    .UpfrontDescriptionLength = Shorten it, and put what matters most first.
    .NameCharacters = Start with a letter, and use only ASCII letters, digits, `_` and `-`.
    .NameStart = Start with a letter, and use only ASCII letters, digits, `_` and `-`.
    .NameLength = Keep it to 40 characters or fewer, since clients prefix it with the server’s name.
    .FullNameLength = Keep it to 40 characters or fewer, since clients prefix it with the server’s name.
    .NameCollision = Make the names differ near the start, and in more than punctuation.
    .DuplicateName = Give each tool a name of its own.
    .TaskRequired = Set `taskSupport` to `"optional"` if it can also answer directly.
    .OutputWillNotCompile = Correct the value; the finding at this place says how.
    .OutputDraft07 = Leave `$schema` out of the output schema.
    .NoInputSchema = Write `"type": "object"` and `properties` at the root.
    .RootNotObject = Write `"type": "object"` and `properties` at the root.
    .RootWithoutProperties = Add `"properties": {"{"}{"}"}`.
    .RootKeyword = List all parameters in `properties`, explain the rule in the description, and check it in the server.
    .ParameterName = Rename it, and map it back inside the server.
    .Invalid2020 = Correct the value, using forms that draft-07 and 2020-12 share.
    .Foreign2020 = Use forms that draft-07 and 2020-12 share.
    .InvalidDraft07 = Use forms that draft-07 and 2020-12 share.
    .Malformed = Correct the value; the finding at this place says how.
    .Tuple = { spec-remedy.tuple }
    .ArrayWithoutItems = Say what the array holds, as in `"items": {"{"}"type": "string"{"}"}`.
    .PlainArrayWithoutItems = Say what the array holds, as in `"items": {"{"}"type": "string"{"}"}`.
    .InnerDescriptionLength = Shorten it, and put what matters most first.
    .Keyword = State the constraint in the description, and check it in the server.
    .Format = Remove `format`, and name it in the description.
    .OpenObject = Set `additionalProperties: false` on every object, and write a free-form map as an array of key and value.
    .OptionalProperty = Require every property, and allow null for the optional ones.
    .Depth = Flatten the parameters.
    .PropertyCount = Split the tool, or take the value as a string and check it in the server.
    .EnumValueCount = Split the tool, or take the value as a string and check it in the server.
    .SchemaCharacters = Split the tool, or take the value as a string and check it in the server.
    .LargeEnumCharacters = Split the tool, or take the value as a string and check it in the server.
    .CoreKeyword = Send the schema in `parametersJsonSchema`, or inline the references and strip these keywords.
    .TypeList = Use one type, or `anyOf`.
    .UnknownType = Correct the value; the finding at this place says how.
    .NonStringEnum = Use strings, or a range with `minimum` and `maximum`.
    .UndefinedRequired = Define the property, or remove the name.
    .MembersOnNonObject = Add `"type": "object"`, or remove them.
    .SeveralPages = Send all tools in one page.
    .EmptyDescription = Describe the tool. In Python, give the function a docstring.
    .EmptyName = { client-remedy.DuplicateName }
    .WrongHandshake = Correct the value; the finding at this place says how.
    .ToolsUndeclared = { spec-tools-undeclared.remedy }
    .WrongResult = Correct the value; the finding at this place says how.
    .NullResult = Leave the field out.
    .NoCacheField = Correct the value; the finding at this place says how.
    .WrongTtl = Correct the value; the finding at this place says how.
    .WrongCacheScope = Correct the value; the finding at this place says how.
    .NotATool = Correct the value; the finding at this place says how.
    .WrongField = Correct the value; the finding at this place says how.
    .NullField = Leave the field out.
    .LooseHint = Write `true` or `false`, without quotes.
    .WrongExecution = Correct the value; the finding at this place says how.
    .NullExecution = Leave the field out.
    .WrongInputMembers = Correct the value; the finding at this place says how.
    .WrongOutputMembers = Correct the value; the finding at this place says how.
    .NullInputMembers = Leave the field out.
    .NullOutputMembers = Leave the field out.
    .BooleanProperty = { spec-remedy.schema }
    .ScalarProperty = { spec-remedy.schema }
    .ListProperty = { spec-remedy.schema }
    .WrongDialectType = Leave the field out.
    .WrongHeader = Correct the value; the finding at this place says how.
    .OutputRootNotObject = { spec-remedy.wrap }
    .OutputFailsIn2020 = { client-remedy.OutputWillNotCompile }
    .OutputFailsInOwn2020 = { client-remedy.OutputWillNotCompile }
    .OutputInvalid = Correct the value; the finding at this place says how.
    .OutputDanglingRef = { spec-dangling-ref.remedy }
    .OutputPatternNotPython = Use plain groups and character ranges.
    .OutputOlderDialect = { client-remedy.OutputDraft07 }
    .OutputRareDialect = { client-remedy.OutputDraft07 }
    .ReferenceOnlyParameter = Inline the definition, or add `"type": "object"` beside the `$ref`.
    .InvalidOwn2020 = Correct the value; the finding at this place says how.
    .EnumOnNonString = Add the type. For an array, move the `enum` into `items`.
    .EmptyEnumValue = Remove it, and make the parameter optional.
    .RepeatedEnumValue = Remove the repeat.
    .Lookaround = Simplify the pattern, and check the rest in the server.
    .UnicodeProperty = { client-remedy.Lookaround }
    .BareBracket = Write `\[`.
    .UnanchoredPattern = Anchor it at both ends; without that, it also matches any longer text.
    .PatternNotJavaScript = Escape only characters that have a meaning in patterns, and use neither `(?P<name>…)` nor inline flags.
    .UpperBound = { client-remedy.Keyword }
    .Irreducible = Correct the value; the finding at this place says how.
    .SchemaBytes = Shorten the parameters’ descriptions, move shared advice into the tool’s description, or split the tool.
    .BareSchemaBytes = Split the tool, or flatten its parameters.

client-verdict =
    .ok = Nothing found
    .warns = Works with limits
    .breaks = Breaks
    .expected = Expected to break
    .converts = Needs conversion
    .older = Works in most setups
    .routine = Works, with changes

client-server-name =
    .User = Name limits use the server name that you entered, `{ $name }`.
    .Paste = Name limits use the server name in the paste, `{ $name }`. Users may give the server another.
    .Unknown = The server’s name is not known, so a tool name is reported only if it is too long with any server name.

directory-anthropic = Anthropic’s connector directory
    .evidence = Anthropic’s review criteria for connectors and its Software Directory Policy.

directory-openai = OpenAI’s apps review
    .evidence = Review notices quoted in Teamwork/mcp#420 and on OpenAI’s forum.

directory-criterion =
    .Title = Each tool has a `title`, or one in `annotations`.
    .ReadOnlyOrDestructive = Each tool sets `readOnlyHint: true` or states `destructiveHint`.
    .ChangesAreDestructive = A tool that only reads is marked read-only, and one that modifies or deletes is marked destructive.
    .ShortName = No name has more than { $limit } characters.
    .ReadsOrWrites = No tool both reads and writes, as one with an HTTP `method` parameter does.
    .QueryNamesApi = A tool that takes free-form queries names or links its API.
    .NoSteering = No description steers other tools, fetches outside instructions or hides text.
    .DescriptionsAreTrue = Descriptions match what the tools do.
    .ThreeHints = Each tool, even a read-only one, states `readOnlyHint`, `destructiveHint` and `openWorldHint`.
    .HintsAreTrue = The hints match what the tools do, as far as their names show it.
    .HintsAreJustified = The submission form justifies each hint.

directory-status =
    .Met = Nothing found
    .Unmet = { $count ->
        [one] 1 tool falls short
       *[other] { $count } tools fall short
    }
    .Review = { $count ->
        [one] 1 tool to check
       *[other] { $count } tools to check
    }
    .Unknown = The paste cannot show this

client-conversion-note = Nearly every catalog needs this: OpenAI’s strict mode demands `additionalProperties: false` and Gemini refuses it, so no schema with parameters suits both. Adapters usually convert the schemas. Do it yourself only if you pass them on unchanged.

# The verdict, where each warning concerns one client alone and the user has ticked none.
client-headline = { $verdict } Each concerns just one client.

# Beside the verdict, among what was not checked.
client-only-ticked = { $count ->
        [0] No client is ticked, so there are no findings on clients.
       *[other] Findings on clients concern only { $clients }.
    }
