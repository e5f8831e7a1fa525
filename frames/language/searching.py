"""Searching a backend's records by a message's words, which are read just as they are for frames."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from itertools import chain, pairwise, takewhile
from typing import Any

from attrs import frozen

from ..model.settings import Settings, Slot, WordLists
from ..model.store import FrameStore
from ..quantities.comparing import same
from ..quantities.quantity import on_one_scale
from ..quantities.reading import measure_all
from ..resolve.ranges import within
from ..resolve.reference import Select
from .clauses import clauses_in
from .explaining import is_talk
from .index import index_of
from .occasion import Occasion
from .references import is_a_superlative
from .texts import Vocabulary, stems_of
from .tokens import REASON, Token
from .words import words_in

_MOST_TOKENS = 200
_YARDSTICK = -1  # its place beside the records' positions


@frozen
class Found:
    """What a search gives. It is false if it has no records."""

    records: list[Any]
    """The best first."""
    matched: tuple[str, ...]
    """The words that these records have."""
    missing: tuple[str, ...]
    """The words that were asked for, and that none of them has."""

    def __bool__(self) -> bool:
        return bool(self.records)


class Searcher:
    """A record is known here by its position, which is also the id of the frame that is made of it."""

    def __init__(self, occasion: Occasion, records: Sequence[Mapping[str, Any]]) -> None:
        self._occasion, self._records = occasion, records
        fields = tuple(dict.fromkeys(name for record in records for name in record))
        vocabulary = _vocabulary(occasion.settings.words, fields)
        self._frames = FrameStore(records).with_slots(vocabulary.slots)
        self._index = index_of(vocabulary, self._frames)
        tokens = occasion.sentence.tokens[:_MOST_TOKENS]
        self._kinds = [token for token in tokens if "VALUE" in token.tags and token.meaning.slot.name in fields]
        self._order = next((token for token in tokens if "SELECT" in token.tags and token.meaning.slot in fields), None)
        weighed = {token: self._weights(token) for token in tokens if token not in self._kinds and _describes(token)}
        self._words = {word: weights for word, weights in weighed.items() if weights or not _is_idle(occasion, word)}
        """How far each word speaks for the records that have it."""

    def found(self, allowed: Sequence[int], is_bounded: bool, than: Mapping[str, Any]) -> Found:
        """`allowed` are the records within the message's limits, and `is_bounded` tells whether it has any."""
        kinds, words = self._asked_for()
        left = [at for at in self._of_kind(allowed, kinds, words) if not self._is_ruled_out(at)]
        best, matched = self._having_most(self._beyond_the_yardstick(left, than), words)
        refused = [word for word in self._words if word.sign < 0]
        missing = self._missing(words, {*kinds, *matched, *refused})
        only_narrows = is_bounded or self._order or refused
        is_told = kinds or matched or (only_narrows and not missing)  # "tents under 50" finds no other cheap thing
        records = [self._records[at] for at in self._sorted(best)] if is_told else []
        return Found(records, self._written(matched), self._written(missing))

    def _weights(self, token: Token) -> Mapping[int, float]:
        """Below zero for the fan of "with no fan". A lone figure is a part of some text, or else a budget."""
        stems = stems_of(self._occasion.words, token)
        if "RANGE" in token.tags and not any(map(self._is_a_unit, stems)):
            stems = stems[-1:]  # "two Tildas"
        each = [self._index.weights(stem) for stem in stems]
        if "RANGE" in token.tags and not any(each):
            tests = tuple(("<=" if sign == "=" else sign, bound) for sign, bound in token.meaning.tests)
            budget, locale = token.meaning._replace(tests=tests), self._occasion.words.locale
            return dict.fromkeys(within(self._frames, range(len(self._records)), budget, locale) or (), 1)
        return {at: min(weights.get(at, 0) for weights in each) for at in chain(*each)}

    def _is_a_unit(self, stem: str) -> bool:
        """As "inch" is, if it follows a number in some record."""
        pairs = chain(*(text.pairs for text in self._index.texts.values()))
        return any(first.isdigit() and second == stem for first, second in pairs)

    def _asked_for(self) -> tuple[list[Token], list[Token]]:
        """The laptop of "a bag for my laptop" is not asked for. That of "my laptop died" is, as nothing else is."""
        wanted = [token for token in (*self._kinds, *self._words) if token.sign > 0]
        owned = {token for before, token in pairwise(self._occasion.sentence.tokens) if "possessives" in before.tags}
        asked = [token for token in wanted if token.role != REASON and token not in owned] or wanted
        return [token for token in asked if token in self._kinds], [token for token in asked if token in self._words]

    def _of_kind(self, allowed: Sequence[int], kinds: list[Token], words: list[Token]) -> list[int]:
        """ "The Tilda and a scarf" finds the Tilda too, though it is no scarf."""
        slots = {kind.meaning.slot.name for kind in kinds}
        stems = (stem for word in words for stem in stems_of(self._occasion.words, word))
        named = set[int]().union(*map(self._index.named_by, stems))
        return [at for at in allowed if at in named or slots == self._slots_held(at, kinds)]

    def _slots_held(self, at: int, kinds: list[Token]) -> set[str]:
        values = (kind.meaning for kind in kinds)
        return {each.slot.name for each in values if holds(self._records[at], each.slot.name, each.value)}

    def _is_ruled_out(self, at: int) -> bool:
        return any(word.role != REASON and self._fit(word, at) < 0 for word in self._words)

    def _fit(self, word: Token, at: int) -> float:
        return word.sign * self._words[word].get(at, 0)

    def _having_most(self, left: list[int], words: list[Token]) -> tuple[list[int], set[Token]]:
        """The records whose words no other has as well as more, and those words."""
        having = {at: frozenset(word for word in words if self._fit(word, at) > 0) for at in left}
        distinct = set(having.values())
        most = {own for own in distinct if not any(own < other for other in distinct)}
        return [at for at in left if having[at] in most], set(chain(*most))

    def _missing(self, words: list[Token], found: set[Token]) -> list[Token]:
        """If some words tell what to find, what comes before their phrase is talk, and so are the other clauses."""
        asked: list[Token] = []
        for clause in clauses_in(self._occasion.sentence.tokens) if words else ():
            telling = [at for at, token in enumerate(clause) if token in found or token.tags & {"RANGE", "SELECT"}]
            for at in telling[:1]:
                asked += [*takewhile(self._words.__contains__, reversed(clause[:at])), *clause[at:]]
        unmet = set(asked or words) - found
        return [word for word in words if word in unmet and word.role != REASON and "people" not in word.tags]

    def _beyond_the_yardstick(self, left: list[int], than: Mapping[str, Any]) -> list[int]:
        """ "Cheaper than the Tilda" names its own yardstick, and "anything cheaper?" does not."""
        if self._order is None or is_a_superlative(self._occasion, self._order.word):
            return left
        refused = [record for at, record in enumerate(self._records) if self._is_ruled_out(at)]
        is_named = "than" in self._occasion.sentence.tags and len(refused) == 1
        ranks = self._ranks(self._order.meaning, left, refused[0] if is_named else than)
        return [at for at in left if at in ranks and ranks[at] < ranks[_YARDSTICK]] if _YARDSTICK in ranks else left

    def _sorted(self, found: list[int]) -> list[int]:
        """By a word such as "cheapest". Else small talk may tell: "I am a gamer, which laptop is good?"."""
        if self._order:
            ranks = self._ranks(self._order.meaning, found, {})
            return sorted(found, key=lambda at: (at not in ranks, ranks.get(at)))
        return sorted(found, key=self._hints, reverse=True)

    def _hints(self, at: int) -> int:
        return len(self._slots_held(at, self._kinds)) + sum(self._fit(word, at) > 0 for word in self._words)

    def _ranks(self, order: Select, found: list[int], yardstick: Mapping[str, Any]) -> dict[int, float]:
        """The lower, the better. Values that cannot be compared get no rank."""
        records = {at: self._records[at] for at in found} | {_YARDSTICK: yardstick}
        held = {at: record[order.slot] for at, record in records.items() if order.slot and order.slot in record}
        read = measure_all(held, self._occasion.words.locale)
        scale = on_one_scale(list(read.values())) or ()
        return {at: -amount if order.kind == "most" else amount for at, amount in zip(read, scale)}

    def _written(self, tokens: Collection[Token]) -> tuple[str, ...]:
        sentence = self._occasion.sentence
        return tuple(dict.fromkeys(sentence.written(token) for token in sentence.tokens if token in tokens))


def holds(record: Mapping[str, Any], name: str, value: Any) -> bool:
    held = record.get(name)
    return any(same(each, value) for each in (held if isinstance(held, list) else [held]))


def _describes(token: Token) -> bool:
    if "RANGE" in token.tags:
        return not token.meaning.is_firm
    is_a_word = "content" in token.tags and token.tags.isdisjoint(("generic", "measures", "number", "SLOT"))
    return is_a_word or not token.tags.isdisjoint(("NAME", "VALUE"))


def _is_idle(occasion: Occasion, token: Token) -> bool:
    """A verb or a slip is not missing, though no record has it."""
    return "content" in token.tags and is_talk(occasion, token)


@lru_cache(maxsize=16)
def _vocabulary(words: WordLists, fields: tuple[str, ...]) -> Vocabulary:
    return Vocabulary(words_in(words), Settings({name: Slot(name) for name in fields}, {}, words))
