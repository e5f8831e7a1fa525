"""What becomes the list, and what "it" means. Everything that moves a conversation on uses these two rules."""

from __future__ import annotations

from collections.abc import Sequence

from ..model.events import FocusChanged, FrameEvent, FrameReferenced, ListChanged
from ..model.store import FrameStore


def after_showing(shown: Sequence[int]) -> list[FrameEvent]:
    """What the bot has just shown is both the list and "it"."""
    return [ListChanged(tuple(shown)), FocusChanged(tuple(shown))] if shown else []


def after_meaning(
    store: FrameStore, meant: Sequence[int], *, named_several: bool = False, new_wish: bool = False
) -> list[FrameEvent]:
    """The frames that a message meant become "it".

    "Goa or Bali" names several items, which become the list. A wish for something new ends the list.
    """
    meant = tuple(meant)
    events: list[FrameEvent] = []
    if len(meant) > 1:
        referenced = set(store.refs)
        events += [FrameReferenced(idx) for idx in meant if idx not in referenced]
    if named_several or new_wish:
        listed = meant if named_several and len(meant) > 1 else () if new_wish else store.listed
        if listed != store.listed:
            events.append(ListChanged(listed))
    focus = () if meant == (store.current_idx,) else meant
    if focus != store.focus:
        events.append(FocusChanged(focus))
    return events
