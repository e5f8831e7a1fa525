"""Finding frames' names, and their other short values, in a message: whole, in part, misspelt or run together."""

from __future__ import annotations

import re
from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from ..model.values import words_of
from .lexicon import LABEL_TERMS, Lexicon, Part, stems_of
from .wording import CONTENT, Wording
from .words import Term

_DIGITS = re.compile(r"\d+")
_LONGEST_MISSPELT = 5  # terms
FORGIVEN_WORDS = 60
"""Looking for a misspelling is slow, so only this many of a message's words get the search."""


class Strength(IntEnum):
    WEAK = 0
    """The words may be meant in their ordinary sense, so they only count as a description."""
    FAIR = 1
    """Enough to choose among a fresh list, and not to leave the frame under discussion without asking."""
    FIRM = 2


class Naming(NamedTuple):
    """The terms from `first` to before `stop` name these frames, by their places in the lexicon."""

    frames: tuple[int, ...]
    first: int
    stop: int
    strength: Strength
    share: float
    """How much of the label was said."""
    is_name: bool
    """Whether the label is the frame's name, and not its city or its brand."""


def namings(wording: Wording, lexicon: Lexicon) -> list[Naming]:
    """From left to right. The longest run of words wins."""
    plain, terms = wording.words.plain, wording.terms
    pieces = ["\0" if term.kind in ("value", "collection") else plain(term.word) for term in terms]
    for at, term in enumerate(terms[:-1]):
        if term.kind == "tens" and terms[at + 1].kind == "numbers":
            pieces[at] = pieces[at][:1]
    runs = list(_exact_runs(pieces, lexicon))
    runs += _misspelt_runs(wording, pieces, lexicon)
    if not runs:
        return []
    kept, used = [], set[int]()
    for first, stop, part, slips in sorted(runs, key=lambda run: (2 * run[3] - len(run[2]), run[3])):
        if used.isdisjoint(range(first, stop)):
            used.update(range(first, stop))
            kept.append((first, stop, part, slips))
    spare = [at for at, term in enumerate(terms) if term.kind == "word" and at not in used]
    places = {part: lexicon.places_of(part) for part in {run[2] for run in kept}}
    found = (
        _naming(wording, lexicon, first, stop, places[part], slips, spare) for first, stop, part, slips in sorted(kept)
    )
    return [naming for naming in found if naming]


def slips_allowed(length: int) -> int:
    return 0 if length < 4 else 1 if length < 9 else 2 if length < 15 else 3


def _exact_runs(pieces: list[str], lexicon: Lexicon) -> Iterator[tuple[int, int, str, int]]:
    parts, longest = lexicon.parts, lexicon.longest
    for first, packed in enumerate(pieces):
        if packed in parts:
            yield first, first + 1, packed, 0
        for stop, piece in enumerate(pieces[first + 1 : first + LABEL_TERMS + 4] if packed else (), first + 2):
            packed += piece
            if len(packed) > longest:
                break
            if piece and packed in parts:
                yield first, stop, packed, 0


def _misspelt_runs(wording: Wording, pieces: list[str], lexicon: Lexicon) -> Iterator[tuple[int, int, str, int]]:
    """The runs around each word that no frame holds."""
    terms, words = wording.terms, wording.words
    unknown = [
        at
        for at, term in enumerate(terms)
        if term.kind == "word"
        and not (term.after_it and term.asks and wording.is_among(at - 1, "indefinite"))
        and term.word not in lexicon.parts
        and words.stem(term.word) not in lexicon.known
    ]
    if not unknown or not lexicon.parts:
        return
    from rapidfuzz.distance import OSA
    from rapidfuzz.process import extract

    windows = {
        (first, stop)
        for at in unknown[:FORGIVEN_WORDS]
        for first in _reach(wording, pieces, lexicon, at, -1)
        for stop in [last + 1 for last in _reach(wording, pieces, lexicon, at, 1)]
    }
    for first, stop in sorted(windows):
        packed = "".join(pieces[first:stop])
        if (allowed := slips_allowed(len(packed))) and len(packed) <= lexicon.longest + allowed:
            close = extract(packed, lexicon.parts, scorer=OSA.distance, score_cutoff=allowed, limit=None)
            for part, slips, _ in sorted(close):
                is_plausible = part[0] == packed[0] or len(part) > 6  # people rarely miss a short name's first letter
                if slips and is_plausible and len(part) > 3 and _DIGITS.findall(part) == _DIGITS.findall(packed):
                    yield first, stop, part, int(slips)


def _reach(wording: Wording, pieces: list[str], lexicon: Lexicon, at: int, step: int) -> list[int]:
    """Where a misspelt name around a word may start, or end: at a word of a name, or at an unknown neighbour."""
    ends = [at]
    for other in range(at + step, at + step * _LONGEST_MISSPELT, step):
        if not 0 <= other < len(pieces) or pieces[other] == "\0":
            break
        if pieces[other] in lexicon.parts or (other == at + step and wording.terms[other].kind in ("word", "digits")):
            ends.append(other)
    return ends


