"""Where the points and ticks of the questions-against-errors chart go."""

from __future__ import annotations

from collections.abc import Sequence

from attrs import frozen

from ..database import Point, Run

_STEPS = (0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2)
_MAX_TICKS = 5


@frozen
class Axis:
    """Shares from 0 to the last tick, laid between two coordinates."""

    ticks: Sequence[float]
    start: int
    end: int

    def at(self, share: float) -> float:
        return round(self.start + (self.end - self.start) * share / self.ticks[-1], 1)


@frozen
class Plot:
    x: Axis
    y: Axis
    lines: Sequence[tuple[Run, Sequence[Point]]]


def plot(runs: Sequence[Run]) -> Plot | None:
    """Of the thresholds that give the same point, the lowest stands for all."""
    lines = [(run, sorted({p[1:]: p for p in sorted(run.curve, reverse=True)}.values())) for run in runs if run.curve]
    points = [point for _, line in lines for point in line]
    if not points:
        return None
    x, y = _ticks(max(point.questions for point in points)), _ticks(max(point.errors for point in points))
    return Plot(Axis(x, 56, 500), Axis(y, 206, 12), lines)


def _ticks(highest: float) -> list[float]:
    step = next((step for step in _STEPS if highest <= step * _MAX_TICKS), _STEPS[-1])
    count = next((count for count in range(1, _MAX_TICKS) if highest <= step * count), _MAX_TICKS)
    return [step * tick for tick in range(count + 1)]
