"""The words of a set of frames. Each text is read once, and afterwards found again by its content."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from ..model.frame import Frame
from ..model.store import FrameStore
from ..model.values import key, show, words_of
from .labels import Label, Part, read_text
from .measures import Amount, Moment, measure
from .wording import Wording
from .words import Vocabulary

READ_CHARACTERS = 5_000
FORGIVEN_WORDS = 60
"""Looking for a misspelling is slow, so only this many of a message's words get the search."""

_DIGITS = re.compile(r"\d+")
_REMEMBERED_WORDS = 1000

Held = tuple[tuple[str, Any], ...]


class _Read(NamedTuple):
    stems: dict[str, float]
    pairs: frozenset[tuple[str, str]]
    labels: list[tuple[str, Label]]


class Lexicon:
    """A frame is known here by its place among the frames given."""

    def __init__(self, vocabulary: Vocabulary, frames: tuple[Held, ...]) -> None:
        self.frames = [_read_frame(vocabulary, held) for held in frames]
        self.known: set[str] = set().union(*[frame.stems for frame in self.frames])
        self.parts: set[str] = set().union(*[label.parts for frame in self.frames for _, label in frame.labels])
        self.longest = max(map(len, self.parts), default=0)
        self._vocabulary = vocabulary
        self._strangers = set[str]()

    def may_be_named_in(self, wording: Wording) -> bool:
        """A quick look, which spares most messages the search: is any word in a label, or close to a part of one?"""
        text = wording.text
        for start, end in wording.hidden:
            text = f"{text[:start]}{' ' * (end - start)}{text[end:]}" if start < len(text) else text
        said = set(words_of(text)) - self._strangers
        if len(said) > FORGIVEN_WORDS or any(map(self._may_be_in_a_label, said)):
            return True
        if len(self._strangers) < _REMEMBERED_WORDS:
            self._strangers |= said
        return False

    def _may_be_in_a_label(self, word: str) -> bool:
        words = self._vocabulary.words
        if word in self.parts or word in self._wordless or not word.isascii():
            return True
        if words.meaning(word)[0] != "word" and (word in words.common or word.isdigit()):
            return False
        return any(word in part for part in self._wholes) or bool(self.close_to(word, at_least=1))

    @cached_property
    def _wholes(self) -> set[str]:
        return {"".join(label.pieces) for frame in self.frames for _, label in frame.labels}

    @cached_property
    def _wordless(self) -> set[str]:
        """The words of labels that have only common words and numbers, as "This Is Us" has."""
        labels = (label for frame in self.frames for _, label in frame.labels if len(label.parts) < 3)
        return {word for label in labels for word in (*words_of(label.text), *label.pieces)}

    def close_to(self, said: str, at_least: int = 0) -> list[tuple[str, int]]:
        """The parts that `said` may be a misspelling of, with the number of slips. A longer name may have more."""
        from rapidfuzz.distance import OSA
        from rapidfuzz.process import extract

        allowed = max(at_least, (len(said) > 3) + (len(said) > 8) + (len(said) > 14))
        if not allowed or len(said) > self.longest + allowed:
            return []
        close = extract(said, self._sorted_parts, scorer=OSA.distance, score_cutoff=allowed, limit=None)
        return [
            (part, int(slips))
            for part, slips, _ in close
            # People rarely miss a short name's first letter, and Room 12 is not a misspelt Room 13.
            if slips and len(part) > 3 and (part[0] == said[0] or len(part) > 6)
            if _DIGITS.findall(part) == _DIGITS.findall(said)
        ]

    @cached_property
    def _sorted_parts(self) -> list[str]:
        return sorted(self.parts)

    def places(self, part: str) -> list[Part]:
        return [
            Part(at, slot, label, *label.parts[part])
            for at, frame in enumerate(self.frames)
            for slot, label in frame.labels
            if part in label.parts
        ]

    def holding(self, stems: Sequence[str]) -> set[int]:
        return {
            at
            for at, frame in enumerate(self.frames)
            if stems[0] in frame.stems and all(s in frame.stems for s in stems)
        }

    @cached_property
    def by_initial(self) -> dict[str, list[str]]:
        stems: dict[str, list[str]] = {}
        for stem in self.known:
            stems.setdefault(stem[0], []).append(stem)
        return stems

    @cached_property
    def name_slots(self) -> list[str]:
        """The slots with labels, the likeliest to hold a frame's name first."""
        labels: dict[str, dict[str, Label]] = {name: {} for name in self._vocabulary.slots}
        for frame in self.frames:
            for slot, label in frame.labels:
                labels[slot][label.text] = label
        slots = [slot for slot in labels if labels[slot] and not self._vocabulary.slots[slot].is_list]
        return sorted(slots, key=lambda slot: self._likeness_to_a_name(slot, list(labels[slot].values())), reverse=True)

    def name_slot_of(self, frame: int) -> str | None:
        own = [slot for slot, _ in self.frames[frame].labels]
        return next((slot for slot in self.name_slots if slot in own), None)

    def _likeness_to_a_name(self, slot: str, labels: list[Label]) -> tuple[int, ...]:
        def mostly(traits: Iterable[bool]) -> bool:
            return sum(traits) * 2 > len(labels)

        is_called_one = not self._vocabulary.words.sets["name_slots"].isdisjoint(words_of(slot))
        is_no_code = mostly(any(map(str.isalpha, label.pieces)) for label in labels)
        is_own = not self._vocabulary.slots[slot].carry_over
        has_capitals = mostly(label.is_titled for label in labels)
        has_several_words = has_capitals and mostly(len(label.pieces) > 1 for label in labels)
        return is_called_one, is_no_code, is_own, has_capitals, len(labels), has_several_words


