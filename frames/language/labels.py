"""One text that a frame holds, prepared for matching: its stems and, if it is short, the ways to say it."""

from __future__ import annotations

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from .grammar import CONTENT
from .wording import Wording
from .words import Vocabulary, Words

LABEL_TERMS = 12
_LABEL_CHARACTERS = 100
_DENIAL_REACH = 3  # words
_TELLING = CONTENT | {"numbers", "ordinals", "last", "middle", "back", "least", "most"}


class Label(NamedTuple):
    """A text short enough to be said as a name."""

    text: str
    pieces: tuple[str, ...]
    """Its words, as `Words.plain` spells them."""
    telling: tuple[int, ...]
    """The positions of the pieces that are no common words."""
    parts: dict[str, tuple[int, int]]
    """Each run of pieces, written together, with its first position and the one after its last."""
    is_titled: bool


class Part(NamedTuple):
    """A run of pieces in one frame's label."""

    frame: int
    slot: str
    label: Label
    first: int
    stop: int

    @property
    def count(self) -> int:  # type: ignore[override]
        return sum(self.first <= at < self.stop for at in self.label.telling)

    @property
    def share(self) -> float:
        return self.count / len(self.label.telling) if self.label.telling else 1


class Text(NamedTuple):
    stems: dict[str, float]
    """Each word's weight, which is below zero for the dogs of "no dogs"."""
    pairs: frozenset[tuple[str, str]]
    """The stems that stand side by side."""
    label: Label | None


@lru_cache(maxsize=4096)
def read_text(words: Words, text: str) -> Text:
    terms = Wording(Vocabulary(words, {}), text).terms
    label = _label(words, text, [term.word for term in terms]) if len(text) <= _LABEL_CHARACTERS else None
    may_deny = not (label and label.is_titled)  # the title "No Time to Die" denies nothing
    stated: Counter[str] = Counter()
    denied, pairs, previous, since_negation = set(), set(), "", 0
    for term in terms:
        since_negation = since_negation + (term.kind in CONTENT) if term.sign < 0 else 0
        own = stems_of(words, term.word) if term.kind in CONTENT or term.kind in ("ordinals", "last") else []
        for stem in own:
            if may_deny and 0 < since_negation <= _DENIAL_REACH:
                denied.add(stem)
            else:
                stated[stem] += 1
            pairs.add((previous, stem))
            previous = stem
        previous = previous if own or term.word == "-" else ""
    stems = dict.fromkeys(denied, -1.0) | {stem: min(0.9 + 0.1 * count, 1.3) for stem, count in stated.items()}
    return Text(stems, frozenset(pairs), label)


def stems_of(words: Words, term: str) -> list[str]:
    return [words.stem(word) for word in term.split() if word not in words.common and word[0].isalnum()]


def _label(words: Words, text: str, terms: list[str]) -> Label | None:
    tokens = [token for term in terms for token in term.split() if words.plain(token)]
    long = [word for word in text.split() if len(word) > 3] or text.split()
    is_titled = sum(not word[0].islower() for word in long) * 2 > len(long)
    is_sentence = text.endswith(".") and len(tokens) > 2 and not is_titled
    if not tokens or len(tokens) > LABEL_TERMS or is_sentence:
        return None
    pieces = [words.plain(token) for token in tokens]
    for at, token in enumerate(tokens[:-1]):
        if words.meaning(token)[0] == "tens" and words.meaning(tokens[at + 1])[0] == "numbers":
            pieces[at] = pieces[at][0]  # "fifty four" is 54
    telling = [at for at, word in enumerate(tokens) if words.meaning(word)[0] in _TELLING and word not in words.common]
    # A part needs a telling word. A label with none, such as "Up", can only be said whole.
    needed = [at for at in telling if not pieces[at].isdigit()]
    runs = [
        (a, b) for a in range(len(pieces)) for b in range(a + 1, len(pieces) + 1) if any(a <= n < b for n in needed)
    ]
    parts = {"".join(spelt[a:b]): (a, b) for spelt in (tokens, pieces) for a, b in [*runs, (0, len(pieces))]}
    return Label(text, tuple(pieces), tuple(telling), parts, is_titled)
