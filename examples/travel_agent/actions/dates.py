"""Travel dates as people write them; a larger bot would ask Duckling. Trips run every year, so dates have none."""

import re
from calendar import month_name
from datetime import date, timedelta
from typing import NamedTuple

from dateutil.parser import parse, parserinfo
from text_to_num import alpha2digit

MOST_NIGHTS, _LEAP_YEAR = 30, 2000
_CALENDAR = parserinfo()


class Dates(NamedTuple):
    month: int
    day: int | None = None
    nights: int | None = None

    def __str__(self) -> str:
        if self.day is None:
            return month_name[self.month]
        start = date(_LEAP_YEAR, self.month, self.day)
        end = start + timedelta(self.nights or 0)
        return f"{start.day if end.month == start.month else _day(start)}–{_day(end)}" if self.nights else _day(start)


def month_number(word: str) -> int | None:
    return _CALENDAR.month(word[:3])


def read_dates(value: object, month: int | None = None, today: date | None = None) -> Dates | None:
    """Takes "13 to 16 August", "Aug 30 - Sep 2", "13/8", "in August" or "Friday". "The 13th" is in `month`."""
    try:
        text = _written_out(alpha2digit(str(value).lower(), "en", 0), today or date.today())
        months = [found for word in re.findall(r"[a-z]+", text) if (found := month_number(word))]
        days = [int(day) for day in re.findall(r"\b(\d\d?)(?!\d)", text)][:2]
        if not days or not (months or month):
            return Dates(months[0]) if months else None
        start, end = (date(_LEAP_YEAR, (months or [month])[at], days[at]) for at in (0, -1))
    except (ValueError, OverflowError):
        return None
    nights = (end - start).days % 366
    return Dates(start.month, start.day, nights or None) if nights <= MOST_NIGHTS else None


def _written_out(text: str, today: date) -> str:
    """The text with a day and a month's name in the place of 13/8 and "tomorrow"."""
    ahead = {name.lower(): (at - today.weekday() - 1) % 7 + 1 for at, (_, name) in enumerate(_CALENDAR.WEEKDAYS)}
    ahead |= {"this weekend": ahead["saturday"], "next weekend": ahead["saturday"] + 7, "next week": ahead["monday"]}
    ahead |= {"today": 0, "day after tomorrow": 2, "tomorrow": 1, **{f"in {n} week": 7 * n for n in range(1, 9)}}
    for phrase, days in ahead.items():
        text = text.replace(phrase, _day(today + timedelta(days)) + " ")
    text = text.replace("this month", month_name[today.month]).replace("next month", month_name[today.month % 12 + 1])
    return re.sub(r"\d+([/.])\d+(\1\d+)?|\d+-\d+-\d+", _from_figures, text).lower()


def _from_figures(found: re.Match[str]) -> str:
    return _day(parse(found[0].replace(".", "/"), dayfirst=not found[0][:4].isdigit()))


def _day(day: date) -> str:
    return f"{day.day} {day:%b}"
