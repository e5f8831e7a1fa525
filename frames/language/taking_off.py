"""Options that are taken off a line, which itself stays: "remove the railcard"."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from .occasion import Occasion
from .parts import is_and, until
from .phrases import Phrase
from .tokens import PICKING, TAKEN_OFF, Token, tags_of

_PICKS = PICKING | {"relatives", "VALUE", "RANGE"}
_THINGS = frozenset(("THING", "things", "NAME", "VALUE", "RANGE", "noun"))


def take_off_what_is_swapped(occasion: Occasion, values: list[Token]) -> None:
    for old, new in pairwise(values):
        if old.meaning.slot is new.meaning.slot and _gives_way(occasion, old, new):
            _take_off(occasion, old)


def _gives_way(occasion: Occasion, old: Token, new: Token) -> bool:
    """As in "from small to large" and, though a list can hold both, "swap honey for jam" or "honey, jam instead"."""
    sentence, (slot, value, *_) = occasion.sentence, old.meaning
    first, stop = sentence.under(old.start, new.start)
    between = sentence.tokens[first:stop]
    if "swaps" in sentence.tags and "swap_links" in tags_of(between):
        return bool(slot.is_list or sentence.has(first - 1, "off"))
    is_held = slot.is_list and any(value in (line.peek(slot.name) or ()) for line in occasion.things)
    return bool(is_held) and "instead" in sentence.tags and not (new.meaning.negated or any(map(is_and, between)))


def mark_options_taken_off(occasion: Occasion, phrases: Sequence[Phrase]) -> bool:
    """ "Remove the railcard", "take the honey off the latte" and "no milk". Returns whether one is said."""
    found = False
    for phrase in phrases:
        verbs = [token for token in phrase.having(("removing", "withholding", "off")) if "for_day" not in token.tags]
        removes = occasion.action == "remove" and not phrase.having(("adding", "making"))
        for at, token in enumerate(phrase.tokens):
            is_unwanted = removes or verbs or ("SLOT" in token.tags and token.sign < 0)
            if is_unwanted and _is_taken_off(occasion, phrase.tokens, at):
                _take_off(occasion, token)
                found = True
    return found


def _take_off(occasion: Occasion, token: Token) -> None:
    token.role = TAKEN_OFF
    if "SLOT" not in token.tags:
        token.meaning = token.meaning._replace(negated=True)
        occasion.sentence.mark_as_change(token)


def _is_taken_off(occasion: Occasion, tokens: list[Token], at: int) -> bool:
    token = tokens[at]
    if token.tags.isdisjoint(("VALUE", "SLOT")):
        return False
    slot = token.meaning if "SLOT" in token.tags else token.meaning.slot.name
    if not occasion.is_option(slot) or _describes_a_thing(tokens, at, slot):
        return False
    if occasion.action == "remove" and _stands_for_its_line(occasion, tokens, at):
        return False
    return "VALUE" in token.tags or any(frame.is_set(slot) for frame in occasion.things)


def _before(tokens: list[Token], at: int) -> list[Token]:
    return tokens[max(0, at - 30) : at]  # the limit keeps a long message linear


def _describes_a_thing(tokens: list[Token], at: int, slot: str) -> bool:
    """As the options in "the one with honey", "the one without sugar", "the honey latte" and "the small drink" do."""
    after = tokens[at + 1 : at + 2]
    verbs = {"removing", "withholding", "requests"} if "off" in tags_of(after) else {"removing", "withholding"}
    since_the_verb = until(reversed(_before(tokens, at)), verbs)
    if tokens[at].sign > 0 and any(token.tags & _PICKS for token in since_the_verb):
        return True
    is_the_object = "removing" in tags_of(_before(tokens, at)) and "the" in tags_of(since_the_verb)
    heads = {"THING", "SELECT", "NAME", "VALUE"} if is_the_object and tokens[at].sign < 0 else {"THING", "SELECT"}
    if tags_of(tokens[max(0, at - 2) : at]) & heads and "off" not in tags_of(after):
        return True
    return any(each.tags & _THINGS or ("SLOT" in each.tags and each.meaning != slot) for each in after)


def _stands_for_its_line(occasion: Occasion, tokens: list[Token], at: int) -> bool:
    """As in "remove the senior ticket" and "remove the large", unlike "take the oat off" and "no oat in the tea"."""
    token, after = tokens[at], tags_of(tokens[at + 1 : at + 2])
    if any(each.word in occasion.words.sets["generic"] for each in tokens[at : at + 2]):
        return True
    if "SLOT" in token.tags or token.meaning.slot.is_list:
        return False
    is_refused_for_a_line = "without" in tags_of(tokens[at - 1 : at]) and "links" in after
    is_an_option = is_refused_for_a_line or after & {"off", "SLOT"}
    return not is_an_option or "COUNT" in tags_of(_before(tokens, at))
