"""What the hook tells Rasa when it could not take a message."""

from __future__ import annotations

import logging
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from rasa_sdk import Tracker
from rasa_sdk.events import SlotSet

from ..model.errors import FramesError
from ..model.settings import REF_SLOT, REQUESTED_SLOT
from ..model.store import FrameStore
from ..tracker import FrameTracker
from . import as_in_rasa, history, names
from .loading import engine_for
from .saving import signals

logger = logging.getLogger("frames")


def after_failure(error: Exception, tracker: Tracker, domain: Mapping[str, Any] | None) -> list[dict[str, Any]]:
    """Logs the error and sets the status, so that the message's own rule does not answer about the wrong frame."""
    cause = error.__cause__ if isinstance(error, FramesError) else error
    logger.error("The frames of conversation %r stay as they were: %s", tracker.sender_id, error, exc_info=cause)
    own_slots, matters = {REF_SLOT}, True
    with suppress(Exception):  # the settings or the message may be what failed
        engine = engine_for(tracker.slots.get(names.SETTINGS_SLOT))
        own_slots = set(engine.settings.slots)
        matters = _concerns_frames(engine, tracker)
    wanted = signals(own_slots, names.FAILED if matters and _can_apologise(tracker, domain) else None, None)
    return [SlotSet(name, value) for name, value in wanted.items() if tracker.slots.get(name) != value]


def _concerns_frames(engine: FrameTracker, tracker: Tracker) -> bool:
    """A greeting, or a call for a human, needs no frames and keeps its own rule."""
    message, settings = history.message_of(tracker.latest_message), engine.settings
    if tracker.slots.get(names.STATUS_SLOT) == names.AMBIGUOUS or message.intent in (None, "nlu_fallback"):
        return True
    asked = FrameStore().with_dialogue(
        requested_slot=tracker.slots.get(REQUESTED_SLOT), active_form=(tracker.active_loop or {}).get("name")
    )
    fills_a_frame = not settings.frame_slots.keys().isdisjoint(as_in_rasa.filled(engine, message, asked))
    return fills_a_frame or settings.intent(message.intent).can_contain_frame_ref


def _can_apologise(tracker: Tracker, domain: Mapping[str, Any] | None) -> bool:
    """Our rule would keep Rasa's own intents from working, and a model from before release 1.2 lacks it."""
    intent = ((tracker.latest_message or {}).get("intent") or {}).get("name")
    statuses = (domain or {}).get("slots", {}).get(names.STATUS_SLOT, {}).get("values", ())
    return names.FAILED in statuses and intent not in names.RASAS_OWN_INTENTS
