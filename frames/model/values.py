"""Slot values: which ones may be stored, how they are shown, and what is left of one without its spelling."""

from __future__ import annotations

import math
import re
import unicodedata
from collections.abc import Hashable, Mapping
from datetime import datetime
from functools import lru_cache
from typing import Any, NamedTuple

from . import limits
from .errors import InputError, brief

# Thousands may be grouped the Western way (1,500,000 or 1 500 000) or the Indian way (15,00,000).
NUMBER = re.compile(r"[+-]?(?:\d{1,3}(?:,\d{2,3}){0,9},\d{3}|\d{1,40})(?:\.\d{1,40})?|[+-]?\.\d{1,40}")
_DATE = re.compile(r"\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d.{0,20})?")
# Only marks on Latin and Greek letters are accents; in other scripts they make another letter.
_ACCENTS = re.compile(r"(?<=[a-z\u03b1-\u03c9])[\u0300-\u036f]+")
_PLAIN_LETTERS = str.maketrans("øłđıħ\u2019", "oldih'", "\u200b\ufeff")
_WORD = re.compile(r"[^\s!-/:-@\[-`{-~]+")
UNSPACED_SCRIPT = "\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff"
_CACHED_LENGTH = 200
_DIGITS = 302  # a float, as which numbers are compared and sent, has room for 308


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
        if isinstance(part, int) and abs(part) >= 10**_DIGITS:
            raise InputError(f"The value of '{name}' holds a number of over {_DIGITS} digits. Store it as text.")
        if budget < 0:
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


def checked_slots(slots: Mapping[str, Any]) -> dict[str, Any]:
    if not isinstance(slots, Mapping) or not all(isinstance(name, str) for name in slots):
        raise InputError(f"Give a mapping of slot names to values, not {brief(slots)}.")
    return {name: checked(value, name) for name, value in slots.items()}


def fold(text: str) -> str:
    """Text without its case and accents."""
    if text.isascii():
        return text.lower()
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", text.casefold())).translate(_PLAIN_LETTERS)


def words_of(text: str) -> list[str]:
    return _WORD.findall(fold(text))


def _time(text: object) -> datetime | None:
    return _iso_time(text) if isinstance(text, str) and _DATE.fullmatch(text) else None


@lru_cache(maxsize=4096)
def _iso_time(text: str) -> datetime | None:
    from dateutil.parser import isoparse  # Python's own parser reads less on 3.10 than on later versions

    try:
        return isoparse(text)
    except (ValueError, OverflowError):
        return None


def _text_key(text: str) -> Hashable:
    if time := _time(text):
        return time
    packed = "".join(fold(text).split())
    if NUMBER.fullmatch(packed):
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


def show(value: Any) -> str:
    """A value as a person would read it."""
    if isinstance(value, str):
        return f"{time:%Y-%m-%d %H:%M}".removesuffix(" 00:00") if (time := _time(value)) else value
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
    return str(value)
