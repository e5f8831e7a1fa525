"""Recorded experiments as one HTML page, which holds no script and loads nothing."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import jinja2
from attrs import frozen

from ....model.values import show
from ...conversations.reading import UserTurn
from ...conversations.repair import expected_homes, value_keys
from ..database import Run, Transcript, read_transcripts
from . import charts

FIRST_LINE = "<!doctype html><!-- Written by `frames report`. -->"
WORST = 10
_TITLES = {"test": "Tests", "simulate": "Simulations", "benchmark": "Benchmarks"}
_COLOURS = 8


@frozen
class Section:
    """The runs of one command, which share their metrics."""

    title: str
    runs: Sequence[Run]
    worst: Mapping[int, Sequence[Transcript]]

    @property
    def metrics(self) -> list[str]:
        return list(dict.fromkeys(name for run in self.runs for name in run.metrics))

    @property
    def accuracies(self) -> list[str]:
        return list(filter(_is_accuracy, self.metrics))

    @property
    def mixes_data(self) -> bool:
        return len({run.data for run in self.runs}) > 1

    def label(self, run: Run) -> str:
        named = len({each.name for each in self.runs}) > 1
        return f"#{run.id} {run.policy}" + f" ({run.name})" * named

    def colour(self, run: Run) -> str:
        return f"c{self.runs.index(run) % _COLOURS}"

    def leads(self, run: Run, metric: str) -> bool:
        """Whether the run has the best accuracy among those on the same data, and they differ."""
        rivals = {r.metrics[metric] for r in self.runs if r.data == run.data and metric in r.metrics}
        return _is_accuracy(metric) and len(rivals) > 1 and run.metrics.get(metric) == max(rivals)


def render(db: Path, runs: Sequence[Run]) -> str:
    sections = []
    for kind in dict.fromkeys(run.kind for run in runs):
        own = [run for run in runs if run.kind == kind]
        sections.append(Section(_TITLES.get(kind, kind), own, {r.id: read_transcripts(db, r, WORST) for r in own}))
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__name__, "."),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(zip=zip)
    environment.filters["show"] = show
    environment.tests["users"] = lambda turn: isinstance(turn, UserTurn)
    environment.globals.update(shown=shown, plot=charts.plot, columns=_columns, differs=_differs, expected=_expected)
    return FIRST_LINE + "\n" + environment.get_template("page.html").render(database=db.name, sections=sections)


def shown(metric: str, value: float | None) -> str:
    if value is None:
        return "–"
    if _is_accuracy(metric):
        return f"{value:.1%}"
    return f"{value:,.0f}" if value == round(value) else f"{value:,.3f}"


def _is_accuracy(metric: str) -> bool:
    return metric.endswith("accuracy")


def _expected(seen: Mapping[str, Any], expect: Mapping[str, Any]) -> dict[str, Any]:
    """What was observed, with the frames and marks that the turn expected in its place."""
    state = {**seen, **{name: expect[name] for name in ("frames", "current", "refs") if name in expect}}
    if "frames" in expect and state.pop("homes", None) and "collections" in expect:
        state["homes"] = expected_homes(expect, seen["homes"])
    return state


def _columns(frames: Sequence[Mapping[str, Any]]) -> list[str]:
    return list(dict.fromkeys(name for frame in frames for name in frame))


def _differs(frames: Sequence[Mapping[str, Any]], others: Sequence[Mapping[str, Any]], idx: int, slot: str) -> bool:
    return idx >= len(others) or value_keys(frames[idx]).get(slot) != value_keys(others[idx]).get(slot)
