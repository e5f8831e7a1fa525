"""Options that are taken off a line, which itself stays: "remove the railcard"."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from ..model.settings import Slot
from .occasion import Occasion
from .phrases import Phrase
from .tokens import POINTING, TAKEN_OFF, Token, tags_of

_PICKS = POINTING | {"relatives", "VALUE", "RANGE", "THING"}
_THINGS = frozenset(("THING", "things", "NAME", "VALUE", "RANGE", "noun"))


def take_off_what_is_swapped(occasion: Occasion, values: list[Token]) -> None:
    """A list could hold both values of "swap the caramel for vanilla"."""
    sentence = occasion.sentence
    for old, new in pairwise(values):
        between = sentence.tokens[slice(*sentence.under(old.end, new.start))]
        if old.meaning.slot is new.meaning.slot and old.meaning.slot.is_list and "swap_links" in tags_of(between):
            old.meaning, old.role = old.meaning._replace(negated=True), TAKEN_OFF
            occasion.sentence.mark_as_change(old)


def mark_options_taken_off(occasion: Occasion, phrases: Sequence[Phrase]) -> bool:
    """ "Remove the railcard" and "take the honey off the latte" leave the line. Returns whether one is said."""
    found = False
    for phrase in phrases:
        is_removal = occasion.action == "remove" or any(
            t.tags & {"removing", "withholding", "off"} and "for_day" not in t.tags for t in phrase.tokens
        )
        for at, token in enumerate(phrase.tokens):
            is_without = "VALUE" in token.tags and token.meaning.negated and phrase.having(("without",))
            is_refused = token.sign < 0 and ("SLOT" in token.tags or is_without)
            is_an_option = token.tags & {"VALUE", "SLOT"} and token.meaning
            if (is_removal or is_refused) and is_an_option and _is_taken_off(occasion, phrase.tokens, at):
                if "VALUE" in token.tags:
                    token.meaning = token.meaning._replace(negated=True)
                    occasion.sentence.mark_as_change(token)
                token.role, found = TAKEN_OFF, True
    return found


def _is_taken_off(occasion: Occasion, tokens: list[Token], at: int) -> bool:
    token, after = tokens[at], tags_of(tokens[at + 1 : at + 2])
    slot = occasion.frames.slots[token.meaning] if "SLOT" in token.tags else token.meaning.slot
    if not (occasion.is_option(slot.name) and _is_the_object(tokens, at, slot.name)):
        return False
    if occasion.action == "remove" and _stands_for_its_line(occasion, tokens, at, slot):
        return False
    if "SLOT" in token.tags:
        return any(frame.is_set(slot.name) for frame in occasion.things)
    return occasion.action == "update" or slot.is_list or not after.isdisjoint(("off", "SLOT"))


def _is_the_object(tokens: list[Token], at: int, slot: str) -> bool:
    """Unlike the options in "the one with honey", "the one without sugar", "the honey latte" and "the small drink"."""
    follows_a_pick = any(each.tags & _PICKS and "for_day" not in each.tags for each in tokens[:at])
    if (follows_a_pick and tokens[at].sign > 0) or (at > 1 and "THING" in tokens[at - 2].tags):
        return False
    following = tokens[at + 1 : at + 2]
    return not any(each.tags & _THINGS or ("SLOT" in each.tags and each.meaning != slot) for each in following)


def _stands_for_its_line(occasion: Occasion, tokens: list[Token], at: int, slot: Slot) -> bool:
    """As in "remove the senior ticket" and "take away one senior"."""
    is_a_kind = any(each.word in occasion.words.sets["generic"] for each in tokens[at : at + 2])
    return is_a_kind or ("COUNT" in tags_of(tokens[:at]) and not slot.is_list)
