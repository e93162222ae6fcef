annotations-contradicts-name = `{ $tool }` is marked { $readOnly ->
        [true] read-only
       *[false] as not destructive
    }, but { $verb } in its name says that it { $deletes ->
        [true] deletes
       *[false] writes
    }.
    .remedy = Set `readOnlyHint` to false{ $deletes ->
        [true] {" "}and `destructiveHint` to true
       *[false] {""}
    }, or rename the tool if the hint is right.
    .title = { $tools ->
        [one] The hints of { $tools } tool contradict its name
       *[other] The hints of { $tools } tools contradict their names
    }
    .name = Hints contradict the name
    .why = Clients may run a read-only tool without asking, and `destructiveHint: false` promises that a tool only adds data. A false hint is worse than none.
    .example = `delete_user`, `"readOnlyHint": true`
    .typescript =
        server.registerTool("delete_order", {"{"}
          annotations: {"{"} readOnlyHint: false, destructiveHint: true {"}"},
        {"}"}, deleteOrder);
    .python =
        from mcp.types import ToolAnnotations

        @mcp.tool(annotations=ToolAnnotations(readOnlyHint=False, destructiveHint=True))
        def delete_order(id: str) -> str: ...

annotations-the-name = The verb in the name

annotations-contradicts-description = `{ $tool }` is marked { $readOnly ->
        [true] read-only
       *[false] as not destructive
    }, but { $verb } in its description says that it { $deletes ->
        [true] deletes
       *[false] writes
    }.
    .remedy = Set `readOnlyHint` to false{ $deletes ->
        [true] {" "}and `destructiveHint` to true
       *[false] {""}
    }, or correct the description.
    .title = { $tools ->
        [one] The hints of { $tools } tool contradict its description
       *[other] The hints of { $tools } tools contradict their descriptions
    }
    .name = Hints contradict the description
    .why = Clients rely on the hints when they decide whether to ask the user.
    .example = "Deletes old rows.", `"readOnlyHint": true`
    .typescript = { annotations-contradicts-name.typescript }
    .python = { annotations-contradicts-name.python }

annotations-the-description = The verb in the description

annotations-read-only-and-destructive = `{ $tool }` is marked both read-only and destructive.
    .remedy = Set one of the two to false: `destructiveHint` if the tool only reads, else `readOnlyHint`.
    .title = { $tools ->
        [one] { $tools } tool is both read-only and destructive
       *[other] { $tools } tools are both read-only and destructive
    }
    .name = Read-only and destructive
    .why = The spec ignores `destructiveHint` on a read-only tool, but a client or a reviewer may rely on either hint.
    .example = `"readOnlyHint": true, "destructiveHint": true`

annotations-missing = `{ $tool }` has no hints in `annotations`, so clients presume that it writes, may delete, is unsafe to repeat and reaches the outside world.
    .remedy = Add `annotations` with `readOnlyHint` and, if it writes, `destructiveHint`.
    .title = { $tools ->
        [one] { $tools } tool has no annotations
       *[other] { $tools } tools have no annotations
    }
    .name = No annotations
    .why = Clients cannot tell a tool that reads from one that deletes, so they ask before every call, and users learn to confirm without reading.
    .example = `get_order` without `annotations`
    .typescript =
        server.registerTool("get_order", {"{"}
          annotations: {"{"} readOnlyHint: true, openWorldHint: false {"}"},
        {"}"}, getOrder);
    .python =
        from mcp.types import ToolAnnotations

        @mcp.tool(annotations=ToolAnnotations(readOnlyHint=True, openWorldHint=False))
        def get_order(id: str) -> str: ...

annotations-suggested = Suggested hints, since the tool seems able to { $can }. Check this guess against your code

annotations-suggested-for-reader = Suggested hints, since { $verb } implies that the tool only reads. Check this guess against your code

annotations-reader-not-read-only = `{ $tool }` is not marked read-only, though { $verb } in its name suggests that it only reads.
    .remedy = If it changes nothing, set `readOnlyHint` to true. Otherwise say in the description what it changes.
    .title = { $tools ->
        [one] { $tools } tool seems only to read, but is not marked read-only
       *[other] { $tools } tools seem only to read, but are not marked read-only
    }
    .name = Seems only to read, but not marked read-only
    .why = Clients ask before each call, and read-only modes hide the tool.
    .example = `list_users`, `"readOnlyHint": false`
    .typescript = { annotations-missing.typescript }
    .python = { annotations-missing.python }

annotations-free-form-read-only = `{ $tool }` is marked read-only, but { $parameter } takes arbitrary SQL, code or commands.
    .remedy = Verify that the server refuses writes, for example through a read-only account.
    .title = { $tools ->
        [one] { $tools } read-only tool takes arbitrary SQL, code or commands
       *[other] { $tools } read-only tools take arbitrary SQL, code or commands
    }
    .name = Read-only with free-form input
    .why = The hint holds only if the server enforces it, and a tool list cannot show that.
    .example = `query(sql)`, `"readOnlyHint": true`

annotations-no-title = `{ $tool }` has no title.
    .remedy = Add a `title` for people to read.
    .title = { $tools ->
        [one] { $tools } tool has no title
       *[other] { $tools } tools have no title
    }
    .name = No title
    .why = Clients show the title when they ask for permission, and the bare name without one.
    .example = `get_order` without `title` or `annotations.title`
    .typescript =
        server.registerTool("get_order", {"{"}
          title: "Get order",
        {"}"}, getOrder);
    .python =
        @mcp.tool(title="Get order")
        def get_order(id: str) -> str: ...

annotations-contradicts-effects = `{ $tool }` is marked { $readOnly ->
        [true] read-only
       *[false] as not destructive
    }, but it can { $can }.
    .remedy = { $effect ->
        [writes-files] Set `readOnlyHint` to false, or move saving to a tool of its own.
        [deletes] Set `readOnlyHint` to false and `destructiveHint` to true, or move deleting to a tool of its own.
        [runs-code] Set `readOnlyHint` to false, or offer only a fixed list of commands that read.
       *[other] Set `readOnlyHint` to false, or move writing to a tool of its own.
    }
    .title = { $tools ->
        [one] { $tools } tool can do more than its hints say
       *[other] { $tools } tools can do more than their hints say
    }
    .name = Hints contradict what the tool can do
    .why = Clients may run a read-only tool without asking. A hint has to hold for every action and every optional parameter.
    .limit = Lupe reads the name, the description and the parameters. It cannot see what the code does.
    .example = `"action": {"{"}"enum": ["list", "delete"]{"}"}`, `"readOnlyHint": true`
    .typescript = { annotations-contradicts-name.typescript }
    .python = { annotations-contradicts-name.python }

annotations-contradicts-overwriting = `{ $tool }` is marked as not destructive, but it can { $can }.
    .remedy = Set `destructiveHint` to true, unless the tool only ever adds data.
    .title = { $tools ->
        [one] { $tools } tool is marked as not destructive, but does more than add data
       *[other] { $tools } tools are marked as not destructive, but do more than add data
    }
    .name = Marked as not destructive, but does more than add data
    .why = In the spec, `destructiveHint: false` means that a tool only adds data. Clients may then ask less often.
    .example = `update_board`, `"destructiveHint": false`

annotations-shown-by = Evidence

annotations-overwrite = overwrite stored data
