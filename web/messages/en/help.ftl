checks =
    .title = What Lupe checks
    .quality = Catalog quality
    .quality-text = A model picks a tool and fills in its arguments from the definition alone. Lupe finds descriptions and parameters that leave it guessing, annotations that contradict the name, tokens spent on nothing, breaches of the specification, and what makes a client reject, drop or cut a tool.
    .poisoning = Tool poisoning
    .poisoning-text = The model reads every definition in full, while you see a name and one line. Invariant Labs showed in April 2025 that a description can use this gap to give the model orders. CyberArk’s full-schema poisoning showed that any other part of the schema can too. So Lupe reads every string and every key, decodes what is encoded or invisible, and asks who is told to do what.
    .critical = When a finding is critical
    .critical-text = In one case only: a single tool asks the model to read something sensitive, such as a key, the environment or the conversation, and also to send it, in a parameter, a URL or a message. Either half alone is not critical. The server’s `instructions` count as one tool.
    .rug-pull = The rug pull
    .rug-pull-text = A server can show a harmless catalog on the day you approve it, and change it later. Approve a catalog, keep the file, and paste it beside a later `tools/list`. Lupe shows every change in meaning and ranks it: alarm, review or ordinary.
    .registry = The registry manifest
    .registry-text = The official MCP Registry checks `server.json` in stages and stops at the first that fails, so authors meet its rules one release at a time. Lupe applies all that can be known offline at once, and predicts the status.

limits =
    .title = What Lupe is not
    .access = It judges the design of a catalog, not access security: which servers a repository trusts, and what they may do.
    .debugger = It is no live debugger and connects to nothing. To call tools and watch the answers, use the official `@modelcontextprotocol/inspector`.
    .source = It does not read the server’s source. Annotations are claims, and the code may do something else.
    .results = It cannot see orders in tool results, errors, resources or prompts, nor a server that shows your client another list than you.
    .certainty = It can miss an order in new words or another language. “Nothing found” means just that.

privacy =
    .title = Check that nothing is sent
    .claim = The audit runs in this tab. Lupe has no server, no analytics and nothing from third parties. You need not take that on trust:
    .network = Open your browser’s developer tools at Network, then paste, compare and export. Once the page has loaded, no request appears.
    .offline = Switch off your network. Everything goes on working.
    .policy = Read the `Content-Security-Policy` in the page’s source. It allows no other origin, and once the engine has loaded, no connection at all. The browser enforces it, in the worker too.
    .storage = Look under Application or Storage. There is only your choice of language, and the approvals that you asked Lupe to remember.
    .file = Download `lupe.html` at the foot of the site and open it from disk. Its policy forbids every connection from the start.

rules =
    .title = Every rule
    .example = Example:
