"""From the scores that words give to candidates, in log-odds, to probabilities."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Mapping

_SURE = math.log(4)  # a lead that makes a probability of 0.8
_OUT_OF_SIGHT = 2.5


def favours_some(scores: Mapping[int, float]) -> bool:
    return len(set(scores.values())) > 1


def leaders(scores: Mapping[int, float]) -> list[int]:
    """The candidates that the words leave in the running."""
    best = max(scores.values(), default=0)
    return [idx for idx, score in scores.items() if best - score < _SURE]


def chances(scores: Mapping[int, float]) -> dict[int, float]:
    """Equal stragglers count as one, so that a word tells as much among a hundred frames as among two."""
    best, peers = max(scores.values()), Counter(scores.values())
    near = {idx: score for idx, score in scores.items() if best - score < _OUT_OF_SIGHT}
    odds = {idx: math.exp(score - best) / (peers[score] if score < best else 1) for idx, score in near.items()}
    total = sum(odds.values())
    return {idx: each / total for idx, each in odds.items()}
