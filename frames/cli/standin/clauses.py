"""Which words of a message tell its intent: only the last three of "ok, I got paid today, so make it two"."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Container, Sequence
from itertools import chain, dropwhile, pairwise

from ...model.message import Entity
from .word_kinds import has_an_order

Clause = list[str]
Pair = tuple[str, str]

_FULL_STOP = r"(?<!\b[a-z])(?<!\b[md]r)\.(?=\s)"  # not in "Mr. R. Rao"
_BREAK = re.compile(rf"{_FULL_STOP}|[,!?;:](?=\s)|\s[-–—]\s|\b(?=(?:so|because|but)\s(?!far|much))", re.IGNORECASE)
_OPENERS = frozenset(
    "ok okay yes yeah yep yup sure right alright fine great perfect lovely cool thanks "  # noqa: SIM905
    "hi hey hello oh hmm um well so nah sorry oops wait actually".split()
)
_CLOSERS = frozenset(("please", "pls", "thanks", "thx", "cheers", "then", "lol"))
_WHOLE_CLAUSES = (["no"], ["thank", "you"])  # unlike the "no" of "no sugar"
_FAMILIAR = 0.7  # of the share of known pairs that the most familiar clause has


def spans_of_clauses(text: str, entities: Sequence[Entity]) -> list[tuple[int, int]]:
    ends = (found.end() for found in _BREAK.finditer(text))
    cuts = [at for at in ends if not any((each.start or 0) < at < (each.end or 0) for each in entities)]
    return list(pairwise([0, *cuts, len(text)]))


def without_pleasantries(clauses: list[Clause]) -> list[Clause]:
    """ "Yes, add it, thanks" is neither a yes nor a thanks. A message that has nothing else keeps them."""
    cores = [core for core in map(_core, clauses) if core and core not in _WHOLE_CLAUSES]
    return cores or [[word for clause in clauses for word in clause]]


def pleasantries_in(clauses: list[Clause]) -> list[str]:
    """The examples may still say that "yes, book it" is a yes."""
    return list(Counter(chain(*clauses)) - Counter(chain(*without_pleasantries(clauses))))


def _core(clause: Clause) -> Clause:
    opened = list(dropwhile(_OPENERS.__contains__, clause))
    return list(dropwhile(_CLOSERS.__contains__, reversed(opened)))[::-1]


def without_small_talk(clauses: list[Clause], known: Container[Pair]) -> list[Clause]:
    """Small talk is much less like the examples than another clause is."""
    shares = [sum(pair in known for pair in pairs_in(clause)) / (len(clause) + 1) for clause in clauses]
    least = _FAMILIAR * max(shares)
    return [clause for clause, share in zip(clauses, shares) if share >= least or _matters(clause)]


def pairs_in(clause: Clause) -> list[Pair]:
    return list(pairwise(["^", *clause, "$"]))


def _matters(clause: Clause) -> bool:
    """ "But not until payday" may take back what came before it."""
    return clause[:1] == ["but"] or has_an_order(clause) or any(word.startswith("@") for word in clause)
