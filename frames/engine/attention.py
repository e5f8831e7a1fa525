"""What becomes the list, and what "it" means. Everything that moves a conversation on uses these two rules."""

from __future__ import annotations

from collections.abc import Sequence

from ..model.events import FocusChanged, FrameEvent, FrameReferenced, ListChanged
from ..model.frame import Frame
from ..model.store import FrameStore


def after_showing(shown: Sequence[int], start: int = 1) -> list[FrameEvent]:
    """What the bot has just shown is both the list and "it". A `start` above 1 continues the list."""
    return [ListChanged(tuple(shown), start), FocusChanged(tuple(dict.fromkeys(shown)))]


def after_meaning(
    store: FrameStore,
    meant: Sequence[int],
    *,
    removed: Sequence[Frame] = (),
    named_several: bool = False,
    new_wish: bool = False,
) -> list[FrameEvent]:
    """The frames that a message meant become "it".

    "Goa or Bali" names several items, which become the list. A wish for something new ends the list.
    A collection keeps its own order, and the offers that its lines were copied from become "it" outside it. That
    holds for `removed` lines too, so that "add it again" can follow.
    """
    meant, has_collections = tuple(meant), store.has_collections
    events: list[FrameEvent] = []
    if len(meant) > 1:
        referenced = set(store.refs)
        events += [FrameReferenced(idx) for idx in meant if idx not in referenced]
    origins = [store[idx].origin for idx in meant if store[idx].collection] if has_collections else []
    origins += [frame.origin for frame in removed if frame.collection]
    listed = meant if named_several and len(meant) > 1 else () if new_wish else None
    if listed is not None and not origins and (has_collections or listed != store.numbered):
        events.append(ListChanged(listed))
    focus = () if meant == (store.current_idx,) else meant
    if has_collections or focus != store.focus:
        events.append(FocusChanged(focus))
    if origins and (sources := store.positions({o.copied_from: None for o in origins if o.copied_from is not None})):
        events.append(FocusChanged(sources, aside=True))
    return events
