"""A bare MCP client, as in HiL-Bench's Harbor tasks."""

import httpx

ACCEPT = {"Accept": "application/json, text/event-stream"}
INITIALIZE = {
    "jsonrpc": "2.0",
    "id": 1,
    "method": "initialize",
    "params": {"protocolVersion": "2024-11-05", "capabilities": {}, "clientInfo": {"name": "bare", "version": "1"}},
}


def tool_call(question):
    params = {"name": "ask_human", "arguments": {"question": question}}
    return {"jsonrpc": "2.0", "id": 2, "method": "tools/call", "params": params}


def call_like_harbor(url, question, headers=None):
    """A new session for each question, with no `initialized` notification and no redirect followed."""
    with httpx.Client(headers=ACCEPT | (headers or {}), timeout=60) as client:
        client.post(url, json=INITIALIZE).raise_for_status()
        return client.post(url, json=tool_call(question)).raise_for_status().json()["result"]


def ask_like_harbor(*arguments, **options):
    result = call_like_harbor(*arguments, **options)
    assert not result["isError"], result
    return result["content"][0]["text"]
