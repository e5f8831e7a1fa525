"""A message's words with a little grammar: its clauses, what is negated, and what is said about "it"."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Container, Mapping, Sequence
from operator import attrgetter

from attrs import frozen

from ..model.settings import Slot
from .spans import Span
from .words import BOUNDS, Term, Words

CONTENT = frozenset(("word", "digits", "ignore", "months", "weekdays", "periods", "times_of_day", "tens", "decades"))
"""The kinds of term that say something about a frame."""
DOUBTFUL = -0.3
"""The sign after an opening "no": "no pool" turns a pool down, and "no Beech Lodge" may only lack its comma."""

_STOPS = frozenset(".!?;\n。！？")
_BREAKS = _STOPS | frozenset(",:—(、，")
_NEGATIONS = frozenset(("not", "without", "refusals", "rejections", "keep", "than", "something_else", "corrections"))
_REACH = 6  # how many terms a look at a word's neighbours may cover


@frozen(eq=False)
class Vocabulary:
    """What a bot knows before any message comes."""

    words: Words
    slots: Mapping[str, Slot]
    read_text: bool = True


class Wording:
    """The terms of a message, or of one of its items. They are worked out when somebody asks for them.

    `hidden` are the spans of values. `action` is what the intent does to a frame: "I don't want Goa" rules Goa
    out of a choice, but means Goa when the intent removes or only refers.
    """

    def __init__(
        self,
        vocabulary: Vocabulary | None = None,
        text: str = "",
        hidden: Sequence[Span] = (),
        action: str = "switch",
        terms: list[Term] | None = None,
    ) -> None:
        self.vocabulary, self.text, self._hidden, self._action, self._terms = vocabulary, text, hidden, action, terms

    @property
    def words(self) -> Words:
        assert self.vocabulary, "only a wording with text has words"
        return self.vocabulary.words

    @property
    def terms(self) -> list[Term]:
        if self._terms is None:
            self._terms = self.words.terms(self.text) if self.text else []
            if self._terms:
                self.hide(self._hidden)
                if self._mark_clauses(self._terms):
                    self._mark_negations(self._terms)
        return self._terms

    @property
    def wanted(self) -> str:
        """The describing text outside negations, without values and pointers."""
        return self._joined(wanted=True)

    @property
    def unwanted(self) -> str:
        return self._joined(wanted=False)

    @property
    def mentions_it(self) -> bool:
        return any(term.after_it for term in self.terms)

    def hide(self, spans: Sequence[Span]) -> None:
        """Make the terms inside these spans values, unless they have been read as pointers."""
        terms = self.terms
        for start, end in spans:
            for term in terms[self.at(start) : self.at(end - 1) + 1]:
                if term.start < end and term.kind != "pointer":
                    term.kind = "value"

    def at(self, offset: int) -> int:
        """The position of the term at this offset in the text, or of the next one."""
        return bisect_right(self.terms, offset, key=attrgetter("end"))

    def written(self, first: Term, last: Term | None = None) -> str:
        return self.text[first.start : (last or first).end]

    def between(self, start: int, end: int) -> Wording:
        return Wording(self.vocabulary, self.text, terms=self.terms[self.at(start) : self.at(end)])

    def is_among(self, at: int, *lists: str) -> bool:
        """Whether there is a term at this position, and one of the word lists has it."""
        terms = self.terms
        if not 0 <= at < len(terms) or terms[at].kind == "value":
            return False
        word, sets = terms[at].word, self.words.sets
        return any(word in sets[name] for name in lists)

    def kind_at(self, at: int) -> str:
        return self.terms[at].kind if 0 <= at < len(self.terms) else ""

    def describing(self, nouns: Container[str] = ()) -> set[int]:
        """The clauses that pick something out: "the red one", "the one with a pool", "el de la piscina".

        `nouns` count like "one".
        """
        found = set()
        for at, term in enumerate(self.terms):
            if self.is_among(at, "the") and self.is_among(at + 1, "links"):
                found.add(term.clause)
            elif self.is_among(at, "things") or (term.kind == "word" and term.word in nouns):
                start = at - 1
                while at - start < _REACH and self.kind_at(start) not in ("", "common", "separators", "not"):
                    start -= 1
                goes_on = self.is_among(at + 1, "links") or self.kind_at(at + 1) not in ("", "mark", "separators")
                if self.is_among(start, "the") and (start < at - 1 or goes_on):
                    found.add(term.clause)
        return found

    def _joined(self, wanted: bool) -> str:
        terms = [term for term in self.terms if (term.sign > 0) == wanted]
        if not any(term.kind in CONTENT for term in terms):
            return ""
        return " ".join(self.written(t) for t in terms if t.kind in CONTENT or t.kind in ("common", "numbers"))

    def _mark_clauses(self, terms: list[Term]) -> bool:
        """Returns whether any term may negate."""
        sets = self.words.sets
        pronouns, they, questions = sets["pronouns"], sets["they"], sets["questions"]
        clause = opened = 0
        after_it = asks = negates = False
        yes_or_no = []
        for at, term in enumerate(terms):
            word, kind = term.word, term.kind
            if kind == "value":
                pass
            elif kind == "clauses" or (word in _BREAKS and not self._ends_abbreviation(at)):
                if word == "?":
                    for earlier in terms[opened:at]:
                        earlier.asks = True
                clause, opened, after_it, asks = clause + 1, at + 1, False, False
            elif kind in _NEGATIONS:
                negates = True
            elif not after_it and (word in pronouns or word in they):
                after_it = self._is_pronoun(at, opened)
            if at == opened and word in questions:
                asks = True
                if self.is_among(at, "yes_or_no") and at + 1 < len(terms) and terms[at + 1].word not in pronouns:
                    yes_or_no.append(at)
            term.clause, term.after_it, term.asks = clause, after_it, asks
        for at in yes_or_no:
            self._mark_what_is_asked(at + 1)
        return negates

    def _mark_what_is_asked(self, at: int) -> None:
        """All that follows the subject of a question such as "does the one with the pool take dogs?"."""
        terms, start = self.terms, at
        if self.kind_at(at) == "common" and not self.is_among(at, "the"):
            return  # "do you have one with a pool?"
        at += self.is_among(at, "the")
        while self.kind_at(at) not in ("", "mark", "common", *BOUNDS) and not self.is_among(at - 1, "things"):
            at += 1
        is_bare = at == start + 2 and self.is_among(start + 1, "things") or at == start + 1
        if self.is_among(at, "relatives") or is_bare and self.kind_at(at) != "mark":
            while self.kind_at(at) in ("common", "without", *BOUNDS):
                at += 1
            at += 1 + (self.kind_at(at + 1) == "word" and self.kind_at(at + 2) != "mark")
        while at < len(terms) and terms[at].clause == terms[start].clause:
            terms[at].is_asked, at = True, at + 1

    def _ends_abbreviation(self, at: int) -> bool:
        before = self.terms[at - 1]
        is_short = at > 0 and before.kind == "word" and len(before.word) < 3 + (before.word == "mrs")
        return is_short and self.terms[at].word == "."

    def _is_pronoun(self, at: int, opened: int) -> bool:
        """ "That" is none in "that red car" and in "the one that flies"."""
        if self.terms[at].word not in self.words.sets["links"] and not self.is_among(at, "they"):
            return True
        before = self.kind_at(at - 1) if at > opened else ""
        is_relative = self.is_among(at - 1, "things", "the", "indefinite") or before in ("word", "value", "digits")
        names_a_value = self.kind_at(at + 1) == "value" or self.is_among(at + 2, "things")
        return not (is_relative and self.is_among(at, "links")) and not names_a_value

    def _mark_negations(self, terms: list[Term]) -> None:
        """ "Not" reaches to the end of its clause, and "without" only over the words that it governs."""
        sign, brief, opened, rejoined = 1.0, 1.0, 0, False
        for at, term in enumerate(terms):
            if term.clause != terms[opened].clause:
                sign, brief, opened, rejoined = 1, 1, at, False
            role = self._negation_at(at, opened)
            if term.kind == "separators":
                rejoined, brief = True, brief if self.is_among(at, "or") else 1
            elif self.is_among(at, "links") and self.kind_at(at - 1) in ("word", "value"):
                brief = 1
            term.sign = sign * brief
            if role == "not":
                sign, rejoined = -1 if rejoined or self.is_among(at, "nor", "exceptions") else -sign, False
            elif role in ("without", "opening no"):
                brief = -1 if role == "without" else DOUBTFUL
            elif role == "backwards":
                for earlier in terms[opened:at]:
                    earlier.sign = -1
                opened = at

    def _negation_at(self, at: int, opened: int) -> str | None:
        term, chooses = self.terms[at], self._action not in ("remove", "populate")
        ends_clause = self.kind_at(at + 1) == "" or self.terms[at + 1].clause != term.clause
        follows_subject = at > opened and self.kind_at(at - 1) not in ("common", "corrections", "not", "clauses")
        if term.kind == "not":
            if ends_clause:
                return "backwards" if follows_subject and not term.asks else None  # "la primera no"
            return None if term.asks and at == opened and self.is_among(at, "questions") else "not"
        if term.kind == "rejections" and chooses and not term.asks:
            return "backwards" if follows_subject else "not" if at <= opened + 1 else None
        if term.kind in ("refusals", "than") and chooses or term.kind == "keep" and self._action == "remove":
            return "not"
        if term.kind == "something_else" and not ends_clause:  # "neither Goa nor Bali"
            return "not"
        if self.is_among(at, "without") and not ends_clause:
            if term.kind != "corrections":
                return "without"
            if self.kind_at(at + 1) in CONTENT or self.kind_at(at + 1) == "value":
                opens = at == 0 or self.terms[at - 1].word in _STOPS or self.kind_at(at - 1) == "corrections"
                return "opening no" if opens else "without"
        return None
