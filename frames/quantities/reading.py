"""Amounts and times as backends write them: "Rs. 1,200", "9,99 €", "1h 30m", "5:00pm", "5 May 2027"."""

from __future__ import annotations

import re
from collections.abc import Mapping
from datetime import datetime
from functools import lru_cache
from typing import Any, TypeVar

from attrs import Factory, frozen

from ..model.values import Interval, fold, key
from .quantity import Amount, Moment, Quantity

T = TypeVar("T")

_LONGEST = 60
_FIGURE = re.compile(r"\d+(?:[.,']\d+|[ \u00a0\u202f]\d{3}(?!\d))*|(?<!\w)\.\d+")
_OUT_OF = re.compile(r"([\d.,]+) ?(?:/|out of) ?(5|10|100)")
_HOURS_AND_MINUTES = re.compile(
    r"(?:pt)?(?:(\d+(?:\.\d+)?) ?h(?:ours?|oras?|rs?)?|pt)[ ,]*(?:(\d+) ?(?:m|min\w*)?)?\.?"
)
_CLOCK = re.compile(r"(?i)\d\d?(?:[:.]\d\d)? ?[ap]\.?m\b|\d\d?:\d\d(?::[\d.]+)?(?: ?[+-]\d\d:?\d\d)?")
_DOTTED_CLOCK = re.compile(r"(?i)\b(\d\d?)\.(\d\d ?[ap]\.?m)")
_NUMERIC_DATE = re.compile(r"\d+[/.-]\d\d?[/.-]\d{4}|\d+/\d\d?/\d\d|\d{4}[/-]\d\d?[/-]\d")
_DAYS_FROM_TO = re.compile(r"(?<![\d-])\d\d? ?[-–] ?\d+ ")
_DECIMAL_POINT = re.compile(r"\.\d\d?(?!\d)|(?<!\d)0\.")
_UNIT = re.compile(r"\s?([^\W\d]+\b|¢)")
_MINUS = re.compile(r"\W*[-−–]\D{0,4}|\D{0,4}[\W][-−–]")
# Backends write English whatever the bot speaks.
_MONTHS = "january february march april may june july august september october november december".split()  # noqa: SIM905
_WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday".split()  # noqa: SIM905
_POWERS = {"k": 3, "thousand": 3, "grand": 3, "lakh": 5, "lakhs": 5, "million": 6, "crore": 7, "cr": 7}
_HUNDREDTHS = {"¢": "", "cent": "", "cents": "", "centimos": "", "p": "£", "pence": "£"}


@frozen(eq=False)
class Locale:
    """The words of the bot's language that may stand in a value: "5 de mayo", "gratis"."""

    months: Mapping[str, int] = Factory(dict)
    weekdays: Mapping[str, int] = Factory(dict)
    powers: Mapping[str, int] = Factory(dict)
    currencies: frozenset[str] = frozenset()
    zero: frozenset[str] = frozenset()
    fillers: frozenset[str] = frozenset()


NO_LOCALE = Locale()


def measure(value: Any, locale: Locale = NO_LOCALE, has_decimal_point: bool = False) -> Quantity | None:
    """What a value says on a scale, or `None` if it holds no amount or time that can be read for certain.

    >>> measure("Rs. 1,200").value, measure("5:30pm").minute
    (1200.0, 1050)
    """
    if type(value) in (int, float):
        return Amount(float(value))
    if isinstance(value, str):
        return _from_text(value, locale, has_decimal_point) if len(value) <= _LONGEST else None
    if not isinstance(value, dict):
        return None
    if isinstance(found := key(value), Interval):
        return Moment.of(found.start or found.end or datetime.min)
    inner, unit = measure(value.get("value", value.get("amount")), locale), value.get("unit") or value.get("currency")
    return with_unit(inner.value, fold(str(unit)), "currency" in value) if unit and isinstance(inner, Amount) else inner


def measure_all(values: Mapping[T, Any], locale: Locale) -> dict[T, Quantity]:
    """One slot's values that can be read. Beside "€1.52", the point in "€1.459" marks no thousands."""
    texts = [value for value in values.values() if isinstance(value, str) and len(value) <= _LONGEST]
    has_point = any(map(_DECIMAL_POINT.search, texts))
    return {at: read for at, value in values.items() if (read := measure(value, locale, has_point))}


def is_unreadable(value: Any, locale: Locale = NO_LOCALE) -> bool:
    """Whether a value has digits that give no one amount or time, as "10-20" has. "On request" just has none."""
    return measure(value, locale) is None and not isinstance(value, bool) and _FIGURE.search(str(value)) is not None


