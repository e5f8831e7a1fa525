"""Which frames go when a conversation has more than `max_frames`.

Old offers go first, then the list from its end, then old wishes, and last what this turn has made or referred to.
"""

from __future__ import annotations

import logging
from collections.abc import Iterator
from itertools import islice

from ..model.events import FrameEvent, FrameRemoved
from ..model.frame import Frame
from ..model.store import FrameStore

logger = logging.getLogger("frames")

_SCREENFUL = 10


def evictions(store: FrameStore, before: FrameStore, max_frames: int) -> list[FrameEvent]:
    """Collections stay, and so does the frame that was last active outside them. The list keeps its numbers."""
    if len(store.frames) <= max_frames:
        return []
    outside, frames = store, [store.frames[idx] for idx in store.used]
    if store.has_collections:
        outside, frames = store.within(None), [frame for frame in frames if not frame.collection]
    if (excess := len(frames) - max_frames) <= 0:
        return []
    order = (
        frame for frame in _least_needed(frames, outside, before.next_id, max_frames) if frame is not outside.current
    )
    dropped = list(islice(order, excess))
    ids = ", ".join([str(frame.id) for frame in dropped[:20]]) + ", ..." * (excess > 20)
    logger.warning("Past max_frames (%d): dropped the frames that were needed least, id %s.", max_frames, ids)
    return [FrameRemoved(idx, keep_number=True) for idx in sorted([frame.idx for frame in dropped], reverse=True)]


def _least_needed(frames: list[Frame], store: FrameStore, first_new: int, max_frames: int) -> Iterator[Frame]:
    """`frames` come least recently used first."""
    refs = set(store.refs)
    listed = {idx: store.frames[idx] for idx in store.listed if store.frames[idx].is_offer}
    needed = set(refs)
    if any(frame.id >= first_new for frame in listed.values()):
        # A screenful of new offers that fits is worth more than old wishes. Of a longer list, only the head is.
        fits = len(listed) <= min(_SCREENFUL, max_frames - 1)
        needed.update(islice(listed, len(listed) if fits else min(_SCREENFUL, max_frames // 4 or 1)))

    def is_spare(frame: Frame) -> bool:
        return frame.id < first_new and frame.idx not in refs and frame.idx not in listed

    yield from (frame for frame in frames if frame.offered_in is not None and is_spare(frame))
    yield from (frame for idx, frame in reversed(listed.items()) if idx not in needed)
    yield from (frame for frame in frames if frame.offered_in is None and is_spare(frame))
    yield from (frame for idx, frame in reversed(listed.items()) if idx in needed)
    yield from sorted((f for f in frames if not is_spare(f) and f.idx not in listed), key=lambda f: not f.is_offer)
