"""The texts that frames hold, prepared for matching. Each text is read once, and then found again by its content."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from ..model.frame import Frame
from ..model.values import key, show, words_of
from .measures import Amount, Moment, measure
from .wording import CONTENT, Vocabulary, Wording
from .words import Words

READ_CHARACTERS = 5_000
LABEL_TERMS = 12
_LABEL_CHARACTERS = 100
_DENIAL_REACH = 3


class Label(NamedTuple):
    """A text short enough to be said as a name."""

    text: str
    pieces: tuple[str, ...]
    """Its terms, as `Words.plain` spells them."""
    telling: tuple[int, ...]
    """The positions of the pieces that are no common words."""


class Text(NamedTuple):
    stems: dict[str, float]
    """Each word's weight, which is below zero for the dogs of "no dogs"."""
    pairs: frozenset[tuple[str, str]]
    label: Label | None
    parts: dict[str, tuple[int, int]]
    """Each run of the label's pieces, written together, with its first position and the one after its last."""


class Part(NamedTuple):
    """Where a run of words stands in one frame's label."""

    frame: int
    slot: str
    label: Label
    first: int
    stop: int


Held = tuple[tuple[str, Any], ...]


class Lexicon:
    """The words of some frames. A frame is known here by its place among them."""

    def __init__(self, vocabulary: Vocabulary, frames: tuple[Held, ...]) -> None:
        read = [_read_frame(vocabulary, held) for held in frames]
        self.stems = [stems for stems, _, _ in read]
        self.pairs = [pairs for _, pairs, _ in read]
        self.known: set[str] = set().union(*self.stems)
        self._labelled = [labelled for _, _, labelled in read]
        self.parts: set[str] = set().union(*[text.parts for each in self._labelled for _, text in each])
        self.longest = max(map(len, self.parts), default=0)
        self._vocabulary = vocabulary
        self._name_slots: list[str] | None = None
        self._by_initial: dict[str, list[str]] = {}

    def places_of(self, part: str) -> list[Part]:
        return [
            Part(frame, slot, text.label, *text.parts[part])
            for frame, labelled in enumerate(self._labelled)
            for slot, text in labelled
            if text.label and part in text.parts
        ]

    def starting_like(self, stem: str) -> list[str]:
        if stem[0] not in self._by_initial:
            self._by_initial[stem[0]] = sorted([known for known in self.known if known[0] == stem[0]])
        return self._by_initial[stem[0]]

    @property
    def name_slots(self) -> list[str]:
        """The slots with labels, the likeliest to hold a frame's name first."""
        if self._name_slots is None:
            labels: dict[str, dict[str, Label]] = {name: {} for name in self._vocabulary.slots}
            for slot, text in (pair for labelled in self._labelled for pair in labelled):
                labels[slot].update({text.label.text: text.label} if text.label else {})
            slots = [slot for slot in labels if labels[slot] and not self._vocabulary.slots[slot].is_list]
            self._name_slots = sorted(slots, key=lambda slot: self._naming(slot, labels[slot].values()), reverse=True)
        return self._name_slots

    def name_slot_of(self, frame: int) -> str | None:
        own = {slot for slot, _ in self._labelled[frame]}
        return next((slot for slot in self.name_slots if slot in own), None)

    def _naming(self, slot: str, labels: Iterable[Label]) -> tuple[float, ...]:
        """A name is called one, is not inherited, has capitals, differs between frames, and has several words."""
        labels, vocabulary = list(labels), self._vocabulary
        has_capitals = sum(_is_titled(label.text) for label in labels) * 2 > len(labels)
        has_letters = sum(any(label.pieces[at].isalpha() for at in label.telling) for label in labels) * 2 > len(labels)
        several_words = sum(len(label.pieces) > 1 for label in labels) * 2 > len(labels)
        is_called_one = not vocabulary.words.sets["name_slots"].isdisjoint(words_of(slot))
        own = not vocabulary.slots[slot].carry_over
        return is_called_one, has_letters, own, has_capitals, len(labels), has_capitals and several_words


def lexicon_of(vocabulary: Vocabulary, frames: Sequence[Frame]) -> Lexicon:
    held = tuple([tuple(frame.given.items()) for frame in frames])
    try:
        return _lexicon(vocabulary, held)
    except TypeError:  # a list or a dict cannot be a cache's key
        return _lexicon(vocabulary, tuple([tuple([(slot, _frozen(value)) for slot, value in each]) for each in held]))


def texts_of(frame: Frame) -> dict[str, str]:
    """What a frame says in words, by slot. A slot that is `true` says its own name."""
    values = ((slot, _frozen(value)) for slot, value in frame.items())
    return {slot: text for slot, value in values if (text := ", ".join(_texts(slot, value)))}


