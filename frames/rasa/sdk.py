"""The three things that we add to rasa-sdk's own classes, for which it has no extension point."""

from __future__ import annotations

import functools
import logging
from typing import Any

from rasa_sdk import Tracker
from rasa_sdk.executor import ActionExecutor
from rasa_sdk.forms import ValidationAction

from ..model.errors import FramesError, ReadOnlyError
from ..model.events import FrameCreated, FrameEvent
from ..model.settings import REQUESTED_SLOT
from . import history, rollback
from .loading import engine_for, get_frames, load
from .names import SETTINGS_SLOT, STATE_SLOT
from .saving import slot_events

logger = logging.getLogger("frames")


def extend() -> None:
    if hasattr(Tracker, "frames"):
        return
    validate_events, get_validation_events = ActionExecutor.validate_events, ValidationAction.get_validation_events

    @functools.wraps(validate_events)
    def checked_events(events: list[Any], action_name: str) -> Any:
        refuse_policy_events(events, action_name)
        return validate_events(events, action_name)

    @functools.wraps(get_validation_events)
    async def with_rollback(self: Any, dispatcher: Any, tracker: Tracker, domain: Any) -> Any:
        events = await get_validation_events(self, dispatcher, tracker, domain)
        return events + _roll_back(tracker) if any(event.get("value") is None for event in events) else events

    Tracker.frames = property(get_frames)
    ActionExecutor.validate_events = staticmethod(checked_events)
    ValidationAction.get_validation_events = with_rollback


def refuse_policy_events(events: list[Any], action_name: str) -> None:
    """The SDK would drop them and carry on."""
    for event in events:
        if isinstance(event, FrameEvent) and not isinstance(event, FrameCreated):
            raise ReadOnlyError(
                f"The action '{action_name}' returned {event!r}, but actions can neither switch frames nor edit "
                "another frame. Return SlotSet to edit the active frame, or FrameCreated to add one."
            )


def _roll_back(tracker: Tracker) -> list[dict[str, Any]]:
    """Not while a form is starting: it would find the earlier frame complete, and submit that."""
    if tracker.slots.get(STATE_SLOT) is None or tracker.slots.get(REQUESTED_SLOT) is None:
        return []
    try:
        loaded = load(engine_for(tracker.slots.get(SETTINGS_SLOT)), tracker)
        made = rollback.rejected(loaded, next(history.user_events(tracker.events), None))
        events = slot_events(loaded, rollback.without_frame(loaded.store, made), tracker.slots) if made else []
    except FramesError as error:
        logger.error("The frames of conversation %r stay as they were: %s", tracker.sender_id, error)
        return []
    tracker.slots.update({event["name"]: event["value"] for event in events})
    return events
