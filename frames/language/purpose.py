"""Whether the words ask for the edit that the intent makes. An NLU easily takes "did you add it?" for "add it"."""

from __future__ import annotations

from itertools import pairwise, takewhile

from ..resolve.reference import Doubt
from .clauses import Clause, requests_in
from .hesitation import HESITATING, is_an_inquiry, is_unsettled
from .occasion import Occasion
from .parts import is_and, until
from .tokens import PICKING, tags_of

_VERBS = {"copy": "adding", "remove": "removing"}
_OPPOSITE = {"copy": "removing", "remove": "adding"}
_TELLING = HESITATING | {"adding", "removing", "swaps", "making", "without"}
_ORDERING = frozenset(("adding", "requests", "wanting", "COUNT", "of", "instead_of"))
_AGAINST = frozenset(("off", "not", "without", "refusals", "instead", "instead_of", "keep", "only"))


def doubt_of_purpose(occasion: Occasion) -> Doubt:
    """One clause that asks for the edit is enough, if no other unsettles it."""
    if occasion.intent.searches or occasion.intent.forget:  # "what else is there?" copies a search, and orders nothing
        return Doubt.NONE
    if occasion.is_an_order and _may_edit_a_line(occasion):
        return Doubt.PLAIN
    if occasion.action == "copy" and _leaves_the_count_open(occasion):
        return Doubt.PLAIN
    if occasion.action == "copy" and occasion.refers and turns_down_the_new_line(occasion):
        return Doubt.PLAIN
    if occasion.action == "copy" and occasion.refers and _only_repeats_an_add(occasion):
        return Doubt.SOME
    if occasion.answering or occasion.sentence.tags.isdisjoint(_TELLING):
        return Doubt.NONE
    clauses = requests_in(occasion.sentence.tokens)
    if occasion.is_an_order and any(_edits_a_thing(occasion, clause) for clause in clauses):
        return Doubt.PLAIN
    doubt = min((_doubt(occasion, clause) for clause in clauses), default=Doubt.NONE)
    return max(doubt, Doubt.SOME) if is_unsettled(occasion, clauses) else doubt


def _doubt(occasion: Occasion, clause: Clause) -> Doubt:
    if _is_negated(occasion, clause):
        return Doubt.SOME if occasion.action == "remove" else Doubt.PLAIN  # "don't cancel the mocha" may mean the tea
    if _asks_the_opposite(occasion, tags_of(clause)) or (
        occasion.is_an_order and _refuses_its_things(occasion, clause)
    ):
        return Doubt.PLAIN
    return Doubt.SOME if is_an_inquiry(occasion, clause) else Doubt.NONE


def _is_negated(occasion: Occasion, clause: Clause) -> bool:
    """As in "don't add it" and "I don't want to remove it". "A latte, don't add sugar" still asks for a thing."""
    own = _VERBS.get(occasion.action)
    if own not in tags_of(clause):
        return False
    asking = {own, "VALUE", *PICKING} if occasion.action == "copy" else {own}
    refused = {verb for before, verb in zip(clause, clause[2:]) if "refusals" in before.tags}
    return all(token.sign < 0 or token in refused for token in clause if token.tags & asking)


def _asks_the_opposite(occasion: Occasion, tags: set[str]) -> bool:
    """As "remove the Tilda" does to an intent that adds, and "swap it for the Vera" to one that removes."""
    is_a_swap = occasion.action == "remove" and {"swaps", "swap_links"} <= tags
    is_opposite = (is_a_swap or _OPPOSITE.get(occasion.action) in tags) and tags.isdisjoint(_AGAINST)
    return is_opposite and occasion.sentence.tags.isdisjoint((_VERBS[occasion.action], "back", "whole_cart"))


def _edits_a_thing(occasion: Occasion, clause: Clause) -> bool:
    """An order can only add. It cannot "remove the mocha", "make the mocha large" or "turn the mocha into a tea"."""
    things = list(filter(occasion.is_a_thing, clause))
    if {"swaps", "swap_links"} <= tags_of(clause):
        return bool(things)
    for at, (verb, article) in enumerate(pairwise(clause)):
        is_counted = "removing" in verb.tags and not article.tags.isdisjoint(("COUNT", "indefinite"))
        if is_counted or (verb.tags & {"removing", "making"} and "the" in article.tags):
            named = takewhile(lambda token: "VALUE" in token.tags, clause[at + 2 :])
            if any(token in things for token in named):
                return True
    return False


