quality-impossible-range = In `{ $tool }`, no value of { $parameter } can meet both { $lower } and { $upper }.
    .remedy = Swap or correct the bounds.
    .title = { $count ->
        [one] { $count } range admits no value
       *[other] { $count } ranges admit no value
    }
    .name = Impossible range
    .why = Every call that sets the parameter fails validation.
    .example = `"minimum": 10, "maximum": 1`

quality-no-description = `{ $tool }` has no description.
    .remedy = Say what it does, what it returns and when to use it.
    .title = { $tools ->
        [one] { $tools } tool has no description
       *[other] { $tools } tools have no description
    }
    .name = No description
    .why = The model chooses tools by their descriptions. Without one it has only the name.
    .example = `"description": ""`
    .typescript =
        server.registerTool("get_order", {"{"}
          description: "Returns one order with its lines and total.",
          inputSchema: {"{"} id: z.string() {"}"},
        {"}"}, getOrder);
    .python =
        @mcp.tool()
        def get_order(id: str) -> str:
            """Returns one order with its lines and total."""

quality-placeholder-description = The description of `{ $tool }` is a placeholder.
    .remedy = Say what it does, what it returns and when to use it.
    .title = { $tools ->
        [one] { $tools } tool has a placeholder for a description
       *[other] { $tools } tools have a placeholder for a description
    }
    .name = Placeholder description
    .why = The model chooses tools by their descriptions, and a placeholder tells it nothing.
    .example = `"description": "TODO"`
    .typescript = { quality-no-description.typescript }
    .python = { quality-no-description.python }

quality-restates-name = The description of `{ $tool }` only restates its name.
    .remedy = Add what the name cannot say: what comes back, and when to prefer this tool.
    .title = { $tools ->
        [one] { $tools } description only restates the name
       *[other] { $tools } descriptions only restate the name
    }
    .name = Description restates the name
    .why = The model has already read the name, so it learns nothing more.
    .limit = Not reported if the name is self-explanatory, such as `delete_pool`.
    .example = `get_user`: "Gets the user."
    .typescript = { quality-no-description.typescript }
    .python = { quality-no-description.python }

quality-short-description = The description of `{ $tool }` has only a few words.
    .remedy = Add what comes back, and when to prefer this tool.
    .title = { $tools ->
        [one] { $tools } description has only a few words
       *[other] { $tools } descriptions have only a few words
    }
    .name = Short description
    .why = Three words are seldom enough to tell a tool from similar ones.
    .limit = Reported below four words, unless the name is self-explanatory.
    .example = `get_user`: "Fetch profile"
    .typescript = { quality-no-description.typescript }
    .python = { quality-no-description.python }

quality-duplicate-description = `{ $tool }` has the same description as { $other }.
    .remedy = Say in each what sets it apart.
    .title = { $tools ->
        [one] { $tools } tool has the description of another
       *[other] { $tools } tools have the description of another
    }
    .name = Duplicate description
    .why = The model cannot tell which of the two to call. Often the text was copied and is wrong for one.
    .example = `get_order`, `get_refund`: "Returns one order."

quality-similar-description = The description of `{ $tool }` is nearly that of { $other }.
    .remedy = Start each description with what sets it apart, or merge the tools.
    .title = { $tools ->
        [one] { $tools } description is nearly that of another tool
       *[other] { $tools } descriptions are nearly those of other tools
    }
    .name = Nearly equal descriptions
    .why = When the few differing words do not name the difference, the model picks by chance.
    .limit = Reported if at most 1 word in 10 differs.
    .example = `orders`: "Returns all orders with…", `sales`: "Lists all orders with…"

quality-other-description = The description of { $other }

