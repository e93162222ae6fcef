spec-tools-undeclared = The server lists tools, but its `capabilities` do not declare them, as every protocol version requires.{ $impact }
    .remedy = Add `"tools": {"{"}{"}"}` to `capabilities`.
    .title = The server does not declare its tools
    .name = Tools not declared
    .why = A client that relies on `capabilities` never asks for the tool list, so the server seems to have no tools.
    .example = `"capabilities": {"{"}{"}"}`

spec-missing-field = `{ $field }` is missing in { $owner }, and protocol { $version } requires it.{ $impact }
    .remedy = { $key ->
        [inputSchema] Add it; a tool without parameters takes `{"{"}"type": "object", "properties": {"{"}{"}"}{"}"}`.
        [resultType] Add `"resultType": "complete"`.
        [ttlMs] Add how many milliseconds the list may be cached; 0 means not at all.
        [cacheScope] Add `"public"`, or `"private"` if the list depends on who asks.
        [serverInfo] Add it, with the server’s `name` and `version`.
        [capabilities] Add `"capabilities": {"{"}"tools": {"{"}{"}"}{"}"}`.
        [prompts] Declare what the server lists: add `"prompts": {"{"}{"}"}`.
        [resources] Declare what the server lists: add `"resources": {"{"}{"}"}`.
        [supportedVersions] Add the list of protocol versions that the server speaks.
       *[other] Add it as a string.
    }
    .title = { $count ->
        [one] A required field is missing
       *[other] { $count } required fields are missing
    }
    .name = Missing field
    .why = A client that parses strictly refuses the whole list for one missing field.
    .example = `{"{"}"name": "ring_bell"{"}"}`

spec-invalid-field = `{ $field }` in { $owner } is { $found }, but protocol { $version } requires { $expected }.{ $impact }
    .remedy = { $null ->
        [true] Send a valid value or, if the field is optional, leave it out.
       *[false] Send a valid value instead.
    }
    .title = { $count ->
        [one] A field has the wrong type or value
       *[other] { $count } fields have the wrong type or value
    }
    .name = Invalid field
    .why = The protocol fixes the type of each field. An optional field may be left out, but may not be null.
    .example = `"readOnlyHint": "true"`

spec-schema-generation-failed = The input schema of { $owner } holds nothing but `$schema`: its generation failed, and the model sees no parameters.{ $impact }
    .remedy = Repair the generator instead of patching the JSON. A common cause is a Zod 4 schema passed to `zod-to-json-schema`; use `z.toJSONSchema()`.
    .title = { $tools ->
        [one] The schema of { $tools } tool failed to generate
       *[other] The schemas of { $tools } tools failed to generate
    }
    .name = Schema generation failed
    .why = The server still expects its arguments, but the model cannot know them, so calls fail.
    .example = `"inputSchema": {"{"}"$schema": "http://json-schema.org/draft-07/schema#"{"}"}`

spec-root-not-object = `{ $field }` in { $owner } is { $found }, but protocol { $version } requires `"object"` at the root.{ $impact }
    .remedy = Write `"type": "object"` at the root itself, and put any other value into a property.
    .title = { $count ->
        [one] A schema’s root is not an object
       *[other] { $count } schema roots are not objects
    }
    .name = Schema root is not an object
    .why = Clients and model APIs look for this exact value. A list of types, or a type behind `$ref`, does not count.
    .example = `"inputSchema": {"{"}"properties": {"{"}…{"}"}{"}"}`

spec-invalid-schema = `{ $field }` in { $owner } is { $found }, but JSON Schema requires { $expected }.{ $impact }
    .remedy = { $remedy }
    .title = { $count ->
        [one] A schema has an invalid value
       *[other] Schemas have { $count } invalid values
    }
    .name = Invalid schema
    .why = A schema must be valid in the dialect that it declares, or in JSON Schema 2020-12 if it declares none. Model APIs refuse the whole request if one schema is invalid.
    .example = `"level": {"{"}"type": "int"{"}"}`

spec-dangling-ref = `{ $field }` in { $owner } points to { $found }, which is not in the schema.{ $impact }
    .remedy = Add the definition to this tool’s own schema, or inline it.
    .title = { $count ->
        [one] A `$ref` has no target
       *[other] { $count } `$ref`s have no target
    }
    .name = Reference without a target
    .why = No validator can compile the schema, and the model cannot tell what the value should be.
    .example = `"$ref": "#/$defs/Missing"`

