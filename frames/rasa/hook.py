"""One user message on Rasa: load the frames, step the engine, and say which slots to set."""

from __future__ import annotations

import logging
from collections.abc import Mapping
from itertools import takewhile
from typing import Any

from rasa_sdk import Tracker
from rasa_sdk.events import SlotSet

from ..engine.step import Refusal, Step
from ..model.errors import InputError
from ..model.message import Message
from ..model.store import FrameStore
from ..model.values import show
from ..quantities.comparing import same
from ..tracker import FrameTracker
from . import as_in_rasa, buttons, history, names, resuming, rollback
from .loading import Loaded, engine_for, load
from .mappings import is_handed_over
from .names import OFFER_SLOT
from .open_question import is_external, is_in_doubt, may_answer, open_question
from .saving import slot_events
from .settings_slot import settings_in

logger = logging.getLogger("frames")

Domain = Mapping[str, Any] | None

REFUSAL_NOTE = "refusal"
_MOST_OPTIONS = 20  # a catalogue may allow thousands


async def track(tracker: Tracker, domain: Domain) -> list[dict[str, Any]]:
    # The slot's own value is older than the domain's if a custom session start has copied it.
    settings = settings_in(domain) or tracker.slots.get(names.SETTINGS_SLOT)
    engine = engine_for(settings, domain, with_policy=True)
    take = _take_paused if tracker.is_paused() else _take
    if _form_is_starting(tracker):
        take = _take_again
    elif _already_tracked(engine, tracker):
        return []
    events = [] if settings == tracker.slots.get(names.SETTINGS_SLOT) else [SlotSet(names.SETTINGS_SLOT, settings)]
    message = history.message_of(tracker.latest_message or {})
    try:
        return events + await take(load(engine, tracker), tracker, message, domain)
    except InputError as error:
        if tracker.slots.get(OFFER_SLOT) is None:
            raise
        # Left in their slot, offers past a limit would fail every later message too.
        events += await take(load(engine, tracker, offers=False), tracker, message, domain)
        logger.error("The last offers in conversation %r were refused: %s", tracker.sender_id, error)
        return events


def _form_is_starting(tracker: Tracker) -> bool:
    last: history.Event = next(reversed(tracker.events), {})
    return last.get("event") == "active_loop" and last.get("name") is not None


def _already_tracked(engine: FrameTracker, tracker: Tracker) -> bool:
    """Rasa may call the hook several times for one message. At the first call, nothing has followed the message."""
    for event in reversed(tracker.events):
        if event.get("event") == "user":
            return False
        slot = engine.settings.slots.get(event.get("name") or "")
        if event.get("event") != "slot" or slot is None or slot.in_frame:
            return next(history.user_events(tracker.events), None) is not None
    return False


async def _take(loaded: Loaded, tracker: Tracker, message: Message, domain: Domain) -> list[dict[str, Any]]:
    engine, messages = loaded.engine, history.user_events(tracker.events)
    latest, previous = next(messages, None) or {}, next(messages, None)
    form_gave_way = loaded.store.active_form is not None and bool(tracker.active_loop.get("rejected"))
    waiting = open_question(loaded, tracker, message, previous)
    pending = waiting if waiting and may_answer(latest, message, waiting) else None
    before = loaded.store.with_dialogue(
        history=history.earlier_turns(tracker.events), pending=pending, interrupted=form_gave_way and not waiting
    )
    message = buttons.in_full(message, pending)
    made = rollback.rejected(loaded, previous)
    if made and rollback.cleared_by_validator(loaded, tracker.events, made["stated"][0]):
        step, notes = await _after_rejection(engine, before, message, made, latest)
    else:
        step = await engine.astep(before, message)
        notes = rollback.note(before, step, latest)
    if pending and step.resumed and is_in_doubt(message, pending, previous):
        step, notes = Step(before, status="ambiguous", note="A reminder came between, so the bot asks again."), {}
    if logger.isEnabledFor(logging.DEBUG):
        logger.debug("Conversation %r, message %r:\n%s", tracker.sender_id, message.text, step.explain())

    status: str | None = step.status if step.status in (names.AMBIGUOUS, names.NO_MATCH, names.REFUSED) else None
    outlasts = waiting if is_external(latest) and not step.resumed and not step.question else None
    if pending and not step.question and not outlasts and (step.resumed or form_gave_way):
        status, notes = names.RESUME, resuming.note(pending, step.resumed, status)
    if step.refusal:
        notes = {**notes, REFUSAL_NOTE: _refusal_note(step.refusal)}
    if message.intent in names.RASAS_OWN_INTENTS:
        status = None
    values = {} if step.resumed or step.refusal else as_in_rasa.filled(engine, message, before)
    store, stated = as_in_rasa.with_one_frame(engine.settings, before, step, values)
    store = store.with_dialogue(pending=outlasts) if outlasts else store
    events = slot_events(loaded, store, tracker.slots, status, stated, notes)
    # After a question, Rasa takes the form for interrupted, and does not fill the slot that it asked for.
    return _with_shared(engine, events, values, domain, everything=status == names.RESUME)


