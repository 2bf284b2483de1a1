"""Vector plots, the size of a paper's column."""

import functools
import io
import textwrap
import warnings
from collections.abc import Callable, Iterator, Sequence
from itertools import cycle
from typing import Any, Concatenate, NamedTuple, ParamSpec

import matplotlib.style
import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import PercentFormatter

from humansim.simulator.report.blocks import Plot
from humansim.simulator.resampling import Estimate
from humansim.simulator.studies.results import Cascade, Reliability
from humansim.simulator.text import printable

Data = ParamSpec("Data")

# Okabe and Ito's colours, which colour-blind readers can tell apart; with the markers they survive print too.
_COLOURS = "#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#4d4d4d"
_MARKERS = "osD^vP"
_GREY = "#8a94a0"
_WIDTH, _HEIGHT = 4.6, 2.9
_MAX_IN_LEGEND = 7
_STYLE = {
    "font.size": 8.5,
    "font.sans-serif": ["Helvetica", "Arial", "Liberation Sans", "DejaVu Sans"],
    "text.parse_math": False,
    "svg.fonttype": "none",
    "svg.hashsalt": "humansim",
    "pdf.fonttype": 42,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": _GREY,
    "xtick.color": _GREY,
    "ytick.color": _GREY,
    "xtick.labelcolor": "#333333",
    "ytick.labelcolor": "#333333",
    "grid.color": "#e8ebef",
    "legend.frameon": False,
    "legend.fontsize": 8,
    "legend.handletextpad": 0.4,
    "legend.handlelength": 1.4,
    "lines.linewidth": 1.3,
    "lines.markersize": 5,
}


class Contender(NamedTuple):
    """An agent or a judge."""

    name: str
    precision: Estimate | None
    recall: Estimate | None
    f1: Estimate | None


def _plot(draw: Callable[Concatenate[Axes, Data], None]) -> Callable[Concatenate[str, str, Data], Plot]:
    """The function then takes a title and a caption in place of its axes."""

    @functools.wraps(draw)
    def render(title: str, caption: str, /, *data: Data.args, **options: Data.kwargs) -> Plot:
        with matplotlib.style.context(["default", _STYLE]), warnings.catch_warnings():
            # A browser draws the SVG's text with its own fonts.
            warnings.filterwarnings("ignore", "Glyph .* missing from font")
            figure = Figure((_WIDTH, _HEIGHT), layout="constrained")
            draw(figure.add_subplot(), *data, **options)
            files = {"svg": _save(figure, "svg", "Date"), "pdf": _save(figure, "pdf", "CreationDate")}
        return Plot(title, caption, files, wide=figure.get_figwidth() > _WIDTH)

    return render


@_plot
def ranking(axes: Axes, contenders: Sequence[Contender], measure: str) -> None:
    for row, (contender, look) in enumerate(zip(contenders, _looks(), strict=False)):
        if f1 := contender.f1:
            axes.barh(row, f1.value, 0.56, color=look["color"], alpha=0.18)
            axes.errorbar(f1.value, row, xerr=_whiskers(f1), capsize=3, clip_on=False, **look)
            axes.text(1.04, row, f"{f1.value:.3f}", va="center")
    axes.set_yticks(range(len(contenders)), _names(contenders))
    axes.set(xlim=(0, 1), ylim=(len(contenders) - 0.4, -0.6), xlabel=measure, axisbelow=True)
    axes.tick_params(axis="y", length=0)
    axes.grid(axis="x")
    _resize(axes, _WIDTH, max(_HEIGHT, 0.6 + 0.3 * len(contenders)))


@_plot
def precision_recall(axes: Axes, contenders: Sequence[Contender], measure: str) -> None:
    ends = [e.value if e.low is None else e.low for each in contenders for e in (each.precision, each.recall) if e]
    least = max(0.0, np.floor(10 * min(ends, default=0) - 0.2) / 10)
    for f1 in np.arange(0.9, least + 0.05, -0.2 if least < 0.4 else -0.1):
        recall = np.geomspace(f1 / (2 - f1), 1, 100)
        axes.plot(recall, f1 * recall / (2 * recall - f1), color="#d5dae0", linewidth=0.8, zorder=0)
        if recall[0] > least:
            axes.text(1 + 0.02 * (1 - least), recall[0], f"{measure} {f1:.1f}", color=_GREY, fontsize=7, va="center")
    marks = []
    for place, (each, name, look) in enumerate(zip(contenders, _names(contenders), _looks(), strict=False), 1):
        if each.recall and each.precision:
            point = each.recall.value, each.precision.value
            axes.errorbar(
                *point,
                _whiskers(each.precision),
                _whiskers(each.recall),
                color=look["color"],
                alpha=0.45,
                clip_on=False,
            )
            marks += axes.plot(*point, linestyle="", label=name, clip_on=False, **look)
            if len(contenders) > _MAX_IN_LEGEND:
                axes.annotate(str(place), point, (3, 3), textcoords="offset points", fontsize=7)
    axes.set(xlim=(least, 1), ylim=(least, 1), xlabel="Recall", ylabel="Precision")
    if len(contenders) <= _MAX_IN_LEGEND:
        _legend(axes, marks)


