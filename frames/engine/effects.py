"""What happens to a frame once a message is known to mean it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from ..language.item import Item
from ..model.events import FrameCreated, FrameEvent, FrameReferenced, FrameRemoved, FrameSwitched, FrameUpdated
from ..model.frame import Frame
from ..model.settings import FrameIntent, Slot
from ..model.store import FrameStore
from ..model.values import key
from ..quantities.comparing import restates, same
from ..resolve.fit import fit_of, offers_would_fill
from .edits import recounted
from .scopes import home_of, is_wish

_NOTHING = Item()


def events_for(frames: FrameStore, idx: int, item: Item, intent: FrameIntent) -> list[FrameEvent]:
    action, said = intent.on_frame_ref_identified, item.changes
    if idx == len(frames.frames):
        into = home_of(frames, intent, item)
        return _new_frame(frames, _inherited(frames, intent, into), joined(item, said), action, into)
    frame, wish = frames.frames[idx], is_wish(intent, item)
    if action == "remove":
        return [FrameRemoved(idx)]
    if action == "copy" and not (wish and (frame.is_empty or item.answers_request)):
        return _copy(frames, frame, joined(_without_echoes(frames, frame, item, wish), said), intent)
    if action == "update" and said is not None:
        return _update(frames, frame, item, intent)
    if wish:
        item = joined(_without_echoes(frames, frame, item, wish), said)
    else:
        values = _fillable(frames, frame, item) if action == "switch" else {}
        item = joined(item.but(values) if values or item.excluded else _NOTHING, said)
    events = write(frames, frame, item)
    if action == "populate":
        return [*events, FrameReferenced(idx)]
    return events if idx == frames.current_idx else [*events, FrameSwitched(idx)]


def _copy(frames: FrameStore, frame: Frame, item: Item, intent: FrameIntent) -> list[FrameEvent]:
    source = carried_over(frame, frames, intent.forget) if intent.forget else _set_values(frame, frames)
    into = intent.into or frame.collection
    if into == frame.collection:  # after "two lattes", "another one" is one latte
        once = {name for name, slot in frames.slots.items() if not (slot.identifies or slot.carry_over)}
        source = {name: value for name, value in source.items() if name not in once}
    return _new_frame(frames, source, _without_facts(frames, frame, item), "copy", into, frame)


def _update(frames: FrameStore, frame: Frame, item: Item, intent: FrameIntent) -> list[FrameEvent]:
    own, split_off = recounted(frame, item)
    refused = {n: None for n, values in own.excluded.items() if any(same(frame.given.get(n), v) for v in values)}
    events = write(frames, frame, own.but({**refused, **own}))
    if split_off is not None:
        return [*events, *_copy(frames, frame, split_off, intent)]
    return events if frame.idx == frames.current_idx else [*events, FrameSwitched(frame.idx)]


def _without_echoes(frames: FrameStore, frame: Frame, item: Item, wish: bool) -> Item:
    """A value that picks a frame leaves the frame's own: "on 5 May" must not replace the flight's time with the day."""
    if not item or (wish and not frame.is_offer):
        return item
    fit, slots = fit_of(frame, frames, item._reference, approximate=not wish), frames.slots
    echoes = [name for name in (*fit.matches, *fit.near) if frame.is_set(name) and name not in fit.open]
    kept = {name for name in echoes if wish and name in slots and slots[name].carry_over}
    return item.but({name: value for name, value in item.items() if name not in echoes or name in kept})


def _without_facts(frames: FrameStore, frame: Frame | None, item: Item) -> Item:
    """A user's value never goes into a fixed slot of an offer or a line. A search may hold it."""
    is_backends = frame is not None and (frame.is_offer or frame.collection is not None)
    facts = [name for name in item if is_backends and name in frames.slots and frames.slots[name].fixed]
    return item.but({name: value for name, value in item.items() if name not in facts}) if facts else item


def write(frames: FrameStore, frame: Frame, item: Item) -> list[FrameEvent]:
    item = _without_facts(frames, frame, item)
    changes = _changes(frames, frame.given, item) if item or item.excluded else None
    changes = changes and {name: value for name, value in changes.items() if frame.can_hold(name)}
    return [FrameUpdated(frame.idx, changes)] if changes else []