def with_unit(value: float, unit: str, is_money: bool = False) -> Amount:
    """An amount, in which cents are hundredths of their currency."""
    return Amount(value / 100, _HUNDREDTHS[unit], True) if unit in _HUNDREDTHS else Amount(value, unit, is_money)


@lru_cache(maxsize=20_000)
def _from_text(written: str, locale: Locale, has_decimal_point: bool) -> Quantity | None:
    found, text = key(written), fold(written).strip()
    if isinstance(found, datetime):
        return Moment.of(found)
    if isinstance(found, int | float):
        return Amount(float(found))
    if not _FIGURE.search(text):
        return Amount(0.0) if text in locale.zero else None
    words = re.findall(r"[^\W\d]+", text)
    if _CLOCK.search(text) or _NUMERIC_DATE.search(text) or any(_row(word, _MONTHS, locale.months) for word in words):
        return _moment(text, words, locale)
    if parts := _HOURS_AND_MINUTES.fullmatch(text):
        return Amount(float(parts[1] or 0) * 60 + float(parts[2] or 0), "minutes")
    if parts := _OUT_OF.fullmatch(text):
        return (score := _amount(parts[1], locale, True)) and score._replace(unit=f"/{parts[2]}")
    return _amount(written.strip(), locale, has_decimal_point)


def _amount(text: str, locale: Locale, has_decimal_point: bool) -> Amount | None:
    from price_parser import Price

    if len(figures := list(_FIGURE.finditer(text))) != 1:
        return None
    figure = figures[0]
    after = fold(word[1]) if (word := _UNIT.match(text, figure.end())) else ""
    sign = Price.fromstring(text).currency or ""
    sign = "" if sign.isalpha() and sign not in re.findall(r"[^\W\d]+", text) else sign  # the "Br" of "British"
    currency = fold(sign or (after if after in locale.currencies else "")).rstrip(".")
    # Three digits after a point are thousands in "1.200 €", and not in "$3.499" or "1.200 kg".
    is_decimal = has_decimal_point or currency in ("", "$", "£", "usd", "gbp") or figure[0].startswith("0")
    point = "." if is_decimal and re.fullmatch(r"\d*\.\d+", figure[0]) else None
    if (value := Price.fromstring(figure[0].replace("'", ""), decimal_separator=point).amount_float) is None:
        return None
    power = _POWERS.get(after) or locale.powers.get(after) or (6 if currency and after == "m" else 0)
    value *= 10**power * (-1 if _MINUS.fullmatch(text[: figure.start()]) else 1)
    unit = after if after in _HUNDREDTHS or not (currency or power) else currency
    return with_unit(value, unit, bool(currency))


def _moment(text: str, words: list[str], locale: Locale) -> Moment | None:
    """Parsed twice with different defaults: a part that comes out the same both times was in the text."""
    from dateutil import parser

    if len(_CLOCK.findall(text)) > 1 or _DAYS_FROM_TO.search(text):
        return None
    english = _DOTTED_CLOCK.sub(r"\1:\2", re.sub(r"[^\W\d]+", lambda word: _in_english(word[0], locale), text))
    try:
        a = parser.parse(english, default=datetime(2000, 1, 1), ignoretz=True)
        b = parser.parse(english, default=datetime(2004, 3, 2, 1), dayfirst=not text[:4].isdigit(), ignoretz=True)
    except (ValueError, ArithmeticError):
        return None
    year, month, day = (x if x == y else None for x, y in zip(a.timetuple()[:3], b.timetuple()[:3]))
    if not month and _FIGURE.search(_CLOCK.sub("", text)):
        return None  # 05/06/2027 is in May or in June, so its time alone must not rank it
    named = max((_row(word, _WEEKDAYS, locale.weekdays) for word in words), default=0)
    weekday = a.isoweekday() if year and month and day else named if named and not day else None
    return Moment(year, month, day, a.hour * 60 + a.minute if a.hour == b.hour else None, weekday)


def _row(word: str, english: list[str], own: Mapping[str, int]) -> int:
    """The number of a month or a weekday, or 0."""
    matching = (row for row, name in enumerate(english, 1) if len(word) > 2 and name.startswith(word))
    return own.get(word) or next(matching, 0)


def _in_english(word: str, locale: Locale) -> str:
    """A word of a date as dateutil reads it. It would move a date without a year to fit the weekday."""
    if word in locale.months:
        return f" {_MONTHS[locale.months[word] - 1]} "
    is_filler = word in locale.fillers and len(word) > 1
    return " " if is_filler or _row(word, _WEEKDAYS, locale.weekdays) else word.upper()
