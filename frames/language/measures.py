"""Amounts and times as backends write them: "Rs. 1,200", "9,99 €", "1h 30m", "5:00pm", "5 May 2027"."""

from __future__ import annotations

import re
from datetime import datetime
from functools import lru_cache
from typing import Any, NamedTuple

from ..model.values import Interval, fold, key
from .words import Words

YEARS = range(1500, 2101)
_LONGEST = 60
_FIGURE = re.compile(r"\d+(?:[.,']\d+|[ \u00a0\u202f]\d{3}(?!\d))*|(?<!\w)\.\d+")
_OUT_OF = re.compile(r"([\d.,]+) ?(?:/|out of) ?(5|10|100)")
_DURATION = re.compile(r"(?:pt)?(?:(\d+(?:\.\d+)?) ?h(?:ours?|oras?|rs?)?)?[ ,]*(?:(\d+) ?(m|mins?|minut[eo]s?)?)?\.?")
_CLOCK = re.compile(r"\d:\d\d|\d ?[ap]\.?m\b")
_DOTTED_CLOCK = re.compile(r"\b(\d\d?)\.(\d\d ?[ap]\.?m)", re.I)
_NUMERIC_DATE = re.compile(r"\d+[/.-]\d\d?[/.-]\d{4}|\d+/\d\d?/\d\d|\d{4}/\d\d?/\d")
# Backends write English whatever the bot speaks.
_MONTHS = "january february march april may june july august september october november december".split()  # noqa: SIM905
_WEEKDAY = re.compile(r"(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?")
_MULTIPLIER = re.compile(r"\s?([^\W\d]+)\b")


class Amount(NamedTuple):
    value: float
    unit: str = ""
    """A currency, or the word after the number."""
    is_money: bool = False


class Moment(NamedTuple):
    """As much of a date and a time as was given. "5pm" has only its `minute`, counted from midnight."""

    year: int | None = None
    month: int | None = None
    day: int | None = None
    minute: float | None = None
    weekday: int | None = None


Measure = Amount | Moment


def measure(value: Any, words: Words | None = None) -> Measure | None:
    """What a value says on a scale, or `None` if it holds no amount or time that can be read for certain.

    With `words`, it may be in the bot's language: "5 de mayo", "gratis".

    >>> measure("Rs. 1,200").value, measure("5:30pm").minute
    (1200.0, 1050)
    """
    if type(value) in (int, float):
        return Amount(float(value))
    if isinstance(value, str):
        return _from_text(value, words) if len(value) <= _LONGEST else None
    if isinstance(value, dict):
        if isinstance(found := key(value), Interval):
            return moment_of(found.start or found.end or datetime.min)
        inner, unit = (
            measure(value.get("value", value.get("amount")), words),
            value.get("unit") or value.get("currency"),
        )
        return inner._replace(unit=fold(str(unit))) if unit and isinstance(inner, Amount) else inner
    return None


def is_unreadable(value: Any, words: Words | None) -> bool:
    """Whether a value has digits that give no one amount or time, as "10-20" has. "On request" just has none."""
    return measure(value, words) is None and not isinstance(value, bool) and _FIGURE.search(str(value)) is not None


def is_year(value: float) -> bool:
    return value % 1 == 0 and int(value) in YEARS


def scale_of(read: Measure) -> object:
    """Values can be ranked if this is the same for all that have it: "45 GB" and "2 TB" cannot."""
    if isinstance(read, Moment):
        return read.year is None, read.month is None, read.day is None
    return read.unit[:3] or None


def difference(a: Moment, b: Moment) -> int | None:
    """-1, 0 or 1 as `a` is before, within or after `b`, by the parts that both give. `None` if they share none."""
    shared = [(x, y) for x, y in zip(a[:4], b) if x is not None and y is not None]
    if a.weekday and b.weekday and not (a.day and b.day):
        shared.insert(0, (a.weekday, b.weekday))
    if not shared:
        return None
    return next(((x > y) - (x < y) for x, y in shared if x != y), 0)


