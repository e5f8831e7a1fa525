"""The words of a store's frames. Each text is read once, and afterwards found again by its content."""

from __future__ import annotations

import marshal
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from os.path import commonprefix
from typing import Any, NamedTuple

from ..model.frame import Frame
from ..model.settings import Settings
from ..model.store import FrameStore
from ..model.values import key, show, words_of
from ..quantities.comparing import is_code
from ..quantities.quantity import Amount, Moment
from ..quantities.reading import measure
from .tokens import VERBS, Token
from .words import Words

READ_CHARACTERS = 5_000
LABEL_TOKENS = 12
_LABEL_CHARACTERS = 100
_DENIAL_REACH, _SHORT_VALUE, _LONGEST_PRICE, _SHORT_TEXT = 3, 3, 4, 20  # words
_PLURALS = (("y", "ies"), ("f", "ves"), ("fe", "ves"), ("us", "i"), ("ouse", "ice"), ("man", "men"))
_DIGITS = re.compile(r"\d+")
# Against 1 for a word that a frame has as it was said.
_MISSPELT, _RELATED = 0.7, 0.55


class Label(NamedTuple):
    """A text short enough to be said as a name."""

    text: str
    pieces: tuple[str, ...]
    """Its words, as `Words.plain` spells them."""
    telling: tuple[int, ...]
    """The positions of the pieces that are not ordinary talk."""
    parts: dict[str, tuple[int, int]]
    """Each run of pieces, written together, with its first position and the one after its last."""
    is_titled: bool
    is_key: bool = False


class Text(NamedTuple):
    stems: dict[str, float]
    """Each word's weight, which is below zero for the dogs of "no dogs"."""
    pairs: frozenset[tuple[str, str]]
    """The stems that stand side by side."""
    labels: tuple[tuple[str, Label], ...]
    """Its short texts, each with its slot."""

    def weight(self, stem: str, previous: str) -> float:
        """Less in a long text, which has more words by chance, and more beside the word that was said before it."""
        brevity = float(min(1, _SHORT_TEXT / len(self.stems)) ** 0.2)
        return self.stems[stem] * brevity * (1.5 if (previous, stem) in self.pairs else 1)


class Vocabulary:
    """What a bot knows before any message comes."""

    def __init__(self, words: Words, settings: Settings) -> None:
        self.words, self.slots, self.intents = words, settings.frame_slots, settings.intents
        self.keys, self.read_text = frozenset(settings.key), settings.read_text
        self.has_searches = any(intent.searches for intent in settings.intents.values())
        self.slot_words = {words.stem(word): name for name in reversed(self.slots) for word in words_of(name)}
        self.last_index: tuple[Sequence[Frame], Index | None] = (), None
        """Most messages change no frame."""


