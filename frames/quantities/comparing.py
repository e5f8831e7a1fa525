"""When two values mean the same, or nearly the same, and where a value lies on a scale."""

from __future__ import annotations

import re
from collections.abc import Callable, Hashable, Iterable
from datetime import datetime, time
from functools import cache
from itertools import chain
from typing import Any

from ..model.values import UNSPACED_SCRIPT, Interval, key, words_of
from .quantity import Amount, Moment
from .reading import NO_LOCALE, Locale, measure

NUMBER_TOLERANCE = 0.05

_DIGITS = re.compile(r"\d+")
_UNSPACED = re.compile(f"[{UNSPACED_SCRIPT}]")


def same_key(a: Hashable, b: Hashable) -> bool:
    if a == b:
        return True
    if type(a) is Interval:
        return type(b) is datetime and a.holds(b)
    if type(a) is datetime and type(b) is datetime:
        # A day, which is written as its midnight, holds its times. A time without a zone is in the other's.
        is_day = time.min in (a.time(), b.time())
        return a.date() == b.date() and (is_day or a.time() == b.time() and not (a.tzinfo and b.tzinfo))
    return type(b) is Interval and type(a) is datetime and b.holds(a)


def same(a: Any, b: Any) -> bool:
    """Equal regardless of case, accents, spacing and number spelling, or a time inside a day or an interval.

    >>> same("Málaga", "malaga"), same("1,500", 1500.0), same(0, False)
    (True, True, False)
    """
    return same_key(key(a), key(b))


def is_code(value: Any) -> bool:
    """Whether a key's value is a code such as "VT-0733", and not a name such as "Palm Court"."""
    return not (isinstance(value, str) and value[:1].isupper() and not value.isupper() and not _DIGITS.search(value))


def restates(said: Any, held: Any) -> bool:
    """Whether storing `said` would only change the spelling of `held`. Many values that match do change it.

    >>> restates("malaga", "Málaga"), restates("01234", "1234"), restates(["Goa", "Leh"], ["Leh", "Goa"])
    (True, False, False)
    """
    if said == held and type(said) is type(held):
        return True
    if isinstance(said, list) and isinstance(held, list):
        return len(said) == len(held) and all(map(restates, said, held))
    if isinstance(said, dict) and isinstance(held, dict) and not isinstance(key(said), Interval):
        return said.keys() == held.keys() and all(restates(said[name], held[name]) for name in said)
    if not isinstance(key(said), int | float):
        return key(said) == key(held)
    are_texts = isinstance(said, str) and isinstance(held, str)
    return key(said) == key(held) and _padding(said, are_texts) == _padding(held, are_texts)


def _padding(value: Any, with_end: bool) -> tuple[str, str]:
    """What a code or a version has and its number lacks: the 0 of "01234", the + of "+44", the 0 of "1.10"."""
    text = str(value).strip()
    start = re.match(r"\+?(?:0+(?=\d))?", text)
    end = re.search(r"(?<=\.\d)\d*$", text) if with_end and key(value) % 1 else None  # type: ignore[operator]
    return start[0] if start else "", end[0] if end else ""


def number(value: Any, words: Locale | None = None) -> float | None:
    """A value's place on a scale, for finding the lowest or highest. Times count too, and hours count as minutes."""
    if type(value) in (int, float):
        return float(value)
    read = measure(value, words or NO_LOCALE)
    if isinstance(read, Moment):
        return read.seconds
    return None if read is None else read.value


def time_test(said: Any, locale: Locale) -> Callable[[Any], bool] | None:
    """If `said` is a date, a time or an interval: whether a held value is in it, however the backend writes that."""
    found = key(said)
    if isinstance(found, Interval):
        start, end = (side and Moment.of(side) for side in found)
        if start and end and start[:3] == end[:3]:  # "this morning"
            start, end = (side._replace(minute=side.minute or 0) for side in (start, end))
        return lambda held: (
            isinstance(read := measure(held, locale), Moment)
            and (not start or read.compare(start) in (0, 1))
            and (not end or read.compare(end) == -1)
        )
    if isinstance(said, str) and isinstance(wanted := measure(said, locale), Moment):
        return lambda held: isinstance(read := measure(held, locale), Moment) and read.compare(wanted) == 0
    return None


def near(said: Any, held: Any, fillers: frozenset[str] = frozenset()) -> bool:
    """Whether `said` is `held` with a typo, a part of its name, a number within 5% of it, or it without a unit."""
    return near_test(said, fillers, [held])(held, key(held))


def near_test(said: Any, fillers: frozenset[str], column: Iterable[Any]) -> Callable[[Any, Any], bool]:
    """`near` for one said value, to run over the held values in `column` and their keys."""
    a = key(said)
    if isinstance(a, (int, float)):
        amount, numbers = a, (b for b in map(key, column) if isinstance(b, int | float))
        tolerance = 0 if all(Amount(each).is_year for each in chain([a], numbers)) else NUMBER_TOLERANCE
        return lambda held, b: (
            abs(amount - b) <= tolerance * max(abs(amount), abs(b))
            if type(b) in (int, float)
            else type(held) in (str, dict) and number(held) == amount
        )
    if not (isinstance(a, str) and isinstance(said, str) and a):
        return lambda held, b: False
    text, first, last, read = a, a[0], a[-1], measure(said)
    without_unit = read.value if isinstance(read, Amount) else None
    price = read if isinstance(read, Amount) and read.is_money else None
    part = {word for word in words_of(said) if word not in fillers}
    longest, slips = max(part, key=len, default=None), 1 + (len(text) > 11)

    def test(held: Any, b: Any) -> bool:
        if type(b) is not str or type(held) is not str or not b:
            return type(b) in (int, float) and without_unit == b
        # Most slips leave an end untouched; testing that first keeps a search over many frames quick.
        if (b[0] == first or b[-1] == last) and abs(len(b) - len(text)) <= slips and _is_misspelt(text, b, slips):
            return True
        if price and (its := measure(held)) and price.compare(its) == 0:
            return True
        if longest is None or longest not in b:
            return False
        return part.issubset(words_of(held)) or (text in b and _UNSPACED.search(text) is not None)

    return test


def _is_misspelt(a: str, b: str, slips: int) -> bool:
    typo = _distance()(a, b, score_cutoff=slips) <= slips and max(len(a), len(b)) > 2
    return typo and _DIGITS.findall(a) == _DIGITS.findall(b)  # Room 12 is not a misspelt Room 13


@cache
def _distance() -> Callable[..., int]:
    from rapidfuzz.distance import OSA

    return OSA.distance
