"""From a store back to Rasa's slot events."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import Any

from rasa_sdk.events import SlotSet

from ..model import state
from ..model.question import DialogueState
from ..model.settings import REF_SLOT
from ..model.store import FrameStore, encode, same_bookkeeping
from .loading import Loaded, edited
from .names import OFFER_SLOT, STATE_SLOT, STATUS_SLOT


def slot_events(
    loaded: Loaded,
    store: FrameStore,
    live: Mapping[str, Any],
    status: str | None = None,
    stated: Collection[str] = (),
    notes: Mapping[str, Any] | None = None,
) -> list[dict[str, Any]]:
    """Events for the slots that changed, and for those that the user `stated`.

    No others are set, because Rasa stores every event, and a form takes any event for one of its slots as an answer.
    """
    shown = store.slot_values()
    wanted = {**shown, **signals(loaded.engine.settings.slots, status, store.ref), OFFER_SLOT: None}
    events = [SlotSet(name, value) for name, value in wanted.items() if live.get(name) != value or name in stated]
    if notes or live.get(OFFER_SLOT) is not None or _changed(loaded, store, shown):
        # The state must come last. Loading takes any slot event after it for an edit of the active frame.
        events.append(SlotSet(STATE_SLOT, state_text(store, notes)))
    return events


def signals(own_slots: Collection[str], status: str | None, ref: int | None) -> dict[str, Any]:
    """The slots that say how the last message went."""
    return {STATUS_SLOT: status} if REF_SLOT in own_slots else {STATUS_SLOT: status, REF_SLOT: ref}


def state_text(store: FrameStore, notes: Mapping[str, Any] | None = None) -> str:
    return state.dumps({**encode(store.at(_saved_dialogue(store))), **(notes or {})})


def _saved_dialogue(store: FrameStore) -> DialogueState:
    """Rasa keeps the rest."""
    return store.dialogue._replace(history=(), shared={}, requested_slot=None, active_form=None, interrupted=False)


def _changed(loaded: Loaded, store: FrameStore, shown: Mapping[str, Any]) -> bool:
    """Whether the state must be saved again. It need not be if only the active frame changed: the slots show that."""
    saved = loaded.saved
    if not loaded.data:
        has_news = bool(store.refs or store.dialogue.failed or store.dialogue.pending)
        return len(store) > 1 or store.next_id > 1 or has_news or not store.current.is_empty
    if not same_bookkeeping(saved, store) or _saved_dialogue(saved) != _saved_dialogue(store):
        return True
    if store.slots.keys() != set(loaded.data["slots"]) - set(loaded.data.get("retired", ())):
        return True
    was = saved.slot_values()
    reloaded = edited(saved, {name: value for name, value in shown.items() if value != was[name]})
    pairs = [(old, new) for old, new in zip(reloaded, store) if old is not new]
    return any((old.given, old.defaults, old.origin) != (new.given, new.defaults, new.origin) for old, new in pairs)
