"""Whether a label's words are used as its name: "Beach" in "Beach, please", and not in "near a beach"."""

from __future__ import annotations

from enum import IntEnum
from typing import NamedTuple

from ..model.values import words_of
from .grammar import CONTENT
from .labels import Part, stems_of
from .lexicon import Lexicon
from .wording import Wording


class Strength(IntEnum):
    OTHER = -1
    """The words belong to a name that no frame bears: the "Lodge" of "Oak Lodge"."""
    WEAK = 0
    """The words may be meant in their ordinary sense, so they only count as a description."""
    FAIR = 1
    """Enough to choose from a fresh list, and not to leave the frame under discussion without asking."""
    FIRM = 2


class Run(NamedTuple):
    """The message's terms from `first` to before `stop`, which the labels of these frames have too."""

    wording: Wording
    lexicon: Lexicon
    first: int
    stop: int
    frames: frozenset[int]
    is_alone: bool
    """Whether the message's other words are all common ones, or names."""
    slips: int

    def strength(self, part: Part, is_name: bool) -> Strength:
        terms = self.wording.terms[self.first : self.stop]
        telling = [term.word for term in terms if term.kind in CONTENT or (term.kind == "numbers" and len(terms) > 1)]
        is_whole = part.share == 1
        if abs(terms[0].sign) != 1:
            return Strength.WEAK
        if not telling:
            return self._of_common_words() if is_whole and is_name else Strength.WEAK
        if not is_whole and self._has_other_number(part):
            return Strength.OTHER
        if not is_name:
            return self._of_other_value(part)
        if is_whole and (self.has_capital() or part.stop - part.first > 1):
            return Strength.FIRM
        if self._others_have(telling):
            return Strength.WEAK
        if len(telling) > 1 or part.count > 1:
            return Strength.FIRM
        if not is_whole and self._follows_other_word(part):
            return Strength.OTHER
        if not is_whole and telling[0] in words_of(part.slot):  # "the hotel", where the slot is `hotel`
            return Strength.WEAK
        return Strength.FIRM if self.has_capital() else self._of_one_plain_word(part)

    def _of_other_value(self, part: Part) -> Strength:
        """A city or a brand must be said whole, and be a proper name."""
        if part.share < 1 or self._is_predicate() or part.label.text.islower():
            return Strength.WEAK
        if self.slips and not self.has_capital():
            return Strength.WEAK
        return Strength.FIRM if self.is_alone or self.wording.is_among(self.stop, "things") else Strength.FAIR

    def _of_one_plain_word(self, part: Part) -> Strength:
        wording, is_whole = self.wording, part.share == 1
        at = self.first + wording.is_among(self.first, "the")
        after_the, after_a = wording.is_among(at - 1, "the"), wording.is_among(at - 1, "indefinite")
        link = at - 1 - (after_the or after_a)
        if wording.is_among(link, "called") or wording.kind_at(link) == "than":
            return Strength.FIRM
        has_noun = wording.is_among(link - 1, "things", "indefinite", "the") or (
            wording.kind_at(link - 1) == "word" and not is_whole
        )
        if wording.is_among(link, "links") and has_noun:  # "the one near the beach"
            return Strength.WEAK
        if after_a and (not is_whole or wording.kind_at(self.stop) == "word"):  # "a beach", "a family room"
            return Strength.WEAK
        term = wording.terms[at]
        if self._is_predicate():
            return Strength.FAIR if after_the and not term.asks else Strength.WEAK
        leads = part.first <= part.label.telling[0] and (after_the or at == 0 or not self.slips)
        if is_whole or leads or (self.is_alone and not term.asks):
            return Strength.FIRM
        return Strength.FAIR if after_the else Strength.WEAK

    def _of_common_words(self) -> Strength:
        """A song called "After" is meant in "I'll take After" and "after, please", and not in "after lunch"."""
        term = self.wording.terms[self.first]
        opens = self.first == 0 and self.is_alone and term.kind not in ("pointer", "range") and not term.after_it
        is_said = opens and not self.wording.is_among(0, "speaker", "indefinite", "the")
        return Strength.FIRM if is_said or (self.has_capital() and term.word != "i") else Strength.WEAK

    def _is_predicate(self) -> bool:
        """As in "is it in Faro?", and unlike "is it cheaper than Faro?"."""
        wording, term = self.wording, self.wording.terms[self.first]
        compared = "than" in (wording.kind_at(self.first - 1), wording.kind_at(self.first - 2))
        return (term.after_it or term.is_asked) and not compared

    def has_capital(self) -> bool:
        """Whether a word has a capital that neither a sentence's start nor the caps lock explains."""
        wording = self.wording
        terms = [
            wording.terms[at] for at in range(self.first, self.stop) if wording.kind_at(at - 1) not in ("", "mark")
        ]
        around = wording.text[max(0, terms[0].start - 10) : terms[-1].end + 10] if terms else ""
        return any(wording.text[term.start].isupper() for term in terms) and not around.isupper()

    def _others_have(self, words: list[str]) -> bool:
        stems = [stem for word in words for stem in stems_of(self.wording.words, word)]
        return bool(stems) and not self.lexicon.holding(stems) <= self.frames

    def _has_other_number(self, part: Part) -> bool:
        """ "Room 12" is no part of "Room 13"."""
        following = part.label.pieces[part.stop : part.stop + 1]
        return self.wording.kind_at(self.stop) == "digits" and bool(following) and following[0][0].isdigit()

    def _follows_other_word(self, part: Part) -> bool:
        """ "The Oak Lodge" is not Beech Lodge. "The cosy lodge" may be."""
        wording, before = self.wording, self.first - 1
        if wording.kind_at(before) != "word" or part.label.telling[0] >= part.first:
            return False
        term = wording.terms[before]
        if wording.words.stem(term.word) in self.lexicon.known:
            return False
        is_proper = wording.text[term.start].isupper() and wording.text[wording.terms[self.first].start].isupper()
        return wording.is_among(before - 1, "the") or (is_proper and (before > 0 or self.stop == len(wording.terms)))
