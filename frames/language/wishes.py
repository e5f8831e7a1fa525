"""The items of a message that states wishes or orders, and so picks by its values alone."""

from __future__ import annotations

from itertools import pairwise

from ..resolve.reference import Doubt, Name, Select
from .deeds import only_counts_the_new_line
from .explaining import explain_the_rest
from .item import Item
from .item_values import distinct, item_of, parts_in
from .occasion import Occasion
from .parts import Part, is_and, until
from .phrases import Phrase, segments
from .purpose import turns_down_the_new_line
from .tokens import DESCRIBING, NAMING, Token, tags_of

_STARTING = frozenset(("VALUE", "COUNT", "indefinite"))
_FURTHER = frozenset(("adding", "also", "more", "another", "instead", "instead_of"))


def wishes_in(occasion: Occasion) -> list[Item]:
    """A wish is cut by its values alone. Of its words, only the name of an offer counts."""
    parts, copies = parts_in(occasion), occasion.action == "copy"
    items = [_wish(occasion, part) for part in (_uncorrected(parts) if copies else parts)]
    if not copies or occasion.intent.forget or not occasion.settings.read_text:
        return distinct(occasion, items)
    return distinct(occasion, _orders(occasion, items)) + _unknown_orders(occasion)


def _wish(occasion: Occasion, part: Part) -> Item:
    item = item_of(occasion, part)
    if "NAME" in occasion.sentence.tags:
        names = _offers_named(part)
        means_all = len(names) > 1 and "or" not in occasion.sentence.tags
        item._said = item._said._replace(names=names, select=Select("all") if means_all else None)
    if occasion.intent.into:  # "a latte for £1" sets no price
        for name in item.keys() - occasion.settings.key:
            if occasion.frames.slots[name].fixed:
                del item[name]
    return item


def _uncorrected(parts: list[Part]) -> list[Part]:
    """ "A tea. Actually no, a chai" orders one drink."""
    kept = [part for part, later in pairwise(parts) if not (_corrects(part, later) or _is_a_heading(part, later))]
    return kept + parts[-1:]


def _is_a_heading(part: Part, later: Part) -> bool:
    """As in "coffees for the office: two lattes and a tea"."""
    gap = part[-1:] + until(later, {"VALUE", "COUNT"})
    return "colon" in tags_of(gap) and tags_of(part).isdisjoint(("COUNT", "indefinite"))


def _corrects(part: Part, later: Part) -> bool:
    gap = until(reversed(part), _STARTING) + until(later, _STARTING)
    is_added = any(is_and(token) or token.tags & {"adding", "also"} for token in gap + later)
    return "corrections" in tags_of(gap) and not is_added


def _orders(occasion: Occasion, items: list[Item]) -> list[Item]:
    """A lone order may be a change to a line, and one with "and the same for my wife" counts twice."""
    if len(items) == 1 and occasion.frames.current.collection:
        items = [_as_a_change(occasion, items[0])]
    if "ditto" not in occasion.sentence.tags:
        return items
    return items + [item.but() for item in items if "ditto" in tags_of(item.wording.terms)]


def _as_a_change(occasion: Occasion, item: Item) -> Item:
    """An NLU easily takes "add honey", "no sugar" and "a chai instead of the tea" for new orders."""
    if _recounts_a_line(occasion) and item.changes:
        return item.but(mentioned=True, _deed="update")
    replaced = {name: values[-1] for name, values in item.excluded.items() if name in occasion.thing_slots}
    is_a_swap = replaced and ("instead_of" in occasion.sentence.tags or turns_down_the_new_line(occasion))
    is_a_recount = only_counts_the_new_line(occasion)
    if not (is_a_swap or is_a_recount or _is_only_about_extras(occasion, item)):
        return item
    written = Item(item | (item.changes or {}))
    written.excluded = {name: values for name, values in item.excluded.items() if name not in replaced}
    change = item.but(replaced, excluded={}, changes=written, mentioned=True, _deed="update")
    if "COUNT" in occasion.sentence.tags and not (replaced or is_a_recount):  # a list cannot hold "two sugars"
        change._doubt(Doubt.PLAIN)
    return change


def _recounts_a_line(occasion: Occasion) -> bool:
    """Once a mocha is ordered, "actually, I need two mochas" does not make three."""
    tokens, tags = occasion.sentence.tokens, occasion.sentence.tags
    values = [token for token in tokens if "VALUE" in token.tags]
    is_a_recount = "corrections" in tags_of(tokens[:1]) and "COUNT" in tags and tags.isdisjoint(_FURTHER)
    return is_a_recount and len(values) == 1 and occasion.is_a_thing(values[0]) and occasion.is_on_a_line(values[0])


