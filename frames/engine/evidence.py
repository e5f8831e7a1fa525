"""What a message's own words say about which frame it means: names, ranges and descriptions."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from ..language.descriptions import Clue, clues_in
from ..language.item import Pointer
from ..language.lexicon import Lexicon, lexicon_of
from ..language.measures import Amount, is_year
from ..language.names import Strength, namings
from ..language.ranges import Range
from ..language.wording import CONTENT
from ..language.words import Term
from ..model.values import words_of
from .bounds import within
from .fit import Fit
from .request import Request

Weigh = Callable[[Request, dict[int, float]], Mapping[int, float]]

_ODDS = 3.2
"""The log-odds that one telling word gives, if the message has no other."""
_DILUTION = 0.4
"""How much each word that no candidate has weakens the others."""
_FIGURE = 1.5
_COMMON_NAME = 0.35
_OUT_OF_SIGHT = 2.5
SURE = math.log(4)


class Name(NamedTuple):
    """A name in the message, with the positions of the frames that bear it."""

    frames: tuple[int, ...]
    text: str
    first: int
    stop: int
    strength: Strength
    share: float
    is_name: bool
    negated: bool

    @property
    def is_firm(self) -> bool:
        return self.strength == Strength.FIRM


class Evidence:
    """Reads one item's words against the frames. It remembers which words matched, for the explanation."""

    def __init__(self, request: Request, among: Sequence[int] | None = None) -> None:
        """Names are looked for `among` these frames. Without them: in the list, and then in all frames."""
        self.request, self.frames, item = request, request.frames, request.values
        self.wording, self.pointers, self.ranges = item.wording, item.pointers, item.ranges
        self.names: list[Name] = []
        self.matched: dict[int, dict[str, None]] = {}
        self.unmatched = 0
        """How many describing words the last `scores` found in no frame."""
        self._weak: list[Name] = []
        self._vocabulary = self.wording.vocabulary
        self._terms: list[Term] = []
        if self._vocabulary and self._vocabulary.read_text and self.wording.text and not item.mentioned:
            self._terms = [term for term in self.wording.terms if term.kind in CONTENT]
            if self._terms or not item and (not self.pointers or not self.wording.text[1:].islower()):
                self._find_names(among)
                self._terms = [term for term in self._terms if not term.is_asked]
        else:
            self.ranges = tuple(each for each in self.ranges if each.slot)

    @property
    def has_words(self) -> bool:
        return bool(self._terms or self._weak or self.ranges)

    @property
    def said(self) -> list[Term | Range]:
        """The describing words and the ranges."""
        return [*self._terms, *self.ranges, *(self.wording.terms[name.first] for name in self._weak)]

    def _find_names(self, among: Sequence[int] | None) -> None:
        near = self.frames.listed if among is None else among
        found = self._names_in(near) if near else []
        is_settled = all(name.share == 1 and name.strength == Strength.FIRM for name in found)
        if among is None and len(near) < len(self.frames) and self._may_name_another(found if is_settled else []):
            far = [
                name for name in self._names_in(range(len(self.frames))) if name.strength == Strength.FIRM or not near
            ]
            for name in far:  # the list wins unless more of an earlier frame's name was said
                rivals = [each for each in found if each.first < name.stop and name.first < each.stop]
                if all(
                    each.stop - each.first < name.stop - name.first or each.share < name.share == 1 for each in rivals
                ):
                    found = [each for each in found if each not in rivals] + [name]
            found.sort(key=lambda name: name.first)
        if found:
            self._keep(found)

    def _may_name_another(self, found: list[Name]) -> bool:
        """Searching every frame takes time, so it needs a word that may be a name."""
        terms, text = self.wording.terms, self.wording.text
        named = {terms[at] for name in found[:50] for at in range(name.first, name.stop)}
        spare = [term for term in self._terms if term not in named]
        return len(spare) > 1 or any(not (t.after_it and t.asks) or text[t.start].isupper() for t in spare)

    def _names_in(self, positions: Sequence[int]) -> list[Name]:
        wording = self.wording
        return [
            Name(
                tuple([positions[at] for at in each.frames]),
                wording.written(wording.terms[each.first], wording.terms[each.stop - 1]),
                *each[1:],
                negated=wording.terms[each.first].sign < 0,
            )
            for each in namings(wording, self._lexicon(positions))
        ]

    def _keep(self, found: list[Name]) -> None:
        """The words of a name are no pointer ("Last Resort"), no range ("Under 21") and no description."""
        terms = self.wording.terms
        self.names = [name for name in found if name.strength]
        self._weak = [name for name in found if not name.strength and name.is_name and name.share == 1]
        covered = {terms[at].start for name in self.names for at in range(name.first, name.stop)}
        self.pointers = tuple([pointer for pointer in self.pointers if pointer.at not in covered])
        self.ranges = tuple([each for each in self.ranges if each.start not in covered])
        self._terms = [term for term in self._terms if term.start not in covered]
        for name in self.names:
            self._note(name.frames, name.text, name.negated)

    def _lexicon(self, positions: Sequence[int]) -> Lexicon:
        assert self._vocabulary
        frames = self.frames.frames
        return lexicon_of(self._vocabulary, [frames[idx] for idx in positions])

    def _note(self, frames: Iterable[int], words: str, against: bool = False) -> None:
        for idx in frames:
            self.matched.setdefault(idx, {})[f'{"against: " * against}"{words}"'] = None

    def explained(self, fits: Sequence[Fit]) -> Sequence[Fit]:
        if not self.matched:
            return fits
        return [fit._replace(words=tuple(self.matched[i])) if i in self.matched else fit for i, fit in enumerate(fits)]

    def words_for(self, frames: Iterable[int]) -> str:
        return ", ".join(list(dict.fromkeys(word for idx in frames for word in self.matched.get(idx, ())))[:8])

    def describing(self, candidates: Sequence[int]) -> set[int]:
        """The clauses that pick something out. "The hotel with ..." does if the frames' names are in `hotel`."""
        slots = self._lexicon(candidates).name_slots[:1] if self._terms else []
        nouns = {word for slot in slots for word in words_of(slot)} - self.wording.words.sets["name_slots"]
        return self.wording.describing(nouns)

    def restricting(self, pointers: Sequence[Pointer]) -> Callable[[Term | Range], bool]:
        """Which words belong to a pointer's own phrase: "the cheapest beach hotel", "the longest one under 50"."""
        wording, spans = self.wording, []
        for pointer in [pointer for pointer in pointers if pointer.at >= 0][:8]:
            at = start = wording.at(pointer.at + len(pointer.text))
            asks = at > 0 and wording.terms[at - 1].asks
            while wording.kind_at(at) in CONTENT or wording.is_among(at, "things"):
                at += 1
            if wording.is_among(at, "links") or wording.kind_at(at) == "range" or not asks:
                clause = wording.terms[start - 1].clause
                at = (
                    next(
                        (n for n in range(at, len(wording.terms)) if wording.terms[n].clause != clause),
                        len(wording.terms),
                    )
                    if wording.is_among(at, "links") or wording.kind_at(at) == "range"
                    else at
                )
            elif at > start and not wording.is_among(at - 1, "things"):
                at -= 1  # the last word of "is the cheapest one quiet?" is what is asked
            spans.append((pointer.at, wording.terms[at - 1].end))
        marked = wording.describing() - {wording.terms[wording.at(start)].clause for start, _ in spans}

        def restricts(said: Term | Range) -> bool:
            is_free = said.sign < 0 or isinstance(said, Range) and said.is_firm
            return (
                any(start <= said.start < end for start, end in spans)
                or said.clause in marked
                or is_free
                and not said.asks
                and not said.after_it
            )

        return restricts

    def stands_apart(self, pointer: Pointer) -> bool:
        """Whether no value and no name is in the pointer's clause, as in "we know Porto, show me the third"."""
        terms = self.wording.terms
        clauses = {term.clause for term in terms if term.kind == "value"} | {terms[n.first].clause for n in self.names}
        return pointer.at >= 0 and bool(clauses) and terms[self.wording.at(pointer.at)].clause not in clauses

    def modifies_a_noun(self) -> bool:
        """Whether the words have the shape of "the laptop with ...", or of "the beach hotel" at a clause's end."""
        wording = self.wording
        for at in range(len(wording.terms)):
            if wording.is_among(at, "the") and wording.kind_at(at + 1) == "word":
                if wording.is_among(at + 2, "links") and wording.terms[at + 1].word not in self.frames.slots:
                    return True
                if wording.kind_at(at + 2) == "word" and at > 1 and self.unmatched:
                    return True
        return False

    def allowed(self, candidates: Sequence[int], clauses: Callable[[Range], bool] = bool) -> list[int]:
        """The candidates that no negated name and no range rules out."""
        unwanted = {idx for name in self.names if name.negated for idx in name.frames}
        left = [idx for idx in candidates if idx not in unwanted]
        for each in list({each[0]: each for each in self.ranges if each.is_firm and clauses(each)}.values())[:20]:
            if (inside := within(self.frames, candidates, each, self.wording.words)) is not None:
                self._note(inside, each.text, each.sign < 0)
                left = [idx for idx in left if (idx in inside) == (each.sign > 0)]
        return left

    def scores(self, candidates: Sequence[int], clauses: Callable[[Term | Range], bool] = bool) -> dict[int, float]:
        """Each candidate's log-odds, by the describing words in these clauses."""
        scores = dict.fromkeys(candidates, 0.0)
        ranges = list({each[0]: each for each in self.ranges if clauses(each)}.values())[:20]
        terms = [term for term in self._terms if clauses(term)]
        clues = []
        for each in ranges:
            if clue := self._figure(candidates, each):
                clues.append(clue)
                terms = [term for term in terms if not each.start <= term.start < each.end]
        if terms:
            found = clues_in(self.wording, terms, self._lexicon(candidates))
            clues += [(text, {candidates[at]: weight for at, weight in weights.items()}) for text, weights in found]
        for name in self._weak:
            term = self.wording.terms[name.first]
            if clauses(term) and term.kind not in CONTENT and not self.pointers:
                clues.append((name.text, {idx: term.sign * _COMMON_NAME for idx in name.frames if idx in scores}))
        self.unmatched = sum(not weights for _, weights in clues)
        scale = _ODDS / (1 + _DILUTION * self.unmatched)
        for text, weights in clues:
            if not weights or len(weights) < len(candidates) or max(weights.values()) * min(weights.values()) < 0:
                for idx, weight in weights.items():
                    scores[idx] += weight * scale
                    self._note([idx], text, weight < 0)
            else:  # every candidate has the word, but one may dwell on it
                for idx, weight in weights.items():
                    scores[idx] += (weight - min(weights.values())) * scale * 0.5
        return scores

    def _figure(self, candidates: Sequence[int], wanted: Range) -> Clue | None:
        """A number or a time counts for the frames that hold it. A year may also stand in a frame's text."""
        inside = within(self.frames, candidates, wanted, self.wording.words)
        if inside is not None and (wanted.is_firm or inside):
            return None if wanted.is_firm else (wanted.text, dict.fromkeys(inside, wanted.sign * _FIGURE))
        bounds = [
            (sign, bound.value) for sign, bound in wanted.tests if isinstance(bound, Amount) and is_year(bound.value)
        ]
        if not bounds or not wanted.is_firm:
            return None
        low = max([value + (sign == ">") for sign, value in bounds if sign[0] == ">"], default=1500)
        high = min([value - (sign == "<") for sign, value in bounds if sign[0] == "<"], default=2100)
        years = set(map(str, range(int(low), int(high) + 1)))
        stems = self._lexicon(candidates).stems
        return wanted.text, {idx: wanted.sign for idx, held in zip(candidates, stems) if not years.isdisjoint(held)}


def lead(scores: Mapping[int, float]) -> float:
    """How far the best candidates are ahead of the next. Zero if the words favour none."""
    levels = sorted(set(scores.values()))
    return levels[-1] - levels[-2] if len(levels) > 1 else 0.0


def leaders(scores: Mapping[int, float]) -> list[int]:
    """The candidates that the words leave in the running."""
    best = max(scores.values(), default=0)
    return [idx for idx, score in scores.items() if best - score < SURE]


def chances(scores: Mapping[int, float]) -> dict[int, float]:
    """Probabilities from log-odds. Equal stragglers count as one, so a word tells as much among 100 as among 2."""
    best, peers = max(scores.values()), dict.fromkeys(scores.values(), 0)
    for score in scores.values():
        peers[score] += 1
    near = {idx: score for idx, score in scores.items() if best - score < _OUT_OF_SIGHT}
    odds = {idx: math.exp(score - best) / (peers[score] if score < best else 1) for idx, score in near.items()}
    total = sum(odds.values())
    return {idx: each / total for idx, each in odds.items()}
