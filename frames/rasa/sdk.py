"""The things that we add to rasa-sdk's own classes, for which it has no extension point."""

from __future__ import annotations

import functools
import logging
from contextvars import ContextVar
from copy import copy
from typing import Any

from rasa_sdk import Tracker
from rasa_sdk.executor import ActionExecutor
from rasa_sdk.forms import ValidationAction

from ..model.errors import FramesError
from ..model.settings import REQUESTED_SLOT
from . import history, rollback
from .editing import carried_out
from .loading import engine_for, get_frames, load
from .names import SETTINGS_SLOT, STATE_SLOT
from .saving import slot_events

logger = logging.getLogger("frames")
_call: ContextVar[dict[str, Any]] = ContextVar("the action call that is running")


def extend() -> None:
    if hasattr(Tracker, "frames"):
        return
    validate_events, get_validation_events = ActionExecutor.validate_events, ValidationAction.get_validation_events
    run = ActionExecutor.run

    @functools.wraps(validate_events)
    def checked_events(events: list[Any], action_name: str) -> Any:
        call = _call.get({})
        return validate_events(
            carried_out(events, action_name, call.get("tracker", {}), call.get("domain")), action_name
        )

    @functools.wraps(run)
    async def noting_the_call(self: Any, action_call: Any, *arguments: Any, **named: Any) -> Any:
        # The action may change its tracker's slots and events in place, and its edits start from what it was given.
        tracker = action_call.get("tracker") or {}
        given = {**tracker, "slots": dict(tracker.get("slots") or {}), "events": copy(tracker.get("events") or [])}
        token = _call.set({**action_call, "tracker": given})
        try:
            return await run(self, action_call, *arguments, **named)
        finally:
            _call.reset(token)

    @functools.wraps(get_validation_events)
    async def with_rollback(self: Any, dispatcher: Any, tracker: Tracker, domain: Any) -> Any:
        events = await get_validation_events(self, dispatcher, tracker, domain)
        return events + _roll_back(tracker) if any(event.get("value") is None for event in events) else events

    Tracker.frames = property(get_frames)
    ActionExecutor.validate_events = staticmethod(checked_events)
    ActionExecutor.run = noting_the_call
    ValidationAction.get_validation_events = with_rollback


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
