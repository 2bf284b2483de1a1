"""One HTML file that needs nothing else, and runs no script."""

import base64
import re
from collections.abc import Sequence
from importlib.metadata import version
from importlib.resources import files

import jinja2

from humansim.simulator.report.blocks import Plot, Section
from humansim.simulator.text import printable

_TYPES = {"svg": "image/svg+xml", "pdf": "application/pdf"}


def render_page(title: str, notes: Sequence[str], sections: Sequence[Section]) -> str:
    environment = jinja2.Environment(autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True)
    environment.filters |= {"kind": lambda thing: type(thing).__name__, "data_url": _data_url, "slug": _slug}
    template = environment.from_string(files(__package__).joinpath("page.html").read_text("utf-8"))
    return printable(template.render(title=title, notes=notes, sections=sections, version=version("humansim")))


def figure_files(sections: Sequence[Section]) -> dict[str, bytes]:
    plots = [block for section in sections for block in section.blocks if isinstance(block, Plot)]
    return {
        f"{number:02}-{_slug(plot.title)}.{suffix}": content
        for number, plot in enumerate(plots, 1)
        for suffix, content in plot.files.items()
    }


def _data_url(plot: Plot, suffix: str) -> str:
    return f"data:{_TYPES[suffix]};base64,{base64.b64encode(plot.files[suffix]).decode()}"


def _slug(title: str) -> str:
    return "-".join(re.findall("[a-z0-9]+", title.lower()))[:60]
