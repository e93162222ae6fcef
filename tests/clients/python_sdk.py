"""Lists and calls the tools at each address with the official Python client, and prints what it saw as JSON."""

import asyncio
import json
import sys
from typing import TypedDict

from mcp import Client

PATIENCE_SECONDS = 10


class Observation(TypedDict):
    tools: list[dict[str, object]]
    callFailed: bool


async def observe(url: str) -> Observation:
    seen: Observation = {"tools": [], "callFailed": True}
    try:
        async with Client(url, read_timeout_seconds=PATIENCE_SECONDS) as client:
            page = await client.list_tools()
            tools = list(page.tools)
            while page.next_cursor is not None:
                page = await client.list_tools(cursor=page.next_cursor)
                tools += page.tools
            seen["tools"] = [{"name": t.name, "description": t.description, "schema": t.input_schema} for t in tools]
            await client.call_tool(tools[-1].name, {})
            seen["callFailed"] = False
    except Exception as refusal:  # How far it got is the result.
        print(url, repr(refusal), file=sys.stderr)
    return seen


async def main() -> None:
    print(json.dumps([await observe(url) for url in sys.argv[1:]]))


asyncio.run(main())
