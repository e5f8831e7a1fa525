"""What the patterns of every language make of their captures: figures, ranges, pointers and counts."""

from __future__ import annotations

import re
from typing import Any, Literal, NamedTuple

from ..quantities.quantity import HALF_DAY, Amount, Moment, Quantity
from ..quantities.reading import measure, with_unit
from ..resolve.reference import Pool, Range, Select
from .tokens import Token
from .words import Words

Tokens = list[Token]
How = Literal["exactly", "more", "fewer", "of them"]

# For each common comparison: which end it takes, and what kind of slot serves it.
COMPARISONS: dict[str, tuple[Literal["least", "most"], str]] = {
    "cheapest": ("least", "price"),
    "dearest": ("most", "price"),
    "earliest": ("least", "time"),
    "latest": ("most", "time"),
    "shortest": ("least", "length"),
    "longest": ("most", "length"),
    "lightest": ("least", "weight"),
    "heaviest": ("most", "weight"),
    "quickest": ("least", "duration"),
    "best_rated": ("most", "rating"),
}
ANY_SLOT = "any "
"""Stands before a kind of slot, until the frames tell which slot that is."""

_SIGNS = {"under": "<", "at_most": "<=", "over": ">", "at_least": ">=", "or_less": "<=", "or_more": ">="}
_HOURS = {1: (5, 12), 3: (12, 18), 4: (17, 24)}  # morning, afternoon and evening, by their rows in the word list
_CLOCK = re.compile(r"([01]?\d|2[0-4])(?:[:.]([0-5]\d))?([ap]m)?")
_TIMES = re.compile(r"[x×]?(\d{1,9})[x×]?")
_AROUND, _AROUND_MINUTES = 0.15, 45


AS_MANY = "as many"
"""The number of "the same number of Tildas", which is that of the last line."""


class Figure(NamedTuple):
    quantity: Quantity
    either_half: bool = False
    """Whether a clock time came without "am" or "pm"."""


class Count(NamedTuple):
    number: Any
    """`None` for as many as the line has."""
    how: How = "exactly"


HALF = Count(0.5, "of them")


# --- Figures


def spelled_number(words: Words, run: Tokens) -> int | None:
    return words.number_in(" ".join(token.word for token in run))


def multiplied(words: Words, number: Tokens, power: Tokens) -> float:
    product = float((number[0].meaning if number else 1) * 10 ** words.row("powers", power[0]))
    return int(product) if product.is_integer() else product


def dozens(words: Words, number: Tokens) -> float:
    count: float = number[0].meaning * 12
    return count


def named_count(words: Words, name: Tokens, number: Tokens) -> Count | None:
    return Count(number[0].meaning) if name[0].word in words.sets["count_words"] else None


def unless_a_year(words: Words, number: Tokens) -> Any:
    return None if number[0].meaning in range(1900, 2100) else number[0].meaning


def and_a_half(words: Words, number: Tokens) -> float:
    return float(number[0].meaning + 0.5)


def money(words: Words, before: Tokens, number: Tokens, after: Tokens) -> Figure:
    value = number[0].meaning
    return Figure(with_unit(value.value if isinstance(value, Amount) else value, (before or after)[0].word, True))


def clock(words: Words, time: Tokens, half: Tokens | None = None) -> Figure | None:
    """ "5pm", "9.10 p.m.", "17:00", "five o'clock", "7 in the evening"."""
    written = str(time[0].meaning) if "spelled" in time[0].tags else time[0].word
    if not (parts := _CLOCK.fullmatch(written)):
        return None
    hour, minute = int(parts[1]), int(parts[2] or 0)
    if not (half or parts[3]):
        return Figure(Moment(minute=hour * 60 + minute), either_half=hour < 12 and written[0] != "0")
    is_late = _is_late(words, half[0]) if half else parts[3] == "pm"
    return Figure(Moment(minute=hour % 12 * 60 + minute + HALF_DAY * is_late))


