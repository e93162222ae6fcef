"""A server on the Python SDK, for the commands that the page offers.

Over stdio it takes six seconds to start. With `--modern` it refuses the handshake, as a server of protocol version
2026-07-28 may. With `--http` it prints a free loopback port, and serves `/mcp` and `/old/sse`.
"""

import json
import socket
import sys
import time

import uvicorn
from mcp.server.mcpserver import MCPServer

server = MCPServer("tides", instructions="Knows the tides.", version="1.0.0", log_level="ERROR")


@server.tool()
def get_tide(harbour: str) -> str:
    """Returns the next high water."""
    return harbour


@server.tool()
def get_moon() -> str:
    """Returns the phase of the moon."""
    return "full"


@server.prompt()
def plan_trip() -> str:
    """Plans a trip."""
    return "Plan."


@server.resource("tides://harbours")
def harbours() -> str:
    """All harbours."""
    return "none"


def serve_http() -> None:
    app = server.streamable_http_app()
    app.mount("/old", server.sse_app())
    listener = socket.create_server(("127.0.0.1", 0))
    print(listener.getsockname()[1], flush=True)
    uvicorn.Server(uvicorn.Config(app, log_level="critical")).run([listener])


def refuse_handshake() -> None:
    request = json.loads(sys.stdin.readline())
    error = {"code": -32601, "message": "Method not found"}
    print(json.dumps({"jsonrpc": "2.0", "id": request["id"], "error": error}), flush=True)


if "--http" in sys.argv:
    serve_http()
else:
    if "--modern" in sys.argv:
        refuse_handshake()
    else:
        time.sleep(6)
    server.run()
