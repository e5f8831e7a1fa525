"""What a user said, by an entity of Duckling's. Its value holds more than that: it fills in the rest from today."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import Any

from ..model.values import fold, key
from .quantity import Amount, Moment, Quantity
from .reading import measure, with_unit

Test = tuple[str, Quantity]
"""Such as `(">=", Amount(100))`."""

_PARTS_GIVEN = {"year": 1, "month": 2, "quarter": 2, "week": 3, "day": 3}


def tests_of(value: Any, info: Mapping[str, Any], grain: str | None = None) -> tuple[Test, ...]:
    """What a frame's value must pass. `info` is the entity's `additional_info`, and `grain` overrules the one in it."""
    candidates = [each for each in info.get("values") or () if isinstance(each, Mapping)]
    if isinstance(value, Mapping) and ("from" in value or "to" in value):
        return _interval(value, info, candidates)
    grain = grain or info.get("grain")
    if isinstance(start := key(value), datetime) and grain == "week":
        return (">=", _cut(start, "day")), ("<", _cut(start + timedelta(weeks=1), "day"))
    said = _said(value, {**info, "grain": grain}, candidates)
    return (("=", said),) if said else ()


def _interval(value: Mapping[str, Any], info: Mapping[str, Any], candidates: list[Any]) -> tuple[Test, ...]:
    """The end of a span of time lies outside it."""
    sides = {side: _said(value.get(side), info.get(side), [each.get(side) for each in candidates]) for side in value}
    start, end = sides.get("from"), sides.get("to")
    if isinstance(start, Moment) and isinstance(end, Moment) and start.minute and not end.minute:
        end = start._replace(minute=24 * 60)  # so that "tonight" also fits a time without a date
    tests = ((">=", start), ("<" if isinstance(end, Moment) else "<=", end))
    return tuple((sign, bound) for sign, bound in tests if bound)


def _said(value: Any, info: Any, candidates: list[Any]) -> Quantity | None:
    info = info if isinstance(info, Mapping) else {}
    if isinstance(time := key(value), datetime):
        others = [key(each.get("value")) for each in candidates if isinstance(each, Mapping)]
        return _common(_cut(time, info.get("grain")), [Moment.of(t) for t in others if isinstance(t, datetime)])
    read, unit = measure(value), fold(str(info.get("unit") or "")).replace("unknown", "")
    return with_unit(read.value, unit, not unit.isalpha()) if unit and isinstance(read, Amount) else read


def _cut(time: datetime, grain: str | None) -> Moment:
    given = _PARTS_GIVEN.get(grain or "")
    return Moment(*time.timetuple()[:given]) if given else Moment.of(time)


def _common(first: Moment, others: list[Moment]) -> Moment:
    """Duckling's candidates for "9am" differ in their day, so the user said no day, and no month or year either."""
    varying = [at for at in range(3) if any(other[at] != first[at] for other in others) and first[at] is not None]
    if not varying:
        return first
    weekdays = {other.weekday for other in others}
    kept = dict(list(first._asdict().items())[max(varying) + 1 : 4])
    return Moment(**kept, weekday=weekdays.pop() if len(weekdays) == 1 and 2 in varying else None)
