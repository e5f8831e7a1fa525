"""What still counts of the clauses that ask for nothing: all but the last of "my knee is playing up, so make it one".

Chat beside a request that names its own thing is set aside whole. Any other remark counts by the things that it
speaks of and, if nothing else tells what "it" is, by the unknown words that may.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain, dropwhile, filterfalse, pairwise
from typing import Any

from ..resolve.reference import Name
from ..resolve.scene import HARMFUL
from .clauses import STARTING, Clause, clauses_in, is_personal, wished
from .occasion import Occasion
from .phrases import says_all
from .remarks import LISTING, Sorted, sort_clauses, tells_the_past
from .tokens import DESCRIBING, NAMING, PICKING, REASON, SEEKING, Token, tags_of

_IN_A_NOUN_PHRASE = frozenset(("adjective", "strange", "noun"))
_Remade = tuple[Token, tuple[str, Any]]
"""A token, with the tag and the meaning that it gets."""


def mark_small_talk(occasion: Occasion) -> None:
    """Give the words of small talk the role of a reason, and make plain words of its counts and past orders."""
    sentence = occasion.sentence
    clauses = [] if sentence.tags.isdisjoint(STARTING) else clauses_in(sentence.tokens)
    if len(clauses) - ("breaks" in sentence.tokens[-1].tags) < 2:
        return
    if not (said := sort_clauses(occasion, clauses)).remarks:
        return
    occasion.remarked = {token.start for token in chain(*filterfalse(wished, said.remarks))}
    if said.is_picked and not any(map(_swaps_for_it, said.requests)):
        for token in chain(*said.chat):
            token.role = REASON
    leading = [clause for clause in said.remarks if clause[0].start < said.requests[-1][0].start]
    things = _keep_only_things(occasion, said, leading)
    remade = dict(_idle_values(clauses, said, things))
    if occasion.action in HARMFUL and not said.is_picked:
        remade.update(_antecedents(occasion, leading, things))
    if occasion.action == "update":
        remade.update(_overruled(said, [each for each in said.remarks if said.is_picked or each not in leading]))
    sentence.replace([(at, at + 1, *remade[token]) for at, token in enumerate(sentence.tokens) if token in remade])


def _swaps_for_it(request: Clause) -> bool:
    """In "Dave likes the Vera, so swap the Tilda for that", the chat tells what comes."""
    return "swaps" in tags_of(request) and any("swap_links" in a.tags and "IT" in b.tags for a, b in pairwise(request))


def _keep_only_things(occasion: Occasion, said: Sorted, leading: list[Clause]) -> set[Token]:
    places = [(clause, at) for clause in said.remarks for at, token in enumerate(clause) if token.role != REASON]
    things = {clause[at] for clause, at in places if _is_a_thing(occasion, clause, at)}
    is_told = said.is_picked or _is_told_otherwise(occasion, said, things)
    is_named = said.is_picked or "NAME" in tags_of(things) or (is_told and bool(occasion.intent.within))
    pronouns = set() if said.is_picked or things else {_subject(clause) for clause in said.remarks}
    for clause, at in places:
        token = clause[at]
        if token not in things and "COUNT" not in token.tags and not (token in pronouns and "IT" in token.tags):
            is_a_topic = not is_told and clause in leading and _is_a_topic(occasion, clause, at)
            token.role = NAMING if is_a_topic or (not is_named and _looks_like_a_name(occasion, token)) else REASON
    return things


def _subject(clause: Clause) -> Token:
    return next((token for token in clause if token.why != "talk"), clause[0])


def _is_a_thing(occasion: Occasion, clause: Clause, at: int) -> bool:
    """As "orchids" is in "she adores orchids, so one of those". "The other shop" and "paying me back" pick none."""
    token, after = clause[at], clause[at + 1 : at + 2]
    if "RANGE" in token.tags:
        return token.meaning.is_firm or "the" in tags_of(clause[at - 1 : at])
    if "THING" in token.tags:
        return "links" in tags_of(after) or (at > 0 and _is_a_thing(occasion, clause, at - 1))
    if token.tags.isdisjoint(("SELECT", "OTHER")):
        return bool(token.tags & (PICKING | {"VALUE"})) or occasion.is_in_a_frame(token)
    is_of_another_kind = any("noun" in each.tags and not occasion.is_in_a_frame(each) for each in after)
    is_back = "SELECT" in token.tags and token.meaning.kind == "back" and " " not in token.word
    return not (is_of_another_kind or is_back or says_all(token))


def _is_told_otherwise(occasion: Occasion, said: Sorted, things: set[Token]) -> bool:
    """By a thing in a remark, or by a bare change such as "large, not medium", which is about the last line."""
    if occasion.action == "copy":
        return any("VALUE" not in thing.tags for thing in things)
    values = (token for token in chain(*said.requests) if "VALUE" in token.tags and token.role == NAMING)
    return bool(things) or (occasion.action == "update" and any(values))


def _looks_like_a_name(occasion: Occasion, token: Token) -> bool:
    is_unusual = "strange" in token.tags or occasion.sentence.has_capital(token)
    return is_unusual and "word" in token.tags and "people" not in token.tags


def _is_a_topic(occasion: Occasion, clause: Clause, at: int) -> bool:
    """As a subject or an object is: "the rabbit is nice", "she will steal the rabbit", "we need a rabbit"."""
    token, before = clause[at], clause[max(0, at - 2) : at]
    if token.tags.isdisjoint(("noun", "adjective")) or "people" in token.tags or "possessives" in tags_of(before):
        return False
    is_a_subject = token.role == NAMING and token is _subject(clause) and not is_personal(clause)
    if is_a_subject or (token.role in (NAMING, DESCRIBING) and token in wished(clause)):
        return "noun" in token.tags or token is not clause[-1]
    articles = {"the", "indefinite"} if occasion.action == "copy" else {"the"}
    lead = list(dropwhile(lambda each: each.tags & _IN_A_NOUN_PHRASE, reversed(clause[max(0, at - 5) : at])))
    is_an_object = len(lead) > 1 and bool(lead[0].tags & articles and lead[1].tags & {"word", "reporting"})
    return "noun" in token.tags and is_an_object


def _idle_values(clauses: list[Clause], said: Sorted, things: set[Token]) -> Iterator[_Remade]:
    """A remark's count gives way to the request's. That of "two of the Tildas are for Sam" tells how many are meant."""
    remarks = set(said.remarks)
    is_counted = any("COUNT" in tags_of(clause) for clause in clauses if clause not in remarks)
    for clause in said.remarks if is_counted else [each for each in said.chat if "reporting" not in tags_of(each)]:
        for at, token in enumerate(clause):
            if "COUNT" in token.tags and not _takes_some_of(token, things.intersection(clause[at : at + 3])):
                token.role = REASON
                yield token, ("WORD", None)
    past = chain(*filter(tells_the_past, said.chat))
    yield from ((token, ("WORD", None)) for token in past if "VALUE" in token.tags)


def _takes_some_of(count: Token, things: set[Token]) -> bool:
    return count.role != REASON and count.meaning.how == "of them" and bool(things)


def _overruled(said: Sorted, remarks: list[Clause]) -> Iterator[_Remade]:
    """In "they fight over the red one, so make the Tilda blue", the request has its own pick and its own colour."""
    slots = [token.meaning.slot for token in chain(*said.requests) if "VALUE" in token.tags]
    for token, following in pairwise(chain(*remarks, remarks[-1][-1:] if remarks else ())):
        if "VALUE" in token.tags and token.meaning.slot in slots and not token.meaning.slot.starts_item:
            yield token, ("TALK", None)
            if "THING" in following.tags:
                yield following, ("TALK", None)


def _is_said_again(occasion: Occasion, value: Token) -> bool:
    """As in "she likes blue, so make it blue", where blue is not the old colour."""
    others = (token for token in occasion.sentence.tokens if "VALUE" in token.tags and token is not value)
    return any(token.meaning[:2] == value.meaning[:2] for token in others)


def _antecedents(occasion: Occasion, remarks: list[Clause], things: set[Token]) -> Iterator[_Remade]:
    """In "they don't allow bags, so remove it", "bags" names the line, and "don't" does not turn it down."""
    for clause in remarks if occasion.action != "copy" else ():
        for at, token in enumerate(clause):
            is_before_a_verb = tags_of(clause[at + 1 : at + 2]).isdisjoint(LISTING | {"IT"})
            if "rejections" in token.tags or ("not" in token.tags and is_before_a_verb):
                yield token, ("TALK", None)
    for token in things.intersection(chain(*remarks)):
        if "VALUE" in token.tags and occasion.action == "update":
            token.role = DESCRIBING
            if _is_said_again(occasion, token):
                yield token, ("TALK", None)
        elif token.tags & {"noun", "strange"} and token.role not in SEEKING:
            token.role = NAMING
            if frames := occasion.index.named_by(occasion.words.stem(token.word)):
                yield token, ("NAME", Name(frames, occasion.sentence.written(token), False))