_lexicon = lru_cache(maxsize=256)(Lexicon)


def lexicon_of(wording: Wording, store: FrameStore, positions: Sequence[int]) -> Lexicon:
    frames = store.frames
    held = tuple([tuple(frames[idx].given.items()) for idx in positions])
    try:
        return _lexicon(wording.vocabulary, held)
    except TypeError:  # a list or a dict cannot be part of a cache's key
        return _lexicon(wording.vocabulary, tuple([tuple([(n, _frozen(v)) for n, v in each]) for each in held]))


def texts_of(frame: Frame) -> dict[str, str]:
    """What a frame says in words, by slot. A slot that is `true` says its own name."""
    return {slot: text for slot, value in frame.items() if (text := ", ".join(_texts(slot, _frozen(value))))}


def _frozen(value: Any) -> Any:
    if isinstance(value, dict):
        value = [name if each is True else each for name, each in value.items() if each is not False]
    return tuple(map(_frozen, value)) if isinstance(value, list) else value


def _texts(slot: str, value: Any) -> list[str]:
    """Links, prices, times and plain numbers are no text."""
    if isinstance(value, tuple):
        return [text for each in value for text in _texts(slot, each)]
    if value is True:
        return [" ".join(words_of(slot))]
    if not isinstance(value, str) or "://" in value[:12] or isinstance(read := measure(value), Moment):
        return []
    is_figure = isinstance(read, Amount) and (read.is_money or not isinstance(key(value), str))
    return [] if is_figure else [value[:READ_CHARACTERS]]


@lru_cache(maxsize=4096)
def _read_frame(vocabulary: Vocabulary, held: Held) -> _Read:
    stems: dict[str, float] = {}
    pairs: frozenset[tuple[str, str]] = frozenset()
    labels = []
    for name, value in held:
        if (slot := vocabulary.slots.get(name)) is None or not slot.identifies:
            continue
        if value is False:
            stems.update(dict.fromkeys(read_text(vocabulary.words, " ".join(words_of(name))).stems, -1.0))
        is_title = isinstance(value, str) and not vocabulary.words.sets["name_slots"].isdisjoint(words_of(name))
        written = [value[:READ_CHARACTERS]] if is_title else _texts(name, value)  # a film may be called "1917"
        for each in [*written, *(show(alias) for main in written for alias in slot.aliases.get(main, ()))]:
            text = read_text(vocabulary.words, each)
            again = {stem: max(text.stems[stem], stems[stem] + 0.1) for stem in stems.keys() & text.stems.keys()}
            stems.update(text.stems | again)
            pairs |= text.pairs
            if text.label and value is not True:
                labels.append((name, text.label))
    return _Read(stems, pairs, labels)
