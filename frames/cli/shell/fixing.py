"""Putting the frames right after a wrong turn."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ...engine.attention import after_meaning
from ...engine.catalogue import defaults_for
from ...engine.policy import FramePolicy
from ...engine.request import Prediction, Request
from ...engine.step import Step
from ...model.errors import InputError
from ...model.events import FrameCreated, FrameReferenced, FrameRemoved, FrameSwitched, FrameUpdated, ReferencesCleared
from ...model.message import Message
from ...model.question import DialogueState
from ...model.settings import Settings
from ...model.store import FrameStore
from ...tracker import FrameTracker


class _Told(FramePolicy):
    """Chooses the frames that it is given, and leaves what follows to the real policy."""

    builds_on: FramePolicy

    def __init__(self, policy: FramePolicy, meant: Sequence[int], is_answer: bool) -> None:
        self.builds_on, self.fallback_intent = policy, policy.fallback_intent
        self.meant, self.is_answer = meant, is_answer
        self.request: Request | None = None

    def predict(self, request: Request) -> Prediction:
        self.request = request
        return self._among([*request.scope, len(request.frames)])

    def read_answer(self, request: Request) -> Prediction | None:
        self.request = request if self.is_answer else None
        return self._among([idx for option in request.options for idx in option]) if self.is_answer else None

    def on_frame_ref_identified(self, *arguments: Any, **named: Any) -> Any:
        return self.builds_on.on_frame_ref_identified(*arguments, **named)

    def _among(self, possible: Sequence[int]) -> Prediction:
        found = self.meant if set(self.meant) <= set(possible) else ()
        return Prediction.among(found, "put right in the shell", several=len(found) > 1)


def step_meaning(
    tracker: FrameTracker, before: FrameStore, message: Message, meant: Sequence[int], is_answer: bool = False
) -> tuple[Step, Request]:
    """The step that a policy would take if it chose these frames, and what the policy is asked."""
    told = _Told(tracker.policy, meant, is_answer)
    step = FrameTracker(tracker.settings, told).step(before, message)
    if len(step.decisions) > 1:
        reason = "names several items"
    elif told.request is None or not step.decisions:
        reason = "was not the policy's to decide (see :explain)"
    elif meant and not step.decisions[0].prediction.probabilities:
        reason = "cannot mean that: its intent or its words make it look elsewhere (see :intents)"
    else:
        return step, told.request
    raise InputError(f"That message {reason}. Edit the frames with :fix.")


def as_if_right(settings: Settings, fixed: FrameStore, before: FrameStore) -> FrameStore:
    """Edited frames, with no trace of the wrong turn in what "back", "it" and "the second" will mean."""
    gone = [FrameRemoved(frame.idx) for frame in reversed(before.frames) if fixed.by_id(frame.id) is None]
    new = [frame for frame in fixed if before.by_id(frame.id) is None]
    made = [FrameCreated({}, into=frame.collection, copied_from=frame.origin.copied_from) for frame in new]
    store = before.apply(ReferencesCleared(), *made, *gone)
    store = store.apply(
        *(FrameUpdated(right.idx, {**dict.fromkeys(old.given), **right.given}) for old, right in zip(store, fixed)),
        FrameSwitched(fixed.current_idx),
        *map(FrameReferenced, fixed.refs),
    )
    is_wish = any(not frame.collection for frame in new)
    meant = fixed.refs or ([fixed.current_idx] if fixed.has_collections else [])
    store = store.apply(*defaults_for(settings, store))
    store = store.apply(*after_meaning(store, meant, named_several=is_wish, new_wish=is_wish))
    return store.at(
        DialogueState(history=fixed.history, shared=fixed.dialogue.shared, supplied=fixed.dialogue.supplied)
    )
