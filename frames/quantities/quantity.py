"""A quantity is an amount or a moment. Either can be compared with another, unless the two share no scale."""

from __future__ import annotations

import math
from datetime import datetime, timedelta
from typing import NamedTuple

from .units import rate

YEARS = range(1500, 2101)
HALF_DAY = 720  # minutes


class Amount(NamedTuple):
    value: float
    unit: str = ""
    """A currency, or the word after the number."""
    is_money: bool = False

    def compare(self, other: Quantity) -> int | None:
        """-1, 0 or 1 as this is less than, equal to or more than `other`. A bare number takes the other's unit.

        >>> Amount(512, "gb").compare(Amount(1, "tb")), Amount(5, "$", True).compare(Amount(5, "€", True))
        (-1, None)
        """
        if not isinstance(other, Amount) or (own := self.counted_in(other.unit)) is None:
            return None
        return 0 if math.isclose(own, other.value) else 1 if own > other.value else -1

    def counted_in(self, unit: str) -> float | None:
        if unit == self.unit or not (unit and self.unit):
            return self.value
        factor = rate(self.unit, unit)
        return None if factor is None else self.value * factor

    @property
    def is_year(self) -> bool:
        return not self.unit and self.value % 1 == 0 and int(self.value) in YEARS


class Moment(NamedTuple):
    """As much of a date and a time as was given. "5pm" has only its `minute`, counted from midnight."""

    year: int | None = None
    month: int | None = None
    day: int | None = None
    minute: float | None = None
    weekday: int | None = None
    offset: float = 0
    """Seconds ahead of UTC. It orders two moments, and is ignored when a user says "before noon"."""

    @classmethod
    def of(cls, time: datetime) -> Moment:
        """Duckling and most backends write a whole day as its midnight."""
        offset = (time.utcoffset() or timedelta()).total_seconds()
        return cls(time.year, time.month, time.day, time.hour * 60 + time.minute or None, time.isoweekday(), offset)

    def compare(self, other: Quantity) -> int | None:
        """-1, 0 or 1 as this is before, within or after `other`, by the parts that both give."""
        if not isinstance(other, Moment):
            return None
        shared = [(a, b) for a, b in zip(self[:4], other) if a is not None and b is not None]
        if self.weekday and other.weekday and not (self.day and other.day):
            shared.insert(0, (self.weekday, other.weekday))
        return next(((a > b) - (a < b) for a, b in shared if a != b), 0) if shared else None

    @property
    def seconds(self) -> float:
        """A place in time, to rank it among moments that give the same parts."""
        days = (datetime(self.year or 4, self.month or 1, 1) - datetime.min).days + (self.day or self.weekday or 1) - 1
        return days * 86400 + (self.minute or 0) * 60 - self.offset


Quantity = Amount | Moment


def on_one_scale(quantities: list[Quantity]) -> list[float] | None:
    """Numbers that rank the quantities, or `None` if any two cannot be compared."""
    amounts = [each for each in quantities if isinstance(each, Amount)]
    moments = [each for each in quantities if isinstance(each, Moment)]
    if moments:
        shapes = {(each.year is None, each.month is None, each.day is None, each.weekday is None) for each in moments}
        return None if amounts or len(shapes) > 1 else [each.seconds for each in moments]
    unit = next((each.unit for each in amounts if each.unit), "")
    values = [value for each in amounts if (value := each.counted_in(unit)) is not None]
    return values if len(values) == len(amounts) else None