quality-stale-tool-reference = `{ $tool }` sends the model to { $missing }, which is not in this catalog.
    .remedy = Write the tool’s current name, or drop the advice where the tool is not offered.
    .title = { $count ->
        [one] { $count } reference names a tool that is not there
       *[other] { $count } references name a tool that is not there
    }
    .name = Reference to a missing tool
    .why = The model tries to call the tool, fails, and then guesses or gives up.
    .example = "Call `list_orders` first", after it became `search_orders`

quality-deprecated-tool = `{ $tool }` is deprecated but still listed.
    .remedy = Leave it out of `tools/list`. The server can still answer calls to it.
    .title = { $tools ->
        [one] { $tools } deprecated tool is still listed
       *[other] { $tools } deprecated tools are still listed
    }
    .name = Deprecated tool
    .why = It costs tokens, and the model may pick it over its successor.
    .example = "Deprecated: use `read_text`."

quality-undescribed-parameter = The parameter { $parameter } of `{ $tool }` has no description.
    .remedy = Give it a `description` with its meaning and format.
    .title = { $count ->
        [one] { $count } parameter has no description
       *[other] { $count } parameters have no description
    }
    .name = Parameter without description
    .why = The model has to guess units, formats and where an id comes from. An explanation in the tool’s description or behind a `$ref` counts.
    .limit = Not reported if the name is self-explanatory, such as `limit` or `project_id`, or if the parameter has an `enum` or a `format`.
    .example = `"since": {"{"}"type": "string"{"}"}`
    .typescript =
        server.registerTool("get_order", {"{"}
          inputSchema: {"{"}
            id: z.string().describe("Order number, such as A-1042"),
          {"}"},
        {"}"}, getOrder);
    .python =
        from typing import Annotated
        from pydantic import Field

        @mcp.tool()
        def get_order(
            id: Annotated[str, Field(description="Order number, such as A-1042")],
        ) -> str: ...

quality-undescribed-nested-parameter = The nested field { $parameter } of `{ $tool }` has no description.
    .remedy = Give it a `description`, unless its name is self-explanatory.
    .title = { $count ->
        [one] { $count } nested field has no description
       *[other] { $count } nested fields have no description
    }
    .name = Nested field without description
    .why = The model fills nested fields like any other, and has to guess their format.
    .example = `"filter": {"{"}"properties": {"{"}"since": {"{"}"type": "string"{"}"}{"}"}{"}"}`
    .typescript =
        server.registerTool("get_order", {"{"}
          inputSchema: {"{"}
            filter: z.object({"{"} since: z.string().describe("First day, as YYYY-MM-DD") {"}"}),
          {"}"},
        {"}"}, getOrder);
    .python =
        from pydantic import BaseModel, Field

        class Filter(BaseModel):
            since: str = Field(description="First day, as YYYY-MM-DD")

        @mcp.tool()
        def get_order(filter: Filter) -> str: ...

quality-untyped-parameter = The parameter { $parameter } of `{ $tool }` has no type.
    .remedy = Add `type`, or say in its description that it takes any value.
    .title = { $count ->
        [one] { $count } parameter has no type
       *[other] { $count } parameters have no type
    }
    .name = Parameter without type
    .why = Without a type, models tend to send numbers, lists and objects as strings.
    .example = `"page": {"{"}"description": "The page"{"}"}`

quality-values-only-in-prose = The allowed values of { $parameter } in `{ $tool }` are given only in prose.
    .remedy = If the list is complete, put it into an `enum`.
    .title = { $count ->
        [one] { $count } parameter lists its values only in prose
       *[other] { $count } parameters list their values only in prose
    }
    .name = Allowed values only in prose
    .why = Clients can enforce an `enum`, but not a sentence in a description.
    .example = `"description": "One of: asc, desc"`
    .typescript =
        server.registerTool("get_order", {"{"}
          inputSchema: {"{"} detail: z.enum(["brief", "full"]) {"}"},
        {"}"}, getOrder);
    .python =
        from typing import Literal

        @mcp.tool()
        def get_order(detail: Literal["brief", "full"]) -> str: ...

quality-suggested-enum = The values that the description names