def _is_late(words: Words, half: Token) -> bool:
    return "evening_hours" in half.tags or ("times_of_day" in half.tags and words.row("times_of_day", half) > 1)


def date(words: Words, *parts: Tokens) -> Figure:
    tokens = [token for part in parts for token in part]
    month = next((words.row("months", token) for token in tokens if "months" in token.tags), None)
    day = next((token.meaning for token in tokens if "day" in token.tags), None)
    return Figure(Moment(month=month, day=day))


def weekday(words: Words, day: Tokens) -> Figure:
    return Figure(Moment(weekday=words.row("weekdays", day[0])))


def one_period(words: Words, period: Tokens) -> Figure:
    return Figure(Amount(1, period[0].word))


def noon(words: Words, time: Tokens) -> Figure | None:
    return Figure(Moment(minute=HALF_DAY)) if words.row("times_of_day", time[0]) == 2 else None


def _figure(words: Words, tokens: Tokens) -> Figure:
    """A number, a figure or a measured value, perhaps with the word after it as its unit."""
    meaning = tokens[0].meaning
    if len(tokens) > 1:
        return Figure(with_unit(meaning, tokens[-1].word))
    if "MEASURED" in tokens[0].tags:
        meaning = measure(meaning.value, words.locale)
    elif "nth" in tokens[0].tags:
        meaning = Moment(day=meaning)
    if isinstance(meaning, Figure):
        return meaning
    return Figure(meaning if isinstance(meaning, Amount | Moment) else Amount(meaning))


def _slot_of(*captures: Tokens) -> str | None:
    return next((token.meaning.slot.name for each in captures for token in each if "MEASURED" in token.tags), None)


# --- Ranges


def bounded(words: Words, *captures: Tokens) -> Range:
    """ "Under 100" and "100 or less"."""
    bound, said = sorted(captures, key=lambda tokens: tokens[0].tags.isdisjoint(_SIGNS))
    sign = next(_SIGNS[name] for name in _SIGNS if name in bound[0].tags)
    if said[0].tags & {"decade", "decades"}:  # "before the 1990s"
        return Range(((sign, decade(words, said).tests[sign in (">", "<=")][1]),), in_time=True)
    quantity, either_half = _figure(words, said)
    return Range(((sign, quantity),), slot=_slot_of(said), in_time="in_time" in bound[0].tags, either_half=either_half)


def compared_with(words: Words, comparison: Tokens, said: Tokens) -> Range:
    """ "Cheaper than 100"."""
    select, (quantity, either_half) = extreme(words, [], comparison, []), _figure(words, said)
    return Range((("<" if select.kind == "least" else ">", quantity),), slot=select.slot, either_half=either_half)


def between(words: Words, start: Tokens, end: Tokens) -> Range:
    (first, _), (last, either_half) = _figure(words, start), _figure(words, end)
    match first, last:
        case Amount(), Amount():
            first, last = sorted((first if first.unit else last._replace(value=first.value), last))
        case Amount(value=day), Moment(minute=None):  # "3 to 10 May"
            first = last._replace(day=int(day))
        case Amount(value=hour), Moment(minute=int() | float() as limit):  # "between 5 and 7pm"
            first = Moment(minute=hour * 60 + HALF_DAY if hour * 60 + HALF_DAY <= limit else hour * 60)
    return Range(((">=", first), ("<=", last)), slot=_slot_of(start, end), either_half=either_half)


def from_to(words: Words, start: Tokens, end: Tokens) -> Range:
    return between(words, start, end)._replace(is_firm=False)


def around(words: Words, said: Tokens) -> Range:
    read, either_half = _figure(words, said)
    ends: list[Quantity] = [read, read]
    if isinstance(read, Amount):
        ends = [read._replace(value=read.value * (1 + side * _AROUND)) for side in (-1, 1)]
    elif read.minute is not None:
        ends = [read._replace(minute=read.minute + side * _AROUND_MINUTES) for side in (-1, 1)]
    return Range(((">=", ends[0]), ("<=", ends[1])), False, either_half=either_half)


