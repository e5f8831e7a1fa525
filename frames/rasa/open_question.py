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


def may_answer(user_event: history.Event, message: Message, pending: Pending) -> bool:
    """A reminder about one of the options must not choose it for the user."""
    return not is_external(user_event) or _is_button(message) or message.intent == pending.message.intent


def is_in_doubt(answer: Message, pending: Pending, previous: history.Event | None) -> bool:
    """After a reminder such as "Are you still there?", a "yes" need not mean "Remove the Tilda"."""
    came_between = is_external(previous) and (previous or {}).get("text") != pending.message.text
    return pending.question.is_confirmation and came_between and not _is_button(answer)


def _is_button(message: Message) -> bool:
    return any(entity.entity == FRAME_ID_ENTITY for entity in message.entities)