def moment_of(time: datetime) -> Moment:
    """Duckling and most backends write a whole day as its midnight."""
    return Moment(time.year, time.month, time.day, time.hour * 60 + time.minute or None, time.isoweekday())


@lru_cache(maxsize=20_000)
def _from_text(written: str, words: Words | None) -> Measure | None:
    found, text = key(written), fold(written).strip()
    if isinstance(found, datetime):
        return moment_of(found)
    if isinstance(found, int | float):
        return Amount(float(found))
    if not _FIGURE.search(text):
        return Amount(0.0) if words and text in words.sets["zero"] else None
    english = re.sub(r"[^\W\d]+", lambda word: _in_english(word[0], words), text)
    has_month = any(month.startswith(word) for word in re.findall("[a-z]{3,}", english.lower()) for month in _MONTHS)
    if has_month or _CLOCK.search(text) or _NUMERIC_DATE.search(text):
        return _time(english)
    if (parts := _DURATION.fullmatch(text)) and (parts[1] or parts[3] and (parts[3] != "m" or text[:2] == "pt")):
        return Amount(float(parts[1] or 0) * 60 + float(parts[2] or 0), "minutes")
    if parts := _OUT_OF.fullmatch(text):
        return (score := _amount(parts[1], words)) and score._replace(unit=f"/{parts[2]}")
    return _amount(written.strip(), words)


def _amount(text: str, words: Words | None) -> Amount | None:
    from price_parser import Price

    figures = list(_FIGURE.finditer(text))
    if len(figures) != 1:
        return None
    figure, rest = figures[0], text[figures[0].end() :]
    after = fold(word[1]) if (word := _MULTIPLIER.match(rest)) else ""
    currency = Price.fromstring(text).currency or (after if words and after in words.sets["currencies"] else "")
    # Three digits after a point are thousands in "1.200 €", and not in "1.200 kg".
    point = "." if not currency and re.fullmatch(r"\d*\.\d+", figure[0]) else None
    value = Price.fromstring(figure[0].replace("'", ""), decimal_separator=point).amount_float
    if value is None:
        return None
    kind, row = words.meaning(after) if words and after else ("", 0)
    power = row if kind == "powers" else 3 if after == "k" else 6 if currency and after == "m" else 0
    sign = -1 if re.fullmatch(r"\W*[-−–]\D{0,4}|\D{0,4}[\W][-−–]", text[: figure.start()]) else 1
    unit = fold(currency).rstrip(".") or ("" if power else after)
    return Amount(sign * value * 10**power, unit, bool(currency))


def _time(text: str) -> Moment | None:
    """Parsed twice with different defaults: a part that comes out the same both times was in the text."""
    from dateutil import parser

    text = _DOTTED_CLOCK.sub(r"\1:\2", text)
    if len(re.findall(r"\d:\d\d(?::\d\d)?", re.sub(r"\+\d\d:\d\d", "", text))) > 1 or re.search(
        r"\d ?[-–] ?\d+ ", text
    ):
        return None  # two times, or two days
    try:
        a, b = (
            parser.parse(text, default=default, dayfirst=day_first, ignoretz=True)
            for default, day_first in ((datetime(2000, 1, 1), False), (datetime(2004, 3, 2, 1), text[4:5] != "/"))
        )
    except (ValueError, ArithmeticError):
        return None
    year, month, day = (x if x == y else None for x, y in zip(a.timetuple()[:3], b.timetuple()[:3]))
    if _NUMERIC_DATE.search(text) and not (month and day):
        return None  # 05/06/2027 is in May or in June
    minute = a.hour * 60 + a.minute if a.hour == b.hour else None
    return Moment(year, month, day, minute, a.isoweekday() if year and month and day else None)


def _in_english(word: str, words: Words | None) -> str:
    """A word of a date as dateutil reads it. It would move a date without a year to fit the weekday."""
    kind, row = words.meaning(word) if words else ("", 0)
    if kind == "months":
        return f" {_MONTHS[row - 1]} "
    is_filler = words is not None and word in words.fillers and len(word) > 1
    return " " if is_filler or kind == "weekdays" or _WEEKDAY.fullmatch(word) else word.upper()
