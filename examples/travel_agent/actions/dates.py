"""Travel dates as people write them. Trips run every year, so dates have none."""

import re
from dataclasses import dataclass
from datetime import date, timedelta

from .amounts import read_amount

MONTHS = "January February March April May June July August September October November December".split()  # noqa: SIM905
_SHORT = [name[:3].lower() for name in MONTHS]
_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_LEAP_YEAR = 2000
_ORDINALS = (  # noqa: SIM905
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth "
    "sixteenth seventeenth eighteenth nineteenth twentieth"
).split()
_DAYS = {word: day for day, word in enumerate(_ORDINALS, 1)} | {"thirtieth": 30}
_TENS = {None: 0, "twenty": 20, "thirty": 30}
_IN_FIGURES = re.compile(r"(\d\d?)(?:/(\d\d?)(?:/\d+)?|\.(\d\d?)(?:\.\d+)?|-(\d\d?)-(?:20)?\d\d)")


@dataclass(frozen=True)
class Dates:
    month: int
    day: int | None = None
    nights: int | None = None

    @property
    def month_name(self) -> str:
        return MONTHS[self.month - 1]

    def lasting(self, nights: int) -> "Dates":
        return Dates(self.month, self.day, nights)

    def __str__(self) -> str:
        if self.day is None:
            return self.month_name
        start = date(_LEAP_YEAR, self.month, self.day)
        if not self.nights:
            return _day(start)
        end = start + timedelta(self.nights)
        return f"{start.day if end.month == start.month else _day(start)}–{_day(end)}"


def _day(day: date) -> str:
    return f"{day.day} {MONTHS[day.month - 1][:3]}"


def read_dates(value: object, today: date | None = None) -> Dates | None:
    """Takes "13 to 16 August", "Aug 30 - Sep 2", "13/8", "in August" or "next Friday", and its own `str`."""
    text = _spelt_out(str(value).lower(), today or date.today())
    words = [word[:3] for word in re.findall(r"[a-z]+", text.replace("agust", "august"))]
    months = [_SHORT.index(word) + 1 for word in words if word in _SHORT]
    days = [int(day) for day in re.findall(r"(?<!\d)\d\d?(?!\d)", text)][:2]
    if not months or not days:
        return Dates(months[0]) if months else None
    try:
        start, end = date(_LEAP_YEAR, months[0], days[0]), date(_LEAP_YEAR, months[-1], days[-1])
    except ValueError:
        return None
    if end < start and end.month == start.month:
        return None
    return Dates(start.month, start.day, (end - start).days % 366 or None)


def _spelt_out(text: str, today: date) -> str:
    """The text with days and names of months in place of 13/8, 2030-08-13, "tenth" and "tomorrow"."""
    saturday = today + timedelta((5 - today.weekday()) % 7)
    phrases = {
        **{name: _day(today + timedelta((day - today.weekday() - 1) % 7 + 1)) for day, name in enumerate(_WEEKDAYS)},
        "today": _day(today),
        "day after tomorrow": _day(today + timedelta(2)),
        "tomorrow": _day(today + timedelta(1)),
        "this weekend": f"{_day(saturday)} to {_day(saturday + timedelta(2))}",
        "next weekend": f"{_day(saturday + timedelta(7))} to {_day(saturday + timedelta(9))}",
        "this week": _day(today),
        "next week": _day(today + timedelta(7 - today.weekday())),
        "this month": MONTHS[today.month - 1],
        "next month": MONTHS[today.month % 12],
        "christmas": "24 Dec",
        "new year": "30 Dec",
        "summer": "May",
        "monsoon": "July",
        "winter": "December",
    }
    text = re.sub(r"tom+or+ow|tmrw?|tmw", "tomorrow", text.replace("tonight", "today"))
    text = re.sub(r"\bcoming (?=week|month)", "this ", text)
    text = re.sub(r"\bin (\w+) weeks?", lambda n: _day(today + timedelta(weeks=read_amount(n[1]) or 1)), text)
    text = re.sub("|".join(phrases), lambda found: phrases[found[0]], text)
    text = re.sub(rf"\b(?:(twenty|thirty)[ -])?({'|'.join(_DAYS)})\b", lambda n: str(_TENS[n[1]] + _DAYS[n[2]]), text)
    return _without_figures(re.sub(r"\d{4}-(\d\d)-(\d\d)", r"\2/\1", text)).lower()


def _without_figures(text: str) -> str:
    """The day comes first, unless one of the dates, such as 8/13, can only be read the other way."""
    month_first = any(int(found[found.lastindex]) > 12 for found in _IN_FIGURES.finditer(text))

    def named(found: re.Match[str]) -> str:
        day, month = int(found[1]), int(found[found.lastindex])
        if month_first:
            day, month = month, day
        return f"{day} {MONTHS[month - 1]}" if 1 <= month <= 12 else ""

    return _IN_FIGURES.sub(named, text)
