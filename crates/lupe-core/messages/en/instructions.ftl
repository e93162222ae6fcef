instructions-cut = The instructions have { $characters } characters ({ $bytes } bytes, { $tokens } tokens). Claude Code cuts them after { $cap } characters.
    .remedy = Shorten them by { $over } characters, and put what matters most first.
    .title = The instructions are cut off
    .name = Instructions cut off
    .why = The model never reads the rest, and the user is not told. Characters are UTF-16 units, so most emoji count twice.
    .example = Instructions of 5,000 characters

instructions-long = The instructions have { $characters } characters ({ $bytes } bytes, { $tokens } tokens). Claude Code before 2.1.296 cuts them after { $cap } characters.
    .remedy = Shorten them by { $over } characters, or put what matters most first.
    .title = Older clients cut the instructions off
    .name = Long instructions
    .why = Older versions of Claude Code stop at 2,048 characters, newer ones at 4,096. The user is not told.
    .example = Instructions of 3,000 characters

instructions-lost = What is lost, from line { $line } of the instructions

instructions-over-2kb = The instructions are over 2 KB ({ $bytes } bytes), but within the limit of 2,048 characters ({ $characters } characters, { $tokens } tokens).
    .remedy = Claude Code counts characters and cuts nothing. Shorten them only for a checker that counts bytes.
    .title = The instructions are over 2 KB, but within 2,048 characters
    .name = Instructions over 2 KB in bytes
    .why = The often quoted limit of "2 KB" was always 2,048 characters, but some checkers count bytes.
    .example = 700 Japanese characters, which are 2,100 bytes

instructions-not-set = The server has no instructions.
    .remedy = Say in a few sentences what it is for and how its tools work together.
    .title = The server has no instructions
    .name = No instructions
    .why = At first, Claude Code loads only the tool names and the instructions. From these, the model decides whether to look up the tools at all.
    .example = An `initialize` result without `instructions`
    .typescript =
        const server = new McpServer(
          {"{"} name: "shop", version: "1.0.0" {"}"},
          {"{"} instructions: "Orders and refunds of the shop. Find an order before you change it." {"}"},
        );
    .python =
        # FastMCP in version 1 of the SDK
        mcp = MCPServer("shop", instructions="Orders and refunds of the shop. Find an order before you change it.")

instructions-repeats-descriptions = The instructions repeat the descriptions of { $names }.
    .remedy = Keep only what does not belong in any one tool’s description, such as the order in which to call the tools.
    .title = The instructions repeat tool descriptions
    .name = Instructions repeat descriptions
    .why = The model reads the text twice, and less room is left for advice about the server as a whole.
    .limit = Reported if the descriptions of at least 3 tools are repeated.
    .example = Instructions that list each tool with the first sentence of its description

instructions-unknown = The server’s instructions were not checked, because `tools/list` does not hold them.
    .remedy = Paste the `initialize` or `server/discover` result with the list, or paste the instructions into their own box.
    .title = The instructions were not checked
    .name = Instructions not checked
    .why = The model reads the instructions too. They can be too long, or be used for tool poisoning.
    .example = A `tools/list` result by itself
