"""The places where the hook writes slots as Rasa's own mappings would, and not as the engine alone would."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from ..engine.step import Step
from ..language.slot_filling import Context, SlotFiller
from ..model.events import FrameUpdated
from ..model.message import Message
from ..model.settings import NOT_ROLE, Settings
from ..model.store import FrameStore
from ..quantities.comparing import same
from ..tracker import FrameTracker
from .history import Event

Values = dict[str, Any]


def filled(engine: FrameTracker, message: Message, store: FrameStore) -> Values:
    """What Rasa would set for this message in a bot without frames."""
    dialogue = store.dialogue
    context = Context(dialogue.requested_slot, dialogue.active_form, dialogue.interrupted)
    return _filler(engine).as_in_rasa(message, context)


@lru_cache(maxsize=16)
def _filler(engine: FrameTracker) -> SlotFiller:
    return SlotFiller(engine.settings)


def with_one_frame(settings: Settings, before: FrameStore, step: Step, values: Values) -> tuple[FrameStore, list[str]]:
    """The store after a step, and the slots that the message stated. A lone frame ends up as Rasa's slots would."""
    store, stated, message = step.store, step.stated_slots(), step.message
    if len(store) > 1 or store.next_id > 1 or message is None or step.refusal:
        return store, stated
    if step.status == "no_match" and settings.intent(message.intent).into:  # an order that missed leaves no trace
        return store, stated
    form = settings.forms.get(before.active_form or "")
    if not _writes(settings, message):
        ignored = form is not None and message.intent in form.ignored_intents
        return (before.with_dialogue(**store.dialogue._asdict()), []) if ignored else (store, stated)
    if message.intent in (None, "nlu_fallback") and not form:  # what the NLU did not understand overwrites nothing
        return store, stated
    # When one extractor gives "Pune" a role and another does not, the engine counts only the first.
    with_role = [entity.value for entity in message.entities if entity.role]
    turned_down = [entity.value for entity in message.entities if entity.role == NOT_ROLE]
    own = {
        name: value
        for name, value in _own(store, values).items()
        if value not in (turned_down if name in stated else with_role)
    }
    gathered = [name for name in stated if store.slots[name].is_list]
    return _written(store, {name: value for name, value in own.items() if name not in gathered}), [*stated, *own]


async def at_form_start(
    engine: FrameTracker, store: FrameStore, message: Message, values: Values, turn: list[Event]
) -> tuple[FrameStore, list[str], Step | None]:
    """Rasa applies the mappings again when a form starts, and now those that are conditioned on the form count too.

    Their values go into the active frame. If it holds others, as in a second booking, the engine finds the frame.
    `turn` has the events since the message.
    """
    intent, for_slots = engine.settings.intent(message.intent), _writes(engine.settings, message)
    earlier = _filler(engine).as_in_rasa(message, Context())
    set_this_turn = {event["name"] for event in turn if event.get("event") == "slot"}
    own = _own(store, values)
    if store.next_id > 1 or not for_slots:
        # When a form runs for each line of a cart, the last answer for one line is not the first for the next.
        a_form_ended = any(event.get("event") == "active_loop" and not event.get("name") for event in turn)
        used = {
            name for name in own if earlier.get(name, ...) == values[name] or (a_form_ended and name in set_this_turn)
        }
        own = {name: value for name, value in own.items() if name not in used}
    shown = store.slot_values()
    stated_before = earlier.keys() & set_this_turn if for_slots else set()
    conflicts = any(
        store.current.is_set(name) and not store.slots[name].is_list and not same(shown[name], value)
        for name, value in own.items()
        if name not in stated_before and value is not None
    )
    if conflicts and intent.can_contain_frame_ref and intent.on_frame_ref_identified == "switch":
        # Without the text, "the next one" is not followed a second time.
        step = await engine.astep(store, message if for_slots else Message(message.intent, message.entities))
        return step.store.with_dialogue(pending=None), step.stated_slots(), step
    lists = {n: store.slots[n].collect(shown[n], v) for n, v in own.items() if store.slots[n].is_list}
    return _written(store, {**own, **lists}), list(own), None


def only_fills_slots(settings: Settings, message: Message) -> bool:
    intent = settings.intent(message.intent)
    return _writes(settings, message) and not (intent.into or intent.within)


def _writes(settings: Settings, message: Message) -> bool:
    """Whether the message's values are meant for slots, and not for picking a frame."""
    intent = settings.intent(message.intent)
    return not intent.can_contain_frame_ref or intent.states_wishes


def _own(store: FrameStore, values: Mapping[str, Any]) -> Values:
    slots = store.slots
    return {n: slots[n].stored(v) for n, v in values.items() if n in slots and not slots[n].collections}


def _written(store: FrameStore, values: Mapping[str, Any]) -> FrameStore:
    """An equal value keeps its first spelling, as everywhere."""
    frame = store.current
    changes = {n: v for n, v in values.items() if not (frame.is_set(n) and v is not None and same(frame[n], v))}
    return store.apply(FrameUpdated(store.current_idx, changes)) if changes else store
