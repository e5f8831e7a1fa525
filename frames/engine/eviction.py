"""Which frames go when a conversation has more than `max_frames`."""

from __future__ import annotations

import logging

from ..model.events import FrameEvent, FrameRemoved
from ..model.store import FrameStore

logger = logging.getLogger("frames")

_SCREENFUL = 10


def evictions(store: FrameStore, before: FrameStore, max_frames: int) -> list[FrameEvent]:
    """Old offers go first, then the list from its end, then old wishes, and last what this turn needs.

    Collections, and the frame that was last active outside them, stay. The list keeps its numbers.
    """
    if len(store.frames) <= max_frames:
        return []
    frames, outside = store.frames, store.within(None) if store.has_collections else store
    order = [idx for idx in store.used if not frames[idx].collection and idx != outside.current_idx]
    if (excess := len(order) + 1 - max_frames) <= 0:
        return []
    place = {idx: number for number, idx in enumerate(outside.listed)}
    refs, first_new = set(store.refs), before.next_id
    # A screenful of offers that fits is worth more than old wishes. Of a longer list, only the head is.
    head = len(place) if len(place) <= min(_SCREENFUL, max_frames - 1) else min(_SCREENFUL, max_frames // 4 or 1)
    is_new_list = any(frames[idx].id >= first_new for idx in place)

    def rank(idx: int) -> tuple[int, int]:
        frame = frames[idx]
        if frame.is_offer and idx in place:
            is_needed = idx in refs or (is_new_list and place[idx] < head)
            return 3 if is_needed else 1, -place[idx]
        if frame.id >= first_new or idx in refs:
            return 3 if frame.is_offer else 4, 0
        return 0 if frame.is_offer else 2, 0

    dropped = sorted(order, key=rank)[:excess]
    ids = ", ".join(str(frames[idx].id) for idx in dropped[:20]) + ", ..." * (excess > 20)
    logger.warning("Past max_frames (%d): dropped the frames that were needed least, id %s.", max_frames, ids)
    return [FrameRemoved(idx, keep_number=True) for idx in sorted(dropped, reverse=True)]
