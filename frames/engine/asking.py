"""Choosing the question that best tells candidate frames apart."""

from __future__ import annotations

import math
from collections.abc import Container, Hashable, Mapping
from typing import Any

from ..model.question import Question
from ..model.store import FrameStore
from ..model.values import key, show

MAX_QUESTIONS = 2
MAX_OPTIONS = 3
_LONGEST_OPTION = 80

Belief = Mapping[int, float]


def best_question(frames: FrameStore, belief: Belief, keys: Container[str] = ()) -> Question | None:
    """The question that leaves the least expected entropy, or `None` if no slot tells the frames apart.

    A slot whose values the bot has just said comes before the others. Last come `keys`, values that do not
    identify, and texts too long for a button.
    """
    said = " ".join([turn.text for turn in frames.history if turn.speaker == "bot"]).casefold().replace(",", "")
    best: tuple[tuple[bool, bool, float, int], str, list[Any], list[list[int]]] | None = None
    for name, slot in frames.slots.items():
        answers, offered = _answers(frames, belief, name)
        if len(answers) < 2 or (slot.carry_over and _only_inherited(frames, answers, offered, name)):
            continue
        options = [frames[answer[0]][name] for answer in answers[:offered]]
        titles = [show(option) for option in options]
        was_said = bool(said) and all(title.casefold().replace(",", "") in said for title in titles)
        is_unfit = (name in keys and not was_said) or not slot.identifies or max(map(len, titles)) > _LONGEST_OPTION
        score = is_unfit, not was_said, round(_entropy(answers, belief), 9), len(answers)
        if best is None or score < best[0]:
            best = score, name, options, answers
        if len(answers) == len(belief) and not is_unfit and (was_said or not said) and min(belief.values()) > 1e-6:
            break  # no later slot can do better
    if best is None:
        return None
    _, name, options, answers = best
    return Question(name, options, tuple(tuple(frames[idx].id for idx in answer) for answer in answers))


def _only_inherited(frames: FrameStore, answers: list[list[int]], offered: int, slot: str) -> bool:
    """A budget that one offer took from its search, and the others lack, is nothing that the user saw in them."""
    if offered > 1 or not all(frames[idx].is_offer for answer in answers for idx in answer):
        return False
    parents = [frames.by_id(frames[idx].offered_in or 0) for idx in answers[0]]
    return all(parent is None or parent.is_set(slot) for parent in parents)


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
    """The sum over answers of P(answer) × H(candidates | answer), in bits."""
    bits = 0.0
    for answer in answers:
        mass = sum(map(belief.__getitem__, answer))
        bits -= sum(belief[idx] * math.log2(belief[idx] / mass) for idx in answer)
    return bits / sum(belief.values())
