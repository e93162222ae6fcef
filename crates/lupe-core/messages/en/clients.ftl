clients-refused-by-sdk = `{ $field }` in { $owner } is { $found }. Protocol { $version } allows that, but the TypeScript SDK 1.x requires { $expected }.{ $impact }
    .remedy = { $remedy }
    .title = { $count ->
        [one] The TypeScript SDK refuses the list for one value
       *[other] The TypeScript SDK refuses the list for { $count } values
    }
    .name = Refused by the TypeScript SDK
    .why = Many hosts read the list with this SDK, and one such value loses all tools.
    .example = `"properties": {"{"}"value": true{"}"}`

clients-schema-dialect = `{ $field }` in { $owner } is { $found }. The schema’s own dialect allows that, but some clients check it in another, which requires { $expected }.{ $impact }
    .remedy = { $remedy }
    .title = { $count ->
        [one] A value is valid only in some dialects
       *[other] { $count } values are valid only in some dialects
    }
    .name = Form of another dialect
    .why = Anthropic validates against 2020-12 and VS Code against draft-07, whatever `$schema` says.
    .example = `"$schema": "…draft-07…", "items": [{"{"}"type": "number"{"}"}, {"{"}"type": "number"{"}"}]`

clients-output-dialect = The output schema of { $owner } declares draft-07.{ $impact }
    .remedy = Leave `$schema` out of the output schema.
    .title = { $count ->
        [one] An output schema declares draft-07
       *[other] { $count } output schemas declare draft-07
    }
    .name = Draft-07 output schema
    .why = Claude Desktop was reported to fail each call of such a tool in August and September 2026, and no fix is known. The TypeScript SDK 1.x writes this label by default.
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
        [one] A combinator is at the root of a schema
       *[other] { $count } combinators are at the root of a schema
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

clients-name-characters = The name { $owner } has a character that some clients refuse, or refuse at the start.{ $impact }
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
    .remedy = Keep it to 40 characters or fewer, which leaves room for the server’s name.
    .title = { $count ->
        [one] A name is too long for some clients
       *[other] { $count } names are too long for some clients
    }
    .name = Name too long for a client
    .why = Clients put the server’s name before the tool’s, and limit the two together.
    .example = `"name": "list_orders_by_region_and_fiscal_quarter_with_totals_per_team"`

clients-name-collision = Once a client has replaced characters and shortened it, the name { $owner } equals that of an earlier tool.{ $impact }
    .remedy = Make the names differ early, and in more than punctuation.
    .title = { $count ->
        [one] A name collides after rewriting
       *[other] { $count } names collide after rewriting
    }
    .name = Names that become one
    .why = VS Code replaces unusual characters with `_` and cuts long names. Of two equal names, only one can be called.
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

clients-too-many-tools = The list has { $number } tools, over the limit of { $limit }.{ $impact }
    .remedy = Split the server, or let users enable groups of tools.
    .title = The list has more tools than some clients take
    .name = Too many tools for a client
    .why = The limit is for the whole request, so the tools of other servers count too.
    .example = A list of 129 tools.

clients-partly-supported = { $trigger } (`{ $field }` in { $owner }).{ $impact }
    .remedy = { $remedy }
    .title = { $count ->
        [one] One place works only in part in some clients
       *[other] { $count } places work only in part in some clients
    }
    .name = Only partly supported
    .why = The tool still loads, but the model sees less than you wrote, or it fails in some setups.
    .example = `{"{"}"type": "object", "properties": {"{"}…{"}"}, "if": {"{"}…{"}"}, "then": {"{"}…{"}"}{"}"}`

clients-former-limit = { $trigger } (`{ $field }` in { $owner }).{ $impact }
    .remedy = { $remedy }
    .title = { $count ->
        [one] One text is too long only for older clients
       *[other] { $count } texts are too long only for older clients
    }
    .name = Limit of older versions
    .why = Current versions have lifted the limit, but not everyone has updated.
    .example = A description of 3,000 characters.