def _is_only_about_extras(occasion: Occasion, item: Item) -> bool:
    """ "Add honey" and "no sugar", unlike "add two with honey", "another, no sugar" and "add a large"."""
    said, tokens = {**item, **item.excluded}, occasion.sentence.tokens
    if not (said and all(occasion.frames.slots[name].is_list for name in said)):
        return False
    counts_extras = item._count[1] == "exactly" and any(
        "COUNT" in a.tags and "VALUE" in b.tags for a, b in pairwise(tokens)
    )
    orders_more = not occasion.sentence.tags.isdisjoint(("COUNT", "things")) and not counts_extras
    return (not item or "adding" in occasion.sentence.tags) and not orders_more


def _offers_named(tokens: list[Token]) -> tuple[Name, ...]:
    """ "Beach holidays" does not name the Beach Hotel."""
    names = []
    for at, token in enumerate(tokens):
        if "NAME" in token.tags and token.sign > 0 and token.meaning.is_own:
            goes_on = tags_of(tokens[at + 1 : at + 2]) & {"noun", "strange", "links"}
            if token.meaning.is_whole or not goes_on:
                names.append(token.meaning)
    return tuple(names)


def _unknown_orders(occasion: Occasion) -> list[Item]:
    """An item that must miss, for the muffin in "a latte and a muffin", which the NLU does not know."""
    explain_the_rest(occasion)
    unknown = []
    for phrase in segments(occasion, occasion.sentence.tokens):
        unknown.append(_unknown_thing(phrase) or _not_in_the_catalogue(occasion, phrase))
    return [_failing(occasion, words) for words in (*unknown, _left_open(occasion)) if words]


def _failing(occasion: Occasion, words: list[Token]) -> Item:
    item = item_of(occasion, words)
    item._said = item._said._replace(unexplained=tuple(map(occasion.sentence.written, words)), doubt=Doubt.PLAIN)
    item.mentioned = True
    return item


def _left_open(occasion: Occasion) -> list[Token]:
    """The "or" of "a latte or a tea" and "two or three", and the 3 of "latte 2 tea 3", which nothing has taken."""
    if not (occasion.intent.into and occasion.count):
        return []
    tokens = [token for token in occasion.sentence.tokens if token.tags & {"or", "stop"} or token.why != "talk"]
    runs = zip(tokens, tokens[1:], [*tokens[2:], None])
    return [token for before, token, after in runs if _is_open(before, token, after)]


def _is_open(before: Token, token: Token, after: Token | None) -> bool:
    if "or" in token.tags and after:
        return all(each.sign > 0 and each.tags & {"VALUE", "COUNT", "number"} for each in (before, after))
    return "digits" in token.tags and not token.why and "VALUE" in before.tags and (not after or "stop" in after.tags)


def _unknown_thing(phrase: Phrase) -> list[Token]:
    if phrase.having(("VALUE", "NAME", "IT", "THING", "another")):
        return []
    thing = Phrase(until(phrase.tokens, {"links", "for_day"}), phrase.joint)
    is_ordered = thing.joint in ("", "and") and thing.having(("indefinite", "COUNT"))
    return [t for t in thing.having(("noun", "strange")) if is_ordered and t.role == NAMING and not t.why]


def _not_in_the_catalogue(occasion: Occasion, phrase: Phrase) -> list[Token]:
    """A catalogue lists all that there is, so "a green tea" and "a tea with lemon" are no plain tea."""
    if not (occasion.settings.catalogue and phrase.having(("VALUE",))):
        return []
    tokens, lead = phrase.tokens, len(until(phrase.tokens, _STARTING))
    said = tokens if "VALUE" in tokens[lead].tags else tokens[lead:]  # what stands before "a" is no part of the thing
    kinds = list(until(said, {"VALUE", "links", "for_day", "stop"})) if "indefinite" in said[0].tags else []
    is_before_it = "VALUE" in tags_of(said[len(kinds) :][:1])  # "a pumpkin spice latte"
    details = (token for before, token in pairwise([said[0], *said]) if _is_unknown_detail(before, token))
    return [token for token in kinds if is_before_it and not token.why] or list(details)


def _is_unknown_detail(before: Token, token: Token) -> bool:
    """An unexplained word that is asked for: as the thing, after "with" or "of", or as in "a tea cake"."""
    is_asked_for = token.role in (NAMING, DESCRIBING) or {"links", "relatives"} <= before.tags or "of" in before.tags
    return (is_asked_for or ("VALUE" in before.tags and "noun" in token.tags)) and not token.why
