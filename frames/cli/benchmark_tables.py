"""The tables that `frames benchmark` prints."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table

from . import terminal

Report = dict[str, Any]
MEASURE_NAMES = {"slot": "slot", "act": "act", "active": "active-frame"}
TEXT_MEASURE_NAMES = {
    "accuracy": "all turns",
    "stay": "stay",
    "switch": "switch",
    "new": "new",
    "mean_of_three": "mean of the three",
}


def show_reports(console: Console, reports: Sequence[Report]) -> None:
    for report in reports:
        for wrong in report.get("errors", ()):
            heading = f"{report['policy']}, dialogue {wrong['dialogue']}, turn {wrong['turn']}: {wrong['text']}"
            lines = f"{heading}\n  expected:  {wrong['expected']}\n  predicted: {wrong['predicted']}\n"
            console.print(terminal.plain(lines), soft_wrap=True)
    from_text, policies = reports[0]["from_text"], [report["policy"] for report in reports]
    console.print(_introduction(reports))
    names, cells = (TEXT_MEASURE_NAMES, _text_scores) if from_text else (MEASURE_NAMES, _scores)
    headings = ("policy", *names.values())
    _table(console, "On the gold earlier frames (standard)", headings, ([r["policy"], *cells(r)] for r in reports))
    if "own_frames" in reports[0]:
        own = ([report["policy"], *cells(report["own_frames"])] for report in reports)
        _table(console, "On the tracker's own frames", headings, own)
    if not from_text:
        _table(console, "By act (slot / act)", ("act", "count", *policies), _by_act(reports))
    title = "Asking below a probability (turns questioned / active-frame errors caught)"
    _table(console, title, ("threshold", *policies), _questions(reports))
    rows = ([r["policy"], f"{r['median_ms']:.2f}", _percent(r["calibration_error"])] for r in reports)
    _table(console, "Speed and calibration", ("policy", "ms per turn, median", "calibration error"), rows)


def _introduction(reports: Sequence[Report]) -> str:
    first = reports[0]
    folds = f"Folds {', '.join(map(str, first['folds']))}"
    if first["from_text"]:
        return (
            f"{folds}: {first['pooled']['turns']:,} user turns, from their text alone.\n"
            "A policy that does not read text runs behind an NLU fitted on the other folds.\n"
            "Turns with the right active frame, in percent, pooled over the folds."
        )
    return (
        f"{folds}: {first['pooled']['active_total']:,} user turns with gold acts, "
        f"{'with' if first['conventions'] else 'without'} the adapter's conventions.\n"
        "Accuracy in percent: mean over folds ± deviation (pooled)."
    )


def _table(console: Console, title: str, headings: Iterable[str], rows: Iterable[Iterable[object]]) -> None:
    grid = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, header_style="dim")
    for at, heading in enumerate(headings):
        grid.add_column(terminal.plain(heading), justify="right" if at else "left", overflow="fold")
    for row in rows:
        grid.add_row(*(terminal.plain(str(cell)) for cell in row))
    console.print(terminal.plain(f"\n{title}", "bold"), grid, sep="\n")


def _text_scores(scores: Report) -> list[str]:
    return [_percent(scores["pooled"][measure]) for measure in TEXT_MEASURE_NAMES]


def _questions(reports: Sequence[Report]) -> Iterable[list[object]]:
    for row in zip(*(report["questions"][1:] for report in reports)):
        yield [row[0]["threshold"], *(f"{_percent(each['asked'])} / {_percent(each['errors_caught'])}" for each in row)]


def _scores(scores: Report) -> list[str]:
    mean, pooled = scores["fold_mean"], scores["pooled"]
    return [
        f"{_percent(mean[f'{m}_accuracy'])} ± {_percent(mean[f'{m}_std'])} ({_percent(pooled[f'{m}_accuracy'])})"
        for m in MEASURE_NAMES
    ]


def _by_act(reports: Sequence[Report]) -> Iterable[list[object]]:
    for act, counts in reports[0]["acts"].items():
        scores = (report["acts"][act] for report in reports)
        cells = (f"{_percent(each['slot_accuracy'])} / {_percent(each['act_accuracy']):>5}" for each in scores)
        yield [act, f"{counts['act_total']:,}", *cells]


def _percent(share: float | None) -> str:
    return "-" if share is None else f"{100 * share:.1f}"
