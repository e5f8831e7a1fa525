"""How each frame compares with the values that a message gives."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from datetime import datetime
from functools import lru_cache
from typing import Any, NamedTuple

from ..model.frame import Frame
from ..model.settings import Slot
from ..model.store import FrameStore
from ..model.values import Interval, key, show
from ..quantities.comparing import is_code, near_test, same, same_key, time_test
from ..quantities.reading import Locale
from .reference import Reference

_MATCH, _NEAR, _PARTLY, _OPEN, _CONFLICT = range(5)
_UNSET = object()
_REMEMBERED = 256
_PLAIN = {str, int, float, type(None), object}  # lists cannot be a cache's key, and True would pass for 1
_TIMES = (Interval, datetime)

Column = Callable[[str, Any], list[Any]]
"""A slot's value in each frame that is compared, as `FrameStore.column` gives it."""
Test = Callable[[Any, Any], bool]
"""Takes a held value and its `key`."""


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


def compare(frames: FrameStore, said: Reference, approximate: bool = False) -> list[Fit]:
    """One `Fit` for each frame. A near miss counts as a conflict unless `approximate` is set."""
    return _compare(frames.column, len(frames), frames, said, approximate)


def fit_of(frame: Frame, frames: FrameStore, said: Reference, approximate: bool = False) -> Fit:
    return _compare(lambda name, unset: [frame.given.get(name, unset)], 1, frames, said, approximate)[0]


def _compare(column: Column, count: int, frames: FrameStore, said: Reference, approximate: bool) -> list[Fit]:
    if not said.values and not said.excluded:
        return [_NOTHING_SAID] * count
    columns: list[Sequence[int]] = [
        _exact_verdicts(column(name, None), value)
        if name in said.keys and is_code(value)
        else _verdicts(column, frames.slots.get(name) or Slot(name), value, said.locale, approximate)
        for name, value in said.values.items()
    ]
    columns.append(_ruled_out(column, count, frames, said, approximate) if said.excluded else [False] * count)
    return list(map(_fits_for(tuple(said.values)).__getitem__, zip(*columns)))


class _Fits(dict[tuple[int, ...], Fit]):
    """The `Fit` for each row of verdicts on these slots. Most frames share one of a few."""

    def __init__(self, names: tuple[str, ...]) -> None:
        self._names = names

    def __missing__(self, verdicts: tuple[int, ...]) -> Fit:
        fit = _fit(self._names, verdicts)
        return self.setdefault(verdicts, fit) if len(self) < _REMEMBERED else fit


_fits_for = lru_cache(maxsize=_REMEMBERED)(_Fits)


def _fit(names: tuple[str, ...], verdicts: tuple[int, ...]) -> Fit:
    def having(*wanted: int) -> tuple[str, ...]:
        return tuple(name for name, verdict in zip(names, verdicts) if verdict in wanted)

    holds_all = len(having(_MATCH)) == len(names)
    return Fit(
        having(_MATCH, _PARTLY), having(_NEAR), having(_OPEN, _PARTLY), having(_CONFLICT), bool(verdicts[-1]), holds_all
    )


def _ruled_out(column: Column, count: int, frames: FrameStore, said: Reference, approximate: bool) -> list[bool]:
    ruled_out = [False] * count
    for name, values in said.excluded.items():
        slot = frames.slots.get(name) or Slot(name)
        for value in () if slot.is_list else values:
            verdicts = _verdicts(column, slot, value, said.locale, approximate)
            holding = _MATCH if _MATCH in verdicts else _NEAR
            ruled_out = [out or verdict == holding for out, verdict in zip(ruled_out, verdicts)]
    return ruled_out


def _exact_verdicts(held: list[Any], said: Any) -> list[int]:
    wanted = show(said).casefold()
    return [_OPEN if each is None else _MATCH if show(each).casefold() == wanted else _CONFLICT for each in held]


def _verdicts(column: Column, slot: Slot, said: Any, locale: Locale, approximate: bool) -> list[int]:
    fillers = locale.fillers if approximate else None
    if slot.is_list:
        return [_list_verdict(slot, said, held or (), fillers) for held in column(slot.name, slot.initial_value)]
    values = column(slot.name, _UNSET)
    held = _remembered(tuple(values)) if _PLAIN.issuperset(map(type, values)) else _Held(values)
    verdicts = held.verdicts.copy()
    if slot.initial_value is not None and same(said, slot.initial_value):
        verdicts = [_MATCH if value is _UNSET else verdict for value, verdict in zip(values, verdicts)]
    near = () if fillers is None else held.passing(_near_test(slot, said, fillers, values))
    for idx in near:
        verdicts[idx] = _NEAR
    for idx in held.holding(said, locale):
        verdicts[idx] = _MATCH
    return verdicts


class _Held:
    """One slot's values in all frames, sorted so that a said value is looked up and not compared with each."""

    def __init__(self, values: Sequence[Any]) -> None:
        self.verdicts = [_OPEN if value is None or value is _UNSET else _CONFLICT for value in values]
        self._values = values
        self._by_key: dict[Hashable, list[int]] = {}
        for idx, value in enumerate(values):
            if self.verdicts[idx] == _CONFLICT:
                self._by_key.setdefault(key(value), []).append(idx)

    def passing(self, test: Test) -> list[int]:
        groups = self._by_key.items()
        return [idx for held_key, places in groups if test(self._values[places[0]], held_key) for idx in places]

    def holding(self, said: Any, locale: Locale) -> Sequence[int]:
        """A day or an interval also holds the times in it."""
        wanted = key(said)
        is_then = time_test(said, locale) if type(said) in (str, dict) else None
        if is_then is None:
            return self._by_key.get(wanted, ())
        is_iso = type(wanted) in _TIMES
        return self.passing(
            lambda held, its: (
                same_key(its, wanted) if is_iso and type(its) in _TIMES else its == wanted or is_then(held)
            )
        )


_remembered = lru_cache(maxsize=_REMEMBERED)(_Held)


def _near_test(slot: Slot, said: Any, fillers: frozenset[str], values: Sequence[Any]) -> Test:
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
