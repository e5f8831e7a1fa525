"""Dates, amounts, head counts, names and "yes" as people write them. A larger bot would ask Duckling for some."""

import re
from calendar import month_name
from datetime import date, timedelta
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

from dateutil.parser import parse, parserinfo
from text_to_num import alpha2digit

from frames.toolkit import built_in, number, read_yaml, words_of

WORDS = read_yaml(Path(__file__).with_name("words.yml"))
CALENDAR = parserinfo()
MOST_NIGHTS, MOST_TRAVELLERS = 30, 9
_YEAR = date.today().year + (date.today().month > 2)  # dates have no year, but February's length is the next one's


class Dates(NamedTuple):
    month: int
    day: int | None = None
    nights: int | None = None

    def __str__(self) -> str:
        if self.day is None:
            return month_name[self.month]
        start = date(_YEAR, self.month, self.day)
        end = start + timedelta(self.nights or 0)
        return f"{start.day if end.month == start.month else _day(start)}–{_day(end)}" if self.nights else _day(start)


def read_dates(value: object, earlier: Dates | None = None, today: date | None = None) -> Dates | None:
    """Takes "13 to 16 August", "13/8", "in August" or "Friday". "The 13th" and "until the 16th" change `earlier`."""
    leaving = earlier and earlier._replace(nights=None)
    text = re.sub(r"^(until|till|return|back|check).*? ", f"{leaving} to ", str(value).lower())
    try:
        text = _written_out(alpha2digit(text.lower(), "en", 0), today or date.today())
        months = [found for word in re.findall(r"[a-z]+", text) if (found := CALENDAR.month(word[:3]))]
        days = [int(day) for day in re.findall(r"\b(\d\d?)(?!\d)", text)][:2]
        if not days:
            return earlier if earlier and earlier.month == months[0] else Dates(months[0])
        start, end = (date(_YEAR, (months or [earlier.month])[at], days[at]) for at in (0, -1))
    except (AttributeError, IndexError, OverflowError, ValueError):
        return None
    nights = (end - start).days % date(_YEAR, 12, 31).timetuple().tm_yday
    return Dates(start.month, start.day, nights or None) if nights <= MOST_NIGHTS else None


def moved(value: object, days: int) -> str | None:
    """The first day of these dates, so many days later."""
    dates = read_dates(value)
    return _day(date(_YEAR, dates.month, dates.day) + timedelta(days)) if dates and dates.day else None


def _written_out(text: str, today: date) -> str:
    """The text with a day and a month's name in the place of 13/8 and "tomorrow"."""
    ahead = {name.lower(): (at - today.weekday() - 1) % 7 + 1 for at, (_, name) in enumerate(CALENDAR.WEEKDAYS)}
    ahead |= {"this weekend": ahead["saturday"], "next weekend": ahead["saturday"] + 7, "next week": ahead["monday"]}
    ahead |= {"today": 0, "day after tomorrow": 2, "tomorrow": 1, **{f"in {n} week": 7 * n for n in range(1, 9)}}
    stay = re.fullmatch(r"(\w+day) \w+ (\w+day)", text)
    if stay and ahead.keys() >= set(stay.groups()) and ahead[stay[2]] <= ahead[stay[1]]:
        ahead[stay[2]] += 7  # on a Saturday, "Friday to Sunday" does not end tomorrow
    for phrase, days in ahead.items():
        text = text.replace(phrase, _day(today + timedelta(days)) + " ")
    text = text.replace("this month", month_name[today.month]).replace("next month", month_name[today.month % 12 + 1])
    for figures in re.findall(r"\d+(?:[/.]\d+){1,2}|\d+-\d+-\d+", text):
        text = text.replace(figures, _day(parse(figures.replace(".", "/"), dayfirst=not figures[:4].isdigit())), 1)
    return text.lower()


def _day(day: date) -> str:
    return f"{day.day} {day:%b}"


def whole_number(value: object) -> int | None:
    """15000 for "15,000", "15k" or "fifteen thousand"."""
    found = number(str(value)) or number(alpha2digit(str(value), "en", 0))
    return None if found is None else round(found)


def head_count(value: object) -> int | None:
    """3 for "three", "2 adults and a child", "me and two friends" or "with my parents"."""
    text = str(value).lower()
    parts = re.split(r",|&|\+|\b(?:and|n|with|plus)\b|(?<=adults) |(?<=^me) ", text)
    counts = [_people_in(part) for part in parts if part.strip()]
    leaves_out_speaker = text.startswith(("with ", "my ")) and not {"me", "i", "myself"} & set(words_of(text))
    return sum(counts) + leaves_out_speaker if counts and None not in counts else None


def _people_in(part: str) -> int | None:
    counts = [WORDS["people"][word] for word in words_of(part) if word in WORDS["people"]]
    return whole_number(part) or (counts[-1] if counts else None)


def bare_name(text: str) -> str | None:
    """The name in "it's Asha Rao": a few words, and no everyday one."""
    name = re.sub(WORDS["around_a_name"], "", text.strip(" .!"), flags=re.IGNORECASE)
    is_short = re.fullmatch(r"[^\W\d][^\d?!/{}<>@,]{1,59}", name) and len(name.split()) <= 5
    everyday = {*built_in("en")["common"], *WORDS["agreeing"]}
    is_unusual = not any(len(word) > 1 and word in everyday for word in words_of(name))
    return (name.title() if name.islower() else name) if is_short and is_unusual else None


def is_only_yes(text: str) -> bool:
    """Only a polite word may be misspelt: "incorrect" is close to "correct"."""
    rest = {word for word in words_of(text) if not get_close_matches(word, WORDS["polite"], cutoff=0.85)}
    return bool(rest) and rest <= set(WORDS["agreeing"])