spec-remote-ref = `{ $field }` in { $owner } points to { $found }, outside the schema.{ $impact }
    .remedy = Copy the definition into `$defs`, or inline it.
    .title = { $count ->
        [one] A `$ref` points outside its schema
       *[other] { $count } `$ref`s point outside their schemas
    }
    .name = Remote reference
    .why = Clients must not fetch a remote `$ref` by default, and should refuse a schema whose reference stays unresolved.
    .example = `"$ref": "https://example.com/user.json"`

spec-invalid-header = `{ $field }` in { $owner } { $fault ->
        [Token] is { $found }, which is not a valid HTTP header name.
        [Repeated] is { $found }, which another parameter uses too; letter case does not count.
        [Type] is on a parameter whose `type` is not exactly `string`, `integer` or `boolean`.
        [Range] is on an integer that may lie beyond ±(2^53 − 1).
       *[Position] is not on a parameter that is nested only in `properties`.
    }{ $impact }
    .remedy = { $fault ->
        [Token] Use ASCII letters, digits and hyphens.
        [Repeated] Give each parameter a header name of its own.
        [Type] Give it one of these types, without `null` or `anyOf`. To make it optional, leave it out of `required`.
        [Range] Narrow the range, or take the number as a string.
       *[Position] Move the parameter out of arrays, definitions and branches such as `anyOf`, or remove `x-mcp-header`.
    }
    .title = { $count ->
        [one] An `x-mcp-header` is invalid
       *[other] { $count } uses of `x-mcp-header` are invalid
    }
    .name = Invalid header parameter
    .why = From protocol 2026-07-28 on, a Streamable HTTP client must drop a tool whose `x-mcp-header` breaks a rule.
    .example = `{"{"}"type": "number", "x-mcp-header": "Kilos"{"}"}`

spec-sensitive-header = `{ $field }` in { $owner } copies what looks like a secret or personal data into an HTTP header.
    .remedy = Remove `x-mcp-header` from this parameter.
    .title = { $count ->
        [one] A sensitive parameter goes into a header
       *[other] { $count } sensitive parameters go into headers
    }
    .name = Sensitive header parameter
    .why = Proxies and logs see headers, so the specification advises against this.
    .example = `"password": {"{"}"type": "string", "x-mcp-header": "Password"{"}"}`

spec-invalid-meta-key = The `_meta` key `{ $key }` in { $owner } does not have the form that protocol { $version } requires.
    .remedy = Write it like `com.example/name`: each dot-separated part of the prefix starts with a letter, and the name starts and ends with a letter or digit.
    .title = { $count ->
        [one] A `_meta` key is malformed
       *[other] { $count } `_meta` keys are malformed
    }
    .name = Malformed `_meta` key
    .why = The specification fixes the form of these keys, so that those of different parties cannot clash.
    .example = `"_meta": {"{"}"9lives.example/owner": "kitchen"{"}"}`

spec-unsuitable-meta-prefix = The `_meta` key `{ $key }` in { $owner } has a prefix that { $reserved ->
        [true] is reserved for the protocol.
       *[false] is not in reverse DNS order.
    }
    .remedy = Use your own domain, reversed, as in `com.example/name`.
    .title = { $count ->
        [one] A `_meta` key has an unsuitable prefix
       *[other] { $count } `_meta` keys have unsuitable prefixes
    }
    .name = Unsuitable `_meta` prefix
    .why = A key under someone else’s prefix can clash with a key that they define.
    .example = `"_meta": {"{"}"example.com/owner": "kitchen"{"}"}`

spec-unusable-icon = `{ $field }` in { $owner } is { $found }, { $fault ->
        [Scheme] but clients load icons only from `https:` and `data:`.
        [Size] which is not an icon size.
       *[Type] and no icon has a type that clients are expected to support.
    }
    .remedy = { $fault ->
        [Scheme] Serve the icon over HTTPS, or embed it.
        [Size] Write it like `48x48`, or `any`.
       *[Type] Add a PNG or JPEG.
    }
    .title = { $count ->
        [one] An icon may not be shown
       *[other] { $count } icons may not be shown
    }
    .name = Unusable icon
    .why = Clients load icons only from `https:` and `data:`, choose one by its size, and have to support only a few image types.
    .example = `"icons": [{"{"}"src": "file:///icon.png"{"}"}]`

spec-name-characters = The name { $owner } has characters other than ASCII letters, digits, `_`, `-` and `.`.
    .remedy = Start with a letter, and use only ASCII letters, digits, `_` and `-`.
    .title = { $count ->
        [one] A name has characters that the specification advises against
       *[other] { $count } names have characters that the specification advises against
    }
    .name = Characters in a name
    .why = The specification advises against them, and model APIs refuse the whole request.
    .example = `"name": "pantry/find item"`

