"""Working out what phrases mean: each keeps the meanings that find the right frame in all its examples."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable, Sequence

from frames import Example, InputError, Pointer

from ..rules import RuleBasedFramePolicy
from .meanings import Meaning, candidates, finds, name_of, possible_pointers, possible_values
from .patterns import Key, has_words, is_worded, key_of, parts_among, pattern_of
from .phrase_file import Phrase

_ODDS_AGAINST_CHANCE = 3
_SURE = 0.8


def learn(examples: Iterable[Example]) -> tuple[dict[Key, Phrase], Counter[str]]:
    """The phrases that the rules misread at least once, and how many examples taught nothing, by reason."""
    read = [(pattern_of(example.request), example) for example in examples]
    reasons = [
        _no_lesson(example) or ("" if _is_misread(example) else "read right by the rules") for _, example in read
    ]
    patterns: dict[Key, str] = {}
    for (pattern, _), reason in zip(read, reasons):
        if not reason:
            patterns.setdefault(key_of(pattern), pattern)
    evidence: dict[Key, list[Example]] = {key: [] for key in patterns}
    lengths, unused = sorted(set(map(len, patterns))), Counter[str]()
    for (pattern, example), reason in zip(read, reasons):
        words = key_of(pattern) if is_worded(example.request) else ()
        keys = [words] * (words in patterns) + parts_among(patterns, lengths, words, example.request)
        for key in keys:
            evidence[key].append(example)
        if not keys:
            unused[reason] += 1
    return {key: _agreed(patterns[key], found) for key, found in evidence.items()}, unused


def accepted(example: Example, earlier: Sequence[Meaning], chosen: Meaning | None, rule: str) -> tuple[Meaning, ...]:
    """What a phrase means after one more example, which a developer has checked.

    That is the meaning they chose, or else all that fit this example and the `earlier` ones. The `rule` of the
    policy that answered may narrow these, by naming a meaning or a slot in brackets.
    """
    if reason := _no_lesson(example):
        raise InputError(f"That message teaches no phrase: it is {reason}.")
    possible = earlier or (*possible_pointers(example), *possible_values(example))
    fitting = [meaning for meaning in ([chosen] if chosen else possible) if finds(meaning, example)]
    if not fitting:
        tried = f"The meaning {' or '.join(map(name_of, [chosen] if chosen else earlier))} does not find"
        problem = tried if chosen or earlier else "No pointer or value singles out"
        raise InputError(f"{problem} the frame that was meant. Name a meaning that does, or edit the phrase file.")
    named = [each for each in fitting if f"({name_of(each) if isinstance(each, Pointer) else each.slot})" in rule]
    return tuple(named or fitting)


def _no_lesson(example: Example) -> str:
    """Why the example's words say nothing about a phrase. Empty if they do."""
    request = example.request
    if request.is_wish:
        return "a wish, and phrases only refer"
    if not is_worded(request):
        return "settled by a `mention` entity"
    if not has_words(pattern_of(request)):
        return "a payload, or without words beside its entities"
    if example.asked:
        return "settled by the reply to a question"
    if not example.answer or max(example.answer) >= len(request.frames):
        return "about no existing frame"
    if request.values and len(candidates(request)) < 2:
        return "settled by its entities, not by its other words"
    return ""


def _is_misread(example: Example) -> bool:
    reading = RuleBasedFramePolicy().predict(example.request)
    sure = {idx for idx, chance in reading.probabilities.items() if chance >= _SURE}
    return sure != set(example.answer)


def _agreed(pattern: str, examples: Sequence[Example]) -> Phrase:
    def fitting(meanings: Iterable[Meaning]) -> tuple[Meaning, ...]:
        return tuple(meaning for meaning in meanings if all(finds(meaning, example) for example in examples))

    telling = [example for example in examples if not _no_lesson(example)]
    agreed = fitting(possible_pointers(*examples)) or fitting(possible_values(telling[0]))
    # Any one answer has some position and some values, so those count only if further answers share them.
    by_chance = all(not isinstance(meaning, Pointer) or meaning.kind == "ordinal" for meaning in agreed)
    if by_chance and math.prod(len(candidates(example.request)) for example in telling[1:]) < _ODDS_AGAINST_CHANCE:
        agreed = ()
    return Phrase(pattern, agreed, len(telling))
