"""Everything that we patch in rasa-sdk, which has no extension points. `import frames.rasa` calls `extend`.

- `Tracker.frames` is new.
- `Tracker.slots_to_validate` leaves out what no user said.
- `ValidationAction.get_validation_events` takes back a frame whose values were rejected.
- `ActionExecutor.run` and `.validate_events` turn an action's frame events into slot events. The first also
  gives gRPC's whole numbers back as integers, and writes out our default responses.
- `ActionExecutor.register_function` runs the hook without holding up other conversations.

For a bot without frames, none of them changes anything.
"""

from __future__ import annotations

from copy import copy
from functools import wraps
from typing import Any

from rasa_sdk import Tracker
from rasa_sdk.executor import ActionExecutor
from rasa_sdk.forms import ValidationAction

from . import validators
from .actions import ActionTrackFrames
from .editing import carried_out
from .loading import get_frames, running_call
from .names import OUR_ACTIONS, SETTINGS_SLOT
from .over_grpc import came_over_grpc, with_integers
from .responses import write_out_defaults


def extend() -> None:
    if not hasattr(Tracker, "frames"):
        Tracker.frames = property(get_frames)
        _extend_validators()
        _extend_executor()


def _extend_validators() -> None:
    slots_to_validate, get_validation_events = Tracker.slots_to_validate, ValidationAction.get_validation_events

    @wraps(slots_to_validate)
    def only_what_was_said(self: Tracker) -> dict[str, Any]:
        return validators.worth_validating(slots_to_validate(self), self)

    @wraps(get_validation_events)
    async def with_rollback(self: Any, dispatcher: Any, tracker: Tracker, domain: Any) -> Any:
        events = await get_validation_events(self, dispatcher, tracker, domain)
        rejected = any(event.get("value") is None for event in events)
        return events + validators.after_validation(tracker, domain) if rejected else events

    Tracker.slots_to_validate = only_what_was_said
    ValidationAction.get_validation_events = with_rollback


def _extend_executor() -> None:
    run, validate_events, register = (
        ActionExecutor.run,
        ActionExecutor.validate_events,
        ActionExecutor.register_function,
    )

    @wraps(run)
    async def noting_the_call(self: Any, action_call: Any, *arguments: Any, **named: Any) -> Any:
        domain = action_call.get("domain") or getattr(self, "domain", None)  # newer Rasas send it only once
        tracker = action_call.get("tracker") or {}
        if SETTINGS_SLOT in (tracker.get("slots") or {}) and came_over_grpc(domain):
            action_call = {**action_call, "tracker": (tracker := with_integers(tracker))}
        # The action may change its tracker's slots and events in place, and its edits start from what it was given.
        given = {**tracker, "slots": dict(tracker.get("slots") or {}), "events": copy(tracker.get("events") or [])}
        token = running_call.set({"tracker": given, "domain": domain})
        try:
            result = await run(self, action_call, *arguments, **named)
        finally:
            running_call.reset(token)
        if action_call.get("next_action") in OUR_ACTIONS:
            write_out_defaults(dict(result)["responses"], domain)  # a dict in rasa-sdk 3.6, and a model later
        return result

    @wraps(validate_events)
    def with_edits(events: list[Any], action_name: str) -> Any:
        call = running_call.get({})
        events = carried_out(events, action_name, call.get("tracker", {}), call.get("domain"))
        return validate_events(events, action_name)

    @wraps(register)
    def register_function(self: Any, action_name: str, f: Any) -> None:
        action = getattr(f, "__self__", None)
        register(self, action_name, action.serve if isinstance(action, ActionTrackFrames) else f)

    ActionExecutor.run, ActionExecutor.register_function = noting_the_call, register_function
    ActionExecutor.validate_events = staticmethod(with_edits)
