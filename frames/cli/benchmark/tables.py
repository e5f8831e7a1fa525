"""The parts of the tables that `frames benchmark` prints."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from rich import box
from rich.console import Console
from rich.table import Table

from .. import terminal

DIFFERENCES = "Against the policy before it, in points (95% interval, paired bootstrap)"


def table(console: Console, title: str, headings: Iterable[str], rows: Iterable[Iterable[object]]) -> None:
    grid = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, header_style="dim")
    for at, heading in enumerate(headings):
        grid.add_column(terminal.plain(heading), justify="right" if at else "left", overflow="fold")
    for row in rows:
        grid.add_row(*(terminal.plain(str(cell)) for cell in row))
    console.print(terminal.plain(f"\n{title}", "bold"), grid, sep="\n")


def show_mistake(console: Console, heading: str, expected: object, predicted: object) -> None:
    console.print(terminal.plain(f"{heading}\n  expected:  {expected}\n  predicted: {predicted}\n"), soft_wrap=True)


def percent(share: float | None) -> str:
    return "-" if share is None else f"{100 * share:.1f}"


def interval(change: Mapping[str, float] | None) -> str:
    if change is None:
        return "-"
    return "{difference:+.1f} ({low:+.1f} to {high:+.1f})".format(**{name: 100 * x for name, x in change.items()})
