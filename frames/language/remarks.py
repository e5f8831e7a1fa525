"""Which clauses of a message ask for something, and which only chat or remark."""

from __future__ import annotations

from itertools import filterfalse, pairwise, takewhile
from typing import NamedTuple

from ..resolve.scene import HARMFUL
from .clauses import (
    ASKING,
    EDITING,
    WISHING,
    Clause,
    has_a_subject,
    is_a_question,
    is_a_statement,
    is_an_order,
    is_personal,
    may_ask,
    wished,
)
from .occasion import Occasion
from .phrases import says_all
from .tokens import NAMING, PICKING, Token, tags_of

LISTING = PICKING | {"VALUE", "COUNT", "indefinite", "the"}
_TELLING = ASKING | {"rejections", "emptying"}
_FEW = 3  # unknown words, which a thing that is not on offer may have


class Sorted(NamedTuple):
    requests: list[Clause]
    is_picked: bool
    """Whether a request itself tells which thing it is about."""
    chat: list[Clause]
    """The clauses that ask for nothing."""
    remarks: list[Clause]
    """The chat and, beside a plain order, the statements that may still tell what the order is about."""


def sort_clauses(occasion: Occasion, clauses: list[Clause]) -> Sorted:
    reasons = set(_reasons(occasion, clauses))
    others = set(filterfalse(may_ask, clauses))
    if not (requests := [clause for clause in clauses if clause not in others and clause not in reasons]):
        return Sorted([], False, [], [])
    statements = set(_beside_an_order(occasion, clauses) if occasion.action in HARMFUL else ())
    requests = [clause for clause in requests if clause not in statements] or requests
    is_picked = any(_picks(occasion, clause) for clause in requests)
    chat = [each for each in clauses if each in reasons or (each in others and _only_chats(occasion, each, is_picked))]
    remarks = statements.union(chat)
    return Sorted(requests, is_picked, chat, [clause for clause in clauses if clause in remarks])


def _reasons(occasion: Occasion, clauses: list[Clause]) -> list[Clause]:
    """What leads up to "so" explains the request, and so does talk of people beside a request with its own verb."""
    last = max((at for at, clause in enumerate(clauses) if "CLAUSE" in clause[0].tags), default=0)
    reasons = list(takewhile(_may_be_a_reason, reversed(clauses[:last])))
    if occasion.sentence.tags & (EDITING | {"making", "whole_cart"}):
        reasons += [clause for clause in clauses if _is_off_topic(occasion, clause) and _may_be_a_reason(clause)]
    if any(tags_of(clause) & (WISHING | EDITING) and not tells_the_past(clause) for clause in clauses):
        reasons += filter(tells_the_past, clauses)
    return reasons + [clause for clause in clauses if _tells_what_is_owned(clause)]


def tells_the_past(clause: Clause) -> bool:
    """As "I had a mocha yesterday" does, unlike "the mocha that I had"."""
    return "bygones" in tags_of(clause[:3]) and tags_of(clause).isdisjoint(EDITING | {"wanting"})


def _tells_what_is_owned(clause: Clause) -> bool:
    """ "We already have a night light" does not ask for one."""
    tags = tags_of(clause)
    return "already" in tags and tags.isdisjoint(_TELLING)


def _is_off_topic(occasion: Occasion, clause: Clause) -> bool:
    """It speaks of people, has a verb and picks nothing, or is full of words that the shop does not know."""
    tags = tags_of(clause)
    unknown = [token for token in clause if not (token.why or occasion.is_in_a_frame(token))]
    is_foreign = len(unknown) > _FEW and tags_of(clause[:2]).isdisjoint(("indefinite", "COUNT", "the"))
    return is_foreign or is_personal(clause) or ("verb" in tags and tags.isdisjoint(PICKING))


def _may_be_a_reason(clause: Clause) -> bool:
    tags = tags_of(clause)
    is_a_wish = "reporting" not in tags and not tags_of(wished(clause)).isdisjoint(PICKING | {"COUNT"})
    is_a_wish = is_a_wish or ("verb" not in tags and any(map(says_all, clause[:3])))  # "please empty my basket"
    return tags.isdisjoint(_TELLING | {"keep"}) and not is_a_wish


def _only_chats(occasion: Occasion, clause: Clause, is_picked: bool) -> bool:
    """People who are still choosing describe an offer in several clauses, and the "he" of one may be its hero."""
    if tags_of(clause[1:2]) & {"not", "without"} and any(map(occasion.is_in_a_frame, clause)):
        return False  # "the dearest, not washable"
    if occasion.action in HARMFUL:
        return is_personal(clause) or (is_picked and is_a_statement(clause))
    is_before_a_question = occasion.action == "populate" and is_a_statement(clause) and not is_a_question(clause)
    is_chat = is_before_a_question or is_personal(clause)
    return is_chat and not any(occasion.is_in_a_frame(token) for token in clause)


def _beside_an_order(occasion: Occasion, clauses: list[Clause]) -> list[Clause]:
    """The clauses with a subject, and the sentences that list nothing, but no condition or "the Vera is nice too"."""
    shares = [clause for clause in clauses[1:] if _only_shares_out(occasion, clause)]
    others = [clause for clause in clauses if not is_an_order(clause, occasion.action)]
    if len(others) + len(shares) == len(clauses):
        return []
    sentences = {clause for clause, following in pairwise(clauses) if "point" in following[0].tags}
    return shares + [
        clause
        for clause in others
        if has_a_subject(clause) or (clause in sentences and tags_of(clause).isdisjoint(LISTING))
        if "conditions" not in tags_of(clause)
        and not (occasion.action == "copy" and {"also", "the"} <= tags_of(clause))
    ]


def _only_shares_out(occasion: Occasion, clause: Clause) -> bool:
    """As the last clause of "two Tildas, one for the hall and one for the shed" does."""
    is_for = len(clause) > 3 and all(tag in token.tags for tag, token in zip(("stop", "COUNT", "for_day"), clause))
    return is_for and not any(t.tags & {"NAME", "VALUE", "THING"} or occasion.is_in_a_frame(t) for t in clause)


def _picks(occasion: Occasion, request: Clause) -> bool:
    definite = {token for before, token in pairwise(request) if "the" in before.tags}
    return any(_is_a_pick(occasion, token, token in definite) for token in request)


def _for_several(occasion: Occasion) -> frozenset[str]:
    sets = occasion.words.sets
    return sets["they"] | sets["them"] | sets["each"]


def _is_a_pick(occasion: Occasion, token: Token, is_definite: bool) -> bool:
    is_an_object = is_definite or token.role == NAMING
    if "VALUE" in token.tags:
        may_be_new = occasion.action == "update" and occasion.is_option(token.meaning.slot.name) and not is_definite
        return occasion.action != "copy" and is_an_object and not may_be_new
    if says_all(token) and not _for_several(occasion).isdisjoint(token.word.split()):
        return False  # "all of those" may be those that a remark speaks of
    is_a_name = ("SLOT" not in token.tags and occasion.is_in_a_frame(token)) or occasion.sentence.has_capital(token)
    return bool(token.tags & PICKING) or (is_an_object and is_a_name)
