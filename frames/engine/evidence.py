"""What a message's own words say about which frame it means: names, ranges and descriptions."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import islice

from ..language.descriptions import Clue, clues_in, years_in
from ..language.grammar import CONTENT
from ..language.item import Pointer
from ..language.lexicon import lexicon_of
from ..language.name_use import Strength
from ..language.names import Name
from ..language.ranges import Range
from ..language.words import Term
from ..model.values import words_of
from .bounds import within
from .fit import Fit
from .naming import Named, find_names, named_by
from .request import Request

Said = Term | Range
Counts = Callable[[Said], bool]
"""Which of a message's words and ranges to go by."""
Weigh = Callable[[Request, dict[int, float]], Mapping[int, float]]

_ODDS = 3.2  # the log-odds that one telling word gives, if the message has no other
_DILUTION = 0.4  # how much each word that no candidate has weakens the rest
_FIGURE = 1.5  # a number or a time that a frame holds, against 1 for a word
_COMMON_NAME = 0.35
_MOST_RANGES = 20


class Evidence:
    """Reads one item's words against the frames. It remembers which words matched, for the explanation."""

    names: Sequence[Name] = ()
    said: Sequence[Said] = ()
    """The ranges, and the describing words that are no part of a name."""
    unmatched = 0
    """How many words the last `scores` found in no candidate."""
    _faint: Sequence[Name] = ()

    def __init__(self, request: Request, among: Sequence[int] | None = None) -> None:
        """Names are looked for `among` these frames. Without them: in the list, and then in all frames."""
        self.request, self.frames, item = request, request.frames, request.values
        wording = self.wording = item.wording
        self.pointers, ranges = item.pointers, item.ranges
        self.matched: dict[int, dict[str, None]] = {}
        if not (wording.text and wording.vocabulary and wording.vocabulary.read_text) or item.mentioned:
            self.said = [each for each in ranges if each.slot and wording.vocabulary]
            return
        terms = [term for term in wording.terms if term.kind in CONTENT]
        # A name may also be made of common words or pointers: "After", "The Last One".
        if terms or not item and not (self.pointers and wording.text[1:].islower()):
            near = self.frames.listed if among is None else among
            if found := find_names(self.frames, wording, near, look_further=among is None):
                covered = self._keep(found)
                terms = [term for term in terms if term.start not in covered]
                ranges = tuple([each for each in ranges if each.start not in covered])
        if terms or ranges or self._faint:
            pointed = {pointer.at for pointer in self.pointers}
            distinct = {(each.tests, each.sign): each for each in ranges if each.start not in pointed}
            telling = [term for term in terms if not term.is_asked]
            self.said = [
                *telling,
                *islice(distinct.values(), _MOST_RANGES),
                *(wording.terms[n.first] for n in self._faint),
            ]

    def _keep(self, found: list[Name]) -> set[int]:
        """The words of a name are no pointer ("Last Resort"), no range ("Under 21") and no description."""
        terms = self.wording.terms
        self.names = [name for name in found if name.strength > Strength.WEAK]
        faint = (n for n in found if n.strength == Strength.WEAK and n.is_name and terms[n.first].kind not in CONTENT)
        self._faint = [name for name in faint if name.share == 1 and not self.pointers]
        taken = (name for name in found if name.strength != Strength.WEAK)
        covered = {terms[at].start for name in taken for at in range(name.first, name.stop)}
        self.pointers = tuple([pointer for pointer in self.pointers if pointer.at not in covered])
        for name in self.names:
            self._note(name.frames, name.text, name.negated)
        return covered

    def named(self, names: Sequence[Name] | None = None) -> Named | None:
        """What the names that are not negated mean together."""
        only_refers = self.request.intent.on_frame_ref_identified == "populate"
        return named_by(self.names if names is None else names, self.wording, only_refers)

    def describing(self, candidates: Sequence[int]) -> set[int]:
        """The clauses that pick something out. "The hotel with ..." does if the frames' names are in `hotel`."""
        slots = lexicon_of(self.wording, self.frames, candidates).name_slots[:1] if self.said else []
        nouns = {word for slot in slots for word in words_of(slot) if word not in self.wording.words.sets["name_slots"]}
        return self.wording.describing(nouns)

    def allowed(self, candidates: Sequence[int], counts: Counts = bool) -> list[int]:
        """The candidates that no negated name and no range rules out."""
        unwanted = {idx for name in self.names if name.negated for idx in name.frames}
        for each in self.said:
            if isinstance(each, Range) and each.is_firm and counts(each):
                inside = within(self.frames, candidates, each, self.wording.words)
                self._note(inside or (), each.text, each.sign < 0)
                unwanted.update(() if inside is None else inside if each.sign < 0 else set(candidates) - set(inside))
        return [idx for idx in candidates if idx not in unwanted]

    def holding(self, pointer: Pointer, candidates: Sequence[int]) -> list[int]:
        """The candidates that hold a pointer's digits as a day or a number: "the 20th"."""
        if not self.wording.vocabulary:
            return []
        figure = next(
            (each for each in self.request.values.ranges if 0 <= each.start - pointer.at < len(pointer.text)), None
        )
        found = figure and within(self.frames, candidates, figure, self.wording.words) or []
        self._note(found, pointer.text, pointer.negated)
        return found

    def scores(self, candidates: Sequence[int], counts: Counts = bool) -> dict[int, float]:
        """Each candidate's log-odds, by the describing words."""
        scores = dict.fromkeys(candidates, 0.0)
        clues = self._clues(candidates, [said for said in self.said if counts(said)]) if candidates else []
        self.unmatched = sum(not weights for _, weights in clues)
        scale = _ODDS / (1 + _DILUTION * self.unmatched)
        for text, weights in clues:
            low, high = min(weights.values(), default=0), max(weights.values(), default=0)
            tells = len(weights) < len(candidates) or low * high < 0
            for idx, weight in weights.items():  # of a word that all have, only a text that dwells on it gains
                scores[idx] += weight * scale if tells else (weight - low) * scale / 2
                if tells:
                    self._note([idx], text, weight < 0)
        return scores

    def _clues(self, candidates: Sequence[int], said: list[Said]) -> list[Clue]:
        terms, clues = [each for each in said if isinstance(each, Term)], []
        for each in said:
            if isinstance(each, Range) and (clue := self._figure(candidates, each)):
                clues.append(clue)
                terms = [term for term in terms if not each.start <= term.start < each.end]
        for name in self._faint[:_MOST_RANGES]:
            if (term := self.wording.terms[name.first]) in terms:
                clues.append((name.text, {i: term.sign * _COMMON_NAME for i in name.frames if i in candidates}))
        if terms := [term for term in terms if term.kind in CONTENT]:
            clues += clues_in(self.wording, terms, lexicon_of(self.wording, self.frames, candidates), candidates)
        return clues

    def _figure(self, candidates: Sequence[int], wanted: Range) -> Clue | None:
        """A number or a time counts for the frames that hold it. A year may also stand in a frame's text."""
        inside = within(self.frames, candidates, wanted, self.wording.words)
        if not wanted.is_firm:
            return (wanted.text, dict.fromkeys(inside, wanted.sign * _FIGURE)) if inside else None
        if inside is not None:
            return None
        return years_in(wanted, lexicon_of(self.wording, self.frames, candidates), candidates)

    def _note(self, frames: Iterable[int], words: str, against: bool = False) -> None:
        for idx in frames:
            self.matched.setdefault(idx, {})[f'{"not " * against}"{words}"'] = None

    def words_for(self, frames: Iterable[int]) -> str:
        """The words that speak for or against these frames, as the explanation quotes them."""
        return ", ".join(islice(dict.fromkeys(word for idx in frames for word in self.matched.get(idx, ())), 8))

    def explained(self, fits: Sequence[Fit]) -> Sequence[Fit]:
        if not self.matched:
            return fits
        return [fit._replace(words=tuple(self.matched[i])) if i in self.matched else fit for i, fit in enumerate(fits)]