clients-needs-conversion = The schemas need conversion for { $clients }, as nearly all do.
    .remedy = Adapters usually do that; convert them yourself only if you pass them on unchanged.
    .title = The schemas need conversion for some APIs
    .name = Needs conversion
    .why = OpenAI’s strict mode demands `additionalProperties: false` and Gemini’s `parameters` field refuses it, so no schema with parameters suits both.
    .example = Any schema with an optional parameter.

client-anthropic-api = The Messages API, with name and input schema passed on unchanged and `strict` off.
    .basis = Vendor documentation and public bug reports. The service was not called.

client-claude-code = Version 2.1.300 or later, with default settings.
    .basis = Vendor documentation and public bug reports. The client was not run.

client-claude-desktop = The desktop app. Only its handling of output schemas is judged.
    .basis = Public bug reports of August and September 2026. A later fix is not known.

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
    .basis = Measured with version 1.32.

# Appends one sentence to those in $before.
client-impact = { $before } { $effect } ({ $clients }).

client-error-label = What people see with { $clients }

client-evidence = Evidence: { $sources }

client-source =
    .Documentation = vendor documentation
    .Code = source code
    .Measured = a test against the real client

client-effect =
    .Request = Every request fails
    .List = The whole list is lost
    .Drop = The tool is dropped
    .Calls = Every call of the tool fails
    .Cut = The text is cut
    .Rewrite = The schema is rewritten
    .Rename = The name is changed

# The same at medium confidence.
client-effect-expected =
    .Request = Every request is expected to fail
    .List = The whole list is expected to be lost
    .Drop = The tool is expected to be dropped
    .Calls = Every call of the tool is expected to fail
    .Cut = The text is expected to be cut
    .Rewrite = The schema is expected to be rewritten
    .Rename = The name is expected to be changed

client-effect-short =
    .Request = request fails
    .List = list lost
    .Drop = dropped
    .Calls = calls fail
    .Cut = cut
    .Rewrite = rewritten
    .Rename = renamed
    .convert = convert
    .maybe = in some setups: { $effect }

client-condition =
    .OlderVersion = { $effect } in older versions
    .OlderOrAzure = { $effect } under older limits, which Azure may still have
    .Gpt4Model = { $effect } for GPT-4 models
    .ClaudeModel = { $effect } with a Claude model
    .GeminiModel = { $effect } for Gemini models
    .LoadedUpfront = { $effect } for tool search, and where tools load at the start
    .NotGrouped = { $effect } unless the tools get grouped
    .Handshake = { $effect } if it connects with an older protocol
    .WithoutTasks = { $effect } unless the host uses tasks

# What sets a limit off. Each may use $limit, $parts, $allowed and $found.
client-trigger =
    .ToolCount = The list has more than { $limit } tools
    .InstructionsLength = The instructions have more than { $limit } characters
    .DescriptionLength = A description has more than { $limit } characters
    .UpfrontDescriptionLength = A tool that loads at the start has a description of more than { $limit } characters
    .NameCharacters = A name is empty or has more than ASCII letters, digits and `{ $allowed }`
    .NameStart = A name starts with neither a letter nor `{ $allowed }`
    .NameLength = A name has more than { $limit } characters
    .FullNameLength = A name is longer than the { $limit } characters that the server’s name leaves
    .NameCollision = Two names are equal once they are rewritten and cut to { $limit } characters
    .DuplicateName = Two tools have the same name
    .TaskRequired = A tool can be called only as a task
    .RefusedShape = A field is missing, or has the wrong type or value
    .NewerShape = A property’s schema is a boolean, or the output’s root is no object
    .NewerShapeOfModernServer = A property’s schema is a boolean, or the output’s root is no object
    .OutputWillNotCompile = An output schema does not compile
    .OutputDraft07 = An output schema declares draft-07
    .NoInputSchema = A tool has no input schema
    .RootNotObject = The root of an input schema is no object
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

