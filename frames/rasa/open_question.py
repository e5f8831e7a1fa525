"""Whether a message may answer the open question, and whether the question outlasts it."""

from __future__ import annotations

from rasa_sdk import Tracker

from ..model.message import Message
from ..model.question import Pending
from ..model.settings import FRAME_ID_ENTITY
from . import as_in_rasa, history, names
from .loading import Loaded


def open_question(loaded: Loaded, tracker: Tracker, message: Message, previous: history.Event | None) -> Pending | None:
    """The question that the user has seen and not yet answered. `previous` is the message before this one."""
    store = loaded.store
    if store.dialogue.pending is None or store.active_form is None or tracker.active_loop.get("rejected"):
        return store.dialogue.pending
    # The form kept the last turn. So the question was never put, unless a reminder or a failure came after it.
    came_between = is_external(previous) or tracker.slots.get(names.STATUS_SLOT) == names.FAILED
    answers_the_form = store.requested_slot in as_in_rasa.filled(loaded.engine, message, store)
    return store.dialogue.pending if came_between and not answers_the_form else None


def is_external(user_event: history.Event | None) -> bool:
    """Whether a reminder or `trigger_intent` sent the message, and not the user."""
    return bool(((user_event or {}).get("metadata") or {}).get("is_external"))


def is_meant_as_answer(external: Message, pending: Pending) -> bool:
    """A reminder about one of the options must not choose it for the user."""
    names_a_frame = any(entity.entity == FRAME_ID_ENTITY for entity in external.entities)
    return names_a_frame or external.intent == pending.message.intent
