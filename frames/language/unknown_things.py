"""The last check of an edit: a thing that it asks for, and that no frame is, must not get lost beside the others."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import dropwhile, takewhile

from ..resolve.reference import Doubt
from .clauses import Clause, clauses_in, has_a_subject
from .item import Item
from .occasion import Occasion
from .parts import REACH, until
from .tokens import REASON, Token, tags_of

_OPENING = frozenset(("the", "indefinite", "COUNT"))
_INSIDE = frozenset(("content", "VALUE", "CHANGE", "NAME", "THING", "SELECT", "IT", "TALK", "the", "of", "dash"))
_PREPOSITIONS = frozenset(("links", "for_day", "on_day", "as", "than", "over", "under"))
_PICKING = ("name", "description", "pointer", "range")


def doubt_unknown_things(occasion: Occasion, items: list[Item]) -> None:
    """As the scarf is in "a red Tilda and a scarf in blue" and "swap one of the Tildas for a scarf"."""
    tokens = occasion.sentence.tokens
    if occasion.sentence.tags.isdisjoint(("noun", "strange")) or any(item._said.doubt for item in items):
        return
    untold = set() if _tell_their_things(occasion, items) else set(until(tokens, {"IT"}))
    found = (noun for clause in clauses_in(tokens) for noun in (*_objects(clause, untold), *_swapped_in(clause)))
    if words := tuple(dict.fromkeys(occasion.sentence.written(noun) for noun in found if noun.sign > 0)):
        items[-1]._said = items[-1]._said._replace(unexplained=words, doubt=Doubt.PLAIN)


def _tell_their_things(occasion: Occasion, items: list[Item]) -> bool:
    return occasion.action == "copy" or any(item._is_told and not item._said.selects("back") for item in items)


def _objects(clause: Clause, untold: set[Token]) -> Iterator[Token]:
    """The unknown nouns that a request lists. A statement's may be anything."""
    for at, token in enumerate(clause):
        if token.tags & _OPENING and (at == 0 or _may_lead_to_a_thing(clause[at - 1], untold)):
            nouns = _nouns_of(clause[at + 1 : at + REACH])
        else:
            nouns = _nouns_of([token]) if _is_listed_with_an_option(clause, at) else []
        unknown = [noun for noun in nouns if not noun.why]
        if unknown and not has_a_subject(clause[max(0, at - REACH) : at + REACH]):
            yield from unknown


def _may_lead_to_a_thing(word: Token, untold: set[Token]) -> bool:
    """A preposition does only while nothing has told the thing: "honey on the scone", and not "one for the road"."""
    if word.tags & _PREPOSITIONS:
        return word in untold
    return "verb" not in word.tags or "plain" in word.tags


def _is_listed_with_an_option(clause: Clause, at: int) -> bool:
    """As both are in "Tildas in red, scarves in blue"."""
    is_listed, following = at == 0 or "separators" in clause[at - 1].tags, clause[at + 1 : at + 3]
    return is_listed and len(following) == 2 and "links" in following[0].tags and following[1].why == "entity"


def _swapped_in(clause: Clause) -> list[Token]:
    """After "swap it for a", a noun is no purpose, and no mere kind of option."""
    from_the_verb = dropwhile(lambda token: "swaps" not in token.tags, clause)
    new = list(dropwhile(lambda token: "swap_links" not in token.tags, from_the_verb))[1:]
    is_opened = bool(tags_of(new[:1]) & (_OPENING | {"CHANGE"}))
    return [noun for noun in _nouns_of(new[1:]) if is_opened and noun.why in ("", "entity", REASON)]


def _nouns_of(after_the_article: Sequence[Token]) -> list[Token]:
    """The nouns of a phrase in which nothing picks a frame."""
    phrase = list(takewhile(lambda token: token.tags & _INSIDE, after_the_article))
    if any(token.why in _PICKING for token in phrase):
        return []
    return [t for t in phrase if t.tags & {"noun", "strange"} and t.tags.isdisjoint(("people", "measures"))]
