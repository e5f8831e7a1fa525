"""Slot values: which ones may be stored, and when two of them mean the same."""

from __future__ import annotations

import math
import re
import unicodedata
from collections.abc import Callable, Hashable
from datetime import datetime, timedelta
from functools import lru_cache
from typing import Any, NamedTuple

from . import limits
from .errors import InputError, brief

NUMBER_TOLERANCE = 0.05

# Thousands may be grouped the Western way (1,500,000 or 1 500 000) or the Indian way (15,00,000).
_NUMBER = re.compile(r"[+-]?(?:\d{1,3}(?:,\d{2,3}){0,9},\d{3}|\d{1,40})(?:\.\d{1,40})?|[+-]?\.\d{1,40}")
_DATE = re.compile(r"\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d.{0,20})?")
# Only marks on Latin and Greek letters are accents; in other scripts they make another letter.
_ACCENTS = re.compile(r"(?<=[a-z\u03b1-\u03c9])[\u0300-\u036f]+")
_PLAIN_LETTERS = str.maketrans("øłđıħ\u2019", "oldih'", "\u200b\ufeff")
_WORD = re.compile(r"[^\s!-/:-@\[-`{-~]+")
_DIGITS = re.compile(r"\d+")
UNSPACED_SCRIPT = "\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff"
_UNSPACED = re.compile(f"[{UNSPACED_SCRIPT}]")
_CACHED_LENGTH = 200


class Interval(NamedTuple):
    """A Duckling interval. The end lies outside it, and either side may be open."""

    start: datetime | None
    end: datetime | None

    def holds(self, time: datetime) -> bool:
        return not (self.start and _before(time, self.start)) and (not self.end or _before(time, self.end))


def _before(a: datetime, b: datetime) -> bool:
    if a.tzinfo and b.tzinfo:
        return a < b
    return a.replace(tzinfo=None) < b.replace(tzinfo=None)


def checked(value: Any, name: str) -> Any:
    """A private copy of `value`, which must be JSON and within the limits."""
    kind = type(value)
    if kind is int and -(10**18) < value < 10**18 or kind is str and len(value) <= limits.VALUE_CHARACTERS:
        return value
    budget = limits.VALUE_CHARACTERS

    def copy(part: Any, depth: int) -> Any:
        nonlocal budget
        budget -= len(part) if isinstance(part, str) else 1
        if budget < 0 or isinstance(part, int) and part.bit_length() > 1000:
            raise InputError(
                f"The value of '{name}' is too large (the limit is {limits.VALUE_CHARACTERS:,} characters). "
                "Store an id, and look the rest up."
            )
        if depth > limits.NESTING:
            raise InputError(f"The value of '{name}' is nested over {limits.NESTING} deep. Flatten it.")
        if part is None or isinstance(part, bool):
            return part
        if isinstance(part, str):
            return str.__str__(part)
        if isinstance(part, int):
            return int(part)
        if isinstance(part, float) and math.isfinite(part):
            return float(part)
        if isinstance(part, list | tuple):
            return [copy(each, depth + 1) for each in part]
        if isinstance(part, dict) and all(isinstance(k, str) for k in part):
            return {copy(k, depth): copy(each, depth + 1) for k, each in part.items()}
        raise InputError(
            f"The value of '{name}' is not JSON: {brief(part)} ({type(part).__name__}). Use text, a finite "
            "number, a boolean, a list, or a dict with text keys; write a date with .isoformat()."
        )

    return copy(value, 0)


def fold(text: str) -> str:
    """Text without its case and accents."""
    if text.isascii():
        return text.lower()
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", text.casefold())).translate(_PLAIN_LETTERS)


def words_of(text: str) -> list[str]:
    return _WORD.findall(fold(text))


def _time(text: object) -> datetime | None:
    if isinstance(text, str) and _DATE.fullmatch(text):
        try:
            return datetime.fromisoformat(text.replace("Z", "+00:00"))
        except ValueError:
            return None
    return None


def _text_key(text: str) -> Hashable:
    if time := _time(text):
        return time
    packed = "".join(fold(text).split())
    if _NUMBER.fullmatch(packed):
        digits = packed.replace(",", "")
        return float(digits) if "." in digits else int(digits)
    return packed


_cached_text_key = lru_cache(maxsize=20_000)(_text_key)


def key(value: Any) -> Hashable:
    """What is left of a value without its spelling. Values with equal keys are the same."""
    if isinstance(value, str):
        return _cached_text_key(value) if len(value) <= _CACHED_LENGTH else _text_key(value)
    if type(value) is int:
        return value
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, list):
        return frozenset(map(key, value))
    if isinstance(value, dict):
        start, end = _time(value.get("from")), _time(value.get("to"))
        if start or end:
            return Interval(start, end)
        return frozenset((name, key(each)) for name, each in value.items())
    hashable: Hashable = value
    return hashable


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
    if isinstance(found, str) and len(amounts := _NUMBER.findall(found)) == 1:  # "$900", "3 nights"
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
    if len(a) > len(b):
        a, b = b, a
    if len(b) < 3:
        return False
    for at, letter in enumerate(a):
        if letter != b[at]:
            break
    else:
        at = len(a)
    if len(a) < len(b):
        typo = a[at:] == b[at + 1 :]
    else:
        typo = a[at + 1 :] == b[at + 1 :] or (a[at : at + 2] == b[at : at + 2][::-1] and a[at + 2 :] == b[at + 2 :])
    return typo and _DIGITS.findall(a) == _DIGITS.findall(b)  # Room 12 is not a misspelt Room 13


def show(value: Any) -> str:
    """A value as a person would read it."""
    if isinstance(value, list):
        return ", ".join(map(show, value))
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, dict):
        if isinstance(key(value), Interval):
            return " – ".join(show(value.get(side) or "…") for side in ("from", "to"))
        return ", ".join(f"{name}: {show(each)}" for name, each in value.items())
    if time := _time(value):
        return f"{time:%Y-%m-%d %H:%M}".removesuffix(" 00:00")
    return str(value)
