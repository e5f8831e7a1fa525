"""How well a description fits each candidate, in log-odds, and the probabilities that follow."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..model.store import FrameStore
from .ranges import within
from .reference import Clue, Reference

_ODDS = 6.2  # the log-odds that one rare word gives, if the message has no other
_DILUTION = 0.3  # how much each word that no candidate has weakens the rest
_FOR_NONE, _AGAINST_NONE = 0.85, 2.0  # what a word that no candidate has, or that all have, says of "none of these"
_FIGURE = 0.8  # a number or a time that a frame holds, against 1 for a rare word
_NO_FRAME = -1  # stands for the holder of a figure that every candidate is known to lack
_SURE = math.log(4)  # a lead that makes a probability of 0.8
_OUT_OF_SIGHT = 0.08  # a candidate this much less likely than the best is left out


class Weighed(NamedTuple):
    scores: dict[int, float]
    unmatched: int
    """How many of the words no candidate has."""
    none: float
    """The score of "none of these". A candidate for which no word speaks has 0."""
    words: dict[int, list[str]]
    """The words that speak for or against each candidate, as the explanation quotes them."""


def clues_of(reference: Reference, frames: FrameStore, candidates: Sequence[int]) -> list[Clue]:
    """The describing words, and the lone figures, which count for the candidates that hold them."""
    clues = list(reference.clues)
    for figure in reference.ranges:
        if not figure.is_firm and (inside := within(frames, candidates, figure, reference.locale)) is not None:
            holders = [frames[idx].id for idx in inside] or [_NO_FRAME]
            clues = [clue for clue in clues if clue.text != figure.text or not inside]
            clues.append(Clue(figure.text, dict.fromkeys(holders, figure.sign * _FIGURE), True))
    return clues


def weighed(clues: Sequence[Clue], frames: FrameStore, candidates: Sequence[int]) -> Weighed:
    position = {frames.frames[idx].id: idx for idx in candidates}
    found = [(clue, _by_position(clue, position)) for clue in clues]
    missing = [clue.rarity for clue, weights in found if not weights]
    scores, none, words = dict.fromkeys(candidates, 0.0), _FOR_NONE * sum(missing), dict[int, list[str]]()
    for clue, weights in found:
        scale = _ODDS * clue.rarity / (1 + _DILUTION * sum(missing))
        low, high = min(weights.values(), default=0), max(weights.values(), default=0)
        if len(weights) < len(candidates) or low * high < 0:
            for idx, weight in weights.items():
                scores[idx] += weight * scale
                words.setdefault(idx, []).append(f'{"not " * (weight < 0)}"{clue.text}"')
        else:  # Every candidate has this word, so count only how much more often one has it than the others.
            none -= _AGAINST_NONE * clue.rarity
            for idx, weight in weights.items():
                scores[idx] += (weight - low) * scale / 2
    return Weighed(scores, len(missing), none, words)


def _by_position(clue: Clue, position: Mapping[int, int]) -> dict[int, float]:
    return {position[id]: weight for id, weight in clue.weights.items() if id in position}


def favours_some(scores: Mapping[int, float]) -> bool:
    return len(set(scores.values())) > 1


def leaders(scores: Mapping[int, float]) -> list[int]:
    """The candidates that the words leave in the running."""
    best = max(scores.values(), default=0)
    return [idx for idx, score in scores.items() if best - score < _SURE]


def chances(scores: Mapping[int, float], none: float = -math.inf) -> dict[int, float]:
    """The scores as probabilities, beside the score of "none of these".

    The candidates for which nothing speaks count as one, so that a word tells as much among a hundred as among two.
    """
    best, blank = max(*scores.values(), none), max(1, sum(score == 0 for score in scores.values()))
    is_told = max(scores.values()) > 0
    odds = {idx: math.exp(s - best) / (blank if s == 0 and is_told else 1) for idx, s in scores.items()}
    total, top = sum(odds.values()) + math.exp(none - best), max(odds.values())
    return {idx: each / total for idx, each in odds.items() if each > top * _OUT_OF_SIGHT}
