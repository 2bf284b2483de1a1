"""The docs say what the product does. `python -m tests.test_docs` rewrites the command reference."""

import json
import os
import re
import subprocess

import click

from humansim.service.cli import main
from humansim.simulator import load_tasks
from humansim.simulator.rubric import load_rubric
from tests.support.snippets import ROOT, snippets

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def command_reference():
    root = click.Context(main, info_name="humansim", terminal_width=110, **main.context_settings)
    text = "# Commands\n\nEvery option is also an environment variable: `--api-base` is `HUMANSIM_API_BASE`.\n"
    shared = [option.name for option in main.get_command(root, "ask").params]
    shared = shared[shared.index("config") :]
    for name in main.list_commands(root):
        command = main.get_command(root, name)
        judged = set(shared) <= {option.name for option in command.params}
        own = [option for option in command.params if not (judged and option.name in shared)]
        text += _section(name, click.Command(name, params=own, help=command.help, add_help_option=False), root)
        text += "\nIt also takes the [judge's options](#judge-options).\n" * judged
    options = [option for option in main.get_command(root, "ask").params if option.name in shared]
    listing = _section("Judge options", click.Command("", params=options, add_help_option=False), root)
    return text + re.sub(r"Usage: .*\n\nOptions:\n", "", listing)


def _section(title, command, root):
    return f"\n## {title}\n\n```text\n{command.get_help(click.Context(command, root, title))}\n```\n"


def test_the_command_reference_is_current():
    assert (ROOT / "docs/cli.md").read_text() == command_reference()


def test_links_lead_somewhere_and_the_readme_lists_every_page():
    for page in PAGES:
        for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
            path = page.parent / target if target else page
            assert path.exists(), f"{page.name}: {target}"
            if anchor:
                headings = re.findall(r"(?m)^#+ (.*)", path.read_text().lower())
                assert anchor in [re.sub(r"[^\w -]", "", text).replace(" ", "-") for text in headings], page.name
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in PAGES[0].read_text()] == []


def test_the_registry_and_the_rubric_in_the_docs_load(tmp_path):
    (tmp_path / "tasks.yaml").write_text(snippets("docs/tasks.md", "yaml")[0])
    (tmp_path / "rubric.yaml").write_text(snippets("docs/judges.md", "yaml")[0])
    assert load_tasks([tmp_path / "tasks.yaml"])[0].id == "invoice_export"
    assert load_rubric(tmp_path / "rubric.yaml").caps.per_episode == 8


def test_the_roster_example_runs(start, connect):
    agent, _ = connect(start())
    script = snippets("docs/http.md", "sh")[0].replace("curl", "echo; curl -s")
    output = subprocess.check_output(script, shell=True, env=os.environ | {"URL": str(agent.base_url)})
    [score] = json.loads(output.splitlines()[-1])
    assert (score["agent"], score["n_episodes"], score["n_resolved"]) == ("mine", 2, 1)


if __name__ == "__main__":
    (ROOT / "docs/cli.md").write_text(command_reference())
