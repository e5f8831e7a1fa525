"""A collection with a `count` has one line for each different item: a second Aria raises the first one's count."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import Any

from ..model.events import (
    FocusChanged,
    FrameCreated,
    FrameEvent,
    FrameReferenced,
    FrameRemoved,
    FrameSwitched,
    FrameUpdated,
)
from ..model.frame import Frame
from ..model.settings import Settings, Slot
from ..model.store import FrameStore
from ..model.values import key
from ..quantities.comparing import number
from .catalogue import changed_frames, defaults_of
from .keys import exact, key_of


class Tally:
    """Tells which lines of one collection are the same item, and how many each holds."""

    def __init__(self, settings: Settings, store: FrameStore, name: str) -> None:
        self._settings, self._slots = settings, store.slots.of(name)
        self.count = settings.collections[name].count or ""
        self._facts = {name for name, slot in self._slots.items() if _is_fact(settings, store, slot)}

    def item(self, given: Mapping[str, Any]) -> Hashable:
        """Equal for the same item: its key and options or, without a key, all its values but the count."""
        names = self._settings.key
        ignored = {self.count, *names, *(self._facts if key_of(self._settings, given) else ())}
        shown = {name: value for name, value in self._shown(given).items() if value not in (None, [])}
        options = frozenset((name, key(value)) for name, value in shown.items() if name not in ignored)
        return tuple(exact(shown.get(name)) for name in names), options

    def near(self, lines: Sequence[Frame], wanted: Sequence[Mapping[str, Any]]) -> Sequence[Frame]:
        """The lines that may be one of these items, found quickly by the first part of their key."""
        name = next(iter(self._settings.key), "")
        if name not in self._slots:
            return lines
        keys = {exact(self._shown(given)[name]) for given in wanted}
        return [line for line in lines if exact(line.peek(name)) in keys]

    def amount(self, given: Mapping[str, Any]) -> float | None:
        """`None` if the collection does not count, or the line's count is no number."""
        return _amount(self._shown(given)[self.count]) if self.count else None

    def total(self, *lines: Mapping[str, Any]) -> dict[str, float] | None:
        """The count of one line that holds all of these."""
        amounts = [amount for line in lines if (amount := self.amount(line)) is not None]
        return {self.count: tidy(sum(amounts))} if len(amounts) == len(lines) else None

    def _shown(self, given: Mapping[str, Any]) -> dict[str, Any]:
        defaults = defaults_of(self._settings, given)
        values = {**defaults, **{n: v for n, v in given.items() if v is not None or n not in defaults}}
        return {name: slot.stored(values.get(name, slot.initial_value)) for name, slot in self._slots.items()}


def _is_fact(settings: Settings, store: FrameStore, slot: Slot) -> bool:
    """A slot is the backend's if it is `fixed`, or if offers fill it and no message can."""
    entities = settings.entities
    can_be_said = any(not (each.entity and entities) or each.entity in entities for each in slot.mappings)
    return slot.fixed or (slot.name in store.dialogue.supplied and not can_be_said)


def settled(settings: Settings, before: FrameStore, after: FrameStore) -> list[FrameEvent]:
    """The last events of a message: lines that it brought to zero go, and lines that it made equal become one.

    The oldest of equal lines stays, and takes over from the others as the active frame, a reference and "it".
    """
    counting = [name for name, collection in settings.collections.items() if collection.count]
    changed = list(changed_frames(before, after)) if counting else []
    events: list[FrameEvent] = []
    gone: list[int] = []
    for name in counting:
        if pairs := [(old, new) for old, new in changed if new.collection == name]:
            tally = Tally(settings, after, name)
            empty = {new.idx for old, new in pairs if _ran_out(tally, old, new)}
            groups = list(_equal_lines(tally, pairs, [f for f in after.collection(name) if f.idx not in empty]))
            heirs = {line.idx: first.idx for first, *others in groups for line in others}
            events += [FrameUpdated(g[0].idx, tally.total(*(line.given for line in g)) or {}) for g in groups]
            events += _handed_over(after, name, heirs) if heirs else []
            gone += [*empty, *heirs]
    return [*events, *map(FrameRemoved, sorted(gone, reverse=True))]


