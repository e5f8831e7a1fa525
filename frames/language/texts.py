"""The words of one frame. Each text is read once, and afterwards found again by its content."""

from __future__ import annotations

import marshal
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from ..model.frame import Frame
from ..model.settings import Settings
from ..model.values import key, show, words_of
from ..quantities.comparing import is_code
from ..quantities.quantity import Amount, Moment
from ..quantities.reading import measure
from ..resolve.reference import Reference
from .tokens import VERBS, Token
from .words import Words

READ_CHARACTERS = 5_000
LABEL_TOKENS = 12
_LABEL_CHARACTERS = 100
_DENIAL_REACH, _LONGEST_PRICE, _SHORT_TEXT = 3, 4, 20  # words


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
        self.nothing_said = Reference(locale=words.locale, keys=self.keys)
        self.has_searches = any(intent.searches for intent in settings.intents.values())
        self.slot_words = {words.stem(word): name for name in reversed(self.slots) for word in words_of(name)}
        self.last_index: tuple[Sequence[Frame], Any] = (), None
        """The frames that were indexed last, and their index. Most messages change no frame."""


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
def frame_text(vocabulary: Vocabulary, packed: bytes) -> Text:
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
            text = read_text(words, each)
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
def read_text(words: Words, text: str) -> Text:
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
    singles = [token for token in singles if words.plain(token.word)]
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
    pieces = [words.plain(token.word) if token.word else "" for token in tokens]
    for at, token in enumerate(tokens[:-1]):
        if "tens" in token.tags and "numbers" in tokens[at + 1].tags:
            pieces[at] = pieces[at][0]
    return pieces