class Index:
    """Frames are known here by id."""

    def __init__(self, vocabulary: Vocabulary, packed: bytes) -> None:
        self._vocabulary = vocabulary
        self.given: dict[int, dict[str, Any]] = dict(marshal.loads(packed))
        self.texts = {id: _frame_text(vocabulary, marshal.dumps(given, 2)) for id, given in self.given.items()}
        self.stems: set[str] = set().union(*[text.stems for text in self.texts.values()])
        self.parts: set[str] = set().union(*[label.parts for text in self.texts.values() for _, label in text.labels])
        self.longest = max(map(len, self.parts), default=0)
        self.weights = lru_cache(maxsize=256)(self._weights)
        self.close_to = lru_cache(maxsize=256)(self._close_to)
        self.bearers = lru_cache(maxsize=256)(self._bearers)

    def _weights(self, stem: str, previous: str = "") -> dict[int, float]:
        """How far a word speaks for each frame that has it, or one like it."""
        forms = {stem: 1.0} if stem in self.stems else self._similar(stem)
        return {
            id: likeness * text.weight(form, previous)
            for form, likeness in sorted(forms.items(), key=lambda each: each[::-1])
            for id, text in self.texts.items()
            if form in text.stems
        }

    def names(self, stem: str, is_strange: bool) -> bool:
        """Whether a word tells what some frame is. A strange or a long one may also be a slip for such a word."""
        may_be_a_slip = stem not in self.stems and (is_strange or len(stem) > 6)
        return not self.name_stems.isdisjoint(self._similar(stem) if may_be_a_slip else [stem])

    def _similar(self, stem: str) -> dict[str, float]:
        """Misspellings, and words of one family that the stemmer keeps apart, such as "Italy" and "Italian"."""
        if len(stem) < 4 or not stem.isalpha():
            return {}
        from rapidfuzz.distance import OSA

        forms = {}
        for other in self._by_initial.get(stem[0], ()):
            shorter = min(len(stem), len(other))
            if OSA.distance(stem, other, score_cutoff=2) <= (shorter > 4) + (shorter > 7):
                forms[other] = _MISSPELT
            elif other[:4] == stem[:4] and len(commonprefix((stem, other))) >= min(shorter - (shorter > 4), 6):
                forms[other] = _RELATED
        return forms

    def _close_to(self, said: str) -> list[tuple[str, int]]:
        """The parts of labels that `said` may be a misspelling of, with the number of slips."""
        from rapidfuzz.distance import OSA
        from rapidfuzz.process import extract

        allowed = (len(said) > 3) + (len(said) > 8) + (len(said) > 14)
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

    def _bearers(self, part: str) -> list[tuple[int, str, Label]]:
        """The frames with a label that has this part. A whole label beats a part, and then a name any other slot."""
        found = [(id, *pair) for id, text in self.texts.items() for pair in text.labels if part in pair[1].parts]
        whole = {id for id, _, label in found if is_whole(label, part)}
        found = [each for each in found if each[0] in whole] or found
        return [each for each in found if each[1] == self.name_slot_of(each[0])] or found

    def with_number(self, digits: str) -> frozenset[int]:
        """The frames that have this number in their name."""
        names = (
            (id, label)
            for id, text in self.texts.items()
            for slot, label in text.labels
            if slot == self.name_slot_of(id)
        )
        return frozenset(id for id, label in names if digits in label.pieces) if digits in self.stems else frozenset()

    def name_slot_of(self, id: int) -> str | None:
        own = [slot for slot, _ in self.texts[id].labels]
        return next((slot for slot in self.name_slots if slot in own), None)

    @cached_property
    def name_slots(self) -> list[str]:
        """The slots with labels, the likeliest to hold a frame's name first."""
        slots = self._vocabulary.slots
        labels: dict[str, dict[str, Label]] = {name: {} for name in slots}
        for text in self.texts.values():
            for slot, label in text.labels:
                labels[slot][label.text] = label
        found = [slot for slot in labels if labels[slot] and not slots[slot].is_list]
        return sorted(found, key=lambda slot: self._likeness_to_a_name(slot, list(labels[slot].values())), reverse=True)

    def _likeness_to_a_name(self, slot: str, labels: list[Label]) -> tuple[int, ...]:
        def mostly(traits: Iterable[bool]) -> bool:
            return sum(traits) * 2 > len(labels)

        is_called_one = not self._vocabulary.words.sets["name_slots"].isdisjoint(words_of(slot))
        is_no_code = mostly(any(map(str.isalpha, label.pieces)) and not label.is_key for label in labels)
        is_own = not self._vocabulary.slots[slot].carry_over
        has_capitals = mostly(label.is_titled for label in labels)
        has_several_words = has_capitals and mostly(len(label.pieces) > 1 for label in labels)
        return is_called_one, is_no_code, is_own, has_capitals, len(labels), has_several_words

    @cached_property
    def with_plurals(self) -> dict[str, str]:
        """Each part of a label, under its own spelling and under its singular or plural."""
        words = [part for part in self._sorted_parts if len(part) > 2 and part[-1].isalpha()]
        forms = {form: part for part in words for form in _other_number(part)}
        return forms | {part: part for part in self.parts}

    @cached_property
    def units(self) -> set[str]:
        """The stems of the units that the frames' amounts are in."""
        values = (measure(value) for given in self.given.values() for value in given.values() if type(value) is str)
        return {self._vocabulary.words.stem(read.unit) for read in values if isinstance(read, Amount) and read.unit}

    @cached_property
    def name_stems(self) -> set[str]:
        """The words that tell what a frame is: those of its name, and of short values such as "mountain bike"."""
        words, slots = self._vocabulary.words, self._vocabulary.slots
        return {
            stem
            for id, text in self.texts.items()
            for slot, label in text.labels
            if slot == self.name_slot_of(id) or (len(label.pieces) <= _SHORT_VALUE and not slots[slot].is_list)
            for stem in _read(words, label.text).stems
        }

    @cached_property
    def _by_initial(self) -> dict[str, list[str]]:
        stems: dict[str, list[str]] = {}
        for stem in self.stems:
            stems.setdefault(stem[0], []).append(stem)
        return stems

    @cached_property
    def _sorted_parts(self) -> list[str]:
        return sorted(self.parts)


