"""The words of one frame. Each text is read once, and afterwards found again by its content."""

from __future__ import annotations

import marshal
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, takewhile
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
    """Whether most of its words have a capital."""
    is_key: bool = False

    def is_whole(self, part: str) -> bool:
        """Whether a part has all the telling words. "Mustang" is all of "The Mustang"."""
        first, stop = self.parts[part]
        return not self.telling or (first <= self.telling[0] and self.telling[-1] < stop)


class Text(NamedTuple):
    stems: dict[str, float]
    """Each word's weight, which is below zero for the dogs of "no dogs"."""
    pairs: frozenset[tuple[str, str]]
    """The stems that stand side by side."""
    labels: tuple[tuple[str, Label], ...]
    """Its short texts, each with its slot."""
    kinds: frozenset[str] = frozenset()
    """What it says that the thing is: a soup, for "thick vegetable soup with pasta"."""

    def weight(self, stem: str, previous: str) -> float:
        """Less in a long text, which has more words by chance, and more beside the word that was said before it."""
        brevity = float(min(1, _SHORT_TEXT / len(self.stems)) ** 0.2)
        return self.stems[stem] * brevity * (1.5 if previous and (previous, stem) in self.pairs else 1)


class Vocabulary:
    """What a bot knows before any message comes."""

    def __init__(self, words: Words, settings: Settings) -> None:
        self.words, self.slots, self.intents = words, settings.frame_slots, settings.intents
        self.keys, self.read_text = frozenset(settings.key), settings.read_text
        self.identifying = {name for name, slot in self.slots.items() if slot.identifies}
        self.nothing_said = Reference(locale=words.locale, keys=self.keys)
        self.has_searches = any(intent.searches for intent in settings.intents.values())
        self.slot_words = {words.stem(word): name for name in reversed(self.slots) for word in words_of(name)}
        self.last_index: tuple[Sequence[Frame], Any] = (), None
        """The frames that were indexed last, and their index. Most messages change no frame."""


def stems_of(words: Words, token: Token) -> list[str]:
    """A word's stem, or the stems of a phrase's words that are not talk."""
    if " " not in token.word:
        return [words.stem(token.word)]
    return [words.stem(word) for word in token.word.split() if words.entry(word)[0].isdisjoint(("talk", "dash"))]


def pieces_of(words: Words, tokens: list[Token]) -> list[str]:
    """The tokens as names are compared. "Fifty four" is 54."""
    pieces = [words.plain(token.word) if token.word else "" for token in tokens]
    for at, token in enumerate(tokens[:-1]):
        if "tens" in token.tags and "numbers" in tokens[at + 1].tags:
            pieces[at] = pieces[at][0]
    return pieces


def texts_of(frame: Frame) -> dict[str, str]:
    """What a frame says in words, by slot. A slot that is `true` says its own name."""
    return {slot: text for slot, value in frame.items() if (text := ", ".join(_texts(slot, value)))}


def _texts(slot: str, value: Any) -> list[str]:
    if isinstance(value, dict):
        value = [name if each is True else each for name, each in value.items()]
    if isinstance(value, list):
        return [text for each in value for text in _texts(slot, each)]
    if value is True:
        return [" ".join(words_of(slot))]
    return [value[:READ_CHARACTERS]] if isinstance(value, str) and _is_text(value) else []


def _is_text(value: str) -> bool:
    """Links, prices, times and plain numbers are no text."""
    if "://" in value[:12]:
        return False
    if not isinstance(read := measure(value), Amount):
        return not isinstance(read, Moment)
    is_a_price = read.is_money and len(value.split()) <= _LONGEST_PRICE
    return not is_a_price and isinstance(key(value), str)


@lru_cache(maxsize=4096)
def frame_text(vocabulary: Vocabulary, packed: bytes) -> Text:
    """All of a frame's values as one text. A word weighs a little more for each further value that has it."""
    stems, pairs, labels, kinds = dict[str, float](), set[tuple[str, str]](), [], set[str]()
    for slot, value in marshal.loads(packed).items():
        for text in _read_value(vocabulary, slot, value) if slot in vocabulary.identifying else ():
            again = {stem: max(text.stems[stem], stems[stem] + 0.1) for stem in stems.keys() & text.stems.keys()}
            stems.update(text.stems | again)
            pairs |= text.pairs
            kinds |= set() if vocabulary.slots[slot].is_list else text.kinds
            labels += [(slot, label) for _, label in text.labels]
    return Text(stems, frozenset(pairs), tuple(labels), frozenset(kinds))


