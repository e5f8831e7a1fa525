"""A collection with a `count` has one line for each different item: a second Aria raises the first one's count."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from ..language.comparing import number
from ..model.events import FrameCreated, FrameEvent, FrameReferenced, FrameRemoved, FrameSwitched, FrameUpdated
from ..model.settings import Settings
from ..model.store import FrameStore
from ..model.values import key
from .catalogue import defaults_of


def with_counts(
    settings: Settings, store: FrameStore, events: Sequence[FrameEvent], said: Mapping[str, Any]
) -> Sequence[FrameEvent]:
    """A message's events, with a change of count in place of any new or removed line that comes to no more."""
    match events:
        case [FrameCreated() as added, FrameSwitched() | FrameReferenced() as then]:
            raised = counted(settings, store, added)
            return [raised, type(then)(raised.idx)] if raised else events
    return (
        [(isinstance(e, FrameRemoved) and _lowered(settings, store, e.idx, said)) or e for e in events]
        if said
        else events
    )


def counted(settings: Settings, store: FrameStore, added: FrameCreated) -> FrameUpdated | None:
    """The higher count that takes the place of a new line, if the collection has that item already."""
    collection = settings.collections.get(added.into or "")
    if collection is None or (count := collection.count) is None:
        return None
    slots = store.slots.of(collection.name)
    initial = {name: slot.initial_value for name, slot in slots.items()}
    shown = {**initial, **defaults_of(settings, added.slots), **added.slots}
    wanted = _apart_from(count, {name: slots[name].stored(shown[name]) for name in slots})
    for line in store.collection(collection.name):
        if _apart_from(count, line) == wanted:
            held, more = _amount(line.peek(count)), _amount(shown[count])
            if held is not None and more is not None:
                return FrameUpdated(line.idx, {count: _tidy(held + more)})
    return None


def _lowered(settings: Settings, store: FrameStore, idx: int, said: Mapping[str, Any]) -> FrameUpdated | None:
    """The lower count that takes the place of a removal: "remove one of the Arias" leaves the others."""
    collection = settings.collections.get(store[idx].collection or "")
    if collection is None or collection.count is None or collection.count not in said:
        return None
    held, fewer = _amount(store[idx].peek(collection.count)), _amount(said[collection.count])
    return FrameUpdated(idx, {collection.count: _tidy(held - fewer)}) if held and fewer and 0 < fewer < held else None


def _apart_from(count: str, values: Mapping[str, Any]) -> dict[str, Any]:
    return {name: key(value) for name, value in values.items() if name != count and value not in (None, [])}


def _amount(value: Any) -> float | None:
    return 1 if value is None else number(value)


def _tidy(amount: float) -> float:
    return int(amount) if amount == int(amount) else round(amount, 9)
