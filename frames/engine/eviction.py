"""Which frames go when a conversation has more than `max_frames`."""

from __future__ import annotations

import logging

from ..model.events import FrameEvent, FrameRemoved
from ..model.store import FrameStore

logger = logging.getLogger("frames")


def evictions(store: FrameStore, before: FrameStore, max_frames: int) -> list[FrameEvent]:
    """The least recently used frames go: offers first, this turn's own frames last, the active one never."""
    frames, excess = store.frames, len(store.frames) - max_frames
    if excess <= 0:
        return []
    refs, first_new = set(store.refs), before.next_id
    order = sorted(
        (idx for idx in store.used if idx != store.current_idx),
        key=lambda idx: (frames[idx].id >= first_new or idx in refs, frames[idx].offered_in is None),
    )
    ids = ", ".join(str(frames[idx].id) for idx in order[:excess])
    logger.warning("Past max_frames (%d): dropped the least recently used frame, id %s.", max_frames, ids)
    return [FrameRemoved(idx) for idx in sorted(order[:excess], reverse=True)]
