"""Marking a message's terms: their clause, whether they are negated, and whether they are said about "it"."""

from __future__ import annotations

from .words import BOUNDS, Term, Words

CONTENT = frozenset(("word", "digits", "ignore", "months", "weekdays", "periods", "times_of_day", "tens", "decades"))
"""The kinds of term that say something about a frame."""

# "No pool" turns a pool down, but "no Beech Lodge" may only lack its comma, so an opening "no" counts little.
_DOUBTFUL = -0.3
_STOPS = frozenset(".!?;\n。！？")
_BREAKS = _STOPS | frozenset(",:—(、，")
_NEGATIONS = frozenset(("not", "without", "refusals", "rejections", "keep", "than", "something_else", "corrections"))


class Terms:
    """A text's terms, with safe looks at a term's neighbours."""

    terms: list[Term]
    words: Words

    def is_among(self, at: int, *lists: str) -> bool:
        """Whether there is a term at this position, and one of the word lists has it."""
        terms = self.terms
        if 0 <= at < len(terms) and (homes := self.words.lists_with(terms[at].word)):
            return not homes.isdisjoint(lists) and terms[at].kind != "value"
        return False

    def kind_at(self, at: int) -> str:
        return self.terms[at].kind if 0 <= at < len(self.terms) else ""


def mark(text: Terms, action: str) -> None:
    terms, sets = text.terms, text.words.sets
    pronouns, they, questions = sets["pronouns"], sets["they"], sets["questions"]
    clause = opened = 0
    after_it = asks = negates = False
    yes_or_no = []
    for at, term in enumerate(terms):
        word, kind = term.word, term.kind
        if kind == "clauses" or (word in _BREAKS and kind != "value" and not _ends_abbreviation(terms, at)):
            for earlier in terms[opened:at] if word == "?" else ():
                earlier.asks = True
            clause, opened, after_it, asks = clause + 1, at + 1, False, False
        elif kind in _NEGATIONS:
            negates = True
        elif (word in pronouns or word in they) and not after_it and kind != "value":
            after_it = _is_pronoun(text, at, opened)
        if at == opened and (word in questions or kind == "suggestions") and _opens_question(text, at):
            asks = True
            if word in sets["yes_or_no"] and not text.is_among(at + 1, "pronouns"):
                yes_or_no.append(at)
        elif word == "¿":
            opened, asks = at + 1, True
        term.clause, term.after_it, term.asks = clause, after_it, asks
    for at in yes_or_no:
        # To an intent that picks, "is served cold" describes: it has lost its "it".
        if action == "populate" or text.is_among(at + 1, "the") or terms[-1].word == "?":
            _mark_what_is_asked(text, at + 1)
    if negates:
        _mark_negations(text, action)


def _opens_question(text: Terms, at: int) -> bool:
    """ "Where is it" does, and "where I can swim" does not."""
    is_statement = text.is_among(at + 1, "statements") and not text.is_among(at, "yes_or_no", "suggestions")
    return text.terms[at].word.split()[0] in text.words.sets["questions"] and not is_statement


def _ends_abbreviation(terms: list[Term], at: int) -> bool:
    """The point of "St. Ives"."""
    return terms[at].word == "." and at > 0 and terms[at - 1].kind == "word" and len(terms[at - 1].word) < 3


def _is_pronoun(text: Terms, at: int, opened: int) -> bool:
    """ "That" is none in "that Goa trip", in "that red one" and in "the one that flies"."""
    if not text.is_among(at, "links", "they"):
        return True
    follows_noun = at > opened and text.kind_at(at - 1) in ("word", "value", "digits")
    is_relative = text.is_among(at, "links") and (follows_noun or text.is_among(at - 1, "things", "the", "indefinite"))
    return not is_relative and text.kind_at(at + 1) != "value" and not text.is_among(at + 2, "things")


def _mark_what_is_asked(text: Terms, start: int) -> None:
    """All that follows the subject of a question such as "does the one with the pool take dogs?"."""
    terms, at = text.terms, start + text.is_among(start, "the")
    if text.kind_at(start) == "common" and at == start:
        return  # "do you have one with a pool?"
    first = at
    while text.kind_at(at) not in ("", "mark", "common", *BOUNDS) and not text.is_among(at - 1, "things"):
        at += 1
    is_bare = at == first or (at == first + 1 and text.is_among(first, "things"))
    if is_bare or text.is_among(at, "relatives"):
        while text.kind_at(at) in ("common", "without", *BOUNDS):
            at += 1
        at += 1 + (text.kind_at(at + 1) == "word" and text.kind_at(at + 2) != "mark")
    while at < len(terms) and terms[at].clause == terms[start].clause:
        terms[at].is_asked = True
        at += 1


def _mark_negations(text: Terms, action: str) -> None:
    """ "Not" reaches to the end of its clause, and "without" only over the words that it governs."""
    terms = text.terms
    sign, brief, opened, rejoined = 1.0, 1.0, 0, False
    for at, term in enumerate(terms):
        if term.clause != terms[opened].clause:
            sign, brief, opened, rejoined = 1, 1, at, False
        if term.kind == "separators":
            rejoined, brief = True, brief if text.is_among(at, "or") else 1
        elif text.is_among(at, "links") and text.kind_at(at - 1) in ("word", "value"):
            brief = 1
        term.sign = sign * brief
        role = _negation_at(text, at, opened, action) if term.kind in _NEGATIONS else None
        if role == "not":  # a second one cancels the first, unless they stand side by side: "not A and not B"
            sign, rejoined = -1 if rejoined or text.is_among(at, "nor", "exceptions") else -sign, False
        elif role == "backwards":
            for earlier in terms[opened:at]:
                earlier.sign = -1
            opened = at
        elif role:
            brief = -1 if role == "without" else _DOUBTFUL


def _negation_at(text: Terms, at: int, opened: int, action: str) -> str | None:
    term, chooses = text.terms[at], action not in ("remove", "populate")
    ends_clause = text.kind_at(at + 1) == "" or text.terms[at + 1].clause != term.clause
    follows_subject = at > opened and text.kind_at(at - 1) not in ("common", "corrections", "not", "clauses", "mark")
    if term.kind == "not":
        if ends_clause:
            return "backwards" if follows_subject and not term.asks else None  # "la primera no"
        opens_question = term.asks and at <= opened + (opened > 0) and text.is_among(at, "yes_or_no")  # "isn't it ...?"
        return None if opens_question else "not"
    if term.kind == "rejections" and " " not in term.word and text.kind_at(at + 1) not in ("word", "least", "most"):
        return None  # "Goa too, please"
    if term.kind == "rejections" and chooses and not term.asks:  # "Goa is too far", "no me gusta Goa"
        return (
            "backwards"
            if follows_subject
            else "not"
            if at <= opened + 1 and " " in term.word and not text.is_among(at - 1, "pronouns")
            else None
        )
    if (term.kind in ("refusals", "than") and chooses) or (term.kind == "keep" and action == "remove"):
        return "not"
    if ends_clause or (term.kind != "something_else" and not text.is_among(at, "without")):
        return None
    if term.kind != "corrections":
        return "without" if term.kind == "without" else "not"  # "neither Goa nor Bali"
    if text.kind_at(at + 1) not in CONTENT and text.kind_at(at + 1) != "value":
        return None  # "no the red one"
    opens = at == 0 or text.terms[at - 1].word in _STOPS or text.kind_at(at - 1) == "corrections"
    return "opening no" if opens else "without"
