"""How each frame compares with the values of an item."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from datetime import datetime
from functools import lru_cache
from itertools import repeat
from typing import Any, NamedTuple

from ..language.comparing import near_test, same, same_key, time_test
from ..language.item import Item
from ..language.words import Words
from ..model.frame import Frame
from ..model.settings import Slot
from ..model.store import FrameStore
from ..model.values import Interval, key

_MATCH, _NEAR, _PARTLY, _OPEN, _CONFLICT = range(5)
_UNSET = object()

Column = Callable[[str, Any], list[Any]]
"""A slot's value in each frame that is compared, as `FrameStore.column` gives it."""


class Fit(NamedTuple):
    """The said slots, sorted by how one frame answers them."""

    matches: tuple[str, ...] = ()
    near: tuple[str, ...] = ()
    open: tuple[str, ...] = ()
    """Empty in the frame, or a list that could take the values."""
    conflicts: tuple[str, ...] = ()
    ruled_out: bool = False
    """Whether the frame holds a value said with `not`."""
    holds_all: bool = True
    words: tuple[str, ...] = ()
    """The message's words that speak for or against the frame, as the explanation shows them."""


_NOTHING_SAID = Fit()


def compare(frames: FrameStore, item: Item, approximate: bool = False) -> list[Fit]:
    """One `Fit` for each frame. A near miss counts as a conflict unless `approximate` is set."""
    return _compare(frames.column, len(frames), frames, item, approximate)


def fit_of(frame: Frame, frames: FrameStore, item: Item, approximate: bool = False) -> Fit:
    return _compare(lambda name, unset: [frame.given.get(name, unset)], 1, frames, item, approximate)[0]


def _compare(column: Column, count: int, frames: FrameStore, item: Item, approximate: bool) -> list[Fit]:
    if not item and not item.excluded:
        return [_NOTHING_SAID] * count
    fillers = item.fillers if approximate else None
    columns: list[Sequence[int]] = [
        _verdicts(column, frames.slots.get(name) or Slot(name), value, fillers, item.words)
        for name, value in item.items()
    ]
    columns.append(_ruled_out(column, count, frames, item, fillers))
    return list(map(_fit, repeat(tuple(item)), zip(*columns)))


@lru_cache(maxsize=4096)
def _fit(names: tuple[str, ...], verdicts: tuple[int, ...]) -> Fit:
    def having(*wanted: int) -> tuple[str, ...]:
        return tuple(name for name, verdict in zip(names, verdicts) if verdict in wanted)

    holds_all = len(having(_MATCH)) == len(names)
    return Fit(
        having(_MATCH, _PARTLY), having(_NEAR), having(_OPEN, _PARTLY), having(_CONFLICT), bool(verdicts[-1]), holds_all
    )


def _ruled_out(
    column: Column, count: int, frames: FrameStore, item: Item, fillers: frozenset[str] | None
) -> list[bool]:
    ruled_out = [False] * count
    for name, values in item.excluded.items():
        slot = frames.slots.get(name) or Slot(name)
        for value in () if slot.is_list else values:
            verdicts = _verdicts(column, slot, value, fillers, item.words)
            holding = _MATCH if _MATCH in verdicts else _NEAR
            ruled_out = [out or verdict == holding for out, verdict in zip(ruled_out, verdicts)]
    return ruled_out


def _verdicts(column: Column, slot: Slot, said: Any, fillers: frozenset[str] | None, words: Words | None) -> list[int]:
    name = slot.name
    if slot.is_list:
        return [_list_verdict(slot, said, held or (), fillers) for held in column(name, slot.initial_value)]
    wanted = key(said)
    unset = _MATCH if slot.initial_value is not None and same(said, slot.initial_value) else _OPEN
    timed = type(wanted) in (Interval, datetime)
    values = column(name, _UNSET)
    is_then = time_test(said, words) if type(said) in (str, dict) else None
    is_near = None if fillers is None else _near_test(slot, said, fillers, values)
    verdicts = []
    previous, verdict = None, _OPEN
    for held in values:
        if held is None or held is _UNSET:
            verdict = _OPEN if held is None else unset
        elif type(held) is not str or held != previous:  # neighbours often share a carried-over value
            held_key = key(held)
            is_iso = timed and type(held_key) in (Interval, datetime)
            if held_key == wanted or (same_key(held_key, wanted) if is_iso else is_then and is_then(held)):
                verdict = _MATCH
            else:
                verdict = _NEAR if is_near and is_near(held, held_key) else _CONFLICT
        previous = held
        verdicts.append(verdict)
    return verdicts


def _near_test(slot: Slot, said: Any, fillers: frozenset[str], values: Sequence[Any]) -> Callable[[Any, Any], bool]:
    test = near_test(said, fillers, values)
    if not slot.aliases:
        return test
    return lambda held, held_key: (
        test(held, held_key)
        or (isinstance(held, str) and any(test(alias, key(alias)) for alias in slot.aliases.get(held, ())))
    )


def _list_verdict(slot: Slot, said: Any, held: Sequence[Any], fillers: frozenset[str] | None) -> int:
    values = said if isinstance(said, list) else [said]
    missing = [value for value in values if not any(same(value, each) for each in held)]
    if not missing:
        return _MATCH
    tests = () if fillers is None else [_near_test(slot, value, fillers, held) for value in missing]
    if tests and all(any(test(each, key(each)) for each in held) for test in tests):
        return _NEAR
    return _PARTLY if len(missing) < len(values) else _OPEN


def offers_would_fill(frames: FrameStore, frame: Frame, slots: Sequence[str]) -> bool:
    """Whether the frame's own offers have one of these slots: "the Hilton in Goa" is not a new wish for Goa."""
    return any(other.offered_in == frame.id and any(map(other.is_set, slots)) for other in frames.frames)
