"""Cutting a message into parts by its values, and making an item of the values in each."""

from __future__ import annotations

from itertools import pairwise
from typing import Any

from ..model.values import key
from .item import Item
from .meanings import AS_MANY, Count
from .occasion import Occasion
from .orders import as_ordered
from .parts import Part, parts_of, with_common_values, without_idle_counts
from .released import Wording
from .tokens import ASKED, COPIED, TAKEN_OFF, Token


def counted_tokens(occasion: Occasion) -> list[Token]:
    sentence = occasion.sentence
    return without_idle_counts(sentence.tokens) if "COUNT" in sentence.tags else sentence.tokens


def parts_in(occasion: Occasion) -> list[Part]:
    tokens, is_order = counted_tokens(occasion), occasion.action == "copy"
    if not is_order and len([token for token in tokens if not token.tags.isdisjoint(("VALUE", "COUNT"))]) < 2:
        return [tokens]
    if occasion.refers and _is_a_choice(occasion, tokens):
        return [tokens]
    parts = parts_of(tokens)
    parts = as_ordered(occasion, parts) if is_order and "VALUE" in occasion.sentence.tags else parts
    return with_common_values(parts, shares_refusals=not is_order) if len(parts) > 1 else parts


def _is_a_choice(occasion: Occasion, tokens: list[Token]) -> bool:
    """The two names of "the cheaper of Beech and Cedar" and "the cheaper, Beech or Cedar" are one item."""
    for select, joint in pairwise(tokens if "SELECT" in occasion.sentence.tags else ()):
        if "SELECT" in select.tags and select.meaning.slot:
            return "of" in joint.tags or "or" in occasion.sentence.tags
    return False


def item_of(occasion: Occasion, tokens: list[Token]) -> Item:
    """The values among these tokens. Those that pick nothing go into `changes`."""
    item, written = Item(), Item()
    for token in tokens:
        if token.why in ("entity", "count", "slot"):
            _take(occasion, token, item, written)
    if written or written.excluded or occasion.action == "update":
        item.changes = written
    item._said = occasion.vocabulary.nothing_said
    item._wording = Wording(occasion.vocabulary, occasion.sentence.text, tokens)
    return item


def _take(occasion: Occasion, token: Token, item: Item, written: Item) -> None:
    if "COUNT" in token.tags and token.sign < 0 and occasion.action != "remove":  # "large, not 3"
        return
    if "COUNT" in token.tags and occasion.count:
        _add_count(occasion, occasion.count, token.meaning, item, written)
    elif "SLOT" in token.tags and token.role == TAKEN_OFF:
        written[token.meaning] = None
    elif token.role == COPIED and occasion.sentence.tags.isdisjoint(("another", "more")):  # those have the line's own
        written.update(_last_option(occasion, token.meaning))
    elif "CHANGE" in token.tags:
        _add(written, token)
    elif "VALUE" in token.tags:
        _add_value(occasion, token, item, written)


def _add_value(occasion: Occasion, token: Token, item: Item, written: Item) -> None:
    """The red of "is it red?" neither picks nor is written. The name in "is there wifi at Reef Lodge?" picks."""
    is_asked = token.role == ASKED and occasion.action == "populate" and occasion.refers
    if not is_asked or ("THERE" in occasion.sentence.tags and occasion.is_a_thing(token)):
        picks = token.meaning.slot.identifies or not occasion.intent.can_contain_frame_ref
        _add(item if picks else written, token)


def _add_count(occasion: Occasion, slot: str, count: Count, item: Item, written: Item) -> None:
    """In an order without a collection, the count is one of the values. There, "another" leaves it to the copy."""
    if count.number == AS_MANY:
        lines = [frame for frame in map(occasion.frames.__getitem__, occasion.frames.used) if frame.collection]
        count = Count(lines[-1][slot] if lines else -1)  # a count below zero is a miss
    item._count, item._things = (slot, count.how), occasion.thing_slots
    if occasion.refers or not occasion.frames.slots[slot].identifies:
        written[slot] = count.number
    elif not (count.how == "more" and count.number in (1, None)):
        item[slot] = count.number


def _last_option(occasion: Occasion, slot: str) -> dict[str, Any]:
    """What "the same size" means."""
    held = [value for idx in occasion.frames.used if (value := occasion.frames[idx].given.get(slot))]
    return {slot: held[-1]} if held and occasion.is_option(slot) else {}


def _add(item: Item, token: Token) -> None:
    slot, value, _, _, negated = token.meaning
    values = slot.stored(value) if slot.is_list else [value]
    if negated:
        item.excluded = {**item.excluded, slot.name: (*item.excluded.get(slot.name, ()), *values)}
    else:
        item[slot.name] = slot.collect(item.get(slot.name), values) if slot.is_list else value


def distinct(occasion: Occasion, items: list[Item]) -> list[Item]:
    """ "Goa, yes, Goa" is one wish, where "a cola and a cola" is two orders."""
    if len(items) < 2:
        return items
    each_counts = occasion.action in ("copy", "remove")
    firsts: dict[object, Item] = {}
    for item in items:
        firsts.setdefault(id(item) if each_counts and (item or item.changes) else _content(item), item)
    return list(firsts.values())


def _content(item: Item) -> str:
    """What an item says, without its spelling and its place in the text."""
    said = item._said
    values = key(dict(item)), key(dict(item.changes or {}))
    pointers = said.select and said.select[:4], said.other, said.step
    words = [name.frames for name in said.names], [r.tests for r in said.ranges], [clue.text for clue in said.clues]
    return repr((values, pointers, words))
