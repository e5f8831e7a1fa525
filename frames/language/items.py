"""From a message's marked tokens to its items, each with its values, its changes and its reference."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from ..model.values import key
from ..resolve.reference import Doubt, Name, Reference, Select, Stance
from . import changes
from .doubts import explain_the_rest, further_things
from .item import Deed, Item
from .occasion import Occasion
from .orders import as_ordered
from .parts import Part, parts_of, with_common_values, without_idle_counts
from .phrases import POINTING, Mention, Phrase, mentions_in, segments
from .references import reference_of
from .released import Wording
from .tokens import ABOUT_IT, ASIDES, ASKED, NAMING, SAID_OF_IT, Token

_MOST_ITEMS = 200


def wishes_in(occasion: Occasion) -> list[Item]:
    """A wish is cut by its values alone. Of its words, only the name of an offer counts."""
    items = []
    for part in _parts(occasion):
        item = item_of(occasion, part)
        if "NAME" in occasion.sentence.tags:
            select = Select("all") if "or" not in occasion.sentence.tags else None
            item._said = item._said._replace(
                names=_offers_named(part), select=select if len(_offers_named(part)) > 1 else None
            )
        if occasion.intent.into:  # "a latte for £1" sets no price
            for name in [
                name for name in item if occasion.frames.slots[name].fixed and name not in occasion.settings.key
            ]:
                del item[name]
        items.append(item)
    is_order = occasion.action == "copy" and not occasion.intent.forget and occasion.settings.read_text
    if is_order and len(items) == 1 and occasion.frames.current.collection:
        items = [_as_a_change(occasion, items[0])]
    return _distinct(occasion, items) + (_unknown_orders(occasion) if is_order else [])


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
    is_another = not tags.isdisjoint(("COUNT", "things", "another")) or item.changes or item.excluded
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


def references_in(occasion: Occasion, new: Sequence[int]) -> list[Item]:
    """`new` are the positions of the entities with that role."""
    tokens, home = _tokens(occasion), occasion.intent.into or occasion.intent.within
    if occasion.answering:
        home = None
    if home and occasion.offers and occasion.action in ("copy", "update") and (swap := changes.swap_in(occasion)):
        return _swap(occasion, *swap)
    deed: Deed | None = None
    if "only" in occasion.sentence.tags and any(
        "COUNT" in token.tags and token.sign < 0 for token in occasion.sentence.tokens
    ):
        occasion.action, deed = "update", "update" if occasion.action == "remove" else None  # "I only need one Tilda"
        for token in occasion.sentence.tokens:
            token.sign = 1
        tokens = _tokens(occasion)
    if (occasion.action == "update" or new) and not occasion.answering:
        parts = [segments(occasion, tokens)]
        changes.mark_options_taken_off(occasion, parts[0])
        changes.mark_changes(occasion, parts[0], new)
    elif (
        occasion.action == "remove"
        and not occasion.answering
        and changes.mark_options_taken_off(occasion, phrases := segments(occasion, tokens))
    ):
        parts, deed = [phrases], "update"
    else:
        parts = [segments(occasion, part) for part in _parts(occasion)]
    found = [mentions_in(occasion, phrases) for phrases in parts]
    mentions = [mention for own, _ in found for mention in own]
    refused = [phrase for _, own in found for phrase in own][:_MOST_ITEMS]
    items = _distinct(occasion, [_item(occasion, mention, refused) for mention in mentions[: _MOST_ITEMS + 1]])
    if len(mentions) > _MOST_ITEMS:
        items[0]._said = items[0]._said._replace(doubt=Doubt.PLAIN)
    return items if occasion.answering else _as_one_request(occasion, items, deed)


def _tokens(occasion: Occasion) -> list[Token]:
    return (
        without_idle_counts(occasion.sentence.tokens) if "COUNT" in occasion.sentence.tags else occasion.sentence.tokens
    )


def _parts(occasion: Occasion) -> list[Part]:
    tokens, is_order = _tokens(occasion), occasion.action == "copy"
    if not is_order and sum("VALUE" in token.tags or "COUNT" in token.tags for token in tokens) < 2:
        return [tokens]
    parts = parts_of(tokens)
    parts = as_ordered(occasion, parts) if is_order and "VALUE" in occasion.sentence.tags else parts
    return with_common_values(parts, shares_refusals=not is_order) if len(parts) > 1 else parts


def item_of(occasion: Occasion, tokens: list[Token]) -> Item:
    """The values among these tokens. Those that pick nothing go into `changes`."""
    item, written = Item(), Item()
    keeps_all = not occasion.intent.can_contain_frame_ref
    for token in tokens:
        if token.why not in ("entity", "count", "slot"):
            continue
        if "COUNT" in token.tags and occasion.count:
            is_a_value = occasion.frames.slots[occasion.count].identifies and not occasion.refers
            if not (is_a_value and token.meaning == (1, "more")):  # "another one" copies the count too
                (item if is_a_value else written)[occasion.count] = token.meaning.number
            item._count = occasion.count, token.meaning.how
        elif "SLOT" in token.tags and token.role == changes.TAKEN_OFF:
            written[token.meaning] = None
        elif "CHANGE" in token.tags:
            _add(written, token)
        elif "VALUE" in token.tags and not (token.role == ASKED and occasion.action == "populate" and occasion.refers):
            _add(item if keeps_all or token.meaning.slot.identifies else written, token)
    if written or written.excluded or occasion.action == "update":
        item.changes = written
    item._said = Reference(locale=occasion.words.locale, keys=occasion.vocabulary.keys)
    item.wording = Wording(occasion.vocabulary, occasion.sentence.text, tokens)
    return item


def _add(item: Item, token: Token) -> None:
    slot, value, _, _, negated = token.meaning
    values = slot.stored(value) if slot.is_list else [value]
    if negated:
        item.excluded = {**item.excluded, slot.name: (*item.excluded.get(slot.name, ()), *values)}
    else:
        item[slot.name] = slot.collect(item.get(slot.name), values) if slot.is_list else value


def _item(occasion: Occasion, mention: Mention, refused: Sequence[Phrase] = ()) -> Item:
    among = [token for phrase in mention.among for token in phrase.tokens]
    item = item_of(occasion, [token for token in mention.tokens if token not in among])
    item._said = reference_of(occasion, mention, refused)
    if occasion.action == "copy" and item:
        _move_options(occasion, item)
    return item


def _move_options(occasion: Occasion, item: Item) -> None:
    """A value in a slot that no offer has filled is an option. Alone in "add the Dell", it still seeks an offer."""
    said = item._said
    options = [name for name in item if occasion.offers and occasion.is_option(name)]
    is_picked = said.picks or said.ranges or len(options) < len(item) or any(clue.weights for clue in said.clues)
    if options and (is_picked or said.stance != Stance.SEEKING):
        item.changes = Item({name: item.pop(name) for name in options} | (item.changes or {}))


def _as_one_request(occasion: Occasion, items: list[Item], deed: Deed | None) -> list[Item]:
    """What follows from the items standing together."""
    *earlier, last = items
    if earlier and _only_says_all(last) and last.changes and all(item._said.picks for item in earlier):
        items = earlier  # "the second and the third, both large"
        for item in items:
            item.changes = last.changes.but({**last.changes, **(item.changes or {})})
    for later, item in zip(items[::-1], items[-2::-1]):
        _share_changes(later, item)
    for before, item in pairwise(items):
        if _is_a_portion(occasion, before) and not (item or item._said._replace(other="").picks or item._said.ranges):
            item.update(before)  # "two of them large, and one small"
            item._said, item._is_same = before._said, True
    for item in items:
        said = item._said
        if said.doubt and len(items) > 1 and not (item or said.picks or said.ranges):
            item._said = said._replace(doubt=Doubt.PLAIN)  # "the Tilda and a scarf": the scarf is not "it"
        if _lacks_changes(item) and (_says_more(item) or (len(items) > 1 and "keep" not in occasion.sentence.tags)):
            item._said = item._said._replace(doubt=Doubt.PLAIN)  # "make it purple", where the NLU knows no purple
        _seek_the_option(occasion, item)
        item._deed = deed or _own_deed(occasion, item, items)
        item._count = (item._count[0], "of them") if _is_a_portion(occasion, item) else item._count
    return items


def _seek_the_option(occasion: Occasion, item: Item) -> None:
    """ "Take the honey off" means the line that has honey, if the last one has none."""
    tokens = item.wording.terms
    if item or item._said.picks or any(token.tags & {"IT", "withholding"} for token in tokens):
        return
    for before, token in pairwise(tokens):
        if before.tags.isdisjoint(("not", "without")) and "CHANGE" in token.tags and token.role == changes.TAKEN_OFF:
            slot, value = token.meaning[:2]
            if slot.is_list and value not in (occasion.frames.current.peek(slot.name) or ()):
                item[slot.name] = slot.stored(value)


def _only_says_all(item: Item) -> bool:
    said = item._said
    return (
        said.select is not None and said.select.kind == "all" and not (item or said.names or said.ranges or said.other)
    )


def _share_changes(later: Item, item: Item) -> None:
    """ "Make the latte and the mocha medium", "the aloe and the jade, two of each"."""
    tags = set[str]().union(*(token.tags for token in later.wording.terms))
    is_for_each = later._count[1] == "of them" and later._said.select is not None and later._said.select.kind == "all"
    if is_for_each and item.changes is None and later.changes:
        item.changes, item._said = later.changes, item._said._replace(select=item._said.select or later._said.select)
        item._count = later._count
    elif _lacks_changes(item) and tags.isdisjoint(("requests", "swaps", "adding", "removing")):
        item.changes, item._count = later.changes, later._count


def _lacks_changes(item: Item) -> bool:
    """Only an update has `changes` that are empty."""
    return item.changes is not None and not (item.changes or item.changes.excluded)


def _says_more(item: Item) -> bool:
    return any(
        token.tags & {"noun", "adjective", "strange", "number"} and token.why in ("", ABOUT_IT, SAID_OF_IT)
        for token in item.wording.terms
    )


def _own_deed(occasion: Occasion, item: Item, items: list[Item]) -> Deed | None:
    """ "Two more" changes the last line, and "remove the Tilda and add the Vera" does two things."""
    if not (occasion.intent.into or occasion.intent.within):
        return None
    is_relative = item._count[1] in ("more", "fewer") and not (item or item._said.picks or item._said.ranges)
    if is_relative and occasion.action == "copy" and occasion.frames.current.collection and not occasion.frames.focus:
        return None if any(clue.weights for clue in item._said.clues) else "update"
    if len(items) < 2 or not {"adding", "removing"} <= occasion.sentence.tags:
        return None
    end = max(
        (token.end for token in item.wording.terms if token.tags & (POINTING | {"VALUE", "RANGE", "THING", "IT"})),
        default=0,
    )
    verbs = [token for token in occasion.sentence.tokens if token.tags & {"adding", "removing"} and token.start < end]
    return None if not verbs else "remove" if "removing" in verbs[-1].tags else "copy"


def _is_a_portion(occasion: Occasion, item: Item) -> bool:
    """ "Make one decaf" is about one of the line. "Make it two, and decaf" is about all of it."""
    tokens = item.wording.terms
    counts = [
        at for at, token in enumerate(tokens) if "COUNT" in token.tags and token.meaning.how in ("exactly", "of them")
    ]
    if occasion.action != "update" or not counts or not any("CHANGE" in token.tags for token in tokens[counts[0] :]):
        return False
    return not any(token.tags & (POINTING | {"IT", "VALUE", "RANGE", "THING"}) for token in tokens[: counts[0]])


def _swap(occasion: Occasion, old: list[Token], new: list[Token]) -> list[Item]:
    rest = [token for token in occasion.sentence.tokens if token not in old and token not in new]
    new = new + [token for token in rest if token.tags & {"VALUE", "COUNT"} and token.start > new[0].start]
    goes, comes = (_item(occasion, Mention(Phrase(tokens))) for tokens in (old, new))
    _move_options(occasion, comes)
    goes._deed, comes._deed = "swap out", "swap in"
    if not old and not (occasion.frames.current.collection and not occasion.frames.focus):
        goes._said = goes._said._replace(
            doubt=Doubt.SOME
        )  # "instead" of a line, or of an offer that was only looked at?
    picks = [token for token in rest if token.tags & (POINTING | {"RANGE", "THING"}) and token.role not in ASIDES]
    if picks or further_things(rest):
        comes._said = comes._said._replace(doubt=Doubt.PLAIN)  # half of the message must not be carried out alone
    return [goes, comes]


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
    if phrase.having(("VALUE", "NAME", "IT", "THING", "links", "for_day", "of", "another")):
        return []
    is_ordered = phrase.joint in ("", "and") and phrase.having(("indefinite", "COUNT"))
    return [t for t in phrase.having(("noun", "strange")) if is_ordered and t.role == NAMING and not t.why]


def _not_in_the_catalogue(occasion: Occasion, phrase: Phrase) -> list[Token]:
    """A catalogue lists all that there is, so "a green tea" and "a tea with lemon" are no plain tea."""
    if not (occasion.settings.catalogue and phrase.having(("VALUE",))):
        return []
    return [
        token
        for before, token in pairwise([phrase.tokens[0], *phrase.tokens])
        if not token.why and token.sign > 0 and (token.role == NAMING or {"links", "relatives"} <= before.tags)
    ]


def _distinct(occasion: Occasion, items: list[Item]) -> list[Item]:
    """ "Goa, yes, Goa" is one wish, where "a cola and a cola" is two orders."""
    if len(items) < 2:
        return items

    def content(item: Item) -> Any:
        said = item._said
        if occasion.action in ("copy", "remove") and (item or item.changes):
            return id(item)
        picks = [name.frames for name in said.names], said.select and said.select[:4], [r.tests for r in said.ranges]
        return repr(
            (key(dict(item)), key(dict(item.changes or {})), picks, said.other, said.step, [c.text for c in said.clues])
        )

    return list({content(item): item for item in reversed(items)}.values())[::-1]
