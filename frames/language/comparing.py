"""When two values mean the same, or nearly the same, and where a value lies on a scale."""

from __future__ import annotations

import re
from collections.abc import Callable, Hashable
from datetime import datetime, timedelta
from typing import Any

from ..model.values import NUMBER, UNSPACED_SCRIPT, Interval, key, words_of

NUMBER_TOLERANCE = 0.05

_DIGITS = re.compile(r"\d+")
_UNSPACED = re.compile(f"[{UNSPACED_SCRIPT}]")


def same_key(a: Hashable, b: Hashable) -> bool:
    if a == b:
        return True
    if type(a) is Interval:
        return type(b) is datetime and a.holds(b)
    return type(b) is Interval and type(a) is datetime and b.holds(a)


def same(a: Any, b: Any) -> bool:
    """Equal regardless of case, accents, spacing and number spelling, or a time inside an interval.

    >>> same("Málaga", "malaga"), same("1,500", 1500.0), same(0, False)
    (True, True, False)
    """
    return same_key(key(a), key(b))


def number(value: Any) -> float | None:
    """A value's place on a scale, for finding the lowest or highest. Times count too."""
    if type(value) in (int, float):
        return float(value)
    if isinstance(value, dict) and "value" in value:
        value = value["value"]
    found = key(value)
    if isinstance(found, Interval):
        found = found.start or found.end
    if isinstance(found, datetime):
        return (found.replace(tzinfo=None) - datetime.min - (found.utcoffset() or timedelta())).total_seconds()
    if isinstance(found, str) and len(amounts := NUMBER.findall(found)) == 1:  # "$900", "3 nights"
        found = key(amounts[0])
    return float(found) if isinstance(found, int | float) else None


def near(said: Any, held: Any, fillers: frozenset[str] = frozenset()) -> bool:
    """Whether `said` is `held` with a typo, a part of its name, a number within 5% of it, or it without a unit."""
    return near_test(said, fillers)(held, key(held))


def near_test(said: Any, fillers: frozenset[str]) -> Callable[[Any, Any], bool]:
    """`near` for one said value, to run over many held values and their keys."""
    a = key(said)
    if isinstance(a, (int, float)):
        amount = a
        return lambda held, b: (
            abs(amount - b) <= NUMBER_TOLERANCE * max(abs(amount), abs(b))
            if type(b) in (int, float)
            else type(b) is str and number(held) == amount
        )
    if not (isinstance(a, str) and isinstance(said, str) and a):
        return lambda held, b: False
    text, first, last, without_unit = a, a[0], a[-1], number(said)
    part = {word for word in words_of(said) if word not in fillers}
    longest = max(part, key=len, default=None)

    def test(held: Any, b: Any) -> bool:
        if type(b) is not str or type(held) is not str or not b:
            return type(b) in (int, float) and without_unit == b
        # One edit leaves an end untouched; testing that first keeps a search over many frames quick.
        if (b[0] == first or b[-1] == last) and -2 < len(b) - len(text) < 2 and _one_typo_apart(text, b):
            return True
        if longest is None or longest not in b:
            return False
        return part.issubset(words_of(held)) or (text in b and _UNSPACED.search(text) is not None)

    return test


def _one_typo_apart(a: str, b: str) -> bool:
    from rapidfuzz.distance import OSA

    typo = max(len(a), len(b)) > 2 and OSA.distance(a, b, score_cutoff=1) <= 1
    return typo and _DIGITS.findall(a) == _DIGITS.findall(b)  # Room 12 is not a misspelt Room 13
