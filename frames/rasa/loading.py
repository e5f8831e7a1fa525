"""From a Rasa tracker to a store.

The state slot holds the frames as the hook last saved them. What has happened since is laid on
top: the offers that actions carried in, and the live slots, which are the active frame.
"""

from __future__ import annotations

import logging
from collections.abc import Iterator, Mapping, Sequence
from contextvars import ContextVar
from functools import lru_cache
from typing import Any

from attrs import frozen
from rasa_sdk import Tracker

from ..engine.catalogue import defaults_for, with_defaults
from ..engine.effects import set_slots
from ..engine.policy import FramePolicy
from ..language.statement import Statement
from ..model import state
from ..model.errors import DomainError, FramesError, InputError, ReadOnlyError, StateError, suggest
from ..model.settings import REQUESTED_SLOT, Slot
from ..model.store import FrameStore, decode
from ..model.values import checked, checked_slots
from ..offer import OFFER_VERSION
from ..tracker import FrameTracker
from .history import Event, backwards, message_of
from .names import OFFER_SLOT, SETTINGS_SLOT, STATE_SLOT
from .reloading import Reloading
from .settings_slot import packed_catalogue, packed_examples, read_settings

logger = logging.getLogger("frames")
running_call: ContextVar[dict[str, Any]] = ContextVar("the request that the action server is working on")


@frozen
class Loaded:
    engine: FrameTracker
    store: FrameStore
    saved: FrameStore
    data: Mapping[str, Any]
    """The state slot's content, with the notes that the hook leaves for itself."""


def get_frames(tracker: Tracker) -> FrameStore:
    """The conversation's frames. The same as `tracker.frames`, with a type."""
    known = vars(tracker).get("_frames")
    if known is None or known[0] != len(tracker.events) or known[1] != tracker.slots:
        store = load(engine_for(tracker.slots.get(SETTINGS_SLOT), running_call.get({}).get("domain")), tracker).store
        known = vars(tracker)["_frames"] = len(tracker.events), dict(tracker.slots), store
    frames: FrameStore = known[2]
    return frames


def read_message(tracker: Tracker) -> Statement:
    """What the user's latest message says. It is read when an action first asks."""
    latest, known = tracker.latest_message, vars(tracker).get("_statement")
    if known is None or known[0] is not latest:
        engine = engine_for(tracker.slots.get(SETTINGS_SLOT), running_call.get({}).get("domain"))
        known = vars(tracker)["_statement"] = latest, engine.read(get_frames(tracker), message_of(latest or {}))
    statement: Statement = known[1]
    return statement


def engine_for(
    settings_text: object, domain: Mapping[str, Any] | None = None, with_policy: bool = False
) -> FrameTracker:
    """The catalogue and the examples are in the `domain`. Reading frames needs neither them nor the policy."""
    if not isinstance(settings_text, str):
        raise DomainError(
            "This bot has no frame settings. Add 'importers: [{name: frames.rasa.importer.FramesImporter}]' to "
            "config.yml and train again. In a unit test, use frames.rasa.testing.run_action."
        )
    reader = _reader(settings_text, packed_catalogue(domain), packed_examples(domain))
    if not with_policy:
        return reader
    return _policy_of(reader).engine()


@lru_cache(maxsize=16)
def _reader(settings_text: str, catalogue: str | None, examples: str | None) -> FrameTracker:
    return FrameTracker(read_settings(settings_text, catalogue, examples), FramePolicy())


@lru_cache(maxsize=16)
def _policy_of(reader: FrameTracker) -> Reloading:
    return Reloading(reader.settings)


def load(engine: FrameTracker, tracker: Tracker, offers: bool = True) -> Loaded:
    slots, live = engine.settings.frame_slots, tracker.slots
    try:
        data = {} if live.get(STATE_SLOT) is None else state.loads(live[STATE_SLOT])
        saved = decode(data, slots) if data else engine.start()
    except StateError as error:
        raise StateError(f"{error} The slot '{STATE_SLOT}' is left as it is; /restart clears it.") from None
    gained = slots.keys() - data["slots"] if data else set()
    carried = live.get(OFFER_SLOT) if offers else None
    store, expected = saved, saved.slot_values()
    for values, batch in _changes(_unsaved(tracker.events, carried, bool(gained)), slots, carried):
        values = storable(values)
        store, expected = _with_offers(engine, edited(store, values), batch), {**expected, **values}
    # These live values belong to no frame: the slot was out of the domain for a while, or has just been added.
    stale = {*data.get("retired", ()), *(name for name in gained if live.get(name) == slots[name].initial_value)}
    changed = {n: live[n] for n, value in expected.items() if live.get(n, value) != value and n not in stale}
    store = edited(store, storable(changed, logger))
    store = with_defaults(engine.settings, store.apply(*defaults_for(engine.settings, [store.current])))
    shared = {name: live.get(name) for name in engine.settings.slots if name not in slots}
    form = (tracker.active_loop or {}).get("name")
    return Loaded(
        engine,
        store.with_dialogue(shared=shared, requested_slot=live.get(REQUESTED_SLOT), active_form=form),
        saved,
        data,
    )


