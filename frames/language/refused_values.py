"""Negating the values that the words turn down, though their entities lack the role `not`."""

from __future__ import annotations

from .occasion import Occasion
from .tokens import SEEKING, Token

_NEGATING = frozenset(("not", "refusals", "something_else", "without", "keep", "only"))
_COMPARING = frozenset(("than", "under", "over", "at_most", "at_least"))
_REACH = 12  # tokens between a negation and its value


def mark_refused_values(occasion: Occasion) -> None:
    for at, token in enumerate(occasion.sentence.tokens):
        if token.sign < 0 and "VALUE" in token.tags and _can_be_refused(occasion, at) and _is_refused(occasion, at):
            token.meaning = token.meaning._replace(negated=True)


def _can_be_refused(occasion: Occasion, at: int) -> bool:
    """ "No breakfast" is `false` already, and a slot may be there for what is turned down."""
    slot, value, *_ = occasion.sentence.tokens[at].meaning
    if isinstance(value, bool) or any(mapping.role == "not" for mapping in slot.mappings):
        return False
    may_lack_a_comma = at == 1 and occasion.sentence.has(0, "corrections")  # "no Goa"
    return slot.is_list or slot.name in occasion.thing_slots or not may_lack_a_comma


def _is_refused(occasion: Occasion, at: int) -> bool:
    """The negation must be the value's own. A wish is stricter, and its "no nuts" may fill a list of allergies."""
    value, (negation, between) = occasion.sentence.tokens[at], _negation_before(occasion.sentence.tokens, at)
    if any(_takes_the_negation(token, value) for token in between):
        return False
    if occasion.refers or occasion.action == "copy":
        return True
    is_plain = negation is not None and "without" not in negation.tags and not any(map(_is_a_remark, between))
    return is_plain and not value.meaning.slot.is_list


def _negation_before(tokens: list[Token], at: int) -> tuple[Token | None, list[Token]]:
    """The word that negates a value, if it comes before it, and the negated tokens in between."""
    between: list[Token] = []
    for token in reversed(tokens[max(0, at - _REACH) : at]):
        if token.tags & _NEGATING:
            return token, between
        if token.sign > 0:
            break
        between.append(token)
    return None, between


def _takes_the_negation(token: Token, value: Token) -> bool:
    """A comparison or another thing does. A word that describes the value does not: "not the noisy Palm Court"."""
    if "VALUE" in token.tags:  # "make the one without sugar large"
        return bool(token.meaning.slot.is_list and not value.meaning.slot.is_list)
    describes = value.role in SEEKING or not token.tags.isdisjoint(("adjective", "strange"))
    return not token.tags.isdisjoint(_COMPARING) or ("content" in token.tags and not describes)


def _is_a_remark(token: Token) -> bool:
    """Anything but "to the" and the like: "I can't fly from Pune" turns nothing down."""
    return "content" in token.tags or ("talk" in token.tags and token.tags.isdisjoint(("fillers", "links", "for_day")))
