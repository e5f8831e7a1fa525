"""Changes to a line beyond writing values: relative counts, splitting a line, and swapping it for another offer."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from attrs import evolve

from ..language.item import Item
from ..model.frame import Frame
from ..model.settings import FrameIntent
from ..model.store import FrameStore
from ..quantities.comparing import number
from .counting import tidy
from .ties import would_change

_HALF = 0.5


class Recount(NamedTuple):
    """What is written to a line, and what to a copy of it, if one is split off."""

    own: Item
    split_off: Item | None = None


def intent_for(intent: FrameIntent, item: Item) -> FrameIntent:
    """The intent's settings, turned to what the item's own words ask for."""
    if item._deed is None:
        return intent
    home = intent.into or intent.within
    refers = evolve(intent, on_frame_match_failed="stay", policy_decides=False)
    if item._deed in ("copy", "swap in", "order"):
        adds = evolve(refers, on_frame_ref_identified="copy", into=home, within=None)
        return evolve(adds, on_frame_match_failed="create_new") if item._deed == "order" else adds
    action = "update" if item._deed == "update" else "remove"
    return evolve(refers, on_frame_ref_identified=action, into=None, within=home)  # type: ignore[arg-type]


def can_be_carried_out(frames: FrameStore, chosen: Sequence[int], item: Item, action: str) -> bool:
    """Nobody changes a fact, swaps several lines at once, or splits three off a line of two."""
    changes, slot = item._written, item._count[0]
    needs_one = item._deed in ("swap out", "swap in") or changes.get(slot, 1) is None
    if any(frames.slots[name].fixed for name in changes) or (needs_one and len(chosen) > 1):
        return False
    meant = [frames[idx] for idx in chosen if idx < len(frames)]
    if action == "update" and _is_in_vain(frames, meant, item):
        return False
    return all(_allows_the_count(frame, item) for frame in meant)


def _is_in_vain(frames: FrameStore, lines: list[Frame], item: Item) -> bool:
    """A change that changes nothing was probably misread, if some of its message was taken for small talk."""
    is_plain = item._is_amid_talk and item._has_changes and item._count[1] == "exactly" and not item._is_same
    return is_plain and not any(would_change(frames, line.idx, item._written) for line in lines)


def _allows_the_count(frame: Frame, item: Item) -> bool:
    changes, (slot, how) = item._written, item._count
    said = number(changes.get(slot)) or 0
    if said < 0:
        return bool(frame.collection)
    if how != "of them" or not frame.collection:
        return True
    if said == _HALF:
        return _held(frame, slot) % 2 == 0
    return item._portioned + said <= _held(frame, slot) or _without(changes, slot) is None


def recounted(line: Frame, item: Item) -> Recount:
    """ "Two more" raises the count. "Two more, not decaf" and "make one of them decaf" make a line of their own."""
    changes, (slot, how) = item._written, item._count
    if how == "exactly" or (said := number(changes.get(slot))) is None:
        return Recount(changes)
    held, others = _held(line, slot), _without(changes, slot)
    if how == "more" and others is not None:
        return Recount(Item(), changes)
    count = {"more": held + said, "fewer": held - said, "of them": held / 2 if said == _HALF else said}[how]
    changes = changes.but({**changes, slot: tidy(count)})
    if how != "of them" or others is None:
        return Recount(changes)
    return Recount(others) if count >= held else Recount(Item({slot: tidy(held - count)}), changes)


def with_options_of(line: Frame, frames: FrameStore, offer: Frame, item: Item) -> Item:
    """In a swap, the new line keeps the old one's count and whatever else the customer chose."""
    source = frames.by_id(line.origin.copied_from or -1)
    options = {
        name: value
        for name, value in line.given.items()
        if not (offer.is_set(name) or (source is not None and source.is_set(name)))
    }
    own = item._written
    return item.but(changes=own.but({**options, **own}))


def swapped_portion(line: Frame, going: Item) -> Recount | None:
    """For "swap one of them for ...": the count that the line keeps, and the one that the new offer gets."""
    slot = going._count[0]
    said, held = number(going._written.get(slot)), _held(line, slot)
    return Recount(Item({slot: tidy(held - said)}), Item({slot: tidy(said)})) if said and said < held else None


def like_its_last_line(frames: FrameStore, frame: Frame, item: Item, intent: FrameIntent) -> Item:
    """ "Another Tilda" has the size of the one in the cart, and "the same again" its count too."""
    lines = [frames[idx] for idx in frames.used if frames[idx].origin.copied_from == frame.id]
    line = lines[-1] if lines else frames.current if frames.current.collection and not frame.collection else frame
    changes, slot = item._written, item._count[0]
    if changes.get(slot, 1) is None:
        item, lines = item.but(changes=changes.but({**changes, slot: tidy(_held(line, slot))})), [line]
    return with_options_of(line, frames, frame, item) if lines and intent.into else item


def as_it_was(frames: FrameStore, offer: Frame, item: Item) -> Item:
    """ "Put the Tilda back" has the count and the options of the line that the last change removed."""
    change = frames.dialogue.last_change
    gone = [line.values for line in (change.removed if change else ()) if line.origin.copied_from == offer.id]
    options = {name: value for values in gone[-1:] for name, value in values.items() if not offer.is_set(name)}
    return item.but(changes=item._written.but({**options, **item._written})) if options else item


def _held(line: Frame, slot: str) -> float:
    return 1 if (held := number(line.peek(slot))) is None else held


def _without(changes: Item, slot: str) -> Item | None:
    others = changes.but({name: value for name, value in changes.items() if name != slot})
    return others if others or others.excluded else None