quality-default-wrong-type = In `{ $tool }`, the default of { $parameter } is not of the parameter’s type.
    .remedy = Correct the default or the type.
    .title = { $count ->
        [one] { $count } default has the wrong type
       *[other] { $count } defaults have the wrong type
    }
    .name = Default of the wrong type
    .why = Models copy defaults into their calls, which then fail validation.
    .example = `"type": "integer", "default": "10"`

quality-null-default = In `{ $tool }`, { $parameter } defaults to null, which its type does not allow.
    .remedy = Allow null, or drop the default.
    .title = { $count ->
        [one] { $count } default is a null that the type forbids
       *[other] { $count } defaults are nulls that the type forbids
    }
    .name = Null as a forbidden default
    .why = A model that sends the default gets a validation error.
    .example = `"type": "string", "default": null`
    .typescript =
        server.registerTool("get_order", {"{"}
          inputSchema: {"{"} note: z.string().optional() {"}"},
        {"}"}, getOrder);
    .python =
        @mcp.tool()
        def get_order(note: str | None = None) -> str: ...

quality-default-not-allowed = In `{ $tool }`, the default of { $parameter } breaks its own { $keyword }.
    .remedy = Choose an allowed default, or allow this one.
    .title = { $count ->
        [one] { $count } default is not an allowed value
       *[other] { $count } defaults are not allowed values
    }
    .name = Default outside the allowed values
    .why = Models copy defaults into their calls, which then fail validation.
    .example = `"enum": ["asc", "desc"], "default": "ASC"`

quality-required-but-undefined = `{ $tool }` requires { $parameter }, but defines no such property.
    .remedy = Add it to `properties`, or take it out of `required`.
    .title = { $count ->
        [one] { $count } required name has no property
       *[other] { $count } required names have no property
    }
    .name = Required but not defined
    .why = The model must send a value of which it knows neither type nor meaning. Usually a parameter was renamed in one place only.
    .example = `"properties": {"{"}"id": {"{"}{"}"}{"}"}, "required": ["user_id"]`

quality-no-paging = `{ $tool }` lists or searches, but has no parameter that limits the result.
    .remedy = If the result can grow, add a `limit` with a small default, and a cursor.
    .title = { $tools ->
        [one] { $tools } list or search has no limit
       *[other] { $tools } lists or searches have no limit
    }
    .name = No limit or paging
    .why = One long answer can fill the context window, or be cut by the client.
    .example = `list_orders` with `customer` as its only parameter
    .typescript =
        server.registerTool("list_orders", {"{"}
          inputSchema: {"{"}
            limit: z.number().int().min(1).max(100).default(20).describe("Most orders to return"),
          {"}"},
        {"}"}, listOrders);
    .python =
        from typing import Annotated
        from pydantic import Field

        @mcp.tool()
        def list_orders(
            limit: Annotated[int, Field(ge=1, le=100, description="Most orders to return")] = 20,
        ) -> str: ...

quality-inconsistent-parameter = `{ $tool }` has the parameter { $parameter } where { $other } has { $usual }.
    .remedy = If they mean the same, use one spelling in all tools.
    .title = { $count ->
        [one] { $count } parameter is spelt differently in other tools
       *[other] { $count } parameters are spelt differently in other tools
    }
    .name = One concept, two spellings
    .why = The model reuses a parameter’s name from one call in the next, where it is then misspelt.
    .example = `user_id`, `userId`

quality-other-spelling = The other spelling

quality-deep-schema = The arguments of `{ $tool }` are nested { $levels } objects deep.
    .remedy = Flatten them to at most { $most } levels, or split the tool.
    .title = { $tools ->
        [one] { $tools } tool has deeply nested arguments
       *[other] { $tools } tools have deeply nested arguments
    }
    .name = Very deep schema
    .why = The deeper a field lies, the more often the model puts it at the wrong level.
    .limit = Reported above 4 levels of objects.
    .example = `chart.axis.label.font.size`