def _ran_out(tally: Tally, old: Frame | None, new: Frame) -> bool:
    amount = tally.amount(new.given)
    return amount is not None and amount <= 0 and (old is None or tally.amount(old.given) != amount)


def _equal_lines(tally: Tally, pairs: list[tuple[Frame | None, Frame]], lines: list[Frame]) -> Iterator[list[Frame]]:
    """The groups of lines that stand for an item which the message added, or turned a line into."""
    made = {
        tally.item(new.given) for old, new in pairs if old is None or tally.item(old.given) != tally.item(new.given)
    }
    groups: dict[Hashable, list[Frame]] = {item: [] for item in made}
    for line in tally.near(lines, [new.given for _, new in pairs]) if made else ():
        if (item := tally.item(line.given)) in groups and tally.amount(line.given) is not None:
            groups[item].append(line)
    return iter(sorted((group for group in groups.values() if len(group) > 1), key=lambda group: group[0].idx))


def _handed_over(store: FrameStore, name: str, heirs: Mapping[int, int]) -> Iterator[FrameEvent]:
    if store.current_idx in heirs:
        yield FrameSwitched(heirs[store.current_idx])
    yield from (FrameReferenced(heirs[idx]) for idx in store.refs if idx in heirs)
    for focus, aside in ((store.focus, False), (store.within(name).focus, True)):
        if not heirs.keys().isdisjoint(focus):
            yield FocusChanged(tuple(dict.fromkeys(heirs.get(idx, idx) for idx in focus)), aside)


def with_counts(
    settings: Settings, store: FrameStore, events: Sequence[FrameEvent], said: Mapping[str, Any], older: Sequence[Frame]
) -> Sequence[FrameEvent]:
    """An item's events, with a change of count in place of any new or removed line that comes to no more.

    Only the lines that are `older` than the item are searched, so that "add all" is linear. `settled` joins the rest.
    """
    match events:
        case [FrameCreated() as added, FrameSwitched() | FrameReferenced() as then]:
            raised = _raised(settings, store, added, older)
            return [raised, type(then)(raised.idx)] if raised else events
    return (
        [(isinstance(e, FrameRemoved) and _lowered(settings, store, e.idx, said)) or e for e in events]
        if said
        else events
    )


def _raised(settings: Settings, store: FrameStore, added: FrameCreated, older: Sequence[Frame]) -> FrameUpdated | None:
    """The higher count that takes the place of a new line, if the collection has that item already."""
    name = added.into or ""
    if name not in settings.collections or not (tally := Tally(settings, store, name)).count:
        return None
    item = tally.item(added.slots)
    near = tally.near([line for line in older if line.collection == name], [added.slots])
    for line in (store[idx] for idx in store.positions(each.id for each in near)):
        if tally.item(line.given) == item and (total := tally.total(line.given, added.slots)):
            return FrameUpdated(line.idx, total)
    return None


def _lowered(settings: Settings, store: FrameStore, idx: int, said: Mapping[str, Any]) -> FrameUpdated | None:
    """The lower count that takes the place of a removal: "remove one of the Arias" leaves the others."""
    collection = settings.collections.get(store[idx].collection or "")
    if collection is None or collection.count is None or collection.count not in said:
        return None
    held, fewer = _amount(store[idx].peek(collection.count)), _amount(said[collection.count])
    return (
        FrameUpdated(idx, {collection.count: tidy(held - fewer)})
        if held and fewer is not None and 0 <= fewer < held
        else None
    )


def _amount(value: Any) -> float | None:
    return 1 if value is None else number(value)


def tidy(amount: float) -> float:
    return int(amount) if amount == int(amount) else round(amount, 9)
