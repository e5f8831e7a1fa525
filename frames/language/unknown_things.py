"""The last check of an edit: an unknown thing or option that it asks for must not get lost beside the known ones."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import dropwhile, takewhile

from ..resolve.reference import Doubt
from .clauses import Clause, clauses_in, has_a_subject
from .item import Item
from .occasion import Occasion
from .parts import REACH, until
from .phrases import OPENING
from .tokens import ABOUT_IT, ASKED, REASON, Token, tags_of

_INSIDE = frozenset(("content", "VALUE", "CHANGE", "NAME", "THING", "SELECT", "IT", "TALK", "the", "of", "dash"))
_PREPOSITIONS = frozenset(("links", "for_day", "on_day", "as", "than", "over", "under"))
_PICKING = ("name", "description", "pointer", "range")


def doubt_unknown_things(occasion: Occasion, items: list[Item]) -> None:
    """As the scarf is in "a red Tilda and a scarf in blue" and "swap one of the Tildas for a scarf"."""
    tokens = occasion.sentence.tokens
    if all(token.why in _PICKING or token.why == "talk" for token in tokens) or any(item._said.doubt for item in items):
        return
    untold = set() if _tell_their_things(occasion, items) else set(until(tokens, {"IT"}))
    clauses = clauses_in(tokens)
    if occasion.action == "copy" and len(items) == 1:  # beside one order, "I want to watch the film" is talk
        clauses = [clause for clause in clauses if "COUNT" in tags_of(clause)]
    found = [noun for clause in clauses for noun in (*_objects(clause, untold), *_swapped_in(clause))]
    found += _options(occasion)
    if words := tuple(dict.fromkeys(occasion.sentence.written(noun) for noun in found if noun.sign > 0)):
        items[-1]._said = items[-1]._said._replace(unexplained=words, doubt=Doubt.PLAIN)


def _tell_their_things(occasion: Occasion, items: list[Item]) -> bool:
    return occasion.action == "copy" or any(item._is_told and not item._said.selects("back") for item in items)


def _objects(clause: Clause, untold: set[Token]) -> Iterator[Token]:
    """The unknown nouns that a request lists. A statement's may be anything."""
    for at, token in enumerate(clause):
        if token.tags & OPENING and (at == 0 or _may_lead_to_a_thing(clause[at - 1], untold)):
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
    is_opened = bool(tags_of(new[:1]) & (OPENING | {"CHANGE"}))
    return [noun for noun in _nouns_of(new[1:]) if is_opened and noun.why in ("", "entity", REASON)]


def _options(occasion: Occasion) -> list[Token]:
    """The mauve of "a Tilda in mauve", if the NLU does not know it and a line can have options."""
    tokens = occasion.sentence.tokens
    if occasion.action == "remove" or not any(map(occasion.is_option, set(occasion.frames.slots) - {occasion.count})):
        return []
    return [token for at, token in enumerate(tokens) if "word" in token.tags and _stands_as_an_option(occasion, at)]


def _stands_as_an_option(occasion: Occasion, at: int) -> bool:
    """As mauve does in "in mauve", "two Tildas, mauve" and "one mauve and one red"."""
    sentence, has = occasion.sentence, occasion.sentence.has
    token, is_last = sentence.tokens[at], at + 1 == len(sentence.tokens) or has(at + 1, "stop", "separators", "fillers")
    is_apart = has(at - 1, "comma") or (has(at - 1, "in_option") and has(at - 2, "comma", "also", "SELECT"))
    is_unused = token.why in ("", ABOUT_IT, ASKED) or (token.why == REASON and is_apart)
    if not (is_last and is_unused):
        return False
    is_an_adjective = "adjective" in token.tags and has(at - 1, "comma", "COUNT")
    return is_an_adjective or has(at - 1, "in_option")


def _nouns_of(after_the_article: Sequence[Token]) -> list[Token]:
    """The nouns of a phrase in which nothing picks a frame."""
    phrase = list(takewhile(lambda token: token.tags & _INSIDE, after_the_article))
    if any(token.why in _PICKING for token in phrase):
        return []
    return [t for t in phrase if t.tags & {"noun", "strange"} and t.tags.isdisjoint(("people", "measures"))]
