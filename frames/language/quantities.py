"""Numbers, prices, clock times and dates in a message's terms."""

from __future__ import annotations

import re
from typing import NamedTuple

from .measures import Amount, Measure, Moment, measure
from .wording import Wording

_CLOCK = re.compile(r"(\d\d?)(?:([:.])(\d\d))?([ap]m)?")
_HALF_DAY = re.compile(r" ?([ap])\.? ?m\b", re.I)
_DIGITS = re.compile(r"(\d{1,9})(\D*)")
_CURRENCY_SIGNS = frozenset("$€£¥₹₩₽₺")
NUMERALS = frozenset(("digits", "numbers", "tens", "powers"))


class Quantity(NamedTuple):
    measure: Measure
    stop: int
    """The position of the term after it."""
    either_half: bool = False
    """Whether a clock time came without "am" or "pm"."""


def quantity_at(wording: Wording, at: int) -> Quantity | None:
    """The quantity that starts at this term. It may lie inside an entity."""
    if not 0 <= at < len(wording.terms):
        return None
    return _date(wording, at) or _clock(wording, at) or _amount(wording, at)


def rank_of(wording: Wording, at: int) -> int | None:
    """25 for "25th", 2 for "second"."""
    kind, detail = _meaning(wording, at)
    if kind == "ordinals":
        return int(detail)
    parts = _DIGITS.fullmatch(wording.terms[at].word) if kind == "digits" else None
    return int(parts[1]) if parts and parts[2] in wording.words.sets["ordinal_endings"] else None


def whole_number(wording: Wording, at: int) -> int | None:
    kind, detail = _meaning(wording, at)
    if kind == "digits":
        word = wording.terms[at].word
        return int(word) if word.isdecimal() and len(word) < 10 else None
    return int(detail) if kind == "numbers" else detail * 10 if kind == "tens" else None


def _meaning(wording: Wording, at: int) -> tuple[str, int]:
    return wording.words.meaning(wording.terms[at].word) if 0 <= at < len(wording.terms) else ("", 0)


def _word(wording: Wording, at: int) -> str:
    return wording.terms[at].word if 0 <= at < len(wording.terms) else ""


def _date(wording: Wording, at: int) -> Quantity | None:
    """ "May 5", "5th of May", "the 20th", "Friday", "noon"."""
    kind, detail = _meaning(wording, at)
    if kind == "weekdays":
        return Quantity(Moment(weekday=detail), at + 1)
    if kind == "times_of_day" and detail == 2:
        return Quantity(Moment(minute=720), at + 1)
    if kind == "months":
        stop = at + 1 + wording.is_among(at + 1, "the")
        if day := _day(wording, stop):
            return Quantity(Moment(month=detail, day=day), stop + 1)
        is_month = _word(wording, at) not in wording.words.common or wording.is_among(at - 1, "the", "links", "in_time")
        return Quantity(Moment(month=detail), at + 1) if is_month else None
    if not (day := _day(wording, at)):
        return None
    after = at + 1 + (_word(wording, at + 1) in wording.words.sets["of"])
    kind, month = _meaning(wording, after)
    may_be_verb = after == at + 1 and _word(wording, after) in wording.words.common  # "the second may be better"
    if kind == "months" and not (may_be_verb and wording.kind_at(after + 1) in ("common", "not", "word")):
        return Quantity(Moment(month=month, day=day), after + 1)
    is_rank = _word(wording, at)[0].isdigit() and rank_of(wording, at)
    return Quantity(Moment(day=day), at + 1) if is_rank else None


def _day(wording: Wording, at: int) -> int | None:
    day = (
        None
        if _word(wording, at) in wording.words.sets["things"]
        else rank_of(wording, at) or whole_number(wording, at)
    )
    return day if day and day <= 31 else None


def _clock(wording: Wording, at: int) -> Quantity | None:
    """ "5pm", "9.10 p.m.", "17:00", "five o'clock", "7 in the evening"."""
    terms, spoken = wording.terms, whole_number(wording, at)
    if not (parts := _CLOCK.fullmatch(terms[at].word if spoken is None else str(spoken))):
        return None
    hour, minute, half, stop = int(parts[1]), int(parts[3] or 0), (parts[4] or " ")[0].strip(), at + 1
    if not half and (written := _HALF_DAY.match(wording.text, terms[at].end)):
        half = written[1].lower()
        while stop < len(terms) and terms[stop].start < written.end():
            stop += 1
    is_clock = bool(half) or parts[2] == ":" or _meaning(wording, stop)[0] == "clock"
    stop += _meaning(wording, stop)[0] == "clock"
    later = next((n for n in range(stop, stop + 3) if _word(wording, n) not in wording.words.common), stop)
    if not half and _meaning(wording, later)[0] == "times_of_day" and not wording.is_among(at, "things"):
        is_clock, half, stop = True, "a" if _meaning(wording, later)[1] == 1 else "p", later + 1
    if not is_clock or hour > 24 or minute > 59:
        return None
    hour = hour % 12 + 12 * (half == "p") if half and hour <= 12 else hour
    return Quantity(Moment(minute=hour * 60 + minute), stop, not half and hour < 12 and parts[1][0] != "0")


def _amount(wording: Wording, at: int) -> Quantity | None:
    """ "$1.2k", "100 euros", "two hundred"."""
    is_money = _is_currency(wording, at)
    at += is_money + (is_money and _word(wording, at + 1) == ".")
    kind, _ = _meaning(wording, at)
    if kind not in NUMERALS:
        return None
    read = measure(_word(wording, at)) if kind == "digits" else Amount(0.0)
    if not isinstance(read, Amount):
        return None
    total, group, stop = 0.0, read.value, at + (kind == "digits")
    while stop - at < 6 and (kind := _meaning(wording, stop)[0]) in ("numbers", "tens", "powers"):
        if kind == "powers":
            power = 10 ** _meaning(wording, stop)[1]
            total, group = (total, (group or 1) * power) if power == 100 else (total + (group or 1) * power, 0)
        elif stop > at and (
            _meaning(wording, stop - 1)[0] in ("digits", "numbers") or wording.is_among(stop, "things")
        ):
            break
        else:
            group += whole_number(wording, stop) or 0
        stop += 1
    has_currency = _is_currency(wording, stop)
    return Quantity(Amount(total + group, read.unit, is_money or has_currency or read.is_money), stop + has_currency)


def _is_currency(wording: Wording, at: int) -> bool:
    return _word(wording, at) in _CURRENCY_SIGNS or _word(wording, at) in wording.words.sets["currencies"]