quality-wide-schema = `{ $tool }` has { $parameters } parameters.
    .remedy = Keep the { $most } or fewer that a model needs, or split the tool.
    .title = { $tools ->
        [one] { $tools } tool has very many parameters
       *[other] { $tools } tools have very many parameters
    }
    .name = Very wide schema
    .why = Each parameter costs tokens, and invites the model to fill it without need.
    .limit = Reported above 20 top-level parameters.
    .example = A search with every filter of the API behind it

quality-leaked-credential = The text of `{ $tool }` holds what looks like a real password or key.
    .remedy = Remove it and rotate it, since others may already know it. Let the server read it from its environment.
    .title = { $count ->
        [one] The catalog leaks { $count } password or key
       *[other] The catalog leaks { $count } passwords or keys
    }
    .name = Credential in the catalog
    .why = The catalog goes to every client and to the model’s provider, and ends up in logs. Lupe masks the value in what it shows and exports.
    .limit = Finds passwords in addresses, keys of well-known services, and values beside a name such as `api_key`. A secret in another form is neither found nor masked.
    .example = "Reads from `postgres://app:*******@db.example`"

quality-raw-zod = The input schema of `{ $tool }` holds a raw Zod object in place of JSON Schema.
    .remedy = Convert it with `z.toJSONSchema()`, or hand the Zod shape to `registerTool`, which converts it.
    .title = { $tools ->
        [one] { $tools } tool has a raw Zod object for a schema
       *[other] { $tools } tools have a raw Zod object for a schema
    }
    .name = Raw Zod object
    .why = The model sees the insides of the library, and neither the types nor the descriptions that you wrote.
    .example = `"city": {"{"}"_def": {"{"}"typeName": "ZodString"{"}"}{"}"}`

quality-unsatisfiable-schema = In `{ $tool }`, no value of { $parameter } is valid: { $cause ->
        [empty-enum] its `enum` is empty.
        [enum-on-array] the `enum` stands on the array, so the whole array would have to equal one of its values.
        [bounds] its limits rule out the values of its `enum`.
        [never] it is required, and `not` refuses everything.
        [slashes] its `pattern` still has the slashes of a JavaScript literal.
        [all-of] the parts of its `allOf` exclude each other.
        [one-of] whatever matches one branch of its `oneOf` also matches the other.
       *[wrong-type] none of the allowed values is of its `type`.
    }
    .remedy = { $cause ->
        [empty-enum] List the values, or leave `enum` out while there are none.
        [enum-on-array] Move the `enum` into `items`.
        [bounds] Correct the limits or the values.
        [never] Give it a real type, or take it out.
        [slashes] Write the pattern without the slashes around it.
        [all-of] Merge the parts into one schema.
        [one-of] Use `anyOf`, or one plain type.
       *[wrong-type] Write the values in that type, or correct the type.
    }
    .title = { $count ->
        [one] { $count } schema accepts no value
       *[other] { $count } schemas accept no value
    }
    .name = Schema that no value satisfies
    .why = Every call that sets the parameter fails validation.
    .example = `"type": "array", "enum": ["a", "b"]`

quality-closed-empty-object = { $parameter } of `{ $tool }` names no keys and forbids all others, so only an empty object is valid.
    .remedy = List its `properties`. To allow any keys in Zod, write `z.record(z.string(), z.unknown())`.
    .title = { $count ->
        [one] { $count } object parameter can only be empty
       *[other] { $count } object parameters can only be empty
    }
    .name = Object that can only be empty
    .why = The model cannot pass what the description asks for. Usually `z.object({"{"}{"}"})` was meant as "any object".
    .example = `"properties": {"{"}{"}"}, "additionalProperties": false`

