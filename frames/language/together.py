"""What follows from several items standing in one message: shared changes and portions."""

from __future__ import annotations

from itertools import dropwhile, pairwise

from ..quantities.comparing import number
from ..resolve.reference import Doubt, Select, Stance
from ..resolve.scene import HARMFUL
from .change_checks import check_changes, check_taking_off, lacks_changes
from .deeds import give_deeds
from .item import Deed, Item
from .occasion import Occasion
from .parts import is_and, until
from .phrases import counts_a_change, is_a_portion
from .tokens import MEANING_A_THING, PICKING, VERBS, tags_of


def as_one_request(occasion: Occasion, items: list[Item], deed: Deed | None) -> list[Item]:
    if len(items) > 1:
        items = _with_late_counts(items)
    if (occasion.intent.into or occasion.intent.within) and not deed and occasion.action in HARMFUL:
        give_deeds(occasion, items)
    if len(items) > 1:
        items = _with_shared_changes(occasion, items)
    if occasion.action == "update":
        _mark_portions(items)
    if len(items) > 1:
        _keep_from_meaning_it(occasion, items)
        _doubt_the_remarks(occasion, items)
    elif occasion.action == "populate" and _compares_namesakes(occasion, items[0]):
        said = items[0]._said
        has_a_rival = said.is_described and all(len(name.frames) == 1 for name in said.names)  # "cushon vs Rover"
        items[0]._said = said._replace(select=Select("all"), doubt=Doubt.SOME if has_a_rival else said.doubt)
    elif occasion.action == "copy" and _names_only_some(items[0]):
        items[0]._doubt(Doubt.PLAIN)
    for item in items:
        if item.changes is not None:
            check_changes(occasion, item, is_alone=len(items) == 1)
        item._deed = deed or item._deed
        if deed and occasion.action == "remove":
            check_taking_off(item)
    return items


def _with_late_counts(items: list[Item]) -> list[Item]:
    """In "the Tilda in red, two boxes", the count is the Tilda's."""
    kept = items[:1]
    for item in items[1:]:
        before, (slot, how) = kept[-1], item._count
        is_a_count = list(item.changes or ()) == [slot] and not (_is_picked(item) or item._said.clues)
        if is_a_count and not before._count[0]:
            _give_changes(item, before)
            before._count = slot, how if how in ("more", "fewer") else before._count[1]
        elif _is_for_someone_else(before, item):
            item._said = before._said
            _give_changes(before, item)
            kept.append(item)
        else:
            kept.append(item)
    return kept


def _is_for_someone_else(before: Item, item: Item) -> bool:
    """As the second count is in "one Tilda for me and one for my sister"."""
    is_named = any("NAME" in name.tags and "for_day" in link.tags for name, link in pairwise(before.wording.terms))
    is_for = any("COUNT" in count.tags and "for_day" in link.tags for count, link in pairwise(item.wording.terms))
    return is_named and is_for and bool(before._count[0]) and not (_is_picked(item) or item._said.is_described)


def _with_shared_changes(occasion: Occasion, items: list[Item]) -> list[Item]:
    """ "The second and the third, both large", "make the latte and the mocha large", "two each of Alder and Cedar"."""
    *earlier, last = items
    if _sums_up(last, earlier):
        items = earlier
        for item in items:
            _give_changes(last, item)
        if len(items) == 1 and items[0].changes and not items[0]._said.select and occasion.action == "update":
            items[0]._said = items[0]._said._replace(select=last._said.select)  # "the vests all in red"
    for later, item in pairwise(reversed(items)):
        if _takes_the_changes_of(later, item) or _is_of_its_kind(occasion, item, later):
            item.changes, item._count = later.changes, later._count
    for before, item in pairwise(items):
        if not item._count[0] and _counts_each(before):
            _give_changes(before, item)
            item._count = before._count
    return items


def _give_changes(giver: Item, item: Item) -> None:
    """The item's own changes prevail."""
    given, own = giver._written, item._written
    item.changes = own.but({**given, **own}, excluded={**given.excluded, **own.excluded})


def _sums_up(last: Item, earlier: list[Item]) -> bool:
    """Whether the last item is only a "both" or an "each" for those before it."""
    said = last._said
    only_says_all = _says_all(last) and not (last or said.names or said.other or said.is_described or said.doubt)
    return only_says_all and all(item._is_told or item._said.mentions_it for item in earlier)


def _takes_the_changes_of(later: Item, item: Item) -> bool:
    """An item without changes does, if the later one ends in "two of each" or has no verb of its own."""
    if item._deed != later._deed or "keep" in tags_of(item.wording.terms):
        return False
    if item.changes is None:
        return (
            (later._count[1] == "of them" and _says_all(later)) or _counts_each(later) or _shares_its_the(item, later)
        )
    return lacks_changes(item) and tags_of(later.wording.terms).isdisjoint(VERBS)