def _only_repeats_an_add(occasion: Occasion) -> bool:
    """Once it is in the cart, "let's buy it" may as well close the sale as ask for another."""
    tags = occasion.sentence.tags
    asks_for_more = tags & (PICKING | {"COUNT", "VALUE", "again", "another", "back"})
    return "IT" in tags and not asks_for_more and bool(occasion.lines) and occasion.discusses_a_line


def _leaves_the_count_open(occasion: Occasion) -> bool:
    """As "a mocha each" does, and "add them" after "how much are two mochas?"."""
    tags, tokens = occasion.sentence.tags, occasion.sentence.tokens
    if "COUNT" in tags:
        return False
    if occasion.is_an_order and occasion.asked_about and not tags.isdisjoint(("them", "they")):
        return True
    for_all = occasion.words.sets["each"] | occasion.words.sets["both"]
    is_shared_out = "indefinite" in tags and any(token.word in for_all for token in tokens)
    return is_shared_out and sum(map(occasion.names_or_is_a_thing, tokens)) == 1


def _may_edit_a_line(occasion: Occasion) -> bool:
    tests = (_speaks_of_a_line, _restates_a_line, _goes_on_splitting, _starts_with_a_change)
    return bool(occasion.sentence.text) and any(test(occasion) for test in tests)


def _speaks_of_a_line(occasion: Occasion) -> bool:
    """Once a latte is ordered, "oat in the latte" orders no other. Nor does "I am doing the coffee run"."""
    tokens = [token for token in occasion.sentence.tokens if occasion.is_a_thing(token) or "VALUE" not in token.tags]
    return any(
        "the" in article.tags
        and before.isdisjoint(_ORDERING)
        and occasion.is_a_thing(token)
        and (occasion.is_on_a_line(token) or "verb" in before)
        for before, article, token in zip([frozenset[str](), *(token.tags for token in tokens)], tokens, tokens[1:])
    )


def turns_down_the_new_line(occasion: Occasion) -> bool:
    """Just after "a mocha", "not a mocha, a tea" must not leave both in the order."""
    if "not" not in occasion.sentence.tags:
        return False
    refused = [token for token in occasion.sentence.tokens if token.sign < 0]
    named = {each for token in refused if "NAME" in token.tags for each in token.meaning.frames}
    named.update(*(occasion.lines_with(token) for token in refused if occasion.is_a_thing(token)))
    return bool(named & occasion.just_added)


def _restates_a_line(occasion: Occasion) -> bool:
    """Once a chai is ordered, a bare "chai iced" may as well change it as order another. So may "chai", just after."""
    tokens = occasion.sentence.tokens
    values = [token for token in tokens if "VALUE" in token.tags]
    is_bare = tags_of(tokens).isdisjoint(_ORDERING | {"indefinite", "also", "links", "another"}) and not any(
        map(is_and, tokens)
    )
    things = list(filter(occasion.is_a_thing, values))
    lines = occasion.lines_with(things[0]) if is_bare and things and things == values[:1] else set()
    return bool(lines if len(values) > 1 else lines & occasion.just_added)


def _goes_on_splitting(occasion: Occasion) -> bool:
    """After "make one of them soy", "and one decaf" may be another of the same three."""
    change, tokens = occasion.latest_change, occasion.sentence.tokens
    is_split = change is not None and bool(change.added and change.edited)
    return is_split and "VALUE" in tags_of(tokens) and not any(map(occasion.is_a_thing, tokens))


def _starts_with_a_change(occasion: Occasion) -> bool:
    """As "large please, and a tea" does, whose tea is not to be large."""
    tokens = occasion.sentence.tokens
    first = until(tokens, {"indefinite", "COUNT"})
    is_followed = any(map(is_and, first[-3:])) and any(map(occasion.is_a_thing, tokens[len(first) :]))
    has_only_options = "VALUE" in tags_of(first) and not any(map(occasion.is_a_thing, first))
    return is_followed and has_only_options and occasion.discusses_a_line


def _refuses_its_things(occasion: Occasion, clause: Clause) -> bool:
    """ "No mocha" orders no mocha."""
    things = list(filter(occasion.is_a_thing, clause))
    return bool(things) and all(thing.sign < 0 for thing in things)
