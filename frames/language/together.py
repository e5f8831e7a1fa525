"""What follows from several items standing in one message: shared changes, portions, and a deed for each."""

from __future__ import annotations

from itertools import dropwhile, pairwise

from ..resolve.reference import Doubt, Select, Stance
from ..resolve.scene import HARMFUL
from .item import Deed, Item
from .occasion import Occasion
from .phrases import counts_a_change, is_a_portion
from .tokens import ABOUT_IT, POINTING, SAID_OF_IT, TAKEN_OFF, Token, tags_of

_OF_IT = (ABOUT_IT, SAID_OF_IT)


def as_one_request(occasion: Occasion, items: list[Item], deed: Deed | None) -> list[Item]:
    if len(items) > 1:
        items = _with_shared_changes(_with_late_counts(items))
    if occasion.action == "update":
        _mark_portions(items)
    if occasion.action == "populate" and len(items) == 1 and _compares_namesakes(occasion, items[0]):
        items[0]._said = items[0]._said._replace(select=Select("all"))
    for item in items:
        if _is_not_understood(occasion, item, items):
            item._said = item._said._replace(doubt=Doubt.PLAIN)
        elif len(items) > 1 and occasion.action != "switch" and item._said.clues and not item._said.mentions_it:
            item._said = item._said._replace(stance=Stance.SEEKING)  # only a pronoun makes "it" one of several
        _seek_the_option(occasion, item)
        item._deed = deed or item._deed or _own_deed(occasion, item, items)
    return items


def _with_late_counts(items: list[Item]) -> list[Item]:
    """In "the Tilda in red, two boxes", the count is the Tilda's."""
    kept = items[:1]
    for item in items[1:]:
        before, said = kept[-1], item._said
        is_a_count = list(item.changes or ()) == [item._count[0]] and not (_is_picked(item) or said.doubt or said.clues)
        if is_a_count and not before._count[0]:
            before.changes = (before.changes or Item()).but({**(before.changes or {}), **(item.changes or {})})
            before._count = item._count[0], "exactly" if item._count[1] == "of them" else item._count[1]
        else:
            kept.append(item)
    return kept


def _with_shared_changes(items: list[Item]) -> list[Item]:
    *earlier, last = items
    if _only_says_all(last) and last.changes and all(item._said.picks for item in earlier):
        items = earlier  # "the second and the third, both large"
        for item in items:
            item.changes = last.changes.but({**last.changes, **(item.changes or {})})
    for later, item in pairwise(reversed(items)):
        _share_changes(later, item)
    for before, item in pairwise(items):
        if item.changes is None and _counts_each(before):
            item.changes, item._count = before.changes, before._count
    return items


def _compares_namesakes(occasion: Occasion, item: Item) -> bool:
    """ "What is the difference between the cufflinks?" is about all that have this name."""
    tags = occasion.sentence.tags
    compares = "comparing" in tags or {"which", "comparative"} <= tags
    return compares and bool(item._said.names) and not (item._said.select or item._said.mentions_it)


def _mark_portions(items: list[Item]) -> None:
    """In "two of them large, and one small", each count takes a portion of one and the same line."""
    for item in items:
        if is_a_portion(item.wording.terms):
            item._count = item._count[0], "of them"
    for before, item in pairwise(items):
        is_parallel = counts_a_change(before.wording.terms) and "of them" in (before._count[1], item._count[1])
        if is_parallel and not (item or item._said._replace(other="").picks or item._said.ranges):
            item.update(before)
            item._said, item._is_same = before._said, True
            before._count = before._count[0], "of them"


def _is_not_understood(occasion: Occasion, item: Item, items: list[Item]) -> bool:
    """The scarf of "the Tilda and a scarf" is not "it", and "make it purple" fails if the NLU knows no purple."""
    said, is_alone = item._said, len(items) == 1
    is_blank = occasion.action in HARMFUL and not (said.clues or said.mentions_it) and any(map(_is_picked, items))
    if (said.doubt or is_blank) and not (is_alone or _is_picked(item)):
        return True
    return _lacks_changes(item) and (_says_more(item) or not (is_alone or "keep" in occasion.sentence.tags))


def _is_picked(item: Item) -> bool:
    return bool(item or item._said.picks or item._said.ranges)


def _seek_the_option(occasion: Occasion, item: Item) -> None:
    """ "Take the honey off" means the line that has honey, if the last one has none."""
    tokens = item.wording.terms
    if item or item._said.picks or any(token.tags & {"IT", "withholding"} for token in tokens):
        return
    for before, token in pairwise(tokens):
        is_taken_off = token.role == TAKEN_OFF and before.tags.isdisjoint(("not", "without"))
        if "CHANGE" in token.tags and (is_taken_off or _is_replaced(item, token)):
            slot, value = token.meaning[:2]
            held = occasion.frames.current.peek(slot.name)
            if value not in (held if isinstance(held, list) else [held]):
                item[slot.name] = slot.stored(value)


def _is_replaced(item: Item, token: Token) -> bool:
    """As "small" is in "large, not small" and "large instead of small"."""
    return bool(token.meaning.negated) and token.meaning.slot.name in (item.changes or ())


def _counts_each(item: Item) -> bool:
    """ "Two each of the first and the last"."""
    from_the_count = list(dropwhile(lambda token: "COUNT" not in token.tags, item.wording.terms))
    return "all_in_edits" in tags_of(from_the_count[:3])


def _only_says_all(item: Item) -> bool:
    said = item._said
    return said.select is not None and said.select.kind == "all" and not (item or said.names or said.doubt)


def _share_changes(later: Item, item: Item) -> None:
    """ "Make the latte and the mocha medium", "the aloe and the jade, two of each"."""
    tags = tags_of(later.wording.terms)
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
    """Unlike "change the Tilda", after which the bot may ask how."""
    tokens = item.wording.terms
    unused = any(t.tags & {"noun", "adjective", "strange", "number"} and t.why in ("", *_OF_IT) for t in tokens)
    tags = tags_of(tokens)
    return unused or not tags.isdisjoint(("instead", "instead_of", "removing", "RANGE")) or {"IT", "NAME"} <= tags


def _own_deed(occasion: Occasion, item: Item, items: list[Item]) -> Deed | None:
    """ "Two more" changes the last line, and "remove the Tilda and add the Vera" does two things."""
    if not (occasion.intent.into or occasion.intent.within):
        return None
    is_relative = item._count[1] in ("more", "fewer") and not _is_picked(item)
    if is_relative and occasion.action == "copy" and occasion.discusses_a_line:
        return None if item._said.is_described else "update"
    if len(items) < 2 or not {"adding", "removing"} <= occasion.sentence.tags:
        return None
    end = max(
        (token.end for token in item.wording.terms if token.tags & (POINTING | {"VALUE", "RANGE", "THING", "IT"})),
        default=0,
    )
    verbs = [token for token in occasion.sentence.tokens if token.tags & {"adding", "removing"} and token.start < end]
    return None if not verbs else "remove" if "removing" in verbs[-1].tags else "copy"