def storable(values: Mapping[str, Any], log: logging.Logger | None = None) -> dict[str, Any]:
    """A value that no frame can hold, such as NaN, empties its slot. Kept, it would fail every later message."""
    kept = dict(values)
    for name, value in values.items():
        try:
            checked(value, name)
        except InputError as error:
            kept[name] = None
            if log:
                log.error("The slot '%s' is emptied: %s", name, error)
    return kept


def edited(store: FrameStore, values: Mapping[str, Any]) -> FrameStore:
    """The store after these slots were set. A catalogue's default stays a default when a form sets it again."""
    if store.current.defaults:
        values = {n: v for n, v in values.items() if store.current.is_set(n) or v != store.current.defaults.get(n, ...)}
    return store.apply(*set_slots(store, values)) if values else store


def _unsaved(events: Sequence[Event], carried: object, everything: bool) -> list[Event]:
    """The events since the state was saved, oldest first.

    Without offers, we read back only to the previous message. The slots' values tell the rest, except that they look
    the same whether a slot was set to its initial value or never set.
    """
    found, messages = [], 0
    for event in backwards(events):
        messages += event.get("event") == "user"
        if _is_slot(event, STATE_SLOT) or (messages > 1 and carried is None and not everything):
            break
        found.append(event)
    if carried is not None and messages <= 1 and (before := _previous_session(events, carried)):
        return _unsaved(before, carried, True)
    return found[::-1]


def _previous_session(events: Sequence[Event], carried: object) -> Sequence[Event]:
    """The events before a custom session start, if they hold unsaved offers. It copies only the last offer."""
    messages = 0
    for at in range(len(events) - 1, -1, -1):
        kind = events[at].get("event")
        messages += kind == "user"
        if messages > 1 or kind == "restart":
            break
        if kind == "session_started":
            last = next((event for event in backwards(events[:at]) if _is_slot(event, OFFER_SLOT)), {})
            return events[:at] if last.get("value") == carried else ()
    return ()


def _is_slot(event: Event, name: str) -> bool:
    return event.get("name") == name and event.get("event") == "slot"


def _changes(
    events: list[Event], slots: Mapping[str, Slot], carried: object
) -> Iterator[tuple[dict[str, Any], list[object]]]:
    """For each action that made offers, and then for the rest: the frame slots set, and the offers."""
    names = {**{old: name for name, slot in slots.items() for old in slot.renamed_from}, **{n: n for n in slots}}
    values: dict[str, Any] = {}
    batch: list[object] = []
    unseen = carried is not None
    for event in events:
        if event.get("event") == "action" and batch:
            yield values, batch
            values, batch = {}, []
        elif _is_slot(event, OFFER_SLOT) and carried is not None and event.get("value") is not None:
            batch.append(event["value"])
            unseen = False
        elif event.get("event") == "slot" and event.get("name") in names:
            values[names[event["name"]]] = event.get("value")
    yield values, [carried] if unseen else batch


def read_offer(text: object) -> tuple[dict[str, Any], str | None]:
    """The values in the offer slot, and the collection that they are for."""
    data = state.loads(text, "offer", OFFER_VERSION)
    return checked_slots(data["slots"]), data.get("into")


def frame_values(values: Mapping[str, Any], store: FrameStore, into: str | None) -> dict[str, Any]:
    """An action may pass a backend's whole record. What the new frame cannot hold is left out."""
    slots = store.slots.of(into)
    for name in values.keys() - slots.keys():
        logger.warning("FrameCreated gave '%s', which is not a frame slot. %s", name, suggest(name, slots))
    return {name: value for name, value in values.items() if name in slots}


def _with_offers(engine: FrameTracker, store: FrameStore, batch: list[object]) -> FrameStore:
    made: dict[str | None, list[dict[str, Any]]] = {}
    for text in batch:
        try:
            values, into = read_offer(text)
            if into and not engine.settings.actions_may_edit:
                raise ReadOnlyError("adding to a collection needs 'actions_may_edit: true'.")
            made.setdefault(into, []).append(frame_values(values, store, into))
        except (FramesError, KeyError, TypeError, ValueError) as error:
            logger.error("An offer in the slot '%s' is left out: %s", OFFER_SLOT, error)
    for into, frames in made.items():
        store = engine.bot_step(store, create=frames, into=into).store
    return store