async def _take_paused(loaded: Loaded, tracker: Tracker, message: Message, domain: Domain) -> list[dict[str, Any]]:
    """The user is talking to somebody else. Slots fill, as in any Rasa bot, but nothing is asked, picked or ordered."""
    engine, before = loaded.engine, loaded.store.with_dialogue(pending=None)
    values = as_in_rasa.filled(engine, message, before)
    store, stated = before, list[str]()
    if as_in_rasa.only_fills_slots(engine.settings, message):
        step = await engine.astep(before, message)
        if not step.question:
            store, stated = as_in_rasa.with_one_frame(engine.settings, before, step, values)
    return _with_shared(engine, slot_events(loaded, store, tracker.slots, None, stated), values, domain)


async def _take_again(loaded: Loaded, tracker: Tracker, message: Message, domain: Domain) -> list[dict[str, Any]]:
    """The message has been taken, and now it starts a form."""
    engine, before = loaded.engine, loaded.store
    values = as_in_rasa.filled(engine, message, before)
    turn = list(takewhile(lambda event: event.get("event") != "user", reversed(tracker.events)))
    store, stated, step = await as_in_rasa.at_form_start(engine, before, message, values, turn)
    events = []
    if stated or step:
        latest = next(history.user_events(tracker.events), {})
        notes = rollback.note(before, step, latest) if step else {}
        events = slot_events(loaded, store, tracker.slots, tracker.slots.get(names.STATUS_SLOT), stated, notes)
        if rollback.NOTE in loaded.data and not step:  # a new state would lose the note, and the slots show the rest
            events = [event for event in events if event["name"] != names.STATE_SLOT]
    return _with_shared(engine, events, values, domain)


def _with_shared(
    engine: FrameTracker, events: list[dict[str, Any]], values: dict[str, Any], domain: Domain, everything: bool = False
) -> list[dict[str, Any]]:
    """Adds the shared slots that Rasa has left to the hook.

    Validators run in the order in which slots were first set. To keep that the domain's order, this also sets any
    shared slot that stands before one of ours, though Rasa will set it too.
    """
    slots = engine.settings.slots
    if not (shared := [name for name in values if not slots[name].in_frame]):
        return events
    rank = {name: position for position, name in enumerate(slots)}
    ours = [name for name in values if everything or slots[name].in_frame or is_handed_over(domain, name)]
    added = [SlotSet(name, values[name]) for name in shared if ours and rank[name] <= rank[ours[-1]]]
    return sorted([*events, *added], key=lambda event: rank.get(event["name"], len(rank)))


def _refusal_note(refusal: Refusal) -> dict[str, Any]:
    parts = {"text": refusal.text, "item": refusal.item, "slot": refusal.slot, "value": refusal.value}
    texts = {name: "" if part is None else show(part) for name, part in parts.items()}
    return {**texts, "allowed": [show(value) for value in refusal.allowed[:_MOST_OPTIONS]]}


async def _after_rejection(
    engine: FrameTracker, store: FrameStore, message: Message, made: Mapping[str, Any], latest: history.Event
) -> tuple[Step, dict[str, Any]]:
    """The last message made a frame, and a validator rejected its values.

    If this message gives another value for them, the frame stays. Otherwise it is removed before the message is read.
    """
    restored = rollback.without_frame(store, made)
    retry = await engine.astep(store, message)
    stated, frame = retry.stated_slots(), retry.store.current
    tries_again = frame.id == store.current.id and any(
        name in made["stated"] and not same(frame[name], restored.current[name]) for name in stated
    )
    # A form would take the earlier frame's slots for answers and miss a "stop", so the frame stays while the form asks.
    if tries_again or (
        store.active_form
        and store.requested_slot in made["stated"]
        and not retry.decisions
        and retry.store.current == store.current
    ):
        return retry, {rollback.NOTE: {**made, "at": latest.get("timestamp"), "stated": stated or made["stated"]}}
    step = await engine.astep(restored, message)
    return step, rollback.note(restored, step, latest)
