"""The items of a message that states wishes or orders, and so picks by its values alone."""

from __future__ import annotations

from itertools import dropwhile, pairwise, takewhile

from ..resolve.reference import Doubt, Name, Select
from .explaining import explain_the_rest
from .item import Item
from .item_values import distinct, item_of, parts_in
from .occasion import Occasion
from .parts import Part
from .phrases import Phrase, segments
from .tokens import NAMING, Token, tags_of


def wishes_in(occasion: Occasion) -> list[Item]:
    """A wish is cut by its values alone. Of its words, only the name of an offer counts."""
    items = []
    for part in _uncorrected(parts_in(occasion)) if occasion.action == "copy" else parts_in(occasion):
        item = item_of(occasion, part)
        if "NAME" in occasion.sentence.tags:
            names = _offers_named(part)
            means_all = len(names) > 1 and "or" not in occasion.sentence.tags
            item._said = item._said._replace(names=names, select=Select("all") if means_all else None)
        if occasion.intent.into:  # "a latte for £1" sets no price
            for name in [
                name for name in item if occasion.frames.slots[name].fixed and name not in occasion.settings.key
            ]:
                del item[name]
        items.append(item)
    is_order = occasion.action == "copy" and not occasion.intent.forget and occasion.settings.read_text
    if is_order and len(items) == 1 and occasion.frames.current.collection:
        items = [_as_a_change(occasion, items[0])]
    if is_order and "ditto" in occasion.sentence.tags:
        items += [item.but() for item in items if "ditto" in tags_of(item.wording.terms)]
    return distinct(occasion, items) + (_unknown_orders(occasion) if is_order else [])


def _uncorrected(parts: list[Part]) -> list[Part]:
    """ "A tea. Actually no, a chai" orders one drink."""
    pairs = zip(parts, [*parts[1:], []])
    return [part for part, later in pairs if not (_corrects(part, later) or _is_a_heading(part, later))]


def _is_a_heading(part: Part, later: Part) -> bool:
    """As in "coffees for the office: two lattes and a tea"."""
    lead = takewhile(lambda token: token.tags.isdisjoint(("VALUE", "COUNT")), later)
    return tags_of(part).isdisjoint(("COUNT", "indefinite")) and "colon" in tags_of([*part[-1:], *lead]) and bool(later)


def _corrects(part: Part, later: Part) -> bool:
    is_between = frozenset(("VALUE", "COUNT", "indefinite")).isdisjoint
    gap = [token for side in (part[::-1], later) for token in takewhile(lambda t: is_between(t.tags), side)]
    is_added = any(
        t.tags & {"adding", "also"} or ("separators" in t.tags and "comma" not in t.tags) for t in gap + later
    )
    return bool(later) and "corrections" in tags_of(gap) and not is_added


def _as_a_change(occasion: Occasion, item: Item) -> Item:
    """An NLU easily takes "add honey" and "a chai instead of the tea" for new orders."""
    replaced = {name: values[-1] for name, values in item.excluded.items() if name in occasion.thing_slots}
    if not (replaced and "instead_of" in occasion.sentence.tags) and not _only_adds_options(occasion, item):
        return item
    written = Item(item | (item.changes or {}))
    return item.but(replaced, excluded={}, changes=written, mentioned=True, _deed="update")


def _only_adds_options(occasion: Occasion, item: Item) -> bool:
    """Unlike "add one with honey"."""
    slots, tags = occasion.frames.slots, occasion.sentence.tags
    is_another = not tags.isdisjoint(("COUNT", "things")) or item.changes or item.excluded
    is_extra = item and all(slots[name].is_list and occasion.is_option(name) for name in item)
    return bool(occasion.thing_slots and is_extra and "adding" in tags and not is_another)


def _offers_named(tokens: list[Token]) -> tuple[Name, ...]:
    """ "Beach holidays" does not name the Beach Hotel."""
    followers = [*tokens[1:], None]
    names = [(t.meaning, after) for t, after in zip(tokens, followers) if "NAME" in t.tags and t.sign > 0]
    return tuple(
        name
        for name, after in names
        if name.is_own and (name.is_whole or not (after and after.tags & {"noun", "strange", "links"}))
    )


def _unknown_orders(occasion: Occasion) -> list[Item]:
    """An item that must miss, for the muffin in "a latte and a muffin", which the NLU does not know."""
    explain_the_rest(occasion)
    unknown = []
    for phrase in segments(occasion, occasion.sentence.tokens):
        if words := _unknown_thing(phrase) or _not_in_the_catalogue(occasion, phrase):
            item = item_of(occasion, words)
            item._said = item._said._replace(
                unexplained=tuple(map(occasion.sentence.written, words)), doubt=Doubt.PLAIN
            )
            item.mentioned = True
            unknown.append(item)
    return unknown


def _unknown_thing(phrase: Phrase) -> list[Token]:
    if phrase.having(("VALUE", "NAME", "IT", "THING", "another")):
        return []
    phrase = Phrase(
        list(takewhile(lambda token: token.tags.isdisjoint(("links", "for_day")), phrase.tokens)), phrase.joint
    )
    is_ordered = phrase.joint in ("", "and") and phrase.having(("indefinite", "COUNT"))
    return [t for t in phrase.having(("noun", "strange")) if is_ordered and t.role == NAMING and not t.why]


def _not_in_the_catalogue(occasion: Occasion, phrase: Phrase) -> list[Token]:
    """A catalogue lists all that there is, so "a green tea" and "a tea with lemon" are no plain tea."""
    if not (occasion.settings.catalogue and phrase.having(("VALUE",))):
        return []
    rest = list(dropwhile(lambda token: token.tags.isdisjoint(("VALUE", "COUNT", "indefinite")), phrase.tokens))
    start = rest[0].start if "VALUE" not in rest[0].tags else 0  # what stands before "a" is no part of the thing
    return [
        token
        for before, token in pairwise([phrase.tokens[0], *phrase.tokens])
        if not token.why and token.sign > 0 and token.start >= start
        if token.role == NAMING or {"links", "relatives"} <= before.tags or "of" in before.tags
    ]
