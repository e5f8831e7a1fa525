"""Choosing the question that best tells candidate frames apart."""

from __future__ import annotations

import math
import re
from collections.abc import Container, Hashable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from ..model.labels import LONGEST_NAME, Kind, is_blank, kind_of, label_of, name_of, naming_slot, slots_in
from ..model.question import Question
from ..model.settings import Settings
from ..model.store import FrameStore
from ..model.values import key, show
from .keys import exact

MAX_QUESTIONS = 2

_MOST_NAMED = 4

Belief = Mapping[int, float]


class _Draft(NamedTuple):
    """A possible question. `answers` holds the positions behind each option, and then behind "something else"."""

    slot: str
    options: list[Any]
    answers: list[list[int]]


def best_question(
    frames: FrameStore, belief: Belief, keys: Container[str] = (), label: str | None = None, most: int = 4
) -> Question | None:
    """Which one is meant, or `None` if nothing tells the frames apart. Where their labels do, those are the options."""
    best = (label and _by_label(frames, belief, label, most)) or _by_best_slot(frames, belief, keys, most)
    if not best:
        return None
    return Question(
        best.slot, best.options, tuple([tuple([frames.frames[idx].id for idx in each]) for each in best.answers])
    )


def confirmation(settings: Settings, frames: FrameStore, positions: Sequence[int]) -> Question:
    """A question with one option, for all these frames, that yes and no answer."""
    meant = [frames[idx] for idx in positions]
    names = list(dict.fromkeys(filter(None, (name_of(settings, frame) for frame in meant))))
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED - 1 :] = [f"+{len(names) - _MOST_NAMED + 1}"]
    return Question(naming_slot(settings, meant[0]) or "", [", ".join(names)], (tuple(frame.id for frame in meant),))


def confirming_verb(settings: Settings, intent: str | None) -> str | None:
    """What a yes would do, if the waiting intent edits: "add", "change" or "remove"."""
    return {"copy": "add", "update": "change", "remove": "remove"}.get(settings.intent(intent).on_frame_ref_identified)


def confirmation_text(verb: str | None, question: Question) -> str:
    name = show(question.options[0]) or "one that is empty"
    article = "" if name.casefold().startswith("the ") else "the "
    return f"{(verb or 'do you mean').capitalize()} {article}{name}?"


def _by_label(frames: FrameStore, belief: Belief, label: str, most: int) -> _Draft | None:
    labels = {idx: label_of(label, frames[idx]) for idx in belief}
    if None in labels.values() or len(set(labels.values())) < 2:
        return None
    answers, offered = _answers(belief, labels, most)
    slot = max(slots_in(label), key=lambda name: len({exact(frames[idx].peek(name)) for idx in belief}))
    return _Draft(slot, [labels[answer[0]] for answer in answers[:offered]], answers)


def _by_best_slot(frames: FrameStore, belief: Belief, keys: Container[str], most: int) -> _Draft | None:
    said = " ".join([turn.text for turn in frames.history if turn.speaker == "bot"]).casefold().replace(",", "")
    costs: list[tuple[tuple[float, ...], int, _Draft]] = []
    for draft in _by_slots(frames, belief, keys, most):
        costs.append((cost := _cost(draft, frames, belief, keys, said), len(costs), draft))
        if cost == (False, False, not said, 0, len(belief), Kind.NAME) and min(belief.values()) > 1e-6:
            break  # no later slot can do better
    return min(costs)[-1] if costs else None


def _by_slots(frames: FrameStore, belief: Belief, keys: Container[str], most: int) -> Iterator[_Draft]:
    candidates = [frames.frames[idx] for idx in belief]
    for name, slot in frames.slots.items():
        held = [frame.peek(name) for frame in candidates]
        if held.count(held[0]) == len(held):
            continue
        compared = exact if name in keys else key
        values = {idx: None if is_blank(value) else compared(value) for idx, value in zip(belief, held)}
        answers, offered = _answers(belief, values, most)
        if len(answers) > 1 and not (slot.carry_over and _only_inherited(frames, answers, offered, name)):
            yield _Draft(name, [frames.frames[answer[0]][name] for answer in answers[:offered]], answers)


def _cost(draft: _Draft, frames: FrameStore, belief: Belief, keys: Container[str], said: str) -> tuple[float, ...]:
    """The best question leaves the least expected entropy, among those about what the user is likeliest to know.

    Values that the bot has just said come first. Last come durations, and then `keys`, values that do not
    identify, and texts too long for a button.
    """
    titles, kind = [show(option) for option in draft.options], max(map(kind_of, draft.options))
    was_said = bool(said) and all(_stands_in(said, title) for title in titles)
    is_code = draft.slot in keys and not was_said
    is_unfit = is_code or not frames.slots[draft.slot].identifies or max(map(len, titles)) > LONGEST_NAME
    entropy = round(_entropy(draft.answers, belief), 9)
    return is_unfit, kind is Kind.DURATION, not was_said, entropy, len(draft.answers), kind


def _stands_in(said: str, title: str) -> bool:
    """The 1 in "2h 11m" is no platform."""
    text = title.casefold().replace(",", "")
    return text in said and bool(re.search(rf"(?<!\d){re.escape(text)}(?!\d)", said))


def _only_inherited(frames: FrameStore, answers: list[list[int]], offered: int, slot: str) -> bool:
    """A budget that one offer took from its search, and the others lack, is nothing that the user saw in them."""
    if offered > 1 or not all(frames[idx].is_offer for answer in answers for idx in answer):
        return False
    parents = [frames.by_id(frames[idx].offered_in or 0) for idx in answers[0]]
    return all(parent is None or parent.is_set(slot) for parent in parents)


def _answers(belief: Belief, values: Mapping[int, Hashable], most: int = 4) -> tuple[list[list[int]], int]:
    """The candidates behind each offered value, then any others as one answer; and how many are offered.

    A value of `None` would make an empty button.
    """
    by_value: dict[Hashable, list[int]] = {}
    for idx in sorted(belief):
        by_value.setdefault(values[idx], []).append(idx)
    rest = by_value.pop(None, [])
    answers = list(by_value.values())
    if len(answers) + bool(rest) > most:
        answers.sort(key=lambda answer: -round(sum(map(belief.__getitem__, answer)), 9))
        rest += [idx for answer in answers[most - 1 :] for idx in answer]
        answers = sorted(answers[: most - 1])
    return [*answers, sorted(rest)] if rest else answers, len(answers)


def _entropy(answers: list[list[int]], belief: Belief) -> float:
    """The sum over answers of P(answer) × H(candidates | answer), in bits."""
    bits = 0.0
    for answer in answers:
        if len(answer) > 1:
            chances = [belief[idx] for idx in answer]
            mass = sum(chances)
            bits -= sum(chance * math.log2(chance / mass) for chance in chances)
    return bits / sum(belief.values())
