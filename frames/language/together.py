"""What follows from several items standing in one message: shared changes and portions."""

from __future__ import annotations

from itertools import dropwhile, pairwise

from ..model.values import key
from ..resolve.reference import Doubt, Select, Stance
from ..resolve.scene import HARMFUL
from .deeds import give_deeds
from .item import Deed, Item
from .occasion import Occasion
from .parts import is_and
from .phrases import counts_a_change, is_a_portion
from .tokens import ABOUT_IT, SAID_OF_IT, TAKEN_OFF, VERBS, Token, tags_of

_ASKING_MORE = ("instead", "instead_of", "adding", "removing", "also", "indefinite", "none", "only", "RANGE")
_TURNING_INTO = VERBS | {"swap_links", "making", "being", "instead", "instead_of", "rather", "not", "corrections"}


def as_one_request(occasion: Occasion, items: list[Item], deed: Deed | None) -> list[Item]:
    if len(items) > 1:
        items = _with_late_counts(items)
    if (occasion.intent.into or occasion.intent.within) and not deed and occasion.action in HARMFUL:
        give_deeds(occasion, items)
    if len(items) > 1:
        items = _with_shared_changes(items)
    if occasion.action == "update":
        _mark_portions(items)
    if len(items) > 1:
        _keep_from_meaning_it(items)
    elif occasion.action == "populate" and _compares_namesakes(occasion, items[0]):
        said = items[0]._said
        has_a_rival = said.is_described and all(len(name.frames) == 1 for name in said.names)  # "cushon vs Rover"
        items[0]._said = said._replace(select=Select("all"), doubt=Doubt.SOME if has_a_rival else said.doubt)
    for item in items:
        if item.changes is not None:
            _check_changes(occasion, item, is_alone=len(items) == 1)
        item._deed = deed or item._deed
        if deed and occasion.action == "remove":
            _check_taking_off(item)
    return items


def _check_taking_off(item: Item) -> None:
    """Beside an option that goes, a line goes only by a verb of its own. "The sugar and the tea" is unclear."""
    tokens = [token for token in item.wording.terms if token.why != "talk" or is_and(token)]
    if not item._has_changes and "removing" in tags_of(item.wording.terms):
        item._deed = None
    elif not item._has_changes or any(map(_joins_a_line_and_an_option, tokens, tokens[1:], tokens[2:])):
        item._doubt(Doubt.PLAIN)


def _joins_a_line_and_an_option(first: Token, joint: Token, second: Token) -> bool:
    return is_and(joint) and (first.role == TAKEN_OFF) != (second.role == TAKEN_OFF)


def _with_late_counts(items: list[Item]) -> list[Item]:
    """In "the Tilda in red, two boxes", the count is the Tilda's."""
    kept = items[:1]
    for item in items[1:]:
        before, (slot, how) = kept[-1], item._count
        is_a_count = list(item.changes or ()) == [slot] and not (_is_picked(item) or item._said.clues)
        if is_a_count and not before._count[0]:
            _give_changes(item, before)
            before._count = slot, "exactly" if how == "of them" else how
        else:
            kept.append(item)
    return kept


def _with_shared_changes(items: list[Item]) -> list[Item]:
    """ "The second and the third, both large", "make the latte and the mocha large", "two each of Alder and Cedar"."""
    *earlier, last = items
    if _sums_up(last, earlier):
        items = earlier
        for item in items:
            _give_changes(last, item)
    for later, item in pairwise(reversed(items)):
        if _takes_the_changes_of(later, item):
            item.changes, item._count = later.changes, later._count
    for before, item in pairwise(items):
        if item.changes is None and _counts_each(before):
            item.changes, item._count = before.changes, before._count
    return items


def _give_changes(giver: Item, item: Item) -> None:
    """The item's own changes prevail."""
    given, own = (Item() if each.changes is None else each.changes for each in (giver, item))
    item.changes = own.but({**given, **own}, excluded={**given.excluded, **own.excluded})


def _sums_up(last: Item, earlier: list[Item]) -> bool:
    """Whether the last item is only a "both" or an "each" for those before it."""
    said = last._said
    only_says_all = _says_all(last) and not (last or said.names or said.is_described or said.doubt)
    return only_says_all and all(item._is_told for item in earlier)


def _takes_the_changes_of(later: Item, item: Item) -> bool:
    """An item without changes does, if the later one ends in "two of each" or has no verb of its own."""
    if item._deed != later._deed or "keep" in tags_of(item.wording.terms):
        return False
    if item.changes is None:
        return (later._count[1] == "of them" and _says_all(later)) or _counts_each(later)
    return _lacks_changes(item) and tags_of(later.wording.terms).isdisjoint(VERBS)


