"""The clauses that only chat: all but the last of "my knee is playing up, so make it one"."""

from __future__ import annotations

from itertools import filterfalse, pairwise, takewhile

from .occasion import Occasion
from .tokens import NAMING, PICKING, REASON, Token, tags_of

Clause = list[Token]

_ASKING = PICKING | {"VALUE", "COUNT", "adding", "removing", "swaps", "suggestions", "stocking"}


def mark_small_talk(occasion: Occasion) -> None:
    """If a request only says "it", another clause may tell what that is, unless it speaks of people."""
    clauses = _clauses(occasion.sentence.tokens)
    requests = list(filter(_asks, clauses))
    is_picked = any(_picks(occasion, token) for clause in requests for token in clause)
    for clause in filterfalse(_asks, clauses) if requests else ():
        if _is_personal(clause) or (is_picked and _is_a_statement(clause)):
            for token in clause:
                if is_picked or not _may_tell(occasion, token):
                    token.role = REASON


def requests_in(tokens: list[Token]) -> list[Clause]:
    return list(filter(_asks, _clauses(tokens)))


def _is_personal(clause: Clause) -> bool:
    """As "my knee is playing up" is. "I hear Juno is good" goes on to speak of a thing."""
    subject = takewhile(lambda token: token.tags.isdisjoint(("word", "questions")), clause)
    verbs = [token for token in clause if token.tags & {"questions", "being"}]
    is_about_a_thing = bool(verbs) and any("verb" in token.tags for token in clause[: clause.index(verbs[0])])
    return not tags_of(subject).isdisjoint(("speaker", "persons", "possessives")) and not is_about_a_thing


def _is_a_statement(clause: Clause) -> bool:
    """As "a scarf" is not, in "a scarf, and the Tilda"."""
    tags = tags_of(clause)
    return tags.isdisjoint(("noun", "strange")) or not tags.isdisjoint(("verb", "questions", "being", "reporting"))


def _clauses(tokens: list[Token]) -> list[Clause]:
    starts = [at for at, token in enumerate(tokens) if "stop" in token.tags]
    return [tokens[first:stop] for first, stop in pairwise([0, *starts, len(tokens)]) if first < stop]


def _asks(clause: Clause) -> bool:
    tags = tags_of(clause)
    has_object = "requests" in tags and ("IT" in tags or any(token.role == NAMING for token in clause))
    has_bound = any("RANGE" in token.tags and token.meaning.is_firm for token in clause)
    return bool(tags & _ASKING) or has_object or has_bound


def _picks(occasion: Occasion, token: Token) -> bool:
    if "VALUE" in token.tags:
        return token.meaning.slot.name in occasion.thing_slots
    return bool(token.tags & PICKING) or (token.role == NAMING and occasion.is_in_a_frame(token))


def _may_tell(occasion: Occasion, token: Token) -> bool:
    """As "orchids" does in "she adores orchids, so one of those", and "Juno" in "we saw Juno, so add it"."""
    return occasion.is_in_a_frame(token) or "strange" in token.tags or occasion.sentence.has_capital(token)