# A portable way to write it.
client-remedy =
    .ToolCount = Split the server, or let users enable groups of tools.
    .InstructionsLength = Shorten them, and put what matters most first.
    .DescriptionLength = Shorten it, and put what matters most first.
    .UpfrontDescriptionLength = Shorten it, and put what matters most first.
    .NameCharacters = Start with a letter, and use only ASCII letters, digits, `_` and `-`.
    .NameStart = Start with a letter, and use only ASCII letters, digits, `_` and `-`.
    .NameLength = Keep it to 40 characters or fewer, which leaves room for the server’s name.
    .FullNameLength = Keep it to 40 characters or fewer, which leaves room for the server’s name.
    .NameCollision = Make the names differ early, and in more than punctuation.
    .DuplicateName = Give each tool a name of its own.
    .TaskRequired = Set `taskSupport` to `"optional"` if it can also answer directly.
    .RefusedShape = Correct the value; the finding at this place says how.
    .NewerShape = Write `{"{"}{"}"}` for `true`, and give the output an object as its root.
    .NewerShapeOfModernServer = Write `{"{"}{"}"}` for `true`, and give the output an object as its root.
    .OutputWillNotCompile = Correct the value; the finding at this place says how.
    .OutputDraft07 = Leave `$schema` out of the output schema.
    .NoInputSchema = Write `"type": "object"` and `properties` at the root.
    .RootNotObject = Write `"type": "object"` and `properties` at the root.
    .RootWithoutProperties = Add `"properties": {"{"}{"}"}`.
    .RootKeyword = List all parameters in `properties`, explain the rule in the description, and check it in the server.
    .ParameterName = Rename it, and map it back inside the server.
    .Invalid2020 = Correct the value; the finding at this place says how.
    .Foreign2020 = Use forms that draft-07 and 2020-12 share.
    .InvalidDraft07 = Use forms that draft-07 and 2020-12 share.
    .Malformed = Correct the value; the finding at this place says how.
    .Tuple = { spec-remedy.tuple }
    .ArrayWithoutItems = Say what the array holds, as in `"items": {"{"}"type": "string"{"}"}`.
    .PlainArrayWithoutItems = Say what the array holds, as in `"items": {"{"}"type": "string"{"}"}`.
    .InnerDescriptionLength = Shorten it, and put what matters most first.
    .Keyword = State the constraint in the description, and check it in the server.
    .Format = Remove `format`, and name it in the description.
    .OpenObject = Close every object, and write a free-form map as an array of key and value.
    .OptionalProperty = Require every property, and allow null for the optional ones.
    .Depth = Flatten the parameters.
    .PropertyCount = Split the tool, or take the value as a string and check it in the server.
    .EnumValueCount = Split the tool, or take the value as a string and check it in the server.
    .SchemaCharacters = Split the tool, or take the value as a string and check it in the server.
    .LargeEnumCharacters = Split the tool, or take the value as a string and check it in the server.
    .CoreKeyword = Send the schema in `parametersJsonSchema`, or write references out and strip these keywords.
    .TypeList = Use one type, or `anyOf`.
    .UnknownType = Correct the value; the finding at this place says how.
    .NonStringEnum = Use strings, or a range with `minimum` and `maximum`.
    .UndefinedRequired = Define the property, or remove the name.
    .MembersOnNonObject = Add `"type": "object"`, or remove them.

client-verdict =
    .ok = Nothing found
    .warns = Works with limits
    .breaks = Breaks
    .expected = Expected to break
    .converts = Needs conversion

client-server-name =
    .User = Name limits use the server name that you entered, `{ $name }`.
    .Paste = Name limits use the server name in the paste, `{ $name }`. Users may give the server another.
    .Unknown = The server’s name is not known, so name limits count only where they hold for any name.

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

client-conversion-note = { clients-needs-conversion } { clients-needs-conversion.remedy }
