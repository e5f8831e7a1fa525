"""From a Rasa tracker to a store.

The state slot holds the frames as the hook last saved them. What has happened since is laid on
top: the offers that actions carried in, and the live slots, which are the active frame.
"""

from __future__ import annotations

import logging
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any

from attrs import frozen
from rasa_sdk import Tracker

from ..domain.parser import parse_settings
from ..domain.reader import merge
from ..engine.policy import FramePolicy
from ..model import state
from ..model.errors import DomainError, FramesError, StateError, suggest
from ..model.events import FrameUpdated
from ..model.settings import REQUESTED_SLOT, Slot
from ..model.store import FrameStore, decode
from ..offer import OFFER_VERSION
from ..tracker import FrameTracker
from .history import Event, backwards
from .names import OFFER_SLOT, SETTINGS_SLOT, STATE_SLOT
from .stock import SETTINGS_VERSION

logger = logging.getLogger("frames")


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
        store = load(engine_for(tracker.slots.get(SETTINGS_SLOT)), tracker).store
        known = vars(tracker)["_frames"] = len(tracker.events), dict(tracker.slots), store
    frames: FrameStore = known[2]
    return frames


def engine_for(settings_text: object, with_policy: bool = False) -> FrameTracker:
    """Reading frames needs no policy, and so no model file."""
    if not isinstance(settings_text, str):
        raise DomainError(
            "This bot has no frame settings. Add 'importers: [{name: frames.rasa.importer.FramesImporter}]' to "
            "config.yml and train again. In a unit test, use frames.rasa.testing.run_action."
        )
    return _engine(settings_text, with_policy)


@lru_cache(maxsize=16)
def _engine(settings_text: str, with_policy: bool) -> FrameTracker:
    settings = parse_settings(merge([state.loads(settings_text, "frame settings", SETTINGS_VERSION)]))
    return FrameTracker(settings, None if with_policy else FramePolicy())


def load(engine: FrameTracker, tracker: Tracker, offers: bool = True) -> Loaded:
    slots, live = engine.settings.frame_slots, tracker.slots
    try:
        data = {} if live.get(STATE_SLOT) is None else state.loads(live[STATE_SLOT])
        saved = decode(data, slots) if data else engine.start()
    except StateError as error:
        raise StateError(f"{error} The slot '{STATE_SLOT}' is left as it is; /restart clears it.") from None
    gained = slots.keys() - data["slots"] if data else set()
    carried = live.get(OFFER_SLOT) if offers else None
    store = saved
    for values, batch in _changes(_unsaved(tracker.events, carried, bool(gained)), slots, carried):
        store = _with_offers(engine, edited(store, values), batch)
    # A slot that returns to the domain shows whichever frame was active when it left.
    returned = {name: store.current.peek(name) for name in data.get("retired", ())}
    store = edited(store, live_edits(store, {**live, **returned}, gained))
    shared = {name: live.get(name) for name in engine.settings.slots if name not in slots}
    form = (tracker.active_loop or {}).get("name")
    return Loaded(
        engine,
        store.with_dialogue(shared=shared, requested_slot=live.get(REQUESTED_SLOT), active_form=form),
        saved,
        data,
    )


def edited(store: FrameStore, values: Mapping[str, Any]) -> FrameStore:
    return store.apply(FrameUpdated(store.current_idx, values)) if values else store


def live_edits(store: FrameStore, live: Mapping[str, Any], gained: Collection[str] = ()) -> dict[str, Any]:
    """The live slots that differ from a saved frame. One that the domain has just gained is not live yet."""
    edits = {}
    for name, slot in store.slots.items():
        value = live.get(name, slot.initial_value)
        if value != store.current.peek(name) and not (name in gained and value == slot.initial_value):
            edits[name] = value
    return edits


def _unsaved(events: Sequence[Event], carried: object, everything: bool) -> list[Event]:
    """The events since the state was saved, oldest first.

    Without offers, the last turn is enough. It tells a slot that was set to its initial value from one never set.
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
    """A session start that copies each slot's value keeps only the last offer; the others are just before it."""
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


def _with_offers(engine: FrameTracker, store: FrameStore, batch: list[object]) -> FrameStore:
    offers = []
    for text in batch:
        try:
            values = dict(state.loads(text, "offer", OFFER_VERSION)["slots"])
        except (FramesError, KeyError, TypeError, ValueError) as error:
            logger.error("An offer in the slot '%s' is left out: %s", OFFER_SLOT, error)
            continue
        for name in values.keys() - store.slots.keys():
            logger.warning("FrameCreated gave '%s', which is not a frame slot. %s", name, suggest(name, store.slots))
        offers.append({name: value for name, value in values.items() if name in store.slots})
    return engine.bot_step(store, create=offers).store if offers else store
