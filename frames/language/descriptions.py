"""Weighing the words of a description against the texts of frames."""

from __future__ import annotations

from collections.abc import Sequence
from os.path import commonprefix

from .lexicon import Lexicon, stems_of
from .names import FORGIVEN_WORDS
from .wording import Wording
from .words import Term

_MISSPELT = 0.7
_RELATED = 0.55
_PAIR = 0.5

Clue = tuple[str, dict[int, float]]
"""Some words of the message, and how far they speak for or against each frame of a lexicon."""


def clues_in(wording: Wording, terms: Sequence[Term], lexicon: Lexicon) -> list[Clue]:
    """One clue for each distinct word, which is empty if no frame has the word."""
    clues: dict[tuple[str, float], Clue] = {}
    previous, previous_end = "", -2
    for term in terms:
        for stem in stems_of(wording.words, term.word):
            if (stem, term.sign) not in clues:
                weights = _weights(stem, lexicon, forgiving=len(clues) < FORGIVEN_WORDS)
                for frame in weights if term.start - previous_end < 2 else ():
                    weights[frame] *= 1 + _PAIR * ((previous, stem) in lexicon.pairs[frame])
                clues[stem, term.sign] = wording.written(term), {f: term.sign * w for f, w in weights.items()}
            previous, previous_end = stem, term.end
    return list(clues.values())


def _weights(stem: str, lexicon: Lexicon, forgiving: bool) -> dict[int, float]:
    forms = {stem: 1.0} if stem in lexicon.known else _similar(stem, lexicon) if forgiving else {}
    return {
        frame: held[form] * likeness
        for form, likeness in sorted(forms.items(), key=lambda pair: pair[1])
        for frame, held in enumerate(lexicon.stems)
        if form in held
    }


def _similar(stem: str, lexicon: Lexicon) -> dict[str, float]:
    """Misspellings, and words of one family that the stemmer keeps apart, such as "Italy" and "Italian"."""
    if len(stem) < 4 or not stem.isalpha():
        return {}
    from rapidfuzz.distance import OSA

    forms = {}
    for known in lexicon.starting_like(stem):
        shorter = min(len(stem), len(known))
        if shorter > 4 and OSA.distance(stem, known, score_cutoff=2) <= 1 + (shorter > 7):
            forms[known] = _MISSPELT
        elif known[:4] == stem[:4] and len(commonprefix((stem, known))) >= min(shorter - (shorter > 4), 6):
            forms[known] = _RELATED
    return forms