@_plot
def grid(
    axes: Axes,
    rows: Sequence[str],
    columns: Sequence[str],
    shares: Any,
    texts: Sequence[Sequence[str]],
    wide: bool = False,
) -> None:
    """Each cell is shaded by its share. A failure profile is wide, and a confusion matrix is not."""
    shades = LinearSegmentedColormap.from_list("shades", ["#f4f7fa", _COLOURS[0]])
    axes.pcolormesh(shares, cmap=shades, vmin=0, vmax=1, edgecolors="white", linewidth=1.5)
    for (row, column), share in np.ndenumerate(shares):
        colour = "white" if share > 0.6 else "#222222" if share else _GREY
        axes.text(column + 0.5, row + 0.5, texts[row][column], ha="center", va="center", color=colour)
    axes.set_yticks(np.arange(len(rows)) + 0.5, [_short(row) for row in rows])
    axes.set_xticks(np.arange(len(columns)) + 0.5, [_short(column, 16) for column in columns])
    axes.tick_params(length=0)
    axes.invert_yaxis()
    axes.spines[:].set_visible(False)
    if wide:
        _resize(axes, 2 * _WIDTH + 0.4, 0.6 + 0.32 * len(rows))
    else:
        axes.tick_params(axis="x", labelrotation=30, labelrotation_mode="xtick")
        axes.set(xlabel="Verdict", ylabel="Label")


@_plot
def reliability(axes: Axes, judges: Sequence[tuple[str, Reliability | None]]) -> None:
    marks = []
    for (name, found), look in zip(judges, _looks(), strict=False):
        if found:
            stated, right, n, low, high = np.array(
                [(b.probability, b.accuracy, b.n, *b.interval) for b in found.bins]
            ).T
            axes.vlines(stated, low, high, look["color"], alpha=0.25)
            axes.scatter(stated, right, 8 + 90 * np.sqrt(n / found.n), clip_on=False, zorder=3, alpha=0.8, **look)
            marks += axes.plot([], [], linestyle="", label=f"{_short(name)}, ECE {found.ece:.3f}", **look)
    axes.plot([0, 1], [0, 1], color=_GREY, linestyle="--", linewidth=0.8, zorder=0)
    axes.set(xlim=(0, 1), ylim=(0, 1), xlabel="Stated probability", ylabel="Share right")
    _legend(axes, marks)


@_plot
def cost_curve(axes: Axes, cascade: Cascade) -> None:
    looks, marks = _looks(), []
    for rate, name in ("local_error", "settled locally"), ("error", "whole cascade"):
        points = sorted({(p.llm_share, getattr(p, rate)) for p in cascade.curve if getattr(p, rate) is not None})
        if points:
            marks += axes.plot(*zip(*points, strict=True), label=name, markersize=3.5, clip_on=False, **next(looks))
    chosen = cascade.chosen
    price = "" if chosen.cost_per_1000 is None else f": ${chosen.cost_per_1000:.2f} per 1,000 questions"
    label = f"bound of {chosen.max_error:.1%}{price}"
    marks.append(axes.axvline(chosen.llm_share, color=_GREY, linestyle="--", linewidth=0.9, label=label, clip_on=False))
    axes.set(xlim=(0, 1), ylim=(0, None), xlabel="Questions sent to the LLM", ylabel="Error")
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.grid(axis="y")
    _legend(axes, marks)


def _save(figure: Figure, suffix: str, date_field: str) -> bytes:
    content = io.BytesIO()
    figure.savefig(content, format=suffix, metadata={date_field: None})
    return content.getvalue()


def _looks() -> Iterator[dict[str, Any]]:
    return ({"color": colour, "marker": marker} for colour, marker in zip(cycle(_COLOURS), cycle(_MARKERS)))


def _legend(axes: Axes, marks: list[Line2D]) -> None:
    """Above the axes, where it hides no point."""
    labels = [str(mark.get_label()) for mark in marks]
    per_row = max(1, 68 // (7 + max(map(len, labels), default=0)))
    axes.legend(marks, labels, loc="lower left", bbox_to_anchor=(0, 1.05), ncols=per_row, borderaxespad=0, borderpad=0)


def _whiskers(estimate: Estimate) -> list[list[float]] | None:
    if estimate.low is None or estimate.high is None:
        return None
    return [[max(0, estimate.value - estimate.low)], [max(0, estimate.high - estimate.value)]]


def _names(contenders: Sequence[Contender]) -> list[str]:
    numbered = len(contenders) > _MAX_IN_LEGEND
    return [f"{place}. " * numbered + _short(each.name) for place, each in enumerate(contenders, 1)]


def _short(name: str, width: int = 34) -> str:
    """Names tend to differ at their ends, so the middle goes."""
    name = printable(" ".join(name.split()))
    return "\n".join(textwrap.wrap(name if len(name) <= 48 else f"{name[:18]}…{name[-28:]}", width))


def _resize(axes: Axes, width: float, height: float) -> None:
    assert isinstance(axes.figure, Figure)
    axes.figure.set_size_inches(width, height)
