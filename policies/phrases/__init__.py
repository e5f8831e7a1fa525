"""A policy that learns what phrases point at, and passes every other turn on.

Each example leaves the pointers that would have found its frame. A phrase means those that all its
examples leave, and the policy acts only where all of these find the same frames.
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from attrs import evolve

from frames import Example, FrameEvent, FramePolicy, Pointer, Prediction, Request
from frames.toolkit import load_policy

from ..rules.references import resolve_reference
from .patterns import Key, has_words, key_of, parts_among, pattern_of
from .phrase_file import Phrase, hand_written, name_of, read_phrases, write_phrases

_ALL = Pointer("all")
_ODDS_FOR_A_POSITION = 3


class PhrasesFramePolicy(FramePolicy):
    """`model` is a phrase file. `fallback` takes the other turns; its own `=FILE` is relative to the phrase file."""

    def __init__(self, model: str | Path | None = None, fallback: FramePolicy | str = "rules") -> None:
        self._keep(read_phrases(Path(model)) if model else {})
        if isinstance(fallback, str):
            folder = Path(model or "-").parent
            name, _, file = fallback.partition("=")
            fallback = load_policy(name, {"model": str(folder / file)} if file else {}, folder)
        self._fallback: FramePolicy = fallback

    def fit(self, examples: Iterable[Example]) -> PhrasesFramePolicy:
        """Learn the phrases that the built-in words misread at least once, in place of those learned before."""
        worded = [(pattern_of(example.request), example) for example in examples if _is_worded(example.request)]
        patterns: dict[Key, str] = {}
        for pattern, example in worded:
            if has_words(pattern) and _is_telling(example) and _is_misread(example):
                patterns.setdefault(key_of(pattern), pattern)
        evidence: dict[Key, list[Example]] = {key: [] for key in patterns}
        lengths = sorted(set(map(len, patterns)))
        for pattern, example in worded:
            words = key_of(pattern)
            for key in [words] * (words in patterns) + parts_among(patterns, lengths, words, example.request):
                evidence[key].append(example)
        learned = {key: _learned(patterns[key], found) for key, found in evidence.items()}
        self._keep({**learned, **hand_written(self._phrases)})
        return self

    def save(self, path: str | Path) -> None:
        write_phrases(Path(path), self._phrases)

    def predict(self, request: Request) -> Prediction:
        phrases = self._found_in(request)
        if not phrases:
            return self._fallback.decide(request)
        pointers = list(dict.fromkeys(pointer for phrase in phrases for pointer in phrase.means))
        readings = [_read_as(pointer, request) for pointer in pointers]
        named = "the pattern " + " and ".join(f'"{phrase.pattern}"' for phrase in phrases)
        meaning = " or ".join(map(name_of, pointers))
        if not all(phrase.means for phrase in phrases):
            doubt = "has no agreed meaning"
        elif any(reading.probabilities != readings[0].probabilities for reading in readings):
            doubt = f"may mean {meaning}, which differ here"
        elif not readings[0].probabilities:
            doubt = f"means {meaning}, which finds no frame here"
        else:
            return evolve(readings[0], rule=f"{named} means {meaning}")
        passed_on = self._fallback.decide(request)
        return evolve(passed_on, rule=f"{passed_on.rule} (passed on: {named} {doubt})")

    def on_frame_ref_identified(self, *arguments: Any, **named: Any) -> list[FrameEvent]:
        return self._fallback.on_frame_ref_identified(*arguments, **named)

    def _keep(self, phrases: dict[Key, Phrase]) -> None:
        self._phrases, self._lengths = phrases, sorted(set(map(len, phrases)))

    def _found_in(self, request: Request) -> list[Phrase]:
        if not self._phrases or not _is_worded(request):
            return []
        words = key_of(pattern_of(request))
        keys = [words] if words in self._phrases else parts_among(self._phrases, self._lengths, words, request)
        return [self._phrases[key] for key in keys]


def _is_worded(request: Request) -> bool:
    """Words point only in references, and a `mention` that the NLU understood outranks them."""
    return not request.is_wish and all(pointer.from_words for pointer in request.values.pointers)


def _read_as(pointer: Pointer, request: Request) -> Prediction:
    return resolve_reference(evolve(request, values=request.values.but(pointers=(pointer,))))


def _candidates(example: Example) -> int:
    return len(_read_as(_ALL, example.request).probabilities)


def _is_misread(example: Example) -> bool:
    reading = resolve_reference(example.request)
    sure = reading.several or len(reading.probabilities) < 2
    return not (sure and set(reading.probabilities) == set(example.answer))


def _is_telling(example: Example) -> bool:
    """Whether the words chose the frame, and not the values alone or the reply to a question."""
    return bool(example.answer) and not example.asked and (not example.request.values or _candidates(example) > 1)


def _finds(pointer: Pointer, example: Example) -> bool:
    """A tie counts if it leaves somebody out: of two at the lowest price, either is the cheapest."""
    reading = _read_as(pointer, example.request)
    found, meant = set(reading.probabilities), set(example.answer)
    if example.asked:  # the words were rightly found unclear, so what they mean must leave a choice
        return meant < found and not reading.several
    is_tie = pointer.slot and len(meant) == 1 and meant < found and len(found) < _candidates(example)
    return bool(is_tie) or (found == meant and (len(found) < 2 or reading.several))


def _learned(pattern: str, examples: Sequence[Example]) -> Phrase:
    slots = dict.fromkeys(name for example in examples for frame in example.request.frames for name in frame)
    longest = max(len(example.request.frames) for example in examples)
    pointers = [
        *(pointer for slot in slots for pointer in (Pointer("least", slot), Pointer("most", slot))),
        *(Pointer("ordinal", rank=rank) for rank in (*range(1, longest + 1), -1)),
        Pointer("other"),
        Pointer("back"),
        _ALL,
    ]
    agreed = tuple(pointer for pointer in pointers if all(_finds(pointer, example) for example in examples))
    telling = list(filter(_is_telling, examples))
    return Phrase(pattern, () if _may_be_chance(agreed, telling) else agreed, len(telling))


def _may_be_chance(agreed: Sequence[Pointer], telling: Sequence[Example]) -> bool:
    """Any one answer stands at some position, so a position alone needs further answers to stand there too."""
    if not telling or any(pointer.kind != "ordinal" for pointer in agreed):
        return not telling
    return math.prod(map(_candidates, telling[1:])) < _ODDS_FOR_A_POSITION
