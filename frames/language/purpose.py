"""Whether the words ask for the edit that the intent makes. An NLU easily takes "did you add it?" for "add it"."""

from __future__ import annotations

from ..resolve.reference import Doubt
from .occasion import Occasion
from .small_talk import Clause, requests_in
from .tokens import PICKING, Token, tags_of

_VERBS = {"copy": "adding", "remove": "removing"}
_OPPOSITE = {"copy": "removing", "remove": "adding"}
_AGAINST = frozenset(("off", "not", "without", "refusals", "instead", "instead_of", "keep", "only"))


def doubt_of_purpose(occasion: Occasion) -> Doubt:
    """One clause that asks for the edit is enough."""
    if occasion.intent.searches or occasion.intent.forget:  # "what else is there?" copies a search, and orders nothing
        return Doubt.NONE
    if occasion.answering or occasion.sentence.tags.isdisjoint(("inquiries", "adding", "removing", "swaps", "without")):
        return Doubt.NONE
    return min((_doubt(occasion, clause) for clause in requests_in(occasion.sentence.tokens)), default=Doubt.NONE)


def _doubt(occasion: Occasion, clause: Clause) -> Doubt:
    own, opposite, tags = _VERBS.get(occasion.action), _OPPOSITE.get(occasion.action), tags_of(clause)
    verbs = [token for token in clause if own in token.tags]
    if verbs and all(token.sign < 0 for token in clause if token in verbs or token.tags & (PICKING | {"VALUE"})):
        return Doubt.SOME if occasion.action == "remove" else Doubt.PLAIN  # "don't cancel the mocha" may mean the tea
    if (
        opposite in tags
        and tags.isdisjoint(_AGAINST)
        and occasion.sentence.tags.isdisjoint((own, "back", "whole_cart"))
    ):
        return Doubt.PLAIN
    if not occasion.refers and _changes_an_order(occasion, clause):
        return Doubt.PLAIN
    is_a_pick = occasion.action == "copy" and "NAME" in tags and "yes_or_no" not in _opening(clause).tags
    return Doubt.SOME if _is_an_inquiry(clause) and not is_a_pick else Doubt.NONE  # "what time is Dumbo on?"


def _changes_an_order(occasion: Occasion, clause: Clause) -> bool:
    """ "Turn the mocha into a tea" and "no mocha" order no mocha."""
    things = [t for t in clause if "VALUE" in t.tags and t.meaning.slot.name in occasion.thing_slots]
    return bool(things) and ({"swaps", "swap_links"} <= tags_of(clause) or all(thing.sign < 0 for thing in things))


def _is_an_inquiry(clause: Clause) -> bool:
    """As "is the latte decaf?" is, and "can I have a latte?" and "is it possible to add one?" are not."""
    return "inquiries" in _opening(clause).tags and "possible" not in tags_of(clause)


def _opening(clause: Clause) -> Token:
    return next((token for token in clause if token.tags.isdisjoint(("stop", "separators"))), clause[0])