def _read_value(vocabulary: Vocabulary, slot: str, value: Any) -> Iterator[Text]:
    """A value's texts, and their aliases. `waterproof: false` denies its slot's name."""
    words = vocabulary.words
    if value is False:
        yield Text(dict.fromkeys(map(words.stem, words_of(slot)), -1.0), frozenset(), ())
    elif slot in vocabulary.keys and is_code(value):
        yield Text({}, frozenset(), _key_labels(words, show(value)))
    else:
        is_title = isinstance(value, str) and not words.sets["name_slots"].isdisjoint(words_of(slot))
        for main in [value[:READ_CHARACTERS]] if is_title else _texts(slot, value):  # a film may be called "1917"
            for each in (main, *map(show, vocabulary.slots[slot].aliases.get(main, ()))):
                text = read_text(words, each)
                yield text._replace(labels=()) if value is True else text


def _key_labels(words: Words, text: str) -> tuple[tuple[str, Label], ...]:
    """A code is found only whole. A plain number or word would be found in messages that do not mean it."""
    tokens = words.tokens(text[:_LABEL_CHARACTERS])
    whole = "".join(pieces_of(words, tokens))
    is_plain = len(tokens) == 1 and tokens[0].tags.isdisjoint(("strange", "measure"))
    return () if is_plain else (("", Label(text, (whole,), (0,), {whole: (0, 1)}, True, True)),)


@lru_cache(maxsize=4096)
def read_text(words: Words, text: str) -> Text:
    """Talk is left out, but for a short text's verbs and a label's last word: the Glue Stick, the Tuna Can."""
    tokens = words.tokens(text)
    label = _label(words, text, tokens) if len(text) <= _LABEL_CHARACTERS else None
    stems, pairs = _content(words, tokens, may_deny=not (label and label.is_titled))
    talk = [token.word for token in tokens if token.tags & VERBS] if len(tokens) < _SHORT_TEXT else []
    talk += label.pieces[-1:] if label else ()
    stems = dict.fromkeys(map(words.stem, talk), 1.0) | stems
    return Text(stems, pairs, (("", label),) if label else (), _kinds(words, tokens))


def _kinds(words: Words, tokens: list[Token]) -> frozenset[str]:
    """The noun that ends the opening phrase."""
    opening = list(takewhile(lambda token: token.tags & {"content", "dash", "indefinite"}, tokens))
    return frozenset(words.stem(token.word) for token in opening[-1:] if token.tags & {"noun", "strange"})


def _content(words: Words, tokens: list[Token], may_deny: bool) -> tuple[dict[str, float], frozenset[tuple[str, str]]]:
    """The stems and pairs of a `Text`. "No dogs" denies its dogs, and the title "No Time to Die" nothing."""
    stated: Counter[str] = Counter()
    denied, pairs, previous, reach = set(), set(), "", 0
    for token in tokens:
        if may_deny and token.tags & {"not", "without", "stop", "links"}:
            reach = _DENIAL_REACH if token.tags & {"not", "without"} else 0
        if "content" in token.tags:
            for stem in stems_of(words, token):
                if reach > 0:
                    denied.add(stem)
                else:
                    stated[stem] += 1
                pairs.add((previous, stem))
                previous, reach = stem, reach - 1
        elif "dash" not in token.tags:
            previous = ""
    weights = {stem: min(0.9 + 0.1 * count, 1.3) for stem, count in stated.items()}
    return dict.fromkeys(denied, -1.0) | weights, frozenset(pairs)


def _label(words: Words, text: str, tokens: list[Token]) -> Label | None:
    """A text of a few words is a label, unless it is a sentence."""
    spelt = [word for token in tokens for word in token.word.split() if words.plain(word)]
    is_titled = _is_titled(text)
    if not 0 < len(spelt) <= LABEL_TOKENS or (text.endswith(".") and not is_titled):
        return None
    singles = [Token(word, 0, 0, *words.entry(word)) for word in spelt]
    pieces = pieces_of(words, singles)
    telling = [at for at, token in enumerate(singles) if token.tags.isdisjoint(("talk", "separators", "not", "stop"))]
    as_said = {"".join(pieces_of(words, tokens)): (0, len(pieces))}  # in a message, "a dozen" is one piece
    return Label(text, tuple(pieces), tuple(telling), as_said | _parts(spelt, pieces, telling), is_titled)


def _is_titled(text: str) -> bool:
    capitals = [not word[0].islower() for word in text.split()]
    return sum(capitals) * 2 > len(capitals)


def _parts(spelt: list[str], pieces: list[str], telling: list[int]) -> dict[str, tuple[int, int]]:
    """A part needs a telling word that is no number. A label with none, such as "Up", can only be said whole."""
    needed = {at for at in telling if not pieces[at].isdigit()}
    runs = [run for run in combinations(range(len(pieces) + 1), 2) if needed.intersection(range(*run))]
    runs.append((0, len(pieces)))
    return {"".join(words[first:stop]): (first, stop) for words in (spelt, pieces) for first, stop in runs}
