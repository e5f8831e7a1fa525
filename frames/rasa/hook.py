"""One user message on Rasa: load the frames, step the engine, and say which slots to set."""

from __future__ import annotations

import logging
from collections.abc import Mapping
from typing import Any

from rasa_sdk import Tracker
from rasa_sdk.events import SlotSet

from ..engine.step import Step
from ..language.comparing import same
from ..model.errors import InputError
from ..model.message import Message
from ..model.settings import REF_SLOT
from ..model.store import FrameStore
from ..tracker import FrameTracker
from . import history, names, resuming, rollback
from .loading import Loaded, engine_for, load
from .names import OFFER_SLOT
from .saving import signals, slot_events

logger = logging.getLogger("frames")


async def track(tracker: Tracker, domain: Mapping[str, Any] | None) -> list[dict[str, Any]]:
    # The slot's own value is older than the domain's if a custom session start has copied it.
    settings = ((domain or {}).get("slots") or {}).get(names.SETTINGS_SLOT, {}).get("initial_value")
    settings = settings or tracker.slots.get(names.SETTINGS_SLOT)
    engine = engine_for(settings, with_policy=True)
    if _already_tracked(engine, tracker):
        return []
    events = [] if settings == tracker.slots.get(names.SETTINGS_SLOT) else [SlotSet(names.SETTINGS_SLOT, settings)]
    message = history.message_of(tracker.latest_message or {})
    try:
        return events + await _take(load(engine, tracker), tracker, message)
    except InputError as error:
        if tracker.slots.get(OFFER_SLOT) is None:
            raise
        # Left in their slot, offers past a limit would fail every later message too.
        events += await _take(load(engine, tracker, offers=False), tracker, message)
        logger.error("The last offers in conversation %r were refused: %s", tracker.sender_id, error)
        return events


def after_failure(tracker: Tracker) -> list[dict[str, Any]]:
    """No frame changes, but the last message's status and reference must not pass for this one's."""
    try:
        own_slots = tuple(engine_for(tracker.slots.get(names.SETTINGS_SLOT)).settings.slots)
    except Exception:
        own_slots = (REF_SLOT,)
    return [SlotSet(name, None) for name in signals(own_slots, None, None) if tracker.slots.get(name) is not None]


def _already_tracked(engine: FrameTracker, tracker: Tracker) -> bool:
    """Activating a form calls the hook again. At the first call, nothing has followed the message."""
    for event in reversed(tracker.events):
        if event.get("event") == "user":
            return False
        slot = engine.settings.slots.get(event.get("name") or "")
        if event.get("event") != "slot" or slot is None or slot.in_frame:
            return next(history.user_events(tracker.events), None) is not None
    return False


async def _take(loaded: Loaded, tracker: Tracker, message: Message) -> list[dict[str, Any]]:
    messages = history.user_events(tracker.events)
    latest, previous = next(messages, None) or {}, next(messages, None)
    before = loaded.store.with_dialogue(history=history.earlier_turns(tracker.events))
    in_form = before.active_form is not None
    if before.dialogue.pending and in_form and not tracker.active_loop.get("rejected"):
        before = before.with_dialogue(pending=None)  # the form took that turn, so the question was never put
    made = rollback.rejected(loaded, previous)
    if made and rollback.cleared_by_validator(loaded, tracker.events, made["stated"][0]):
        step, notes = await _after_rejection(loaded.engine, before, message, made, latest)
    else:
        step = await loaded.engine.astep(before, message)
        notes = rollback.note(before, step, latest)
    if logger.isEnabledFor(logging.DEBUG):
        logger.debug("Conversation %r, message %r:\n%s", tracker.sender_id, message.text, step.explain())

    status: str | None = step.status if step.status in (names.AMBIGUOUS, names.NO_MATCH) else None
    shared = []
    if before.dialogue.pending and not step.question and (step.resumed or in_form):
        notes = resuming.note(before.dialogue.pending, step.resumed, status)
        status = names.RESUME
        # While the form is interrupted, Rasa does not fill the slot that it asked for.
        shared = [
            SlotSet(n, v)
            for n, v in step.store.dialogue.shared.items()
            if v != before.dialogue.shared.get(n) and not step.resumed
        ]
    return shared + slot_events(loaded, step.store, tracker.slots, status, step.stated_slots(), notes)


async def _after_rejection(
    engine: FrameTracker, store: FrameStore, message: Message, made: Mapping[str, Any], latest: history.Event
) -> tuple[Step, dict[str, Any]]:
    """A second try at the rejected value keeps the new frame. Any other message finds it gone."""
    restored = rollback.without_frame(store, made)
    retry = await engine.astep(store, message)
    stated, frame = retry.stated_slots(), retry.store.current
    tries_again = frame.id == store.current.id and any(
        name in made["stated"] and not same(frame[name], restored.current[name]) for name in stated
    )
    # A form would take the restored slots for answers and swallow a "stop", so wait until it is over.
    if tries_again or (
        store.active_form
        and store.requested_slot in made["stated"]
        and not retry.decisions
        and retry.store.current == store.current
    ):
        return retry, {rollback.NOTE: {**made, "at": latest.get("timestamp"), "stated": stated or made["stated"]}}
    step = await engine.astep(restored, message)
    return step, rollback.note(restored, step, latest)
