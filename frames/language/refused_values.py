"""Negating the values that the words turn down, though their entities lack the role `not`."""

from __future__ import annotations

from itertools import takewhile

from .occasion import Occasion
from .tokens import SEEKING, Token, tags_of

_NEGATING = frozenset(("not", "refusals", "something_else", "without", "keep", "only"))
_COMPARING = frozenset(("than", "under", "over", "at_most", "at_least"))
_REACH = 12  # tokens between a negation and its value


def mark_refused_values(occasion: Occasion) -> None:
    for at, token in enumerate(occasion.sentence.tokens):
        if token.sign < 0 and _replaces_the_value_before(occasion, at):
            token.sign = 1
        elif token.sign < 0 and "VALUE" in token.tags and _can_be_refused(occasion, at) and _is_refused(occasion, at):
            token.meaning = token.meaning._replace(negated=True)


def mark_less_preferred(occasion: Occasion) -> None:
    """ "I prefer Goa to Bali" turns Bali down, unless the two fill different slots: an origin and a destination."""
    sentence = occasion.sentence
    said = [token for token in sentence.tokens if token.tags.isdisjoint(("the", "indefinite", "SLOT"))]
    for verb, liked, link, other in zip(said, said[1:], said[2:], said[3:]):
        is_a_preference = "preferring" in verb.tags and not link.tags.isdisjoint(("up_to", "over"))
        are_values = "VALUE" in liked.tags & other.tags
        if is_a_preference and are_values and liked.meaning.slot.name == other.meaning.slot.name:
            other.sign, other.meaning = -1, other.meaning._replace(negated=True)
            sentence.has_negation = True


def _replaces_the_value_before(occasion: Occasion, at: int) -> bool:
    """ "Not red blue" lacks a comma. "Not red blue or green" lacks another."""
    has, tokens = occasion.sentence.has, occasion.sentence.tokens
    if not (has(at - 1, "VALUE") and has(at, "VALUE")) or has(at + 1, "VALUE", "or", "nor", "separators"):
        return False
    refused, slot = tokens[at - 1].meaning, tokens[at].meaning.slot
    return bool(refused.negated and refused.slot is slot and not slot.is_list)


def _can_be_refused(occasion: Occasion, at: int) -> bool:
    """ "No breakfast" is `false` already, and a slot may be there for what is turned down."""
    slot, value, *_ = occasion.sentence.tokens[at].meaning
    if isinstance(value, bool) or any(mapping.role == "not" for mapping in slot.mappings):
        return False
    may_lack_a_comma = 0 < at < 4 and all(occasion.sentence.has(each, "corrections") for each in range(at))  # "no Goa"
    return slot.is_list or slot.name in occasion.thing_slots or not may_lack_a_comma


def _is_refused(occasion: Occasion, at: int) -> bool:
    """The negation must be the value's own. A wish is stricter, and its "no nuts" may fill a list of allergies."""
    tokens = occasion.sentence.tokens
    before = tokens[max(0, at - _REACH) : at][::-1]
    between = list(takewhile(lambda token: token.sign < 0 and token.tags.isdisjoint(_NEGATING), before))
    if _continues_a_refusal(between):
        return True
    is_described = tokens[at].role in SEEKING or "things" in tags_of(between)
    if any(_takes_the_negation(token, tokens[at], is_described) for token in between):
        return False
    if occasion.refers or occasion.action == "copy":
        return True
    follows_it = occasion.sentence.has(at - len(between) - 1, *_NEGATING)
    return follows_it and not any(map(_is_a_remark, between)) and not tokens[at].meaning.slot.is_list


def _continues_a_refusal(between: list[Token]) -> bool:
    """As Bali does in "not Goa airport or Bali". The tokens come nearest first."""
    joint = [token for token in between if "strange" not in token.tags][:1]
    return "or" in tags_of(joint) and any("VALUE" in token.tags and token.meaning.negated for token in between)


def _takes_the_negation(token: Token, value: Token, is_described: bool) -> bool:
    """A comparison or another thing does. A word that describes the value does not: "not the noisy Palm Court"."""
    if "VALUE" in token.tags:  # "make the one without sugar large"
        return bool(token.meaning.slot.is_list and not value.meaning.slot.is_list)
    describes = is_described or not token.tags.isdisjoint(("adjective", "strange"))
    return not token.tags.isdisjoint(_COMPARING) or ("content" in token.tags and not describes)


def _is_a_remark(token: Token) -> bool:
    """ "Not to the" is none, but "not too far from Pune" turns nothing down."""
    says_something = not token.tags.isdisjoint(("content", "talk"))
    return says_something and token.tags.isdisjoint(("fillers", "links", "for_day", "strange"))
