"""Which of the unexplained words stand where they could name the thing."""

from __future__ import annotations

from itertools import pairwise, takewhile

from ..resolve.reference import Reference
from ..resolve.scene import HARMFUL
from .explaining import has_odd_capital, is_unheard_of
from .occasion import Occasion
from .sentence import Sentence
from .tokens import (
    ASIDES,
    ATTRIBUTE,
    DESCRIBING,
    MAYBE_NAMING,
    NAMING,
    RESTRICTING,
    Token,
)

_REACH = 60  # tokens, which keeps a long message linear
_HEAD_ROLES = (NAMING, DESCRIBING, MAYBE_NAMING)


def suspects_in(occasion: Occasion, reference: Reference, tokens: list[Token]) -> list[Token]:
    """To switch or look, only a word that seems to be a name counts. Where lines have counts, a number may be one."""
    sentence = occasion.sentence
    naming, further = _may_name_it(sentence, reference, tokens), further_things(tokens)
    if not may_do_harm(occasion):
        reasons = {token.why for token in tokens}
        naming = [token for token in naming if _seems_a_name(sentence, reference, reasons, token)]
        further = [token for token in further if has_odd_capital(sentence, token)]
        further += _in_place_of_it(occasion, reference, tokens)
    numbers = [token for token in tokens if not token.why and "number" in token.tags] if occasion.count else []
    unserved = _unserved(tokens) if may_do_harm(occasion) else []
    return list(dict.fromkeys(naming + further + numbers + unserved))


def _unserved(tokens: list[Token]) -> list[Token]:
    """What is asked for, and cannot be given: "the warmest" with no such slot, or "the same smell"."""
    after_same = {token for before, token in pairwise(tokens) if "same" in before.tags}
    return [token for token in tokens if not token.why and ("UNSERVED" in token.tags or token in after_same)]


def _in_place_of_it(occasion: Occasion, reference: Reference, tokens: list[Token]) -> list[Token]:
    """With no pick, a noun that is new to the bot may be what the message is about, or what its pronoun means."""
    is_told = reference.picks or any(token.why == "description" and token.role for token in tokens)
    if is_told or any(token.tags & {"VALUE", "RANGE"} and token.role not in ASIDES for token in tokens):
        return []
    if pronouns := [at for at, token in enumerate(tokens) if "IT" in token.tags and "THERE" not in token.tags]:
        tokens = [token for last, token in pairwise(tokens[: pronouns[0]]) if "the" in last.tags]
    return [token for token in tokens if not token.why and token.role != ATTRIBUTE and is_unheard_of(occasion, token)]


def may_do_harm(occasion: Occasion) -> bool:
    """A bot may book the frame that "book the hilton" switches to. Its examples tell the words that it expects."""
    books = occasion.action == "switch" and "adding" in occasion.sentence.tags and occasion.has_examples
    return books or occasion.action in HARMFUL


def _may_name_it(sentence: Sentence, reference: Reference, tokens: list[Token]) -> list[Token]:
    """The more surely the rest of the mention picks, the closer a word must stand to cast doubt on it."""
    select = reference.select
    if select and select.kind == "all" and (refused := [t for t in tokens if not t.why and t.sign < 0]):
        return refused  # "all but the Dell"
    unknown = {at: token for at, token in enumerate(tokens) if not token.why and token.sign > 0}
    if reference.names:
        others = {t for t in unknown.values() if t.role == DESCRIBING and has_odd_capital(sentence, t)}
        return [token for at, token in unknown.items() if token in others or _extends_a_name(tokens, at)]
    if _has_a_figure(tokens) or (select and select.is_place):  # "the 7:33 train", "the second train"
        return [token for token in unknown.values() if _is_a_head(token) and "noun" not in token.tags]
    if reference.picks or any(token.why == "description" and token.role for token in tokens):
        return [token for at, token in unknown.items() if _is_a_head(token) and _is_beside_a_pick(tokens, at)]
    return _in_place_of_a_pick(sentence, tokens, unknown)


def _in_place_of_a_pick(sentence: Sentence, tokens: list[Token], unknown: dict[int, Token]) -> list[Token]:
    """A pronoun or a value tells what the rest of the message is about, unless a name before it has done so."""
    first = next((at for at, token in enumerate(tokens) if token.tags & {"IT", "VALUE", "CHANGE"}), None)
    if first is None:
        return list(unknown.values())
    own_clause = takewhile(lambda token: token.tags.isdisjoint(("stop", "IT")), tokens[first::-1])
    beside_a_value = {*own_clause, *(tokens[first + 1 : first + 2] if "VALUE" in tokens[first].tags else ())}
    return [
        token
        for at, token in unknown.items()
        if _is_a_head(token)
        or token.role == RESTRICTING
        or (at < first and ("strange" in token.tags or has_odd_capital(sentence, token)))
        or (token in beside_a_value and "noun" in token.tags)
    ]


def _is_a_head(token: Token) -> bool:
    return token.role in _HEAD_ROLES or "UNSERVED" in token.tags


def _has_a_figure(tokens: list[Token]) -> bool:
    return any("the" in before.tags and "RANGE" in t.tags and _is_a_head(t) for before, t in pairwise(tokens))


def further_things(tokens: list[Token]) -> list[Token]:
    """The unexplained words that stand as the scarf does in "the green one and the scarf"."""
    return [
        token
        for joint, article, token in zip(tokens, tokens[1:], tokens[2:])
        if not token.why and token.sign > 0 and not token.tags.isdisjoint(("noun", "strange"))
        if "separators" in joint.tags and "comma" not in joint.tags and article.tags & {"the", "indefinite", "COUNT"}
    ]


def _is_beside_a_pick(tokens: list[Token], at: int) -> bool:
    """Whether a word's own clause has the pointer or the description."""
    before, after = tokens[max(0, at - _REACH) : at + 1], tokens[at : at + _REACH]
    sides = (takewhile(lambda token: "stop" not in token.tags, side) for side in (before[::-1], after))
    return any(token.why in ("pointer", "description") for side in sides for token in side)


def _extends_a_name(tokens: list[Token], at: int) -> bool:
    """As in "Tilda Pro", "Rocky 5" and "the Oak Lodge". Before a name, a word may also be a verb: "rent Rocky"."""
    if at and "NAME" in tokens[at - 1].tags:
        return "adjective" not in tokens[at].tags or at + 1 == len(tokens) or not tokens[at - 1].meaning.is_whole
    if at + 1 == len(tokens) or "NAME" not in tokens[at + 1].tags:
        return False
    has_article = at > 0 and bool(tokens[at - 1].tags & {"the", "indefinite", "COUNT"})
    return "strange" in tokens[at].tags and at > 0 or has_article and not tokens[at + 1].meaning.is_whole


def _seems_a_name(sentence: Sentence, reference: Reference, reasons: set[str], token: Token) -> bool:
    """`reasons` are what explains the mention's other words."""
    if "UNSERVED" in token.tags:
        return "description" not in reasons
    if reference.names:
        may_complete_it = "adjective" not in token.tags and not all(name.is_whole for name in reference.names)
        return sentence.has_capital(token) or "number" in token.tags or may_complete_it
    is_described = reference.picks or not reasons.isdisjoint(("description", "entity", "range"))
    return not is_described and has_odd_capital(sentence, token)
