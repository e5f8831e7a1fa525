"""Weighing the words of a description against the texts of frames."""

from __future__ import annotations

from collections.abc import Sequence
from os.path import commonprefix

from .labels import stems_of
from .lexicon import FORGIVEN_WORDS, Lexicon
from .measures import YEARS, Amount, is_year
from .ranges import Range
from .wording import Wording
from .words import Term

# Against 1 for a word that a frame has as it was said.
_MISSPELT = 0.7
_RELATED = 0.55
_IN_A_PAIR = 1.5

Clue = tuple[str, dict[int, float]]
"""Some words of the message, and how far they speak for or against the frames at these positions."""


def clues_in(wording: Wording, terms: Sequence[Term], lexicon: Lexicon, positions: Sequence[int]) -> list[Clue]:
    """One clue for each distinct word, which is empty if no frame has the word."""
    clues: dict[tuple[str, float], Clue] = {}
    previous, previous_end = "", -2
    for term in terms:
        for stem in stems_of(wording.words, term.word):
            if (stem, term.sign) not in clues:
                pair = (previous, stem) if term.start - previous_end < 2 else None
                forms = {stem: 1.0} if stem in lexicon.known else {}
                forms = forms or (_similar(stem, lexicon) if len(clues) < FORGIVEN_WORDS else {})
                weights = {
                    idx: term.sign * likeness * frame.stems[form] * (_IN_A_PAIR if pair in frame.pairs else 1)
                    for form, likeness in sorted(forms.items(), key=lambda each: (each[1], each[0]))
                    for idx, frame in zip(positions, lexicon.frames)
                    if form in frame.stems
                }
                clues[stem, term.sign] = wording.written(term), weights
            previous, previous_end = stem, term.end
    return list(clues.values())


def years_in(wanted: Range, lexicon: Lexicon, positions: Sequence[int]) -> Clue | None:
    """A range of years speaks for the texts that mention one of them."""
    bounds = [(sign, int(b.value)) for sign, b in wanted.tests if isinstance(b, Amount) and is_year(b.value)]
    if not bounds:
        return None
    low = max([year + (sign == ">") for sign, year in bounds if sign[0] == ">"], default=YEARS.start)
    high = min([year - (sign == "<") for sign, year in bounds if sign[0] == "<"], default=YEARS.stop)
    years = lexicon.known.intersection(map(str, range(low, high + 1)))
    return wanted.text, {
        idx: wanted.sign for idx, frame in zip(positions, lexicon.frames) if years & frame.stems.keys()
    }


def _similar(stem: str, lexicon: Lexicon) -> dict[str, float]:
    """Misspellings, and words of one family that the stemmer keeps apart, such as "Italy" and "Italian"."""
    if len(stem) < 4 or not stem.isalpha():
        return {}
    from rapidfuzz.distance import OSA
    from rapidfuzz.process import extract

    known = lexicon.by_initial.get(stem[0], [])
    forms = {}
    for other in [other for other in known if other.startswith(stem[:4])]:
        shorter = min(len(stem), len(other))
        if len(commonprefix((stem, other))) >= min(shorter - (shorter > 4), 6):
            forms[other] = _RELATED
    for other, slips, _ in extract(stem, known, scorer=OSA.distance, score_cutoff=2, limit=None):
        if slips <= (min(len(stem), len(other)) > 4) + (min(len(stem), len(other)) > 7):
            forms[other] = _MISSPELT
    return forms