def _naming(
    wording: Wording, lexicon: Lexicon, first: int, stop: int, places: list[Part], slips: int, spare: list[int]
) -> Naming | None:
    """ "Family" names the label "Family", and not also "A Family Funeral". A name beats another slot."""
    ranked = [((_share(part) == 1, lexicon.name_slot_of(part.frame) == part.slot), part) for part in places]
    ranked = [(rank, part) for rank, part in ranked if not _has_other_number(wording, stop, part)]
    if not ranked:
        return None
    best = max(rank for rank, _ in ranked)
    parts = [part for rank, part in ranked if rank == best]
    frames = tuple(dict.fromkeys(part.frame for part in parts))
    said = _Said(wording, lexicon, first, stop, frames, is_alone=not spare, slips=slips)
    strength = max(said.strength(part, is_name=best[1]) for part in parts[:5])
    return Naming(frames, first, stop, strength, max(map(_share, parts)), best[1])


def _share(part: Part) -> float:
    telling = part.label.telling
    return sum(part.first <= at < part.stop for at in telling) / len(telling) if telling else 1


def _has_other_number(wording: Wording, stop: int, part: Part) -> bool:
    """ "Room 12" is no part of "Room 13"."""
    following = part.label.pieces[part.stop : part.stop + 1]
    return wording.kind_at(stop) == "digits" and bool(following) and following[0][0].isdigit()


class _Said(NamedTuple):
    """A run of a message's terms that a label has too. Whether it is used as a name shows in the words around it."""

    wording: Wording
    lexicon: Lexicon
    first: int
    stop: int
    frames: tuple[int, ...]
    is_alone: bool
    """Whether the message's other words are all common ones, or names."""
    slips: int

    def strength(self, part: Part, is_name: bool) -> Strength:
        terms = self.wording.terms[self.first : self.stop]
        telling = [term for term in terms if term.kind in CONTENT or term.kind == "numbers" and len(terms) > 1]
        is_whole, has_capital = _share(part) == 1, self._has_capital()
        if terms[0].sign not in (1, -1):
            return Strength.WEAK
        if not telling:
            return self._of_common_words(part, has_capital) if is_whole and is_name else Strength.WEAK
        if not is_name:
            is_predicate = (terms[0].after_it or terms[0].is_asked) and not self._follows("than")
            if not is_whole or is_predicate or part.label.text.islower() or self.slips and not has_capital:
                return Strength.WEAK
            return Strength.FIRM if self.is_alone or self.wording.is_among(self.stop, "things") else Strength.FAIR
        if is_whole and (has_capital or len(part.label.pieces) > 1 and part.stop - part.first > 1):
            return Strength.FIRM
        if self._others_have(telling):
            return Strength.WEAK
        if len(telling) > 1 or sum(part.first <= at < part.stop for at in part.label.telling) > 1:
            return Strength.FIRM
        if not is_whole and (self._is_part_of_another_name(part) or telling[0].word in words_of(part.slot)):
            return Strength.WEAK
        return Strength.FIRM if has_capital else self._of_one_plain_word(part, is_whole)

    def _of_one_plain_word(self, part: Part, is_whole: bool) -> Strength:
        wording, first = self.wording, self.first + self.wording.is_among(self.first, "the")
        term, after_the = wording.terms[first], wording.is_among(first - 1, "the")
        before = first - 1 - (after_the or wording.is_among(first - 1, "indefinite"))
        describes = wording.is_among(before, "links") and wording.is_among(before - 1, "things", "indefinite", "the")
        describes = (
            describes or wording.is_among(before, "links") and wording.kind_at(before - 1) == "word" and not is_whole
        )
        is_kind = wording.is_among(first - 1, "indefinite") and (not is_whole or wording.kind_at(self.stop) == "word")
        if (describes and not wording.is_among(before, "called")) or is_kind:
            return Strength.WEAK
        if (term.after_it or term.is_asked) and not self._follows("than"):
            return Strength.FAIR if after_the and not term.asks else Strength.WEAK
        leads = part.label.telling[:1] == (part.first,) or part.first == 0
        if is_whole or self.is_alone and not term.asks or leads and (after_the or first == 0 or not self.slips):
            return Strength.FIRM
        return Strength.FAIR if after_the else Strength.WEAK

    def _of_common_words(self, part: Part, has_capital: bool) -> Strength:
        """The film "After" is meant in "I'll take After" and "after, please", and not in "after lunch"."""
        term = self.wording.terms[self.first]
        opens = self.first == 0 and self.is_alone and term.kind != "pointer" and not term.after_it
        return Strength.FIRM if has_capital and len(term.word) > 1 or opens else Strength.WEAK

    def _has_capital(self) -> bool:
        """Whether a word has a capital that neither a sentence's start nor the caps lock explains."""
        wording = self.wording
        return not wording.text.isupper() and any(
            wording.text[wording.terms[at].start].isupper() and wording.kind_at(at - 1) not in ("", "mark")
            for at in range(self.first, self.stop)
        )

    def _follows(self, kind: str) -> bool:
        return kind in (self.wording.kind_at(self.first - 1), self.wording.kind_at(self.first - 2))

    def _others_have(self, telling: list[Term]) -> bool:
        stems = [stem for term in telling for stem in stems_of(self.wording.words, term.word)]
        own = set(self.frames)
        others = (held for frame, held in enumerate(self.lexicon.stems) if frame not in own)
        return bool(stems) and any(all(stem in held for stem in stems) for held in others)

    def _is_part_of_another_name(self, part: Part) -> bool:
        """ "The Oak Lodge" is not Beech Lodge."""
        wording, before = self.wording, self.first - 1
        if wording.kind_at(before) != "word" or part.label.telling[0] >= part.first:
            return False
        is_known = wording.words.stem(wording.terms[before].word) in self.lexicon.stems[part.frame]
        return not is_known and (
            wording.is_among(before - 1, "the") or wording.text[wording.terms[before].start].isupper()
        )