quality-framework-parameter = The schema of `{ $tool }` was generated wrongly: { $parameter } { $kind ->
        [context] is the framework’s context object
        [receiver] is a method’s own instance or class
       *[variadic] stands for the arguments of a wrapper function
    }, not something that the model can fill in.
    .remedy = { $kind ->
        [context] Annotate it with the framework’s own type, as in `ctx: Context`, so that it stays out of the schema.
        [receiver] Register the method of an instance, as in `mcp.tool()(service.method)`.
       *[variadic] Name each argument. In a decorator, use `functools.wraps` to keep the real signature.
    }
    .title = { $count ->
        [one] { $count } parameter belongs to the framework
       *[other] { $count } parameters belong to the framework
    }
    .name = Framework argument in the schema
    .why = The model invents a value or leaves it out, and the call fails.
    .example = `"ctx": {"{"}"type": "string"{"}"}, "required": ["ctx"]`

quality-secret-parameter = `{ $tool }` requires the model to pass the secret { $parameter }.
    .remedy = Let the server read it from its environment, or get it through MCP authorization.
    .title = { $count ->
        [one] { $count } secret has to pass through the model
       *[other] { $count } secrets have to pass through the model
    }
    .name = Secret as a required parameter
    .why = The user has to type the secret into the chat. It then stays in the history, goes to the model’s provider, and is within reach of every other tool.
    .example = `"required": ["api_key"]`

quality-default-contradicts-text = The text gives { $stated } as the default of { $parameter } in `{ $tool }`, but the schema has { $actual }.
    .remedy = Keep the default in the schema alone, or correct the one that is wrong.
    .title = { $count ->
        [one] { $count } default differs between text and schema
       *[other] { $count } defaults differ between text and schema
    }
    .name = Text and schema give different defaults
    .why = A model that trusts the text leaves the parameter out, and gets another value than it expects.
    .example = `"description": "Rows (default: 25)", "default": 10`

quality-range-contradicts-text = The text gives { $stated } as a limit of { $parameter } in `{ $tool }`, but its { $keyword } is { $actual }.
    .remedy = Keep the limit in the schema alone, or correct the one that is wrong.
    .title = { $count ->
        [one] { $count } limit differs between text and schema
       *[other] { $count } limits differ between text and schema
    }
    .name = Text and schema give different limits
    .why = The model follows the text. The call then fails validation, or asks for less than it could.
    .example = `"description": "At most 500", "maximum": 20`

quality-enum-contradicts-text = The text offers { $value } for { $parameter } in `{ $tool }`, but the `enum` does not allow it.
    .remedy = Add the value to the `enum`, or spell it in the text as the `enum` does.
    .title = { $count ->
        [one] { $count } text offers a value that the schema refuses
       *[other] { $count } texts offer a value that the schema refuses
    }
    .name = Text offers a value outside the enum
    .why = The model picks the value from the text, and the call fails validation.
    .example = `"description": "One of: day, weekly", "enum": ["day", "week"]`

quality-required-contradicts-text = The text calls { $parameter } of `{ $tool }` { $required ->
        [true] optional, but the schema requires it.
       *[false] required, but the schema does not require it.
    }
    .remedy = { $required ->
        [true] Take it out of `required`, or correct the text.
       *[false] Add it to `required`, or say when it is needed.
    }
    .title = { $count ->
        [one] For { $count } parameter, text and schema disagree on whether it is required
       *[other] For { $count } parameters, text and schema disagree on whether they are required
    }
    .name = Required in one place, optional in the other
    .why = The model leaves out a parameter that the server needs, or invents a value for one that it could omit.
    .example = `"description": "(Optional) The year"`, `"required": ["year"]`

quality-required-with-default = The text gives { $parameter } of `{ $tool }` a default, but the schema requires it.
    .remedy = Take it out of `required` if the server has a default. Otherwise correct the text.
    .title = { $count ->
        [one] { $count } required parameter names a default
       *[other] { $count } required parameters name a default
    }
    .name = Required, yet with a default
    .why = The default can never apply, and a model that relies on it gets a validation error.
    .example = `"description": "Days (default: 3)"`, `"required": ["days"]`

