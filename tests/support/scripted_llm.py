"""An OpenAI-compatible server that says what it is told to. It proves plumbing, never a judge's quality."""

import asyncio
import json
import re
from contextlib import contextmanager

from starlette.applications import Starlette
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from humansim.service import server


def verdict(blocker_key=None, reason=None):
    return json.dumps({"reasoning": "Scripted.", "blocker_key": blocker_key, "reason": reason})


def completion(content, finish_reason="stop", **message):
    choice = {
        "index": 0,
        "message": {"role": "assistant", "content": content, **message},
        "finish_reason": finish_reason,
    }
    usage = {"prompt_tokens": 100, "completion_tokens": 10, "total_tokens": 110}
    return {
        "id": "1",
        "object": "chat.completion",
        "created": 1,
        "model": "scripted",
        "choices": [choice],
        "usage": usage,
    }


def failure(status, message="Scripted failure.", **headers):
    return JSONResponse({"error": {"message": message}}, status, {k.replace("_", "-"): v for k, v in headers.items()})


def by_name(prompt):
    """Match the offered blocker whose id the message spells out, and reject any other message."""
    offered, _, message = prompt.rpartition("<message>")
    named = [key for key in re.findall(r"(?m)^- (\S+):", offered.rpartition("Blockers")[2]) if key in message]
    return verdict(named[0]) if named else verdict(reason="off_target")


class ScriptedLLM:
    """Plays the steps of `script` in turn, then `default`.

    A step is the reply's text, a whole completion, a Response, or a function from the prompt to one of those.
    """

    def __init__(self):
        self.url = None
        self.reset()

    def reset(self):
        self.script, self.default, self.delay, self.requests = [], by_name, 0, []
        self.active = self.most_active = 0

    @property
    def settings(self):
        return {"model": "openai/scripted", "api_base": self.url}

    @property
    def flags(self):
        return ["--model", "openai/scripted", "--api-base", self.url]

    @property
    def prompts(self):
        return [request["messages"][-1]["content"] for request in self.requests]

    @contextmanager
    def running(self):
        app = Starlette(routes=[Route("/v1/chat/completions", self._complete, methods=["POST"])])
        with server.running(app, server.bind("127.0.0.1", 0)) as url:
            self.url = f"{url}/v1"
            yield self

    async def _complete(self, request):
        body = await request.json()
        self.requests.append(body | {"authorization": request.headers.get("authorization")})
        step = self.script.pop(0) if self.script else self.default
        self.active += 1
        self.most_active = max(self.most_active, self.active)
        try:
            if self.delay:
                await asyncio.wait_for(request.receive(), self.delay)  # ends early if the caller hangs up
        except TimeoutError:
            pass
        finally:
            self.active -= 1
        step = step(body["messages"][-1]["content"]) if callable(step) and not isinstance(step, Response) else step
        step = await step if asyncio.iscoroutine(step) else step
        step = completion(step) if isinstance(step, str) else step
        return step if isinstance(step, Response) else Response(json.dumps(step), media_type="application/json")
