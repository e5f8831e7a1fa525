"""Putting the frames right after a wrong turn."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ...engine.attention import after_meaning
from ...engine.policy import FramePolicy
from ...engine.request import Prediction, Request
from ...engine.step import Step
from ...model.errors import InputError
from ...model.events import FrameCreated, FrameReferenced, FrameRemoved, FrameSwitched, FrameUpdated, ReferencesCleared
from ...model.message import Message
from ...model.question import DialogueState
from ...model.store import FrameStore
from ...tracker import FrameTracker


class _Told(FramePolicy):
    """Chooses the frames that it is given, and leaves the rest to the real policy."""

    builds_on: FramePolicy

    def __init__(self, policy: FramePolicy, candidates: Sequence[int]) -> None:
        self.builds_on, self.fallback_intent, self.candidates = policy, policy.fallback_intent, candidates
        self.requests: list[Request] = []

    def predict(self, request: Request) -> Prediction:
        self.requests.append(request)
        return Prediction.among(self.candidates, "put right in the shell", several=len(self.candidates) > 1)

    def read_answer(self, request: Request) -> Prediction | None:
        """The message is an answer if the frames meant are among the question's options."""
        options = {idx for option in request.options for idx in option}
        return self.predict(request) if self.candidates and options.issuperset(self.candidates) else None

    def on_frame_ref_identified(self, *arguments: Any, **named: Any) -> Any:
        return self.builds_on.on_frame_ref_identified(*arguments, **named)


def step_meaning(
    tracker: FrameTracker, before: FrameStore, message: Message, candidates: Sequence[int]
) -> tuple[Step, Request]:
    """The step that a policy would take if it chose these frames, and what the policy is asked."""
    told = _Told(tracker.policy, candidates)
    step = FrameTracker(tracker.settings, told).step(before, message)
    if len(told.requests) != 1:
        reason = "names several items" if told.requests else "was not the policy's to decide (see :explain)"
        raise InputError(f"That message {reason}. Edit the frames with :fix.")
    return step, told.requests[0]


def as_if_right(fixed: FrameStore, before: FrameStore) -> FrameStore:
    """Edited frames, with no trace of the wrong turn in what "back", "it" and "the second" will mean."""
    gone = [FrameRemoved(frame.idx) for frame in reversed(before.frames) if fixed.by_id(frame.id) is None]
    made = [FrameCreated({}) for frame in fixed if before.by_id(frame.id) is None]
    store = before.apply(ReferencesCleared(), *made, *gone)
    store = store.apply(
        *(FrameUpdated(new.idx, {**dict.fromkeys(old.given), **new.given}) for old, new in zip(store, fixed)),
        FrameSwitched(fixed.current_idx),
        *map(FrameReferenced, fixed.refs),
    )
    store = store.apply(*after_meaning(store, fixed.refs, named_several=bool(made), new_wish=bool(made)))
    return store.with_dialogue(**DialogueState(history=fixed.history, shared=fixed.dialogue.shared)._asdict())
