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
_NO_SCALE = Moment()  # which can be compared with nothing


class _Column(NamedTuple):
    slot: str
    held: dict[int, Quantity]
    unclear: list[int]
    """The frames whose value cannot be read, or is in another currency."""
    tests: list[Test]
    """The range's tests, on this slot's scale."""

    def passing(self, tests: list[Test]) -> set[int]:
        return {idx for idx, held in self.held.items() if all(held.compare(b) in _PASSES[sign] for sign, b in tests)}


def within(frames: FrameStore, candidates: Sequence[int], wanted: Range, locale: Locale) -> list[int] | None:
    """The candidates in the range, or `None` if it is about nothing that they hold.

    If it may be about two slots, or a value cannot be read, every frame that may be in it is returned.
    """
    slots = [slot for slot in frames.slots if _holds_figures(frames, candidates, slot, locale)]
    columns = [column for slot in slots if (column := _column(frames, candidates, slot, wanted, locale))]
    if not (columns := _named(columns, wanted) or _likeliest(columns, wanted)):
        return None
    inside = _inside(columns, wanted)
    return [idx for idx in candidates if idx in inside]


def _inside(columns: list[_Column], wanted: Range) -> set[int]:
    """If nothing costs less, "under 100" takes 100."""
    inside = {idx for column in columns for idx in column.passing(column.tests)}
    if not wanted.is_firm:
        return inside
    inside = inside or {idx for column in columns for idx in column.passing([("=", column.tests[0][1])])}
    return inside.union(*[column.unclear for column in columns])


def _holds_figures(frames: FrameStore, candidates: Sequence[int], slot: str, locale: Locale) -> bool:
    """Judged by a few values, since most slots hold words and a list may be long."""
    samples = values_in(frames, (*candidates[:3], *candidates[-1:]), slot) or values_in(frames, candidates, slot)
    return frames.slots[slot].identifies and any(_is_figure(value, locale) for value in samples.values())


def _is_figure(value: Any, locale: Locale) -> bool:
    """ "Rs. 80" and "3 nights" are figures. "Cedar 4 Seasons" is a name."""
    read = measure(value, locale)
    return read is not None and (isinstance(read, Moment) or read.is_money or not str(value)[0].isalpha())


def values_in(frames: FrameStore, candidates: Sequence[int], slot: str) -> dict[int, Any]:
    return {idx: value for idx in candidates if (value := frames.frames[idx].peek(slot)) is not None}


def _column(frames: FrameStore, candidates: Sequence[int], slot: str, wanted: Range, locale: Locale) -> _Column | None:
    values = values_in(frames, candidates, slot)
    held = measure_all(values, locale)
    tests = [(sign, _on_scale(bound, list(held.values()), slot, wanted)) for sign, bound in wanted.tests]
    comparable = {idx: read for idx, read in held.items() if read.compare(tests[0][1]) is not None}
    unclear = [idx for idx in values.keys() - comparable if idx in held or is_unreadable(values[idx], locale)]
    return _Column(slot, comparable, unclear, tests) if comparable else None


def _on_scale(bound: Quantity, held: list[Quantity], slot: str, wanted: Range) -> Quantity:
    """A bound as the slot would write it."""
    if isinstance(sample := held[0], Moment):
        return _as_moment(bound, held, wanted)
    if isinstance(bound, Moment):
        return Amount(bound.year) if bound.year and not bound.month else bound
    if not _is_measured(bound) or sample.unit:
        return bound
    return _NO_SCALE if sample.is_year else _counted(bound, slot)


def _is_measured(amount: Amount) -> bool:
    return bool(amount.unit) and not amount.is_money


def _counted(bound: Amount, slot: str) -> Quantity:
    """Bare numbers have their unit in the slot's name: "a week" is 7 in `nights`."""
    counts = (bound.counted_in(word) for word in reversed(words_of(slot)))
    return next((Amount(count, bound.unit) for count in counts if count is not None), _NO_SCALE)


def _as_moment(bound: Quantity, held: list[Quantity], wanted: Range) -> Quantity:
    """A time without "am" or "pm" gets the likelier half of the day. "Between 7 and 9" never lasts 14 hours."""
    time = bound if isinstance(bound, Moment) else _as_time(bound, wanted)
    either_half = wanted.either_half if isinstance(bound, Moment) else bound.value < 12
    if not either_half or isinstance(time, Amount) or time.minute is None:
        return time
    start = wanted.tests[0][1]
    if bound is not start and _as_moment(start, held, wanted).compare(time) == -1:
        return time
    return time._replace(minute=_likelier_half(time.minute, held, wanted))


def _as_time(number: Amount, wanted: Range) -> Quantity:
    """A number may be a year or a time of day, as in "before 6" and "between 5 and 7". In "under 6" it is neither."""
    if number.is_year:
        return Moment(year=int(number.value))
    if number.unit or number.value > 24 or (wanted.is_firm and not wanted.in_time and len(wanted.tests) == 1):
        return number
    return Moment(minute=int(number.value) * 60 + round(number.value % 1 * 100))


def _likelier_half(minute: float, held: list[Quantity], wanted: Range) -> float:
    """Of 6:00 and 18:00, the one that divides the slot's times, or else is nearer to one of them."""
    minutes = list(filter(None, (getattr(each, "minute", None) for each in held))) or [minute]
    halves = [minute, minute + HALF_DAY]
    dividing = [half for half in halves if wanted.is_firm and min(minutes) <= half <= max(minutes)]
    return min(dividing or halves, key=lambda half: min(abs(half - each) for each in minutes))


def _named(columns: list[_Column], wanted: Range) -> list[_Column]:
    """An entity or a word such as "cheaper" may tell the slot, and so may the unit: "3 nights" is not about `days`."""
    unit = getattr(wanted.tests[0][1], "unit", "").removesuffix("s")
    told = [column for column in columns if column.slot == wanted.slot]
    return told or [column for column in columns if unit in [word.removesuffix("s") for word in words_of(column.slot)]]


def _likeliest(columns: list[_Column], wanted: Range) -> list[_Column]:
    """A time or a measure fits only its own kind. Money is about prices or, without any, about bare numbers."""
    bound = wanted.tests[0][1]
    if isinstance(bound, Moment) or _is_measured(bound):
        return columns
    if wanted.in_time:
        return list(filter(_is_time, columns))
    if bound.is_money and (priced := list(filter(_has_money, columns))):
        return priced
    return columns if wanted.tests[0][0] == "=" else _nearest(columns)


def _has_money(column: _Column) -> bool:
    return any(getattr(each, "is_money", False) for each in column.held.values())


def _is_time(column: _Column) -> bool:
    return all(isinstance(each, Moment) or each.is_year for each in column.held.values())


def _nearest(columns: list[_Column]) -> list[_Column]:
    """By the number's size: 100 is nearer to prices than to stars. A time loses a tie."""
    distances = [_distance(column) + 0.01 * _is_time(column) for column in columns]
    return [column for column, distance in zip(columns, distances) if distance == min(distances) <= _FARTHEST]


def _distance(column: _Column) -> float:
    """The logarithm of the factor between the range and the slot's values."""
    values = [each.value for each in column.held.values() if isinstance(each, Amount)]
    bounds = [bound for _, bound in column.tests if isinstance(bound, Amount)]
    if not values:
        return 0.5
    gap = max(0, _size(min(values)) - _size(max(bounds).value), _size(min(bounds).value) - _size(max(values)))
    return math.inf if gap and _is_time(column) and not bounds[0].is_year else gap


def _size(number: float) -> float:
    return math.copysign(math.log1p(abs(number)), number)
