"""The picks that are left to the rules, because training data seldom holds enough of them to do as well."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

from attrs import evolve

from frames import Example, Prediction, Request

from .answers import RULES, may_fail

SEVERAL, POINTER, WORDS, UNCLEAR_WORDS = "several", "pointer", "words", "unclear words"
_ENOUGH, _RELIABLE, _SURE = 20, 0.9, 0.8


def clear_pick(request: Request, ruled: Prediction) -> str | None:
    """What the rules went by, if it is more than the values: "both", "the second one", "the Hilton", "the posh one"."""
    item, answer = request.values, ruled.probabilities
    if ruled.several:
        return SEVERAL
    may_point = item.pointers and (len(answer) == 1 or item.mentioned or may_fail(request))
    if may_point and (not item or _without(request, pointers=()) != answer):
        return POINTER
    if (
        request.text
        and not request.is_wish
        and _without(request, wording=item.wording._replace(terms=()), ranges=()) != answer
    ):
        return WORDS if max(answer.values(), default=0) >= _SURE else UNCLEAR_WORDS
    return None


def unreliable(picks: Iterable[tuple[str | None, Prediction, Example]]) -> frozenset[str]:
    """The kinds of clear pick that were frequent in these examples, and in which the rules were often wrong."""
    marks: dict[str | None, list[bool]] = defaultdict(list)
    for kind, ruled, example in picks:
        chosen = set(ruled.probabilities) if ruled.several or ruled.best is None else {ruled.best}
        marks[kind].append(example.asked or chosen == set(example.answer))
    return frozenset(k for k, each in marks.items() if k and len(each) >= _ENOUGH and sum(each) < _RELIABLE * len(each))


def _without(request: Request, **blanks: Any) -> Mapping[int, float]:
    """What the rules would say if the message lacked these parts."""
    return RULES.predict(evolve(request, values=request.values.but(**blanks))).probabilities
