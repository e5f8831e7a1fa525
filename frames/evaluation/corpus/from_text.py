"""Tracking from raw text. Of the turn to predict, nothing here is given more than its text."""

from __future__ import annotations

from collections.abc import Callable

from attrs import evolve

from ...engine.policy import FramePolicy
from ...engine.request import Example
from ...model.message import Message
from ...model.settings import FrameIntent
from ...model.store import FrameStore
from ...tracker import FrameTracker
from .adapter import Adapter, Outcome, confidence_of, probabilities_of
from .dialogues import Utterance

Hearing = Callable[[FrameStore, str], Utterance]
"""An NLU: the acts that it finds in a text, at this point of a dialogue."""


class TextAdapter:
    """A policy with a `fallback_intent` gets the bare text. Any other gets the acts that an NLU finds in it."""

    def __init__(self, adapter: Adapter, policy: FramePolicy, hear: Hearing) -> None:
        self._adapter, self._hear, self._intent = adapter, hear, policy.fallback_intent
        never_asking = evolve(adapter.settings, threshold=0)
        self._tracker = FrameTracker(never_asking, policy) if self._intent else adapter.tracker(policy)

    def predict(self, store: FrameStore, text: str, keep_frames: bool) -> Outcome:
        """With `keep_frames` the outcome's store is used, so the NLU's values go into the frame that was picked."""
        if self._intent is None:
            return evolve(self._adapter.predict(self._tracker, store, self._hear(store, text)), targets=())
        step = self._tracker.step(store, Message(None, (), text))
        after, heard = step.store, Utterance(text, ())
        if keep_frames:
            heard = self._hear(store, text)
            values = self._adapter.messages.values(heard.acts[0].slots)
            after = self._adapter.asked(store, Message(None, values), after.current_idx, self._intent)[1]
        return Outcome(after, step.store.current.id, confidence_of(step), (), heard, probabilities_of(step))


def text_example(adapter: Adapter, intent: FrameIntent, store: FrameStore, text: str, active: int) -> Example:
    """The request that a policy with this `fallback_intent` gets, and the frame that was active afterwards."""
    return Example(adapter.asked(store, Message(None, (), text), None, intent)[0], (min(active, len(store)),))
