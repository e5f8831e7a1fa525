"""Taking back a frame that a message created, when a form's validator then rejects its values.

The hook runs before any validator, so it leaves a note in the state of what the message stated.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from ..engine.step import Step
from ..model.events import FrameRemoved, ListChanged
from ..model.store import FrameStore
from .history import Event, backwards
from .loading import Loaded

NOTE = "made"


def note(before: FrameStore, step: Step, message: Event) -> dict[str, Any]:
    stated = step.stated_slots()
    if step.status != "created" or len(step.decisions) != 1 or not stated or step.store.current.id < before.next_id:
        return {}
    changed_the_list = any(isinstance(event, ListChanged) for event in step.events)
    shown = before.within(None).numbered
    listed = [None if idx is None else before[idx].id for idx in shown] if changed_the_list else None
    return {NOTE: {"at": message.get("timestamp"), "stated": stated, "listed": listed}}


def rejected(loaded: Loaded, message: Event | None) -> Mapping[str, Any] | None:
    """The note on the active frame, if `message` created it and all that it stated has been cleared since."""
    made, store = loaded.data.get(NOTE), loaded.store
    if not made or not message or made["at"] != message.get("timestamp") or len(store) != len(loaded.saved):
        return None
    inherited = {name: value for name, value in loaded.saved.current.given.items() if name not in made["stated"]}
    left = {name: value for name, value in store.current.given.items() if value is not None}
    return made if left == inherited else None


def cleared_by_validator(loaded: Loaded, events: list[Event], slot: str) -> bool:
    """Whether a validator emptied the slot. If an ordinary action did, nothing was rejected and the frame stays."""
    cleared = False
    for event in backwards(events):
        if not cleared:
            cleared = event.get("event") == "slot" and event.get("name") == slot
        elif event.get("event") in ("action", "user"):
            return event["event"] == "user" or event.get("name") in loaded.engine.settings.forms
    return False


def without_frame(store: FrameStore, made: Mapping[str, Any]) -> FrameStore:
    store = store.apply(FrameRemoved(store.current_idx))
    if made["listed"] is None:
        return store
    frames = [None if id is None else store.by_id(id) for id in made["listed"]]
    return store.apply(ListChanged(tuple(None if frame is None else frame.idx for frame in frames)))
