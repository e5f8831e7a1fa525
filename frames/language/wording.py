"""A message's words with a little grammar, as `grammar.py` marks it."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Container, Sequence
from functools import cached_property
from operator import attrgetter

from . import grammar
from .grammar import CONTENT, Terms
from .words import Term, Vocabulary

Span = tuple[int, int]

_REACH = 6  # how many terms may stand between "the" and "one"
_KIND, _END = attrgetter("kind"), attrgetter("end")


class Wording(Terms):
    """The terms of a message, or of one of its items. They are worked out when somebody first asks for them.

    `hidden` are the spans of values. `action` is what the intent does to a frame: "I don't want Goa" rules Goa
    out of a choice, but means Goa when the intent removes or only refers.
    """

    def __init__(
        self, vocabulary: Vocabulary | None = None, text: str = "", hidden: Sequence[Span] = (), action: str = "switch"
    ) -> None:
        self.vocabulary, self.text, self.hidden, self.action = vocabulary, text, hidden, action
        if vocabulary:
            self.words = vocabulary.words

    @cached_property
    def terms(self) -> list[Term]:  # type: ignore[override]
        terms = self.terms = self.words.terms(self.text) if self.text else []
        if self.hidden:
            self.hide(self.hidden)
        if terms:
            grammar.mark(self, self.action)
        return terms

    @property
    def kinds(self) -> set[str]:
        return set(map(_KIND, self.terms))

    @property
    def wanted(self) -> str:
        """The describing text outside negations, without values and pointers."""
        return self._joined([term for term in self.terms if term.sign > 0])

    @property
    def unwanted(self) -> str:
        """The describing text inside negations."""
        return self._joined([term for term in self.terms if term.sign < 0])

    @property
    def mentions_it(self) -> bool:
        return any(term.after_it for term in self.terms)

    def hide(self, spans: Sequence[Span]) -> None:
        """Make the terms inside these spans values, unless they have been read as pointers."""
        terms = self.terms
        for start, end in spans:
            at = bisect_right(terms, start, key=_END)
            while at < len(terms) and terms[at].start < end and start < end:
                if terms[at].kind != "pointer":
                    terms[at].kind = "value"
                at += 1

    def at(self, offset: int) -> int:
        """The position of the term at this offset in the text, or of the next one."""
        return bisect_right(self.terms, offset, key=_END)

    def written(self, first: Term, last: Term | None = None) -> str:
        return self.text[first.start : (last or first).end]

    def between(self, start: int, end: int) -> Wording:
        part = Wording(self.vocabulary, self.text)
        first, stop = (bisect_left(self.terms, offset, key=attrgetter("start")) for offset in (start, end))
        part.terms = self.terms[first:stop]
        return part

    def describing(self, nouns: Container[str] = ()) -> set[int]:
        """The clauses that pick something out: "the red one", "the one with a pool", "el de la piscina".

        `nouns` count like "one".
        """
        found: set[int] = set()
        for at, term in enumerate(self.terms):
            if self.is_among(at, "the") and self.is_among(at + 1, "links"):
                found.add(term.clause)
            elif self.is_among(at, "things") or (term.kind == "word" and term.word in nouns):
                start = at - 1
                while at - start < _REACH and self.kind_at(start) not in ("", "common", "separators", "not"):
                    start -= 1
                goes_on = self.kind_at(at + 1) not in ("", "mark", "separators")
                if self.kind_at(at + 1) == "common" and not self.is_among(at + 1, "links"):
                    goes_on = self.is_among(at, "fillers") and not term.after_it  # unlike "that's the one I want"
                if self.is_among(start, "the") and (start < at - 1 or goes_on):
                    found.add(term.clause)
        return found

    def _joined(self, terms: list[Term]) -> str:
        if not any(term.kind in CONTENT for term in terms):
            return ""
        return " ".join(self.written(t) for t in terms if t.kind in CONTENT or t.kind in ("common", "numbers"))
