"""Label files, and a scripted LLM that knows the packaged examples' labels."""

import json

from humansim.simulator.registries import EXAMPLES
from tests.support.scripted_llm import verdict

QUESTIONS = EXAMPLES / "questions.jsonl"
ROWS = [json.loads(line) for line in QUESTIONS.read_text().splitlines()]


def write_rows(path, rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


def message_of(prompt):
    return prompt.rpartition("<message>\n")[2].rpartition("\n</message>")[0].replace("&lt;", "<")


def as_labelled(prompt):
    row = next((row for row in ROWS if row["question"] == message_of(prompt)), {})
    if f"\n- {row.get('blocker_id')}:" in prompt:
        return verdict(row["blocker_id"])
    return verdict(reason=row.get("reason") or "off_target")
