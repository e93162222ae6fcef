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
    .why = Three words seldom tell a tool from its neighbours.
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
    .remedy = Open each with what sets it apart, or merge the tools.
    .title = { $tools ->
        [one] { $tools } description is nearly that of another tool
       *[other] { $tools } descriptions are nearly those of other tools
    }
    .name = Nearly equal descriptions
    .why = When the few differing words do not name the difference, the model picks by chance.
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
    .remedy = Give it a `description`, unless its name says everything.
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
    .why = Clients can hold the model to an `enum`, but not to a sentence.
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
    .why = The model carries a name from one call to the next.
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
    .example = `chart.axis.label.font.size`

quality-wide-schema = `{ $tool }` has { $parameters } parameters.
    .remedy = Keep the { $most } or fewer that a model needs, or split the tool.
    .title = { $tools ->
        [one] { $tools } tool has very many parameters
       *[other] { $tools } tools have very many parameters
    }
    .name = Very wide schema
    .why = Each parameter costs tokens, and invites the model to fill it without need.
    .example = A search with every filter of the API behind it
