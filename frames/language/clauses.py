"""Cutting a message into clauses, and telling an order from a statement."""

from __future__ import annotations

from itertools import dropwhile, pairwise, takewhile

from .parts import is_and
from .phrases import says_all
from .tokens import ASKED, COPIED, NAMING, PICKING, Token, tags_of

Clause = tuple[Token, ...]

STARTING = frozenset(("stop", "persons", "speaker", "saying"))
EDITING = frozenset(("adding", "removing", "swaps"))
WISHING = frozenset(("requests", "wanting", "reporting", "refusals"))
ASKING = EDITING | {"VALUE", "suggestions", "stocking"}

_LONGEST_THING = 4  # tokens
_ORDERING = EDITING | {"making", "emptying", "instead", "instead_of", "undo"}
_FINITE = frozenset(("questions", "being", "reporting", "stating"))
_OBJECTS = PICKING | {"IT", "COUNT", "VALUE", "the"}


def clauses_in(tokens: list[Token]) -> list[Clause]:
    starts = [at for at, token in enumerate(tokens[1:], 1) if _starts_a_clause(tokens[at - 1], token)]
    return [each for first, stop in pairwise([0, *starts, len(tokens)]) for each in _at_and(tuple(tokens[first:stop]))]


def _at_and(clause: Clause) -> list[Clause]:
    """ "I checked the recipe and the Tilda should be large" is a statement and an order."""
    at = next((at for at, token in enumerate(clause) if at and is_and(token)), 0)
    first, second = clause[:at], clause[at:]
    is_two = (
        at and "making" in tags_of(second) and tags_of(first).isdisjoint(_OBJECTS - {"the"}) and has_a_subject(first)
    )
    return [first, second] if is_two else [clause]


def _starts_a_clause(last: Token, token: Token) -> bool:
    """A comma is often left out before "and I", and before "he" or "she", though not in "the one she likes"."""
    if "stop" in token.tags or ("saying" in last.tags and "subjects" not in token.tags):
        return True
    if "speaker" in token.tags:
        return "separators" in last.tags or "measures" in last.tags
    if "people" in token.tags:
        return "NAME" in last.tags
    return "persons" in token.tags and last.tags.isdisjoint(("stop", "yes_or_no", "relatives", "THING", "things"))


def requests_in(tokens: list[Token]) -> list[Clause]:
    return list(filter(may_ask, clauses_in(tokens)))


def may_ask(clause: Clause) -> bool:
    """A clause may if it has a verb of editing, a value, a pick or a bound, or if it counts or wishes for a thing."""
    if any(map(_is_part_of_a_request, clause)):
        return True
    is_a_wish = any(token.tags & {"IT", "COUNT"} or token.role == NAMING for token in wished(clause))
    return is_a_wish or ("COUNT" in tags_of(clause) and not is_personal(clause))


def _is_part_of_a_request(token: Token) -> bool:
    is_a_bound = "RANGE" in token.tags and token.meaning.is_firm
    return is_a_bound or token.role in (ASKED, COPIED) or not token.tags.isdisjoint(ASKING | PICKING)


def wished(clause: Clause) -> list[Token]:
    """What follows a verb such as "need"."""
    return list(dropwhile(lambda token: token.tags.isdisjoint(WISHING), clause))


def is_an_order(clause: Clause, action: str) -> bool:
    """It plainly asks for an edit: by a verb such as "add", by the speaker's own wish, or by a bare count or value."""
    tags, wish = tags_of(clause), wished(clause)
    if action == "remove" and "without" in tags_of(clause[:2]) and not has_a_subject(clause):
        return len(clause) > 2 or "content" in tags or bool(tags & _OBJECTS)
    if any(says_all(token) for token in _from_content(clause)[:1]) and action == "remove":
        return not has_a_subject(clause)
    if tags & _ORDERING or ("off" in tags and tags & {"requests", "COUNT"} and not has_a_subject(clause)):
        return True
    is_own = tags_of(clause[: len(clause) - len(wish)]).isdisjoint(("content", "persons", "reporting"))
    if is_own and "reporting" not in tags_of(wish[:1]) and any(t.tags & _OBJECTS or t.role == NAMING for t in wish):
        return True
    return bool(tags & {"COUNT", "VALUE"}) and not has_a_subject(clause)


def has_a_subject(clause: Clause) -> bool:
    """As "the shed is full" has, and "forgot the twins". "The one that is red" has no verb of its own."""
    if any(token.tags & {"IT", "there"} and "apostrophe" in mark.tags for token, mark in pairwise(clause[:3])):
        return True
    words = [token for token in clause if token.tags.isdisjoint(("stop", "apostrophe"))]
    for before, token in pairwise(words):
        if before.tags & {"THING", "NAME", "noun"} and "relatives" in token.tags:
            return False
        is_a_verb = token.tags & _FINITE or ("yes_or_no" in token.tags and "noun" in before.tags)
        is_a_verb = is_a_verb or ("verb" in token.tags and bool(before.tags & {"merely", "already", "people"}))
        if is_a_verb or before.tags & {"persons", "stating"}:
            return True
    return any(_takes_an_object(verb, article) for verb, article in pairwise(words))


def _takes_an_object(verb: Token, article: Token) -> bool:
    """As "forgot" and "owns" do before an article. A bare verb there may give an order."""
    is_inflected = "verb" in verb.tags and ("plain" not in verb.tags or verb.word.endswith("s"))
    return is_inflected and bool(article.tags & {"the", "indefinite", "possessives"})


def _from_content(clause: Clause) -> list[Token]:
    return list(dropwhile(lambda token: token.why == "talk", clause))


def is_personal(clause: Clause) -> bool:
    """As "my knee is playing up" is. "I hear Juno is good" goes on to speak of a thing."""
    subject = list(takewhile(lambda token: token.tags.isdisjoint(("word", "questions", "NAME")), clause))
    verbs = [token for token in clause if token.tags & {"questions", "being"}]
    is_about_a_thing = bool(verbs) and any("verb" in token.tags for token in clause[: clause.index(verbs[0])])
    is_about_people = tags_of(subject) & {"speaker", "persons", "possessives"} or (
        "people" in tags_of(clause[len(subject) :][:1]) and has_a_subject(clause)
    )
    return bool(is_about_people) and not is_about_a_thing


def is_a_statement(clause: Clause) -> bool:
    """As "a scarf" is not, in "a scarf, and the Tilda"."""
    tags = tags_of(clause)
    is_long = len(clause) > _LONGEST_THING and tags_of(clause[:2]).isdisjoint(("indefinite", "separators"))
    return tags.isdisjoint(("noun", "strange")) or not tags.isdisjoint(_FINITE | {"verb"}) or is_long


def is_a_question(clause: Clause) -> bool:
    opening = takewhile(lambda token: "content" not in token.tags, clause[:3])
    return not tags_of(opening).isdisjoint(("questions", "yes_or_no", "which"))