_index = lru_cache(maxsize=64)(Index)


def index_of(vocabulary: Vocabulary, frames: FrameStore) -> Index:
    last_frames, index = vocabulary.last_index
    if index is None or last_frames is not frames.frames:
        # As bytes, the values make a key that is quick to hash, takes lists, and tells `True` from 1.
        index = _index(vocabulary, marshal.dumps([(frame._id, frame._given) for frame in frames.frames], 2))
        vocabulary.last_index = frames.frames, index
    return index


def _other_number(word: str) -> tuple[str, ...]:
    if word.endswith("s") and not word.endswith("us"):
        return word + "es", word[:-1], word.removesuffix("es"), word.removesuffix("ies") + "y"
    irregular = (word.removesuffix(one) + many for one, many in _PLURALS if word.endswith(one))
    return word + "s", word + "es", *irregular


def is_whole(label: Label, part: str) -> bool:
    """Whether a part has all the label's telling words. "Mustang" is all of "The Mustang"."""
    first, stop = label.parts[part]
    return not label.telling or (first <= label.telling[0] and label.telling[-1] < stop)


def stems_of(words: Words, token: Token) -> list[str]:
    if " " not in token.word:
        return [words.stem(token.word)]
    return [words.stem(word) for word in token.word.split() if "talk" not in words.entry(word)[0] and word[0].isalnum()]


def texts_of(frame: Frame) -> dict[str, str]:
    """What a frame says in words, by slot. A slot that is `true` says its own name."""
    return {slot: text for slot, value in frame.items() if (text := ", ".join(_texts(slot, value)))}


def _texts(slot: str, value: Any) -> list[str]:
    """Links, prices, times and plain numbers are no text."""
    if isinstance(value, dict):
        value = [name if each is True else each for name, each in value.items()]
    if isinstance(value, list):
        return [text for each in value for text in _texts(slot, each)]
    if value is True:
        return [" ".join(words_of(slot))]
    if not isinstance(value, str) or "://" in value[:12] or isinstance(read := measure(value), Moment):
        return []
    is_a_price = isinstance(read, Amount) and read.is_money and len(value.split()) <= _LONGEST_PRICE
    is_figure = is_a_price or (isinstance(read, Amount) and not isinstance(key(value), str))
    return [] if is_figure else [value[:READ_CHARACTERS]]


@lru_cache(maxsize=4096)
def _frame_text(vocabulary: Vocabulary, packed: bytes) -> Text:
    words, stems, pairs, labels = vocabulary.words, dict[str, float](), set[tuple[str, str]](), []
    for name, value in marshal.loads(packed).items():
        if (slot := vocabulary.slots.get(name)) is None or not slot.identifies:
            continue
        if value is False:
            stems.update(dict.fromkeys(map(words.stem, words_of(name)), -1.0))
        if name in vocabulary.keys and is_code(value):  # it matches exactly or not at all
            labels += [(name, label)] if (label := _key_label(words, show(value))) else []
            continue
        is_title = isinstance(value, str) and not words.sets["name_slots"].isdisjoint(words_of(name))
        written = [value[:READ_CHARACTERS]] if is_title else _texts(name, value)  # a film may be called "1917"
        for each in [*written, *(show(alias) for main in written for alias in slot.aliases.get(main, ()))]:
            text = _read(words, each)
            again = {stem: max(text.stems[stem], stems[stem] + 0.1) for stem in stems.keys() & text.stems.keys()}
            stems.update(text.stems | again)
            pairs |= text.pairs
            labels += [(name, label) for _, label in text.labels if value is not True]
    return Text(stems, frozenset(pairs), tuple(labels))


