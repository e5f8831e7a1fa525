"""Putting the frames right after a wrong turn."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ..engine.policy import FramePolicy, Prediction, Request
from ..engine.step import Step
from ..engine.tracker import FrameTracker
from ..errors import InputError
from ..events import FrameEvent
from ..message import Message
from ..store import FrameStore


class _Told(FramePolicy):
    """Chooses the frame that it is given, and leaves what follows to the real policy."""

    def __init__(self, policy: FramePolicy, candidates: Sequence[int]) -> None:
        self.policy, self.candidates, self.times_asked = policy, candidates, 0

    def predict(self, request: Request) -> Prediction:
        self.times_asked += 1
        return Prediction.among(self.candidates, "put right in the shell", several=len(self.candidates) > 1)

    def on_frame_ref_identified(self, *arguments: Any, **named: Any) -> list[FrameEvent]:
        return self.policy.on_frame_ref_identified(*arguments, **named)


def step_meaning(tracker: FrameTracker, before: FrameStore, message: Message, candidates: Sequence[int]) -> Step:
    """The step that a policy would take if it chose these frames."""
    told = _Told(tracker.policy, candidates)
    step = FrameTracker(tracker.settings, told).step(before, message)
    if told.times_asked != 1:
        reason = "names several items" if told.times_asked else "was not the policy's to decide (see :explain)"
        raise InputError(f"That message {reason}. Edit the frames with :fix.")
    return step


def as_if_right(fixed: FrameStore, before: FrameStore) -> FrameStore:
    """Edited frames, with no trace of the wrong turn in what "back", "it" and "the second" will mean."""
    position = {frame.id: frame.idx for frame in fixed}

    def now(positions: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(position[before[idx].id] for idx in positions if before[idx].id in position)

    current, has_new = fixed.current_idx, any(before.by_id(id) is None for id in position)
    return fixed._with(
        visited=(*(idx for idx in now(before.visited) if idx != current), current),
        listed=(fixed.refs if len(fixed.refs) > 1 else ()) if has_new else now(before.listed),
        focus=() if fixed.refs == (current,) else fixed.refs,
        requested_slot=None,
        active_form=None,
        _pending=None,
        _next_id=max(before._next_id, max(position) + 1),
    )