def _says_all(item: Item) -> bool:
    return item._said.selects("all")


def _counts_each(item: Item) -> bool:
    from_the_count = list(dropwhile(lambda token: "COUNT" not in token.tags, item.wording.terms))
    return "all_in_edits" in tags_of(from_the_count[:3])


def _mark_portions(items: list[Item]) -> None:
    """In "two of them large, and one small", each count takes a portion of one and the same line."""
    for item in items:
        if is_a_portion(item.wording.terms):
            item._count = item._count[0], "of them"
    for before, item in pairwise(items):
        is_parallel = counts_a_change(before.wording.terms) and "of them" in (before._count[1], item._count[1])
        if is_parallel and not _has_its_own_line(item):
            item.update(before)
            item._said, item._is_same = before._said, True
            before._count = before._count[0], "of them"


def _has_its_own_line(item: Item) -> bool:
    """ "The other" has none: it is the rest of the line before it."""
    said = item._said._replace(other="")
    return bool(item or said.picks or said.ranges or said.is_described)


def _keep_from_meaning_it(items: list[Item]) -> None:
    """Only a pronoun makes "it" one of several items: the scarf of "the Tilda and a scarf" is not "it"."""
    some_are_picked = any(map(_is_picked, items))
    for item in items:
        said = item._said
        is_blank = some_are_picked and not (said.clues or said.mentions_it)
        if (said.doubt or is_blank) and not _is_picked(item):
            item._doubt(Doubt.PLAIN)
        elif not said.mentions_it:
            item._said = said._replace(stance=Stance.SEEKING)


def _is_picked(item: Item) -> bool:
    return bool(item or item._said.picks or item._said.ranges)


def _compares_namesakes(occasion: Occasion, item: Item) -> bool:
    """ "What is the difference between the cufflinks?" is about all that have this name."""
    said, tags = item._said, occasion.sentence.tags
    return bool(said.names) and not said.select and ("comparing" in tags or {"which", "comparative"} <= tags)


def _check_changes(occasion: Occasion, item: Item, is_alone: bool) -> None:
    """ "Make it purple" fails if the NLU knows no purple. After a lone "change the Tilda", the bot may ask how."""
    if _lacks_changes(item):
        if _says_more(item) or item.excluded or not (is_alone or "keep" in occasion.sentence.tags):
            item._doubt(Doubt.PLAIN)
    elif _lists_two_things(occasion, item) or (occasion.action == "update" and _has_rival_counts(item)):
        item._doubt(Doubt.PLAIN)
    elif not item:
        if _has_rival_changes(item):
            item._doubt(Doubt.SOME)
        if not item._said.picks:
            _seek_what_goes(occasion, item)


def _lists_two_things(occasion: Occasion, item: Item) -> bool:
    """One thing becomes another only if some word says so, which none does in "tea x2 latte x1"."""
    turns = not occasion.thing_slots.isdisjoint(set(item).intersection(item.changes or ()))
    return turns and bool(occasion.sentence.text) and occasion.sentence.tags.isdisjoint(_TURNING_INTO)


def _has_rival_counts(item: Item) -> bool:
    """As "make it two, one with soy" has, where one line cannot take both."""
    counts = {token.meaning for token in item.wording.terms if "COUNT" in token.tags}
    return sum(count.how == "exactly" for count in counts) > 1


def _has_rival_changes(item: Item) -> bool:
    """Of two new values for one slot, the first may have been meant to pick the line, unless it is corrected."""
    tokens = item.wording.terms
    values = [token.meaning for token in tokens if "CHANGE" in token.tags and not token.meaning.negated]
    said = {(each.slot.name, key(each.value)) for each in values if not each.slot.is_list}
    return len(said) > len(dict(said)) and "corrections" not in tags_of(tokens)


def _lacks_changes(item: Item) -> bool:
    """Only an update has `changes` that are empty."""
    return item.changes is not None and not item._has_changes


def _says_more(item: Item) -> bool:
    tags = tags_of(item.wording.terms)
    unused = any(token.why in ("", ABOUT_IT, SAID_OF_IT) for token in item.wording.terms)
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
            held = occasion.frames.current.peek(slot.name)
            if value not in (held if isinstance(held, list) else [held]):
                item[slot.name] = slot.stored(value)


def _is_replaced(item: Item, token: Token) -> bool:
    return bool(token.meaning.negated) and token.meaning.slot.name in (item.changes or ())
