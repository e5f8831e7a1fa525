"""Whether an item's changes are whole and agree with each other. If not, it must not be carried out."""

from __future__ import annotations

from itertools import pairwise

from ..model.values import key
from ..resolve.reference import Doubt
from .item import Item
from .occasion import Occasion
from .parts import is_and
from .tokens import ABOUT_IT, REASON, SAID_OF_IT, TAKEN_OFF, VERBS, Token, tags_of

_ASKING_MORE = ("instead", "instead_of", "adding", "removing", "also", "indefinite", "none", "only", "same", "RANGE")
_TURNING_INTO = VERBS | {"swap_links", "making", "being", "instead", "instead_of", "rather", "not", "corrections"}


def check_changes(occasion: Occasion, item: Item, is_alone: bool) -> None:
    """ "Make it purple" fails if the NLU knows no purple. After a lone "change the Tilda", the bot may ask how."""
    if lacks_changes(item):
        if _says_more(item) or item.excluded or not (is_alone or "keep" in occasion.sentence.tags):
            item._doubt(Doubt.PLAIN)
    elif (
        _turns_a_line_down(item)
        or _lists_two_things(occasion, item)
        or (occasion.action == "update" and _is_miscounted(occasion, item))
    ):
        item._doubt(Doubt.PLAIN)
    elif _has_rival_changes(item):
        item._doubt(Doubt.PLAIN if item else Doubt.SOME)
    elif not (item or item._said.picks):
        _seek_what_goes(occasion, item)


def _turns_a_line_down(item: Item) -> bool:
    """ "I don't want the large one" takes no size off."""
    return not item.changes and any("THING" in token.tags and token.sign < 0 for token in item.wording.terms)


def _lists_two_things(occasion: Occasion, item: Item) -> bool:
    """One thing becomes another only if some word says so. None does in "one mocha, large" or "only one mocha"."""
    tags, turns = occasion.sentence.tags, not occasion.thing_slots.isdisjoint(item.changes or ())
    is_said = not tags.isdisjoint(_TURNING_INTO) and not {"only", "COUNT"} <= tags
    return turns and bool(occasion.sentence.text) and not is_said


def _is_miscounted(occasion: Occasion, item: Item) -> bool:
    """One line cannot take "make it two, one with soy". "Make that one large" is unclear if the line holds three."""
    tokens = item.wording.terms
    counts = {token.meaning for token in tokens if "COUNT" in token.tags}
    may_point = any(
        {"making", "corrections"} <= verb.tags and one.word in occasion.words.sets["things"] and "CHANGE" in value.tags
        for verb, one, value in zip(tokens, tokens[1:], tokens[2:])
        if "COUNT" in one.tags and occasion.thing_slots.isdisjoint(item._written)
    )
    is_several = occasion.frames.current.peek(occasion.count or "") not in (None, 1)
    return (may_point and is_several) or sum(count.how != "of them" for count in counts) > 1


def _has_rival_changes(item: Item) -> bool:
    """Of two new values for one slot, the first may have been meant to pick the line, unless it is corrected."""
    tokens = item.wording.terms
    values = [token.meaning for token in tokens if "CHANGE" in token.tags and not token.meaning.negated]
    said = {(each.slot.name, key(each.value)) for each in values if not each.slot.is_list}
    return len(said) > len(dict(said)) and "corrections" not in tags_of(tokens)


def lacks_changes(item: Item) -> bool:
    """Only an update has `changes` that are empty."""
    return item.changes is not None and not item._has_changes


def _says_more(item: Item) -> bool:
    tags = tags_of(item.wording.terms)
    unused = any(token.why in ("", ABOUT_IT, SAID_OF_IT) for token in item.wording.terms)
    unused = unused or any("strange" in token.tags for token in item.wording.terms if token.why == REASON)
    return unused or not tags.isdisjoint(_ASKING_MORE) or {"IT", "NAME"} <= tags


def _seek_what_goes(occasion: Occasion, item: Item) -> None:
    """ "Take the honey off" and "large, not small" mean the line with that value, if the last one lacks it."""
    tokens = item.wording.terms
    tags = tags_of(tokens)
    if "withholding" in tags:
        return
    for before, token in pairwise(tokens):
        is_taken_off = token.role == TAKEN_OFF and before.tags.isdisjoint(("not", "without")) and "IT" not in tags
        if "CHANGE" in token.tags and (is_taken_off or _is_replaced(item, token)):
            slot, value = token.meaning[:2]
            held = [line.peek(slot.name) for line in occasion.it_in_scope]
            if not all(value in (each if isinstance(each, list) else [each]) for each in held):
                item[slot.name] = slot.stored(value)


def _is_replaced(item: Item, token: Token) -> bool:
    return bool(token.meaning.negated) and token.meaning.slot.name in (item.changes or ())


def check_taking_off(item: Item) -> None:
    """Beside an option that goes, a line goes only by a verb of its own. "The sugar and the tea" is unclear."""
    tokens = [token for token in item.wording.terms if token.why != "talk" or is_and(token)]
    if not item._has_changes and "removing" in tags_of(item.wording.terms):
        item._deed = None
    elif not item._has_changes or any(map(_joins_a_line_and_an_option, tokens, tokens[1:], tokens[2:])):
        item._doubt(Doubt.PLAIN)


def _joins_a_line_and_an_option(first: Token, joint: Token, second: Token) -> bool:
    return is_and(joint) and (first.role == TAKEN_OFF) != (second.role == TAKEN_OFF)
