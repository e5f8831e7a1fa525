"""How far to trust a policy's probabilities, and a difference between two policies."""

from __future__ import annotations

from collections.abc import Sequence

_BINS = 10
_RESAMPLES = 2000

Tally = tuple[int, int]
"""In one dialogue, or one pick: the answers that count for a measure, and all its answers."""


def calibration_error(answers: Sequence[tuple[float, bool]]) -> float | None:
    """The mean gap between confidence and accuracy, over ten bins. An answer is its confidence, and if it was right."""
    gaps = [0.0] * _BINS
    for confidence, is_right in answers:
        gaps[min(int(confidence * _BINS), _BINS - 1)] += confidence - is_right
    return sum(map(abs, gaps)) / len(answers) if answers else None


def paired_difference(before: Sequence[Tally], after: Sequence[Tally], seed: int) -> dict[str, float] | None:
    """The change in a share, with its 95% interval by the paired bootstrap.

    Whole tallies are drawn, since the turns of one dialogue are not independent.
    """
    import numpy as np

    rows = np.array([(new - old, total) for (old, total), (new, _) in zip(before, after, strict=True) if total])
    if not len(rows):
        return None
    dice = np.random.default_rng(seed)
    sums = np.array([dice.choice(rows, len(rows)).sum(axis=0) for _ in range(_RESAMPLES)])
    low, high = np.percentile(sums[:, 0] / sums[:, 1], [2.5, 97.5])
    return {"difference": float(rows[:, 0].sum() / rows[:, 1].sum()), "low": float(low), "high": float(high)}
