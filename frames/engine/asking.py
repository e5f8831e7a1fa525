"""Choosing the question that best tells candidate frames apart."""

from __future__ import annotations

import math
from collections.abc import Hashable, Mapping

from ..model.question import Question
from ..model.store import FrameStore
from ..model.values import key

MAX_QUESTIONS = 2
MAX_OPTIONS = 3

Belief = Mapping[int, float]


def best_question(frames: FrameStore, belief: Belief) -> Question | None:
    """The question that leaves the least expected entropy, or `None` if no slot tells the frames apart."""
    best: tuple[tuple[float, int], str, list[list[int]], int] | None = None
    for slot in frames.slots:
        answers, offered = _answers(frames, belief, slot)
        if len(answers) > 1:
            score = round(_entropy(answers, belief), 9), len(answers)
            if best is None or score < best[0]:
                best = score, slot, answers, offered
            if len(answers) == len(belief) and min(belief.values()) > 1e-6:  # no later slot can do better
                break
    if best is None:
        return None
    _, slot, answers, offered = best
    options = [frames[answer[0]][slot] for answer in answers[:offered]]
    return Question(slot, options, tuple(tuple(frames[idx].id for idx in answer) for answer in answers))


def expected_entropy(frames: FrameStore, belief: Belief, slot: str) -> float:
    """The sum over answers of P(answer) × H(candidates | answer), in bits."""
    return _entropy(_answers(frames, belief, slot)[0], belief)


def _answers(frames: FrameStore, belief: Belief, slot: str) -> tuple[list[list[int]], int]:
    """The candidates behind each offered value, then any others as one answer; and how many are offered."""
    by_value: dict[Hashable, list[int]] = {}
    for idx in sorted(belief):
        value = frames.frames[idx].peek(slot)
        by_value.setdefault(None if value is None or value == [] else key(value), []).append(idx)
    rest = by_value.pop(None, [])
    answers = list(by_value.values())
    if len(answers) > MAX_OPTIONS:
        answers.sort(key=lambda answer: -round(sum(map(belief.__getitem__, answer)), 9))
        rest += [idx for answer in answers[MAX_OPTIONS:] for idx in answer]
        answers = sorted(answers[:MAX_OPTIONS])
    return [*answers, sorted(rest)] if rest else answers, len(answers)


def _entropy(answers: list[list[int]], belief: Belief) -> float:
    bits = 0.0
    for answer in answers:
        mass = sum(map(belief.__getitem__, answer))
        bits -= sum(belief[idx] * math.log2(belief[idx] / mass) for idx in answer)
    return bits / sum(belief.values())
