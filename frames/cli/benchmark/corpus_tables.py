"""What `frames benchmark` prints about the Frames corpus."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from rich.console import Console

from .running import Report
from .tables import DIFFERENCES, interval, percent, show_mistake, table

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
            show_mistake(console, heading, wrong["expected"], wrong["predicted"])
    from_text, policies = reports[0]["from_text"], [report["policy"] for report in reports]
    console.print(_introduction(reports))
    names, cells = (TEXT_MEASURE_NAMES, _text_scores) if from_text else (MEASURE_NAMES, _scores)
    headings = ("policy", *names.values())
    table(console, "On the gold earlier frames (standard)", headings, ([r["policy"], *cells(r)] for r in reports))
    if "own_frames" in reports[0]:
        own = ([report["policy"], *cells(report["own_frames"])] for report in reports)
        table(console, "On the tracker's own frames", headings, own)
    if len(reports) > 1:
        measures = [name for name in MEASURE_NAMES if name in reports[1]["against"]]
        headings = ("policy", "frames", *map(MEASURE_NAMES.__getitem__, measures))
        table(console, DIFFERENCES, headings, _differences(reports[1:], measures))
    if not from_text:
        table(console, "By act (slot / act)", ("act", "count", *policies), _by_act(reports))
    title = "Asking below a probability (turns questioned / active-frame errors caught)"
    table(console, title, ("threshold", *policies), _questions(reports))
    rows = ([r["policy"], f"{r['median_ms']:.2f}", percent(r["calibration_error"])] for r in reports)
    table(console, "Speed and calibration", ("policy", "ms per turn, median", "calibration error"), rows)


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


def _differences(reports: Sequence[Report], measures: Sequence[str]) -> Iterable[list[str]]:
    for report in reports:
        for frames, scores in (("gold", report), ("own", report.get("own_frames"))):
            if scores:
                yield [report["policy"], frames, *(interval(scores["against"][name]) for name in measures)]


def _text_scores(scores: Report) -> list[str]:
    return [percent(scores["pooled"][measure]) for measure in TEXT_MEASURE_NAMES]


def _questions(reports: Sequence[Report]) -> Iterable[list[object]]:
    for row in zip(*(report["questions"][1:] for report in reports)):
        yield [row[0]["threshold"], *(f"{percent(each['asked'])} / {percent(each['errors_caught'])}" for each in row)]


def _scores(scores: Report) -> list[str]:
    mean, pooled = scores["fold_mean"], scores["pooled"]
    return [
        f"{percent(mean[f'{m}_accuracy'])} ± {percent(mean[f'{m}_std'])} ({percent(pooled[f'{m}_accuracy'])})"
        for m in MEASURE_NAMES
    ]


def _by_act(reports: Sequence[Report]) -> Iterable[list[object]]:
    for act, counts in reports[0]["acts"].items():
        scores = (report["acts"][act] for report in reports)
        cells = (f"{percent(each['slot_accuracy'])} / {percent(each['act_accuracy']):>5}" for each in scores)
        yield [act, f"{counts['act_total']:,}", *cells]
