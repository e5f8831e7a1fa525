"""Whether the words ask for the edit that the intent makes. An NLU easily takes "did you add it?" for "add it"."""

from __future__ import annotations

from itertools import dropwhile, pairwise, takewhile

from ..resolve.reference import Doubt
from .occasion import Occasion
from .parts import until
from .small_talk import Clause, requests_in
from .tokens import PICKING, VERBS, tags_of

_VERBS = {"copy": "adding", "remove": "removing"}
_OPPOSITE = {"copy": "removing", "remove": "adding"}
_TELLING = frozenset(("inquiries", "adding", "removing", "swaps", "making", "without", "none", "how", "browsing"))
_TELLING |= {"conditions", "hedges", "bygones"}
_AGAINST = frozenset(("off", "not", "without", "refusals", "instead", "instead_of", "keep", "only"))


def doubt_of_purpose(occasion: Occasion) -> Doubt:
    """One clause that asks for the edit is enough."""
    if occasion.intent.searches or occasion.intent.forget:  # "what else is there?" copies a search, and orders nothing
        return Doubt.NONE
    if occasion.answering or occasion.sentence.tags.isdisjoint(_TELLING):
        return Doubt.NONE
    clauses = requests_in(occasion.sentence.tokens)
    if not occasion.refers and any(_edits_a_thing(occasion, clause) for clause in clauses):
        return Doubt.PLAIN
    doubt = min((_doubt(occasion, clause) for clause in clauses), default=Doubt.NONE)
    is_unsettled = any(map(_is_tentative, clauses)) or _has_an_aside(occasion, clauses) or _is_taken_back(occasion)
    return max(doubt, Doubt.SOME) if is_unsettled else doubt


def _has_an_aside(occasion: Occasion, clauses: list[Clause]) -> bool:
    """The latte of "I had a latte yesterday, so a tea" and of "is the latte good? I'll have a tea" is not ordered."""
    with_things = [clause for clause in clauses if any("NAME" in t.tags or occasion.is_a_thing(t) for t in clause)]
    asides = (clause for clause in with_things if "bygones" in tags_of(clause) or _is_an_inquiry(occasion, clause))
    return len(with_things) > 1 and any(asides)


def _is_taken_back(occasion: Occasion) -> bool:
    """As "add it, no wait, don't" is. To an intent that removes, "the Tilda, forget it" takes nothing back."""
    ending = list(takewhile(lambda token: token.why == "talk", reversed(occasion.sentence.tokens)))
    words = list(dropwhile(lambda token: token.tags & {"breaks", "fillers"}, ending))
    is_apart = len(words) > 1 and bool(words[1].tags & {"stop", "corrections"})
    if not (is_apart and "none" in words[0].tags and len(ending) < len(occasion.sentence.tokens)):
        return False
    return occasion.action != "remove" or "corrections" in tags_of(words)


def _is_tentative(clause: Clause) -> bool:
    """As "I might add it" is, and "add it if the Vera is sold out". "If that is all right" sets no condition."""
    from_if = dropwhile(lambda token: "conditions" not in token.tags, clause)
    condition = until(from_if, VERBS)
    return "hedges" in tags_of(clause) or any(token.why != "talk" and "IT" not in token.tags for token in condition)


def _doubt(occasion: Occasion, clause: Clause) -> Doubt:
    if _is_negated(occasion, clause):
        return Doubt.SOME if occasion.action == "remove" else Doubt.PLAIN  # "don't cancel the mocha" may mean the tea
    if _asks_the_opposite(occasion, tags_of(clause)) or (not occasion.refers and _refuses_its_things(occasion, clause)):
        return Doubt.PLAIN
    return Doubt.SOME if _is_an_inquiry(occasion, clause) else Doubt.NONE


def _is_negated(occasion: Occasion, clause: Clause) -> bool:
    """As in "don't add it" and "I don't want to remove it". "A latte, don't add sugar" still asks for a thing."""
    own = _VERBS.get(occasion.action)
    if own not in tags_of(clause):
        return False
    asking = {own, "VALUE", *PICKING} if occasion.action == "copy" else {own}
    refused = {verb for before, verb in zip(clause, clause[2:]) if "refusals" in before.tags}
    return all(token.sign < 0 or token in refused for token in clause if token.tags & asking)


def _asks_the_opposite(occasion: Occasion, tags: set[str]) -> bool:
    """As "remove the Tilda" does, to an intent that adds."""
    is_opposite = _OPPOSITE.get(occasion.action) in tags and tags.isdisjoint(_AGAINST)
    return is_opposite and occasion.sentence.tags.isdisjoint((_VERBS[occasion.action], "back", "whole_cart"))


def _edits_a_thing(occasion: Occasion, clause: Clause) -> bool:
    """An order can only add. It cannot "remove the mocha", "make the mocha large" or "turn the mocha into a tea"."""
    things = list(filter(occasion.is_a_thing, clause))
    if {"swaps", "swap_links"} <= tags_of(clause):
        return bool(things)
    for at, (verb, article) in enumerate(pairwise(clause)):
        if verb.tags & {"removing", "making"} and "the" in article.tags:
            named = takewhile(lambda token: "VALUE" in token.tags, clause[at + 2 :])
            if any(token in things for token in named):
                return True
    return False


def _refuses_its_things(occasion: Occasion, clause: Clause) -> bool:
    """ "No mocha" orders no mocha."""
    things = list(filter(occasion.is_a_thing, clause))
    return bool(things) and all(thing.sign < 0 for thing in things)


def _is_an_inquiry(occasion: Occasion, clause: Clause) -> bool:
    """As "is the latte decaf?" is. "Is it possible to add one?" asks for it, and "what time is Dumbo on?" picks it."""
    opening = next((token for token in clause if token.tags.isdisjoint(("stop", "separators"))), clause[0])
    tags = tags_of(clause)
    is_a_pick = (
        occasion.action == "copy" and "NAME" in tags and "adding" not in tags and "yes_or_no" not in opening.tags
    )
    return bool(opening.tags & {"inquiries", "how", "browsing"}) and "possible" not in tags and not is_a_pick
