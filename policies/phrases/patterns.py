"""Patterns: "A bargain in Goa!" has the pattern "a bargain in {place}", which also covers "a bargain in Leh"."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Container, Iterable
from functools import cache

from frames import Request
from frames.toolkit import Evidence, built_in, entity_spans, is_payload, languages, words_of

Key = tuple[str, ...]

SHORTEST_PART = 3
_MASK = re.compile(r"(\{[^{}\s]+\})")
_APOSTROPHES = re.compile("['\u2019]")
# These are not replaced by {name}, or "the second one" and "the third one" would share a pattern.
_POINTING_ENTITIES = ("mention", "ordinal", "number")
_ENGLISH_CONTRASTS = "no nor never dont doesnt wont cant isnt than without instead besides after before"


def is_worded(request: Request) -> bool:
    """Whether phrases count: only in references, and not beside a `mention` that the NLU understood."""
    return not request.is_wish and all(pointer.from_words for pointer in request.values.pointers)


def pattern_of(request: Request) -> str:
    """The message with each entity's value replaced by {its name}. A button's payload has no pattern."""
    message = request.message
    if is_payload(message):
        return ""
    stored = {mapping.entity for slot in request.frames.slots.values() for mapping in slot.mappings}
    masks = [
        (span, entity.entity)
        for entity, span in zip(message.entities, entity_spans(message))
        if span and (entity.entity in stored or entity.entity not in _POINTING_ENTITIES)
    ]
    pieces, at = [], 0
    for (start, end), name in sorted(masks, key=lambda mask: (mask[0][0], -mask[0][1])):
        if start >= at:
            pieces += [message.text[at:start].lower(), f"{{{name}}}"]
            at = end
    return " ".join("".join([*pieces, message.text[at:].lower()]).split()).strip(" .,!?")


def key_of(pattern: str) -> Key:
    """The pattern's words, without case, accents and punctuation. Patterns with equal keys are the same."""
    pieces = _MASK.split(_APOSTROPHES.sub("", pattern))
    return tuple(word for at, piece in enumerate(pieces) for word in ([piece.lower()] if at % 2 else words_of(piece)))


def has_words(pattern: str) -> bool:
    return bool(words_of(_MASK.sub(" ", pattern)))


def parts_among(known: Container[Key], lengths: Iterable[int], words: Key, request: Request) -> list[Key]:
    """The known patterns inside a longer message: "the posh one" in "OK, the posh one please".

    It is not found in "not the posh one", since a negation, a pointer or a description outside the pattern may
    change what it means.
    """
    inside = (
        words[at : at + n] for n in lengths if SHORTEST_PART <= n < len(words) for at in range(len(words) - n + 1)
    )
    if not (parts := [part for part in dict.fromkeys(inside) if part in known]):
        return []
    pointing = {word for text in _read_by_rules(request) for word in key_of(text)}
    changers = Counter(word for word in words if word in pointing or word in _meaning_changers())
    return [part for part in parts if changers <= Counter(part)]


def _read_by_rules(request: Request) -> list[str]:
    """The message's pointers, ranges and names, and the words that it shares with a frame in the list."""
    evidence, item = Evidence(request), request.values
    evidence.scores(request.frames.listed or list(request.scope))
    matched = [text for texts in evidence.matched.values() for text in texts]
    return [*matched, *(pointer.text for pointer in item.pointers), *(each.text for each in item.ranges)]


@cache
def _meaning_changers() -> frozenset[str]:
    """Words that change what a phrase beside them means: "not the...", "dearer than the...", "the... or the..."."""
    phrases = [phrase for language in languages() for phrase in built_in(language)["not"]]
    return frozenset([*(key_of(phrase)[-1] for phrase in phrases), *_ENGLISH_CONTRASTS.split(), "and", "or"])