def write_shown(frames: FrameStore, item: Item) -> list[FrameEvent]:
    """Write what the user said into the frames that the slots show."""
    item = _without_facts(frames, frames.current, item)
    holders = {name: frames.holder(name) for name in {**item, **item.excluded}}
    given = {name: f.given[name] for name, f in holders.items() if f is not None and name in f.given}
    return set_slots(frames, _changes(frames, given, item))


def set_slots(frames: FrameStore, values: Mapping[str, Any]) -> list[FrameEvent]:
    """Set each slot in the frame that it shows. The first name set in an empty list of passengers makes one."""
    updates: dict[int, dict[str, Any]] = {}
    firsts: dict[str, dict[str, Any]] = {}
    for name, value in values.items():
        if (frame := frames.holder(name)) is not None:
            updates.setdefault(frame.idx, {})[name] = value
        elif value is not None:
            firsts.setdefault(frames.slots[name].collections[0], {})[name] = value
    made = [FrameCreated(slots, into=name) for name, slots in firsts.items()]
    return [*(FrameUpdated(idx, slots) for idx, slots in updates.items()), *made]


def joined(item: Item, changes: Item | None) -> Item:
    return item if changes is None else item.but(item | changes, excluded={**item.excluded, **changes.excluded})


def _inherited(frames: FrameStore, intent: FrameIntent, into: str | None) -> dict[str, Any]:
    """A new frame goes on from the last active one of its own collection, and a search from the last search."""
    last = frames.current
    if intent.searches:
        search = frames.search_behind(last)
        last = last if search is None else search
    elif last.collection != into:
        last = frames.within(into).current
    return carried_over(last, frames, intent.forget)


def carried_over(frame: Frame, frames: FrameStore, forget: Iterable[str] = ()) -> dict[str, Any]:
    return {
        name: frame.given[name]
        for name, slot in frames.slots.items()
        if slot.carry_over and frame.is_set(name) and name not in forget
    }


def _set_values(frame: Frame, frames: FrameStore) -> dict[str, Any]:
    return {name: frame.given[name] for name in frames.slots or frame.given if frame.is_set(name)}


def _new_frame(
    frames: FrameStore,
    inherited: dict[str, Any],
    item: Item,
    action: str,
    into: str | None,
    source: Frame | None = None,
) -> list[FrameEvent]:
    values = {
        name: value
        for name, value in inherited.items()
        if not any(same(value, unwanted) for unwanted in item.excluded.get(name, ()))
    }
    values.update(_changes(frames, values, item))
    own = frames.slots.of(into) if frames.slots else values
    values = {name: value for name, value in values.items() if value is not None and name in own}
    copied = None if source is None or not into else source.origin.copied_from if source.collection else source.id
    created = FrameCreated(values, into=into, copied_from=copied)
    return [created, FrameReferenced(len(frames)) if action == "populate" else FrameSwitched(len(frames))]


def _changes(frames: FrameStore, given: Mapping[str, Any], item: Item) -> dict[str, Any]:
    """The slots that the item changes. The last value said is stored, unless only its spelling is new."""
    changes: dict[str, Any] = {}
    for name in {**item, **item.excluded}:
        slot, held = frames.slots.get(name) or Slot(name), given.get(name)
        if name in item and item[name] is None:
            changes.update({name: None} if held is not None else {})
        elif slot.is_list:
            shown = given.get(name, slot.initial_value) or []
            collected = slot.collect(shown, slot.stored(item.get(name, [])), item.excluded.get(name, ()))
            if collected != shown:
                changes[name] = collected or ([] if slot.initial_value is not None else None)
        elif name in item and (held is None or not restates(item[name], held)):
            changes[name] = item[name]
    return changes


def _fillable(frames: FrameStore, frame: Frame, item: Item) -> dict[str, Any]:
    """The values that a reference may write: into empty slots, of a frame that fits the rest."""
    if all(frame.is_set(name) and type(value) is not list for name, value in item.items()):
        return {}
    if (fit := fit_of(frame, frames, item._reference, approximate=True)).conflicts or not fit.open:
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
