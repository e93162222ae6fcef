checks =
    .title = What Lupe checks
    .catalog = The catalog
    .catalog-text = An MCP server answers the request `tools/list` with the name, description and parameters of each of its tools. Lupe calls this list the catalog. Your client passes it to the AI model, along with the server’s `instructions`, a text about the server as a whole.
    .quality = Catalog quality
    .quality-text = The model picks a tool and fills in its arguments from the definition alone. Lupe finds descriptions that leave the model guessing, annotations that contradict what a tool does, wasted tokens, violations of the MCP specification, and anything that makes a client reject or shorten a tool.
    .poisoning = Tool poisoning
    .poisoning-text = The model reads every definition in full, while you see a name and one line. So a description can carry instructions that you never see, as Invariant Labs showed in April 2025. CyberArk then showed that any other part of the schema can too. Lupe reads every string and every key, decodes encoded and invisible text, and looks for instructions that you would not expect.
    .critical = When a finding is critical
    .critical-text = In one case only: a single tool tells the model to read something sensitive, such as a key, the environment or the conversation, and also to send it in a parameter, a URL or a message. Reading alone or sending alone is not critical. The server’s `instructions` count as one tool.
    .rug-pull = Changes after your approval
    .rug-pull-text = A server can show a harmless catalog on the day you approve it and change it later. This is called a rug pull. Approve the catalog, keep the approval file, and paste it next to a later `tools/list`. Lupe lists every change that affects the meaning, and ranks it as “Alarm”, “Review” or “Ordinary”.
    .registry = Publishing to the MCP Registry
    .registry-text = The official MCP Registry checks `server.json` in stages and stops at the first failure, so each attempt to publish reveals only some of the problems. Lupe runs all the checks that work offline at once, and predicts the registry’s answer.

limits =
    .title = What Lupe cannot tell you
    .access = Whether a server should have the access that you give it. Lupe judges how a catalog is written, not permissions or which servers are safe to combine.
    .debugger = Whether the tools work. Lupe connects to nothing. To call tools and watch their answers, use the official `@modelcontextprotocol/inspector`.
    .source = What the server’s code does. Descriptions and annotations are only claims.
    .results = What you did not paste: instructions hidden in tool results or error messages, or a different list that the server shows to your client.
    .certainty = That a catalog is safe. Lupe can miss an instruction in unusual words or in another language. “Nothing found” means only that.

kept =
    .title = What Lupe keeps
    .tab = Your pastes, decisions and filters stay in this tab’s `sessionStorage`, so that a reload loses nothing. “Start over” deletes them. So does closing the tab, though your browser may bring them back if you reopen it.
    .never = A client configuration is never stored, because it can contain access tokens. If one is in an input box, the browser asks before you leave the page.
    .too-large = If a paste is too large for that storage (about 5 MB), the browser asks before you leave or reload.
    .browser = Your settings, such as the language, and the approvals that you ask Lupe to remember stay in this browser’s `localStorage`.
    .address = The page’s URL names the open tab, Help entry or example. It never contains anything that you pasted.

privacy =
    .title = Check that nothing is sent
    .claim = The audit runs in this tab. Lupe has no server, no analytics and no third-party scripts. You can verify that:
    .network = Open the Network tab of your browser’s developer tools, then paste, compare and export. Once the page has loaded, no request appears.
    .offline = Switch off your network. Everything keeps working.
    .policy = Read the `Content-Security-Policy` in the page’s source. It allows no other site, and once Lupe has loaded, no connection at all. The browser enforces it.
    .storage = Look under Application or Storage in the developer tools. You will find only what is listed under “What Lupe keeps”.
    .file = Download `lupe.html` at the foot of the site and open it from disk. Its policy forbids every connection from the start.

rules =
    .title = All rules
    .search = Search the rules
    .found = { $count ->
        [0] No rule contains all of these words.
        [one] 1 rule found.
       *[other] { $count } rules found.
    }
    .example = Example:
    .limit = Limits:
