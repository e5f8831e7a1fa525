"""What `frames benchmark` prints about a file of picks."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from rich.console import Console

from .. import terminal
from .running import Report
from .tables import DIFFERENCES, interval, percent, show_mistake, table

BASELINE = "shared words"
MEASURE_NAMES = {
    "right": "right",
    "wrong": "silently wrong",
    "asks": "asks",
    "misses": "no match",
    "best_is_right": "right if it must choose",
    "calibration_error": "calibration error",
}
COMPARED = ("right", "wrong", "best_is_right")
_FEWEST_FOR_A_VERDICT = 30
# By whether it chooses better (1) or worse (-1), and is silently wrong more often (1) or less (-1).
_VERDICTS = {
    (1, -1): "beats {}: it chooses better, and is silently wrong less often",
    (1, 0): "beats {}: it chooses better, and is not clearly wrong more often",
    (1, 1): "chooses better than {}, but is silently wrong more often",
    (0, -1): "chooses no better than {}, but is silently wrong less often",
    (0, 0): "does not clearly choose better or worse than {}",
    (0, 1): "does not beat {}: it does not clearly choose better, and is silently wrong more often",
    (-1, -1): "chooses worse than {}, but is silently wrong less often",
    (-1, 0): "does not beat {}: it chooses worse",
    (-1, 1): "does not beat {}: it chooses worse, and is silently wrong more often",
}


def show_reports(console: Console, reports: Sequence[Report]) -> None:
    for report in reports:
        for wrong in report.get("errors", ()):
            heading = f"{report['policy']}, line {wrong['line']}: {wrong['text']}"
            show_mistake(console, heading, wrong["expected"], wrong["predicted"])
    for name in reports[0]["sets"] if len(reports[0]["sets"]) > 1 else ():
        _show_scores(console, name, {report["policy"]: report["sets"][name] for report in reports})
    _show_scores(console, "In all", {report["policy"]: report["pooled"] for report in reports})
    rows = ([r["policy"], *(interval(r["against"][measure]) for measure in COMPARED)] for r in reports[1:])
    table(console, DIFFERENCES, ("policy", *(MEASURE_NAMES[measure] for measure in COMPARED)), rows)
    console.print(terminal.plain(f"\n{_verdict(reports[-1])}"), soft_wrap=True)


def _show_scores(console: Console, title: str, by_policy: Mapping[str, Report]) -> None:
    count = next(iter(by_policy.values()))["picks"]
    rows = (
        [policy, *(percent(scores[measure]) for measure in MEASURE_NAMES), f"{scores['median_ms']:.1f}"]
        for policy, scores in by_policy.items()
    )
    headings = ("policy", *MEASURE_NAMES.values(), "ms, median")
    table(console, f"{title}: percent of {terminal.counted(count, 'pick')}", headings, rows)


def _verdict(report: Report) -> str:
    """The share that is right would flatter a policy that guesses where the other asks, so it is not used."""
    if report["pooled"]["picks"] < _FEWEST_FOR_A_VERDICT:
        return f"It takes at least {_FEWEST_FOR_A_VERDICT} picks to tell which policy is better."
    against = report["against"]
    verdict = _VERDICTS[_direction(against["best_is_right"]), _direction(against["wrong"])]
    return f"On these picks, '{report['policy']}' {verdict.format(repr(against['policy']))}."


def _direction(change: Mapping[str, float] | None) -> int:
    return 0 if change is None or change["low"] <= 0 <= change["high"] else 1 if change["low"] > 0 else -1