def exactly(words: Words, said: Tokens) -> Range:
    quantity, either_half = _figure(words, said)
    return Range((("=", quantity),), False, either_half=either_half)


def numbered(words: Words, said: Tokens) -> Range:
    return Range((("=", Amount(said[0].meaning)),), False)


def decade(words: Words, said: Tokens) -> Range:
    """ "The 1990s", "the 90's", "the nineties", "los años 90"."""
    year = 10 * words.row("decades", said[0]) if "decades" in said[0].tags else int(said[0].meaning)
    year += 0 if year >= 100 else 2000 if year < 30 else 1900
    last = year + (99 if year % 100 == 0 and year < 2000 else 9)
    return Range(((">=", Amount(year)), ("<=", Amount(last))), in_time=True)


def round_decade(words: Words, said: Tokens) -> Range | None:
    return decade(words, said) if said[0].meaning % 10 == 0 else None


def part_of_day(words: Words, said: Tokens) -> Range | None:
    if not (hours := _HOURS.get(words.row("times_of_day", said[0]))):
        return None
    return Range(((">=", Moment(minute=hours[0] * 60)), ("<", Moment(minute=hours[1] * 60))), False)


# --- Pointers


def place(words: Words, said: Tokens) -> Select:
    """ "The second", "the last", "the last but one", "option 2"."""
    tags = said[0].tags
    return Select("ordinal", rank=-2 if "before_last" in tags else -1 if "last" in tags else int(said[0].meaning))


def from_the_end(words: Words, rank: Tokens) -> Select:
    return Select("ordinal", rank=-rank[0].meaning)


def several_places(words: Words, *captures: Tokens) -> Select | None:
    """ "The first two", "los dos últimos", and "the 2nd 1" for the second one."""
    size, end = sorted(captures, key=lambda tokens: "number" not in tokens[0].tags)
    select = place(words, end)
    return select._replace(size=int(size[0].meaning)) if 1 in (abs(select.rank), size[0].meaning) else None


def extreme(words: Words, before: Tokens, comparison: Tokens, after: Tokens) -> Select:
    """ "The cheapest", "the second cheapest", "the two cheapest", "the cheapest two"."""
    tags, number = comparison[0].tags, (before or after)[:1]
    if common := next((COMPARISONS[name] for name in COMPARISONS if name in tags), None):
        select = Select(common[0], ANY_SLOT + common[1])
    else:
        select = Select("least" if "least" in tags else "most", comparison[0].meaning)
    if not number:
        return select
    said = int(number[0].meaning)
    return select._replace(rank=said) if "ordinals" in number[0].tags else select._replace(size=said)


def middle(words: Words) -> Select:
    return Select("middle")


def previous(words: Words) -> Select:
    return Select("back")


def every(words: Words, said: Tokens) -> Select:
    """ "All of them", "both", "these three"."""
    sizes = (2 if "both" in token.tags else token.meaning for token in said if token.tags & {"both", "number"})
    return Select("all", size=int(next(sizes, 1)))


def earlier_list(words: Words, said: Tokens) -> Pool:
    return Pool("list", -2 if "back" in said[0].tags else place(words, said).rank)


def pool(kind: Literal["page", "everything", "it"]) -> Any:
    return lambda words: Pool(kind)


def constant(meaning: Any) -> Any:
    return lambda words: meaning


# --- Counts


def count(how: How) -> Any:
    def meaning(words: Words, number: Tokens) -> Count:
        read = number[0].meaning if number else 1
        return Count(int(read.value) if isinstance(read, Amount) else read, how)

    return meaning


def times(words: Words, said: Tokens) -> Count | None:
    """ "2x", "x2"."""
    found = _TIMES.fullmatch(said[0].word)
    return Count(int(found[1])) if found else None
