"""What happens to a frame once a message is known to mean it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from ..language.comparing import same
from ..language.item import Item
from ..model.events import FrameCreated, FrameEvent, FrameReferenced, FrameRemoved, FrameSwitched, FrameUpdated
from ..model.frame import Frame
from ..model.settings import FrameIntent, Slot
from ..model.store import FrameStore
from ..model.values import key
from .fit import fit_of, offers_would_fill

_NOTHING = Item()


def is_wish(intent: FrameIntent, item: Item) -> bool:
    return intent.states_wishes and not item.mentioned


def events_for(frames: FrameStore, idx: int, item: Item, intent: FrameIntent) -> list[FrameEvent]:
    action = intent.on_frame_ref_identified
    if idx == len(frames):
        return _new_frame(frames, carried_over(frames.current, frames, intent.forget), item, action)
    frame, wish = frames[idx], is_wish(intent, item)
    if action == "remove":
        return [FrameRemoved(idx)]
    if action == "copy" and not (wish and (frame.is_empty or item.answers_request)):
        source = carried_over(frame, frames, intent.forget) if intent.forget else _set_values(frame, frames)
        misspelt = () if wish else fit_of(frame, frames, item, approximate=True).near
        source.update({name: frame.given[name] for name in misspelt if frame.is_set(name)})
        return _new_frame(frames, source, item.but({n: v for n, v in item.items() if n not in misspelt}), action)
    if not wish:
        values = _fillable(frames, frame, item) if action == "switch" else {}
        item = item.but(values) if values or item.excluded else _NOTHING
    events = write(frames, frame, item)
    if action == "populate":
        return [*events, FrameReferenced(idx)]
    return events if idx == frames.current_idx else [*events, FrameSwitched(idx)]


def write(frames: FrameStore, frame: Frame, item: Item) -> list[FrameEvent]:
    changes = _changes(frames, frame.given, item) if item or item.excluded else None
    return [FrameUpdated(frame.idx, changes)] if changes else []


def carried_over(frame: Frame, frames: FrameStore, forget: Iterable[str] = ()) -> dict[str, Any]:
    return {
        name: frame.given[name]
        for name, slot in frames.slots.items()
        if slot.carry_over and frame.is_set(name) and name not in forget
    }


def _set_values(frame: Frame, frames: FrameStore) -> dict[str, Any]:
    return {name: frame.given[name] for name in frames.slots or frame.given if frame.is_set(name)}


def _new_frame(frames: FrameStore, inherited: dict[str, Any], item: Item, action: str) -> list[FrameEvent]:
    values = {
        name: value
        for name, value in inherited.items()
        if not any(same(value, unwanted) for unwanted in item.excluded.get(name, ()))
    }
    values.update(_changes(frames, values, item))
    created = FrameCreated({name: value for name, value in values.items() if value is not None})
    return [created, FrameReferenced(len(frames)) if action == "populate" else FrameSwitched(len(frames))]


def _changes(frames: FrameStore, given: Mapping[str, Any], item: Item) -> dict[str, Any]:
    """The slots that the item changes. An equal value keeps its first spelling."""
    changes = {}
    for name in {**item, **item.excluded}:
        slot, held = frames.slots.get(name) or Slot(name), given.get(name)
        if slot.is_list:
            shown = given.get(name, slot.initial_value) or []
            collected = slot.collect(shown, slot.stored(item.get(name, [])), item.excluded.get(name, ()))
            if collected != shown:
                changes[name] = collected or ([] if slot.initial_value is not None else None)
        elif name in item and (held is None or not same(held, item[name])):
            changes[name] = item[name]
    return changes


def _fillable(frames: FrameStore, frame: Frame, item: Item) -> dict[str, Any]:
    """The values that a reference may write: into empty slots, of a frame that fits the rest."""
    if all(frame.is_set(name) and type(value) is not list for name, value in item.items()):
        return {}
    if (fit := fit_of(frame, frames, item, approximate=True)).conflicts or not fit.open:
        return {}
    if offers_would_fill(frames, frame, fit.open):
        return {}
    values = {name: item[name] for name in fit.open}
    for name in fit.open:
        slot = frames.slots.get(name)
        if slot and slot.exclusive and frame.is_set(name):  # replacing a rival value would be overwriting
            held = set(map(key, frame[name])) - set(map(key, item.excluded.get(name, ())))
            values[name] = [value for value in item[name] if not slot.rivals(value) & held]
    return values
