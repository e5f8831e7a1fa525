"""What a bot's validators are shown of the hook's work, and what follows when they reject a value."""

from __future__ import annotations

import logging
from collections.abc import Mapping
from typing import Any

from rasa_sdk import Tracker

from ..model.errors import FramesError
from ..model.settings import REF_SLOT, REQUESTED_SLOT
from . import history, rollback
from .loading import engine_for, get_frames, load
from .names import OUR_SLOTS, SETTINGS_SLOT, STATE_SLOT
from .saving import slot_events

logger = logging.getLogger("frames")


def worth_validating(slots: Mapping[str, Any], tracker: Tracker) -> dict[str, Any]:
    """Without our own slots, and without the slots that are empty only because another frame became active."""
    try:
        settings = engine_for(tracker.slots.get(SETTINGS_SLOT)).settings
        emptied = [name for name in settings.frame_slots if name in slots and slots[name] is None]
        hidden = {*OUR_SLOTS, *(emptied if emptied and get_frames(tracker).next_id > 1 else ())}
    except FramesError:  # a bot without frames, or a damaged state, which the hook has logged
        return dict(slots)
    hidden |= {REF_SLOT} - settings.slots.keys()
    return {name: value for name, value in slots.items() if name not in hidden}


def after_validation(tracker: Tracker, domain: Mapping[str, Any] | None) -> list[dict[str, Any]]:
    """Events that take back a new frame whose values were all rejected. `tracker` has the validated slots.

    A form that is only starting gets none: it would find the earlier frame complete, and submit that.
    """
    if tracker.slots.get(STATE_SLOT) is None or tracker.slots.get(REQUESTED_SLOT) is None:
        return []
    try:
        loaded = load(engine_for(tracker.slots.get(SETTINGS_SLOT), domain), tracker)
        made = rollback.rejected(loaded, next(history.user_events(tracker.events), None))
        return slot_events(loaded, rollback.without_frame(loaded.store, made), tracker.slots) if made else []
    except FramesError as error:
        logger.error("The frames of conversation %r stay as they were: %s", tracker.sender_id, error)
        return []
