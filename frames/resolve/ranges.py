"""Which frames are in a range. "Under 100" names no slot, so this first works out which one it is about."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

from ..model.store import FrameStore
from ..model.values import words_of
from ..quantities.duckling import Test
from ..quantities.quantity import HALF_DAY, Amount, Moment, Quantity
from ..quantities.reading import Locale, is_unreadable, measure, measure_all
from .reference import Range

_PASSES = {"<": (-1,), "<=": (-1, 0), "=": (0,), ">=": (0, 1), ">": (1,)}
_FARTHEST = math.log(20)  # a bound further than this factor from all of a slot's values is about something else


class _Column(NamedTuple):
    slot: str
    held: dict[int, Quantity]
    unclear: list[int]
    """The frames whose value cannot be read, or is in another currency."""
    tests: list[Test]
    """The range's tests, on this slot's scale."""

    def passing(self, tests: list[Test]) -> set[int]:
        passed = set(self.held)
        for sign, bound in tests:
            passed = {idx for idx in passed if self.held[idx].compare(bound) in _PASSES[sign]}
        return passed


def within(frames: FrameStore, candidates: Sequence[int], wanted: Range, locale: Locale) -> list[int] | None:
    """The candidates in the range, or `None` if it is about nothing that they hold.

    If it may be about two slots, or a value cannot be read, every frame that may be in it is returned.
    """
    unit = getattr(wanted.tests[0][1], "unit", "").removesuffix("s")
    counting = [slot for slot in frames.slots if unit and unit in [word.removesuffix("s") for word in words_of(slot)]]
    columns = [
        column for slot in counting or frames.slots if (column := _column(frames, candidates, slot, wanted, locale))
    ]
    if not (columns := _meant(columns, wanted)):
        return None
    inside = {idx for column in columns for idx in column.passing(column.tests)}
    if wanted.is_firm and not inside and len(wanted.tests) == 1:  # if nothing costs less, "under 100" takes 100
        inside = {idx for column in columns for idx in column.passing([("=", column.tests[0][1])])}
    if wanted.is_firm:
        inside.update(idx for column in columns for idx in column.unclear)
    return [idx for idx in candidates if idx in inside]


def _column(frames: FrameStore, candidates: Sequence[int], slot: str, wanted: Range, locale: Locale) -> _Column | None:
    samples = [
        value for idx in (*candidates[:3], *candidates[-1:]) if (value := frames.frames[idx].peek(slot)) is not None
    ]
    if not frames.slots[slot].identifies or (samples and not any(_is_figure(value, locale) for value in samples)):
        return None
    values = {idx: value for idx in candidates if (value := frames.frames[idx].peek(slot)) is not None}
    if not (held := measure_all(values, locale)):
        return None
    tests = [(sign, _on_scale(bound, list(held.values()), slot, wanted)) for sign, bound in wanted.tests]
    comparable = {idx: read for idx, read in held.items() if read.compare(tests[0][1]) is not None}
    unclear = [idx for idx in values if idx not in comparable and (idx in held or is_unreadable(values[idx], locale))]
    return _Column(slot, comparable, unclear, tests) if comparable else None


def _is_figure(value: Any, locale: Locale) -> bool:
    """ "$80" and "3 nights" are figures. "Cedar 4 Seasons" is a name."""
    read = measure(value, locale)
    return read is not None and (isinstance(read, Moment) or read.is_money or not str(value)[0].isalpha())


def _on_scale(bound: Quantity, held: list[Quantity], slot: str, wanted: Range) -> Quantity:
    """A bound as the slot would write it: "a week" is 7 to the bare numbers in `nights`."""
    if isinstance(sample := held[0], Moment):
        return _as_moment(bound, [each.minute for each in held if isinstance(each, Moment) and each.minute], wanted)
    if isinstance(bound, Moment):
        return Amount(bound.year) if bound.year and not bound.month else bound
    if bound.unit and not bound.is_money and not sample.unit:
        if sample.is_year:
            return Moment()
        counted = (bound.counted_in(word) for word in reversed(words_of(slot)))
        value = next((each for each in counted if each is not None), None)
        return Moment() if value is None else Amount(value, bound.unit)
    return bound


def _as_moment(bound: Quantity, minutes: list[float], wanted: Range) -> Quantity:
    """The 6 of "before 6" is six o'clock, in the half of the day that the slot's times are nearer to."""
    either_half = wanted.either_half
    if isinstance(bound, Amount):
        if bound.is_year:
            return Moment(year=int(bound.value))
        if bound.unit or bound.value > 24 or (wanted.is_firm and not wanted.in_time and len(wanted.tests) == 1):
            return bound
        either_half = bound.value < 12
        bound = Moment(minute=int(bound.value) * 60 + round(bound.value % 1 * 100))
    if not either_half or bound.minute is None or not minutes:
        return bound
    halves = [bound.minute, bound.minute + HALF_DAY]
    dividing = [half for half in halves if wanted.is_firm and min(minutes) <= half <= max(minutes)]
    return bound._replace(minute=min(dividing or halves, key=lambda half: min(abs(half - m) for m in minutes)))


def _meant(columns: list[_Column], wanted: Range) -> list[_Column]:
    """An entity or a word tells the slot, else the unit or the currency, else the number's size."""
    bound = wanted.tests[0][1]
    if named := [column for column in columns if column.slot == wanted.slot]:
        return named
    if isinstance(bound, Moment) or (bound.unit and not bound.is_money):
        return columns
    if wanted.in_time:
        return list(filter(_is_time, columns))
    if bound.is_money:
        priced = [column for column in columns if any(getattr(each, "is_money", 0) for each in column.held.values())]
        columns = priced or [column for column in columns if not getattr(next(iter(column.held.values())), "unit", 1)]
        if priced:
            return priced
    if wanted.tests[0][0] == "=":
        return columns
    distances = [(_distance(column) + 0.01 * _is_time(column), column) for column in columns]
    nearest = min([distance for distance, _ in distances], default=0)
    return [column for distance, column in distances if distance == nearest <= _FARTHEST]


def _is_time(column: _Column) -> bool:
    return all(isinstance(each, Moment) or each.is_year for each in column.held.values())


def _distance(column: _Column) -> float:
    values = [each.value for each in column.held.values() if isinstance(each, Amount)]
    bounds = [bound for _, bound in column.tests if isinstance(bound, Amount)]
    if not values or not bounds:
        return 0.5
    if min(values) <= max(bounds).value and min(bounds).value <= max(values):
        return 0
    if _is_time(column) and not any(bound.is_year for bound in bounds):
        return math.inf
    return min(abs(math.log((abs(value) + 1) / (abs(bound.value) + 1))) for value in values for bound in bounds)