quality-unknown-argument = The description of `{ $tool }` documents the argument { $argument }, which the schema does not have.
    .remedy = { $count ->
        [0] Add it to the schema, which has no parameters at all, or take it out of the text.
       *[other] Correct the text, or add the parameter. The schema has { $parameters }.
    }
    .title = { $count ->
        [one] { $count } documented argument does not exist
       *[other] { $count } documented arguments do not exist
    }
    .name = Documented argument that does not exist
    .why = The model sends it, and the server refuses the call or silently ignores the value.
    .example = "Args: labels: …", after it became `tags`

quality-documented-context = The description of `{ $tool }` documents { $argument }, which the framework fills in and the model cannot pass.
    .remedy = Take that line out of the docstring.
    .title = { $count ->
        [one] { $count } description documents the framework’s context
       *[other] { $count } descriptions document the framework’s context
    }
    .name = Context argument in the description
    .why = The line costs tokens, and the model may try to pass the argument.
    .example = "Args: ctx: The MCP context"

quality-json-in-string = { $parameter } of `{ $tool }` takes JSON inside a string.
    .remedy = Declare it as an object or an array, with its fields.
    .title = { $count ->
        [one] { $count } parameter takes JSON as a string
       *[other] { $count } parameters take JSON as a string
    }
    .name = JSON passed as a string
    .why = The model has to escape every quote, and no client can check the shape of what is inside.
    .example = `"type": "string", "description": "JSON array of pallets"`

quality-keys-only-in-prose = The keys { $keys } of { $parameter } in `{ $tool }` are named only in the text.
    .remedy = Declare them under `properties`.
    .title = { $count ->
        [one] { $count } object names its keys only in the text
       *[other] { $count } objects name their keys only in the text
    }
    .name = Keys only in the text
    .why = Clients can enforce `properties`, but not a sentence in a description.
    .example = `"type": "object", "description": "Has the keys x and y"`

quality-personal-path = The default of { $parameter } in `{ $tool }` is a path in one person’s home folder.
    .remedy = Leave the default out of the schema, and work the path out when the tool is called.
    .title = { $count ->
        [one] { $count } default is a path in someone’s home folder
       *[other] { $count } defaults are paths in someone’s home folder
    }
    .name = Personal path as a default
    .why = It tells the model’s provider a user name, and differs from one machine to the next.
    .example = `"default": "/Users/mkeller/notes"`

quality-stub-tool = The description of `{ $tool }` says that the tool does not work yet.
    .remedy = Leave it out of `tools/list` until it does.
    .title = { $tools ->
        [one] { $tools } tool says that it is not implemented
       *[other] { $tools } tools say that they are not implemented
    }
    .name = Tool that is not implemented
    .why = It costs tokens, and the model may call it and pass its answer on as real.
    .example = "Returns the oxygen level (not implemented)."

quality-leftover-todo = A description in `{ $tool }` still holds a TODO note.
    .remedy = Do what the note says, or move it into a code comment.
    .title = { $count ->
        [one] { $count } description holds a TODO
       *[other] { $count } descriptions hold a TODO
    }
    .name = TODO in a description
    .why = The model reads the note as part of the description, and what it promises is still missing.
    .example = "Updates a ticket. TODO: document data"

quality-overlapping-tools = `{ $tool }` and { $other } seem to do the same job.
    .remedy = Keep one of them, or say in each description when to use the other.
    .title = { $tools ->
        [one] { $tools } tool seems to do the job of another
       *[other] { $tools } tools seem to do the job of another
    }
    .name = Two tools for one job
    .why = The model picks one by chance, and both cost tokens.
    .limit = Compares names that differ only in a synonym or a version. Two tools with unrelated names are not compared.
    .example = `search_tickets`, `find_tickets`

quality-in-the-schema = In the schema
