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
    referenced = set(store.refs) if len(meant) > 1 else meant
    events: list[FrameEvent] = [FrameReferenced(idx) for idx in meant if idx not in referenced]
    lines = (
        [frame for frame in (*map(store.__getitem__, meant), *removed) if frame.collection] if has_collections else []
    )
    listed = meant if named_several and len(meant) > 1 else () if new_wish else None
    if listed is not None and not lines and (has_collections or listed != store.numbered):
        events.append(ListChanged(listed))
    focus = () if meant == (store.current_idx,) else meant
    if has_collections or focus != store.focus:
        events.append(FocusChanged(focus))
    return [*events, *_back_to_their_offers(store, lines)] if lines else events


def _back_to_their_offers(store: FrameStore, lines: list[Frame]) -> list[FrameEvent]:
    copied = (line.origin.copied_from for line in lines)
    offers = store.positions({id: None for id in copied if id is not None})
    return [FocusChanged(offers, aside=True)] if offers else []
