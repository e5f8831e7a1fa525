"""Which frames lie within a range such as "under 100", and which slot the range is about."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

from ..language.measures import Amount, Measure, Moment, difference, is_unreadable, is_year, measure
from ..language.ranges import Range
from ..language.words import Words
from ..model.store import FrameStore
from ..model.values import words_of

_PASSES = {"<": (-1,), "<=": (-1, 0), "=": (0,), ">=": (0, 1), ">": (1,)}
_FARTHEST = math.log(20)  # a bound further than this factor from all of a slot's values is about something else
_SMALL = 12


class _Column(NamedTuple):
    slot: str
    held: dict[int, Measure]
    unreadable: list[int]
    tests: list[tuple[str, Measure]]
    """The range's tests, on this slot's scale."""


def within(frames: FrameStore, candidates: Sequence[int], wanted: Range, words: Words) -> list[int] | None:
    """The candidates in the range, or `None` if it is about nothing that they hold.

    If it may be about two slots, or a value cannot be read, every frame that may be in it is returned.
    """
    columns = [column for slot in frames.slots if (column := _column(frames, candidates, slot, wanted, words))]
    if not (columns := _meant(columns, wanted, words)):
        return None
    inside = {idx for column in columns for idx in _passing(column, column.tests)}
    if wanted.is_firm:
        # If nothing costs less, "under 100" means what costs 100.
        at_bound = {idx for c in columns for idx in _passing(c, [("=", c.tests[0][1])]) if len(c.tests) == 1}
        inside = (inside or at_bound) | {i for c in columns for i in c.unreadable}
    return [idx for idx in candidates if idx in inside]


def _column(frames: FrameStore, candidates: Sequence[int], slot: str, wanted: Range, words: Words) -> _Column | None:
    values = {idx: value for idx in candidates if (value := frames.frames[idx].peek(slot)) is not None}
    if not values or not frames.slots[slot].identifies or not _are_figures(values, words):
        return None
    held = {idx: read for idx, value in values.items() if (read := measure(value, words))}
    tests = [(sign, bound) for sign, said in wanted.tests if (bound := _on_scale(said, list(held.values()), wanted))]
    unreadable = [idx for idx, value in values.items() if idx not in held and is_unreadable(value, words)]
    return _Column(slot, held, unreadable, tests) if held and len(tests) == len(wanted.tests) else None


def _are_figures(values: dict[int, Any], words: Words) -> bool:
    """ "$80" and "3 nights" are figures. "Cedar 4 Seasons" is a name."""
    for value in list(values.values())[:4]:
        read = measure(value, words)
        if read and (not isinstance(value, str) or isinstance(read, Moment) or read.is_money or not value[0].isalpha()):
            return True
    return False


def _on_scale(said: Measure, held: list[Measure], wanted: Range) -> Measure | None:
    """A bound as the slot would write it: the 6 of "before 6" is six o'clock to a slot of times."""
    sample = held[0] if held else None
    if isinstance(sample, Amount):
        if not isinstance(said, Amount):
            return None
        duration = measure(f"{said.value:g} {said.unit or wanted.neighbours[1]}")
        is_duration = sample.unit == "minutes" and isinstance(duration, Amount) and duration.unit == "minutes"
        return duration if is_duration else said
    either_half = wanted.either_half
    if isinstance(said, Amount):
        is_hour = (
            said.value <= 24 and not said.is_money and (wanted.in_time or len(wanted.tests) > 1 or not wanted.is_firm)
        )
        if not is_hour and not is_year(said.value):
            return None
        minute = int(said.value) * 60 + round(said.value % 1 * 100)
        said, either_half = Moment(minute=minute) if is_hour else Moment(year=int(said.value)), minute < 720
    minutes = [each.minute for each in held if isinstance(each, Moment) and each.minute is not None]
    if either_half and said.minute is not None and minutes:
        halves = [said.minute, said.minute + 720]
        dividing = [half for half in halves if wanted.is_firm and min(minutes) <= half <= max(minutes)]
        said = said._replace(minute=min(dividing or halves, key=lambda half: min(abs(half - m) for m in minutes)))
    return said if any(isinstance(each, Moment) and difference(each, said) is not None for each in held) else None


def _meant(columns: list[_Column], wanted: Range, words: Words) -> list[_Column]:
    """An entity tells the slot, else a word beside the number, else a currency, else the number's size."""
    if named := [column for column in columns if column.slot == wanted.slot]:
        return named
    bound = wanted.tests[0][1]
    if isinstance(bound, Moment):
        return _named_by(wanted.neighbours[:1], columns, words) or columns
    unit = bound.unit if not bound.is_money and bound.unit else wanted.neighbours[1]
    if named := _named_by([unit], columns, words) or [c for c in columns if _unit(c) == "minutes" == c.tests[0][1][1]]:
        return named
    if unit and not bound.is_money and (bound.value <= _SMALL * 5 or wanted.is_firm and not is_year(bound.value)):
        return []  # "under 5 miles", where no slot counts miles
    if named := _named_by(wanted.neighbours[:1], columns, words):
        return named
    timed = [column for column in columns if all(map(_is_time, column.held.values()))]
    if wanted.in_time:
        return timed
    if bound.is_money:
        priced = [c for c in columns if any(isinstance(each, Amount) and each.is_money for each in c.held.values())]
        if priced:
            return priced
    if wanted.tests[0][0] == "=":
        return columns if bound.value > _SMALL or bound.value % 1 or bound.is_money or wanted.stands_out else []
    distances = [(_distance(column) + 0.01 * (column in timed), column) for column in columns]
    nearest = min([distance for distance, _ in distances], default=0)
    return [column for distance, column in distances if distance == nearest <= _FARTHEST]


def _named_by(said: Sequence[str], columns: list[_Column], words: Words) -> list[_Column]:
    stems = {words.stem(word) for word in said if word}
    return [c for c in columns if stems and stems & set(map(words.stem, [*words_of(c.slot), _unit(c)]))]


def _unit(column: _Column) -> str:
    return next((each.unit for each in column.held.values() if isinstance(each, Amount)), "")


def _is_time(read: Measure) -> bool:
    return isinstance(read, Moment) or not read.is_money and is_year(read.value)


def _distance(column: _Column) -> float:
    values = [each.value for each in column.held.values() if isinstance(each, Amount)]
    bounds = [bound.value for _, bound in column.tests if isinstance(bound, Amount)]
    if not values or not bounds:
        return 0.5
    if min(values) <= max(bounds) and min(bounds) <= max(values):
        return 0
    if all(map(is_year, values)) and not any(map(is_year, bounds)):
        return math.inf
    return min(abs(math.log((abs(value) + 1) / (abs(bound) + 1))) for value in values for bound in bounds)


def _passing(column: _Column, tests: list[tuple[str, Measure]]) -> list[int]:
    return [idx for idx, held in column.held.items() if all(_order(held, b) in _PASSES[sign] for sign, b in tests)]


def _order(held: Measure, bound: Measure) -> int | None:
    if isinstance(held, Amount) and isinstance(bound, Amount):
        return (held.value > bound.value) - (held.value < bound.value)
    return difference(held, bound) if isinstance(held, Moment) and isinstance(bound, Moment) else None