_lexicon = lru_cache(maxsize=256)(Lexicon)


def _frozen(value: Any) -> Any:
    if isinstance(value, dict):
        value = [name if each is True else each for name, each in value.items() if each is not False]
    return tuple(map(_frozen, value)) if isinstance(value, list) else value


def _texts(slot: str, value: Any) -> list[str]:
    if isinstance(value, tuple):
        return [text for each in value for text in _texts(slot, each)]
    if value is True:
        return [" ".join(words_of(slot))]
    if not isinstance(value, str) or "://" in value[:12] or isinstance(read := measure(value), Moment):
        return []
    is_figure = isinstance(read, Amount) and (read.is_money or not isinstance(key(value), str))
    return [] if is_figure else [value[:READ_CHARACTERS]]


@lru_cache(maxsize=4096)
def _read_frame(
    vocabulary: Vocabulary, held: Held
) -> tuple[dict[str, float], frozenset[tuple[str, str]], list[tuple[str, Text]]]:
    stems: dict[str, float] = {}
    pairs: frozenset[tuple[str, str]] = frozenset()
    labelled = []
    for name, value in held:
        if (slot := vocabulary.slots.get(name)) is None or not slot.identifies:
            continue
        if value is False:
            stems.update(dict.fromkeys(_read_text(vocabulary.words, " ".join(words_of(name))).stems, -1.0))
        written = _texts(name, value)
        for each in [*written, *(show(alias) for main in written for alias in slot.aliases.get(main, ()))]:
            text = _read_text(vocabulary.words, each)
            stems.update(
                {stem: max(weight, stems.get(stem, -1) + 0.1 * (stem in stems)) for stem, weight in text.stems.items()}
            )
            pairs |= text.pairs
            labelled += [(name, text)] if text.label and value is not True else []
    return stems, pairs, labelled


@lru_cache(maxsize=4096)
def _read_text(words: Words, text: str) -> Text:
    terms = Wording(Vocabulary(words, {}), text).terms
    label = _label(words, text, [term.word for term in terms]) if len(text) <= _LABEL_CHARACTERS else None
    is_title = label is not None and _is_titled(text)  # "No Time to Die" denies nothing
    stated: Counter[str] = Counter()
    denied, run, pairs, since_negation = set(), "", set(), 0
    for term in terms:
        since_negation = since_negation + (term.kind in CONTENT) if term.sign < 0 else 0
        own = stems_of(words, term.word) if term.kind in CONTENT or term.kind in ("ordinals", "last") else []
        for stem in own:
            if 0 < since_negation <= _DENIAL_REACH and not is_title:
                denied.add(stem)
            else:
                stated[stem] += 1
            pairs.add((run, stem))
            run = stem
        run = run if own or term.word == "-" else ""
    stems = dict.fromkeys(denied, -1.0) | {stem: min(0.9 + 0.1 * count, 1.3) for stem, count in stated.items()}
    return Text(stems, frozenset(pairs), label, _parts(label) if label else {})


def stems_of(words: Words, term: str) -> list[str]:
    return [words.stem(word) for word in term.split() if word not in words.common and word[0].isalnum()]


def _label(words: Words, text: str, terms: list[str]) -> Label | None:
    tokens = [token for term in terms for token in term.split() if words.plain(token)]
    is_sentence = text.endswith(".") and len(tokens) > 2 and not _is_titled(text)
    if not tokens or len(tokens) > LABEL_TERMS or is_sentence:
        return None
    pieces = [words.plain(token) for token in tokens]
    for at, token in enumerate(tokens[:-1]):
        if words.meaning(token)[0] == "tens" and len(pieces[at + 1]) == 1 and pieces[at + 1].isdigit():
            pieces[at] = pieces[at][0]  # "fifty four" is 54
    telling = [
        at for at, token in enumerate(tokens) if words.meaning(token)[0] in _TELLING and token not in words.common
    ]
    return Label(text, tuple(pieces), tuple(telling))


_TELLING = CONTENT | {"numbers", "ordinals", "last", "middle", "back"}


def _parts(label: Label) -> dict[str, tuple[int, int]]:
    """A part needs a telling word. A label with none, such as "Up", can only be said whole."""
    pieces, count = label.pieces, len(label.pieces)
    words = [at for at in label.telling if not pieces[at].isdigit()]
    runs = [(first, stop) for first in range(count) for stop in range(first + 1, count + 1)]
    parts = {"".join(pieces[a:b]): (a, b) for a, b in runs if any(a <= at < b for at in words)}
    return parts | {"".join(pieces): (0, count)}


def _is_titled(text: str) -> bool:
    long = [word for word in text.split() if len(word) > 3] or text.split()
    return sum(not word[0].islower() for word in long) * 2 > len(long)