spec-name-length = The name of { $owner } has { $length } characters, and should have 1 to 128.
    .remedy = Keep it to 40 characters or fewer, since clients prefix it with the server’s name.
    .title = { $count ->
        [one] A name is empty or too long
       *[other] { $count } names are empty or too long
    }
    .name = Length of a name
    .why = The specification advises 1 to 128 characters, and most clients allow fewer.
    .example = `"name": ""`

spec-duplicate-name = An earlier tool is also named { $owner }.
    .remedy = Give each tool a name of its own.
    .title = { $count ->
        [one] A tool repeats another’s name
       *[other] { $count } tools repeat another’s name
    }
    .name = Duplicate name
    .why = Tools are called by name, so only one of the two can be called.
    .example = `[{"{"}"name": "lookup", …{"}"}, {"{"}"name": "lookup", …{"}"}]`

spec-no-server-info = The result does not name its server, as it should in protocol { $version }.
    .remedy = Put `name` and `version` under `io.modelcontextprotocol/serverInfo` in the result’s `_meta`.
    .title = The result does not name its server
    .name = No server info
    .why = From 2026-07-28 on there is no handshake in which a server could say who it is.
    .example = `{"{"}"resultType": "complete", "ttlMs": 0, "cacheScope": "public", "tools": […]{"}"}`

spec-mixed-cache-scope = The pages of the list have different values of `cacheScope`, and protocol { $version } requires the same value on all of them.
    .remedy = Send the same value on every page. Use `"private"` if any page depends on who asks.
    .title = The pages disagree on `cacheScope`
    .name = Mixed `cacheScope`
    .why = A cache that users share could keep part of a list that is meant for one of them.
    .example = `"public"` on the first page and `"private"` on the second.

spec-null-fields = { $nulls ->
        [one] The optional field `{ $field }` in { $owner } is null.
       *[other] { $nulls } optional fields are null, first `{ $field }` in { $owner }.
    } That usually comes from printing an SDK’s objects, so Lupe does not count it as a failure in any client.
    .remedy = Paste the raw JSON-RPC response to check that the server leaves unset fields out.
    .title = Optional fields are null
    .name = Null for optional fields
    .why = If a server really sends null there, clients built on the TypeScript SDK refuse the whole list.
    .example = `"outputSchema": null`

# Follows "in".
spec-the-result = the result

spec-the-handshake = the handshake

spec-found-nothing = missing

# What a value should have been.
spec-expect =
    .String = a string
    .Boolean = `true` or `false`
    .Number = a number
    .Object = an object
    .Array = an array
    .FilledArray = an array that is not empty
    .Positive = a number above 0
    .Count = a whole number of 0 or more
    .Uri = an absolute URI
    .Theme = `"light"` or `"dark"`
    .TaskSupport = `"forbidden"`, `"optional"` or `"required"`
    .CacheScope = `"public"` or `"private"`
    .Complete = `"complete"`
    .Schema = a schema
    .SchemaObject = a schema object
    .SingleSchema = a single schema
    .Schemas = an array of at least one schema
    .Names = an array of strings
    .Unique = an entry that does not repeat an earlier one
    .TypeName = `string`, `number`, `integer`, `boolean`, `object`, `array` or `null`, as a string
    .ObjectType = `"object"`
    .Anchor = a plain name that starts with a letter or `_`
    .IdWithoutFragment = a URI without a fragment
    .Pattern = a pattern that JavaScript can parse with the `u` flag
    .Resolvable = a reference that ends at a schema
    .Absent = that it is left out here

spec-remedy =
    .type = Write `{ $type }`.
    .required = Remove it, and list the parameter’s name in the `required` array of the object around it.
    .exclusive = Give the limit itself as a number, as in `"exclusiveMinimum": 0`.
    .tuple = Give `items` one schema and fix the length with `minItems` and `maxItems`, or use an object with named members.
    .schema = Write an object such as `{"{"}"type": "string"{"}"}`; `{"{"}{"}"}` takes any value.
    .wrap = Make the root `"type": "object"`, and put the value into a property.
    .nullable = Remove it, and allow null with `anyOf` and `{"{"}"type": "null"{"}"}`.
    .remove = Remove it.
    .other = Write a valid value, or leave the keyword out.

protocol-note =
    .named = Judged by protocol { $version }, which the paste names.
    .field = Judged by protocol { $version }, since the result has `{ $field }`.
    .unfamiliar = Judged by the newest protocol, { $version }, since the paste names a version that Lupe does not know.
    .assumed = Judged by the newest protocol, { $version }, since the paste does not show its version.
