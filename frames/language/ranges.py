"""What a message asks of a number or a time: "under 100", "between 5 and 7pm", "the 1990s", "the 9:10 one"."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from .measures import Amount, Measure, Moment
from .quantities import NUMERALS, Quantity, quantity_at, whole_number
from .wording import Wording
from .words import BOUNDS, Term

_SIGNS = {"under": "<", "at_most": "<=", "over": ">", "at_least": ">=", "or_less": "<=", "or_more": ">="}
_HOURS = {1: (5, 12), 3: (12, 18), 4: (17, 24)}  # morning, afternoon and evening, by their rows in the word list
_DECADE = re.compile(r"(\d\d)?(\d0)(\D*)")
_STARTS = frozenset((*BOUNDS, *NUMERALS, "months", "weekdays", "times_of_day", "decades", "ordinals", "than", "back"))
_AMBIGUOUS = ("ordinals", "back", "numbers")
_AROUND = 0.15


class Range(NamedTuple):
    tests: tuple[tuple[str, Measure], ...]
    """Such as `(">=", 100), ("<=", 150)`."""
    text: str = ""
    start: int = -1
    end: int = -1
    value: Any = None
    """What an entity gave for the bound."""
    slot: str | None = None
    """The slot, if an entity or a word such as "cheaper" tells."""
    neighbours: tuple[str, str] = ("", "")
    """The words before and after, which may name the slot or the unit: "rated over 4", "under 3 nights"."""
    is_firm: bool = True
    """Whether a frame outside it is ruled out. A lone number only counts for the frames that hold it."""
    stands_out: bool = False
    """Whether a small lone number picks something, as in "the 4 one" and "the one at 5"."""
    in_time: bool = False
    either_half: bool = False
    sign: float = 1
    after_it: bool = False
    asks: bool = False
    clause: int = 0


ValueAt = Callable[[Term], Quantity | None]
"""The amount or time that an entity gives at a term, which beats the reading of the words."""


def may_have_ranges(wording: Wording) -> bool:
    """A quick look. "The second one" and "go back" have none."""
    for term in wording.terms:
        kind = term.kind
        if kind == "value":
            kind = wording.words.meaning(term.word)[0]
        if kind in _STARTS and (kind not in _AMBIGUOUS or not term.word.isalpha()):
            return True
        if kind == "numbers" and term.word not in wording.words.common:
            return True
    return False


def ranges_in(wording: Wording, value_at: ValueAt) -> Iterator[Range]:
    terms, passed = wording.terms, 0
    for at, term in enumerate(terms):
        if at < passed:
            continue
        kind = wording.words.meaning(term.word)[0] if term.kind == "value" else term.kind
        if kind not in _STARTS and not (kind in ("mark", "word") and _is_number(wording, at + 1)):
            continue
        if kind == "back":  # "the one before noon"
            kind = wording.words.meaning(term.word.split()[-1])[0]
        found = _bounded(wording, at, kind, value_at) or _decade(wording, at) or _plain(wording, at, value_at)
        if found is None or term.is_asked:
            continue
        read, passed = found
        first = at - 1 if kind == "than" else at
        before = next((t for t in reversed(terms[max(0, first - 2) : first]) if t.kind != "common"), None)
        after = terms[passed] if wording.kind_at(passed) in ("word", "periods") else None
        after = after or (terms[passed + 1] if wording.is_among(passed, "up_to") and passed + 1 < len(terms) else None)
        yield read._replace(
            text=wording.written(terms[first], terms[passed - 1]),
            start=terms[first].start,
            end=terms[passed - 1].end,
            neighbours=(before.word if before and before.kind == "word" else "", after.word if after else ""),
            stands_out=wording.is_among(passed, "things") or wording.is_among(first - 1, "the", "links") or at == 0,
            sign=terms[first].sign,
            after_it=term.after_it,
            asks=term.asks,
            clause=term.clause,
        )


def _is_number(wording: Wording, at: int) -> bool:
    return at < len(wording.terms) and wording.terms[at].word[0].isdigit()


def _bound(wording: Wording, at: int, value_at: ValueAt) -> Quantity | None:
    if wording.is_among(at, "indefinite") and wording.kind_at(at + 1) == "periods":  # "under an hour"
        return Quantity(Amount(1), at + 1)
    at += wording.is_among(at, "the", "indefinite") and wording.kind_at(at) == "common"
    if (
        at >= len(wording.terms)
        or wording.is_among(at, "things")
        and wording.kind_at(at + 1) not in ("word", "periods")
    ):
        return None
    spoken, given = quantity_at(wording, at), value_at(wording.terms[at])
    return given if given and not (spoken and type(spoken.measure) is type(given.measure) is Amount) else spoken


def _bounded(wording: Wording, at: int, kind: str, value_at: ValueAt) -> tuple[Range, int] | None:
    if kind not in BOUNDS and not (kind == "than" and wording.kind_at(at - 1) in ("least", "most")):
        return None
    if not (low := _bound(wording, at + 1, value_at)):
        return None
    if kind == "between":
        high = _bound(wording, low.stop + 1, value_at)
        return (_from_to(low, high), high.stop) if high else None
    if kind == "around":
        return _around(low), low.stop
    if kind == "than":  # "cheaper than 100"
        compared = wording.terms[at - 1]
        tests = (("<" if compared.kind == "least" else ">", low.measure),)
        return Range(tests, slot=compared.detail, either_half=low.either_half), low.stop
    in_time = wording.is_among(at, "in_time", "back")
    if decade := _decade(wording, low.stop - 1):  # "before the 1990s"
        low = low._replace(measure=decade[0].tests[kind in ("over", "at_most")][1])
    return Range(((_SIGNS[kind], low.measure),), in_time=in_time, either_half=low.either_half), low.stop


def _from_to(low: Quantity, high: Quantity) -> Range:
    first, last = low.measure, high.measure
    if isinstance(first, Amount) and isinstance(last, Moment):  # "between 5 and 7pm", "3 to 10 May"
        if last.minute is None:
            first = last._replace(day=int(first.value))
        else:
            minute = first.value * 60
            first = Moment(minute=minute + 720 if minute + 720 <= last.minute else minute)
    elif isinstance(first, Amount) and isinstance(last, Amount):
        is_money = first.is_money or last.is_money
        first, last = sorted(each._replace(is_money=is_money) for each in (first, last))
    return Range(((">=", first), ("<=", last)), either_half=high.either_half)


def _around(middle: Quantity) -> Range:
    read = middle.measure
    low: Measure = read
    high: Measure = read
    if isinstance(read, Amount):
        low, high = (read._replace(value=read.value * (1 + side * _AROUND)) for side in (-1, 1))
    elif read.minute is not None:
        low, high = (read._replace(minute=read.minute + side * 45) for side in (-1, 1))
    return Range(((">=", low), ("<=", high)), is_firm=False, either_half=middle.either_half)


def _decade(wording: Wording, at: int) -> tuple[Range, int] | None:
    """ "The 1990s", "the 90's", "the nineties", "los años 90"."""
    terms, sets = wording.terms, wording.words.sets
    kind, row = wording.words.meaning(terms[at].word)
    written = f"{row}0" if kind in ("decades", "tens") else terms[at].word
    if not (parts := _DECADE.fullmatch(written)):
        return None
    apostrophe = [term.word for term in terms[at + 1 : at + 3]] == ["'", "s"]
    before = [" ".join(term.word for term in terms[max(0, at - count) : at]) for count in (1, 2, 3)]
    is_introduced = not sets["before_decade"].isdisjoint(before) and wording.kind_at(at + 1) != "word"
    if not (kind == "decades" or parts[3] in sets["after_decade"] or apostrophe or is_introduced and not parts[3]):
        return None
    year = int(parts[1] or (20 if int(parts[2]) < 30 else 19)) * 100 + int(parts[2])
    last = year + (99 if year % 100 == 0 and year < 2000 else 9)
    return Range(((">=", Amount(year)), ("<=", Amount(last))), in_time=True), at + 1 + 2 * apostrophe


def _plain(wording: Wording, at: int, value_at: ValueAt) -> tuple[Range, int] | None:
    """A quantity with nothing before it: "100 or less", "100-150", or just "100"."""
    term = wording.terms[at]
    if term.kind == "times_of_day" and term.detail in _HOURS:
        start, end = (Moment(minute=hour * 60) for hour in _HOURS[term.detail])
        return Range(((">=", start), ("<", end)), is_firm=False), at + 1
    if term.kind == "ordinals" and not term.word[0].isdigit() and wording.kind_at(at + 2) != "months":
        return None
    if wording.is_among(at, "the", "indefinite") or not (low := _bound(wording, at, value_at)):
        return None
    for stop in (low.stop, low.stop + 1)[: 1 + (wording.kind_at(low.stop) in ("word", "periods"))]:  # "4 stars or more"
        if (kind := wording.kind_at(stop)) in ("or_less", "or_more"):
            return Range(((_SIGNS[kind], low.measure),), either_half=low.either_half), low.stop
    high = _bound(wording, low.stop + 1, value_at) if wording.is_among(low.stop, "up_to") else None
    if high and term.kind != "value" and whole_number(wording, at) is not None:
        return _from_to(low, high)._replace(is_firm=False), high.stop
    if term.kind == "value":
        return None
    return Range((("=", low.measure),), is_firm=False, either_half=low.either_half), low.stop
