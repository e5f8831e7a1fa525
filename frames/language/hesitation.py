"""Whether a request is firm, or else hedged, only asked about, or taken back."""

from __future__ import annotations

from itertools import dropwhile, takewhile

from .clauses import Clause
from .occasion import Occasion
from .parts import until
from .tokens import PICKING, REASON, VERBS, Token, tags_of

_ASKING = frozenset(("inquiries", "how", "browsing"))
_DECLINING = frozenset(("none", "not", "refusals", "hedges"))
_WISHING = PICKING | {"adding", "yes", "VALUE", "CHANGE", "COUNT", "RANGE"}
HESITATING = _ASKING | _DECLINING | {"conditions", "bygones", "corrections"}
"""A message with none of these tags is firm."""


def is_unsettled(occasion: Occasion, clauses: list[Clause]) -> bool:
    """`clauses` are those that ask for something."""
    if occasion.action == "copy" and (_only_declines(occasion.sentence.tokens) or _may_correct(occasion)):
        return True
    if occasion.action == "update" and _leaves_somebody_out(occasion.sentence.tokens):
        return True
    is_withdrawn = _is_taken_back(occasion) or _has_second_thoughts(occasion, clauses)
    return is_withdrawn or any(map(_is_tentative, clauses)) or _has_an_aside(occasion, clauses)


def is_an_inquiry(occasion: Occasion, clause: Clause) -> bool:
    """As "is the latte decaf?" is. "Is it possible to add one?" asks for it, and "what time is Dumbo on?" picks it."""
    opening = next((token for token in clause if token.tags.isdisjoint(("stop", "separators"))), clause[0])
    tags = tags_of(clause)
    only_names = "NAME" in tags and "adding" not in tags
    is_a_pick = occasion.action == "copy" and only_names and "yes_or_no" not in opening.tags
    return bool(opening.tags & _ASKING) and "possible" not in tags and not is_a_pick


def _only_declines(tokens: list[Token]) -> bool:
    """As "no thanks", "not today" and "I'll think about it" do, which ask for no thing."""
    tags = tags_of(tokens)
    return bool(tags & _DECLINING) and tags.isdisjoint(_WISHING)


def _leaves_somebody_out(tokens: list[Token]) -> bool:
    """As "he takes sugar, but I don't" does, which is about a part of the line."""
    ending = [token for token in tokens if "breaks" not in token.tags][-4:]
    return "not" in tags_of(ending[-1:]) and {"but", "subjects"} <= tags_of(ending)


def _may_correct(occasion: Occasion) -> bool:
    """Just after a line was added, "no, a mocha" may be meant to take its place."""
    tokens = occasion.sentence.tokens
    is_bare = tags_of(tokens).isdisjoint(VERBS | {"wanting", "also", "instead", "instead_of", "more", "another", "not"})
    is_a_thing = any(occasion.names_or_is_a_thing(token) for token in tokens if token.sign > 0)
    return "corrections" in tags_of(tokens[:1]) and is_bare and is_a_thing and occasion.discusses_a_line


def _is_tentative(clause: Clause) -> bool:
    """As "I might add it" is, and "add it if the Vera is sold out". "If that is all right" sets no condition."""
    tags, from_if = tags_of(clause), list(dropwhile(lambda token: "conditions" not in token.tags, clause))
    has_a_condition = any(token.why != "talk" and "IT" not in token.tags for token in until(from_if, VERBS))
    supposes_it = "speaker" in tags_of(from_if[1:2]) and "removing" in tags_of(from_if[2:3])  # "if I cancel it"
    is_hedged = any("hedges" in token.tags and token.role != REASON for token in clause)
    return is_hedged or has_a_condition or (supposes_it and "possible" not in tags)


def _has_an_aside(occasion: Occasion, clauses: list[Clause]) -> bool:
    """The latte of "I had a latte yesterday, so a tea" and of "is the latte good? I'll have a tea" is not ordered."""
    with_things = [clause for clause in clauses if any(map(occasion.names_or_is_a_thing, clause))]
    asides = (clause for clause in with_things if "bygones" in tags_of(clause) or is_an_inquiry(occasion, clause))
    is_only_told = "bygones" in occasion.sentence.tags and occasion.sentence.tags.isdisjoint(VERBS | {"wanting"})
    return (len(with_things) > 1 or is_only_told) and any(asides)


def _has_second_thoughts(occasion: Occasion, clauses: list[Clause]) -> bool:
    """As "add the Tilda. No wait, that is too dear" has."""
    end = max((clause[-1].end for clause in clauses), default=0)
    afterwards = tags_of(token for token in occasion.sentence.tokens if token.start >= end)
    return occasion.action == "copy" and "corrections" in afterwards and bool(afterwards & {"rejections", "not"})


def _is_taken_back(occasion: Occasion) -> bool:
    """As "add it, no wait, don't" is. To an intent that removes, "the Tilda, forget it" takes nothing back."""
    ending = list(takewhile(lambda token: token.why == "talk", reversed(occasion.sentence.tokens)))
    words = list(dropwhile(lambda token: token.tags & {"breaks", "fillers"}, ending))
    is_apart = len(words) > 1 and bool(words[1].tags & {"stop", "corrections"})
    if not (is_apart and "none" in words[0].tags and len(ending) < len(occasion.sentence.tokens)):
        return False
    return occasion.action != "remove" or "corrections" in tags_of(words)