def _key_label(words: Words, text: str) -> Label | None:
    """A key that is a plain number or word would be found in messages that do not mean it."""
    tokens = words.tokens(text[:_LABEL_CHARACTERS])
    whole = "".join(pieces_of(words, tokens))
    is_plain = whole.isdigit() or (len(tokens) == 1 and tokens[0].tags.isdisjoint(("strange", "measure")))
    return None if is_plain else Label(text, (whole,), (0,), {whole: (0, 1)}, True, True)


@lru_cache(maxsize=4096)
def _read(words: Words, text: str) -> Text:
    tokens = words.tokens(text)
    label = _label(words, text, tokens) if len(text) <= _LABEL_CHARACTERS else None
    may_deny = not (label and label.is_titled)  # the title "No Time to Die" denies nothing
    stated: Counter[str] = Counter()
    denied, pairs, previous, reach = set(), set(), "", 0
    for token in tokens:
        if may_deny and token.tags & {"not", "without", "stop", "links"}:
            reach = _DENIAL_REACH if token.tags & {"not", "without"} else 0
        own = stems_of(words, token) if "content" in token.tags else []
        for stem in own:
            denied.add(stem) if reach > 0 else stated.update([stem])
            pairs.update([(previous, stem)] if previous else [])
            previous, reach = stem, reach - 1
        previous = previous if own or "dash" in token.tags else ""
    stems = dict.fromkeys(denied, -1.0) | {stem: min(0.9 + 0.1 * count, 1.3) for stem, count in stated.items()}
    stems = {
        words.stem(token.word): 1.0 for token in tokens if token.tags & VERBS and len(tokens) < _SHORT_TEXT
    } | stems
    if label and label.is_titled:  # "cans" means the Tuna Can, though "can" is ordinary talk
        stems = dict.fromkeys([words.stem(piece) for piece in label.pieces[-1:]], 1.0) | stems
    return Text(stems, frozenset(pairs), (("", label),) if label else ())


def _label(words: Words, text: str, tokens: list[Token]) -> Label | None:
    singles = [Token(word, 0, 0, *words.entry(word)) for token in tokens for word in token.word.split()]
    singles = [token for token in singles if words.plain(token)]
    long = [word for word in text.split() if len(word) > 3] or text.split()
    is_titled = sum(not word[0].islower() for word in long) * 2 > len(long)
    if not singles or len(singles) > LABEL_TOKENS or (text.endswith(".") and len(singles) > 2 and not is_titled):
        return None
    pieces = pieces_of(words, singles)
    telling = [at for at, token in enumerate(singles) if token.tags.isdisjoint(("talk", "separators", "not", "stop"))]
    # A part needs a telling word. A label with none, such as "Up", can only be said whole.
    needed = [at for at in telling if not pieces[at].isdigit()]
    ends = range(len(pieces) + 1)
    runs = [(first, stop) for first in ends for stop in ends if any(first <= at < stop for at in needed)]
    spellings = ([token.word for token in singles], pieces)
    parts = {
        "".join(spelt[first:stop]): (first, stop) for spelt in spellings for first, stop in [*runs, (0, len(pieces))]
    }
    return Label(text, tuple(pieces), tuple(telling), parts, is_titled)


def pieces_of(words: Words, tokens: list[Token]) -> list[str]:
    """The tokens as names are compared. "Fifty four" is 54."""
    pieces = list(map(words.plain, tokens))
    for at in range(len(tokens) - 1):
        if "tens" in tokens[at].tags and "numbers" in tokens[at + 1].tags:
            pieces[at] = pieces[at][0]
    return pieces