def _shares_its_the(item: Item, later: Item) -> bool:
    """One article makes one phrase of "the cap and goggles in pink". "1 and 4 in pink" is one too."""
    is_numbered = all(each._said.select and each._said.select.text[-1:].isdigit() for each in (item, later))
    own = tags_of(later.wording.terms) & (VERBS | {"the", "indefinite", "COUNT", "SELECT", "stop"})
    own |= tags_of(until(later.wording.terms, PICKING)) & {"VALUE"} if later._said.picks else set()
    return own <= {"SELECT"} if is_numbered else "the" in tags_of(item.wording.terms) and not own


def _is_of_its_kind(occasion: Occasion, item: Item, later: Item) -> bool:
    """ "The fox and the whale in A4" are both A4, if both are prints."""
    named = [name.frames for each in (item, later) for name in each._said.names[:1]]
    tokens = later.wording.terms
    is_bare = tags_of(tokens).isdisjoint(VERBS | {"COUNT"}) and any(map(is_and, tokens[:1]))
    is_trailing = "VALUE" not in tags_of(until(tokens, PICKING))
    is_open = item.changes is None and len(named) == 2 and item._deed == later._deed
    return is_open and is_bare and is_trailing and occasion.index.are_of_one_kind(named[0] | named[1])


def _says_all(item: Item) -> bool:
    return item._said.selects("all")


def _counts_each(item: Item) -> bool:
    """As "two each of" and "a large tub each of" do."""
    from_the_count = list(dropwhile(lambda token: token.tags.isdisjoint(("COUNT", "indefinite")), item.wording.terms))
    return item.changes is not None and "all_in_edits" in tags_of(from_the_count[:4])


def _mark_portions(items: list[Item]) -> None:
    """In "two of them large, and one small", each count takes a portion of one and the same line."""
    for item in items:
        if is_a_portion(item.wording.terms):
            item._count = item._count[0], "of them"
    for before, item in pairwise(items):
        is_parallel = counts_a_change(before.wording.terms) and "of them" in (before._count[1], item._count[1])
        is_parallel = is_parallel or (before._count[1] == "of them" and before._has_changes and bool(item._said.other))
        means_the_last = item._said.mentions_it and item._count[1] == "of them" and before._is_told
        if (is_parallel or means_the_last) and not _has_its_own_line(item):
            item.update(before)
            item._said, item._is_same = before._said, True
        if is_parallel and item._is_same:
            before._count = before._count[0], "of them"
            item._portioned = before._portioned + (number(before._written.get(before._count[0])) or 0)


def _has_its_own_line(item: Item) -> bool:
    """ "The other" has none: it is the rest of the line before it."""
    said = item._said._replace(other="", select=None) if item._said.other else item._said
    return bool(item or said.picks or said.ranges or said.is_described)


def _keep_from_meaning_it(occasion: Occasion, items: list[Item]) -> None:
    """Only a pronoun makes "it" one of several items: the scarf of "the Tilda and a scarf" is not "it"."""
    some_are_picked = any(map(_is_picked, items))
    for item in items:
        said = item._said
        is_counted = item is items[0] and _counts_it(occasion, item, items[1])
        is_blank = some_are_picked and not (said.clues or said.mentions_it or is_counted)
        if (said.doubt or is_blank) and not _is_picked(item):
            item._doubt(Doubt.PLAIN)
        elif not said.mentions_it:
            item._said = said._replace(stance=Stance.SEEKING)


def _counts_it(occasion: Occasion, first: Item, second: Item) -> bool:
    """As in "two, and a Vera" and, if one offer is under discussion, in "two in red, and the Vera"."""
    lead = second.wording.terms[:3]
    may_have_options = occasion.discusses_an_offer and "the" in tags_of(lead)
    is_only_counted = list(first._written) == [first._count[0]]
    return any(map(is_and, lead[:2])) and (is_only_counted or (may_have_options and bool(first._count[0])))


def _doubt_the_remarks(occasion: Occasion, items: list[Item]) -> None:
    """The first sentence of "nobody owns a red Tilda. Four Veras, please" may order nothing."""
    for item in items if occasion.action in HARMFUL else ():
        tokens = item.wording.terms
        telling = {token.start for token in tokens if token.tags & MEANING_A_THING}
        lead = until(tokens, MEANING_A_THING)
        is_foreign = sum(not token.why for token in lead) > 1 and tags_of(tokens).isdisjoint(VERBS | {"COUNT"})
        if telling and (telling <= occasion.remarked or is_foreign):
            item._doubt(Doubt.SOME)


def _is_picked(item: Item) -> bool:
    return bool(item or item._said.picks or item._said.ranges)


def _names_only_some(item: Item) -> bool:
    """ "Both, the Tilda in red" does not mean the Tilda alone."""
    readings = (item._said, *item._said.rivals)
    wanted = max((each.select.size for each in readings if each.select), default=0)
    return len(readings) > 1 and any(len(name.frames) < wanted for each in readings for name in each.names)


def _compares_namesakes(occasion: Occasion, item: Item) -> bool:
    """ "What is the difference between the cufflinks?" is about all that have this name."""
    said, tags = item._said, occasion.sentence.tags
    return bool(said.names) and not said.select and ("comparing" in tags or {"which", "comparative"} <= tags)
