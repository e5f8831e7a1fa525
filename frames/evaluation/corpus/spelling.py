"""The corpus's acts hold values as typed ("17th of August", "$1,900"), and its frames hold them tidied
("august 17", "1900.0"). A bot's NLU gives both one spelling, and this does the same."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import Any

from ...domain.word_lists import built_in

DATES = ("str_date", "end_date")
DURATIONS = ("duration", "min_duration", "max_duration")
AMOUNTS = ("budget", "price", "n_adults", "n_children", "category", "gst_rating", *DURATIONS)
ANY = "any"

_COUNTS = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_NUMBER_WORDS = {
    **{word: number for number, word in enumerate(_COUNTS.split(), 1)},
    **{words[0]: number for number, words in enumerate(built_in("en")["ordinals"], 1)},
    **dict.fromkeys(("alone", "solo", "myself", "me"), 1),
}
_NUMBER = re.compile(r"(\d{1,9}(?:,\d{3})*(?:\.\d+)?)\s?(k\b|grand)?")
_DAY = re.compile(r"(?:\d\d?/)?(\d\d?)(?!\d)")


def tidy(slot: str, value: Any) -> Any:
    return _tidy_text(slot, value) if isinstance(value, str) else value


def is_vague(slot: str, value: Any) -> bool:
    """Whether a tidied value, such as "cheaper", describes a number and does not give one."""
    return slot in AMOUNTS and isinstance(value, str)


@lru_cache(maxsize=20_000)
def _tidy_text(slot: str, value: str) -> Any:
    text = value.lower()
    if text == "-1":
        return ANY
    if text.startswith(("$lt", "$gt", "$min", "$max")):  # a frame's "less than", "more than", "least", "most"
        return value
    if slot in DATES:
        # The trips span six weeks, and the month is often left out, so the day tells dates apart best.
        day = int(found[1]) if (found := _DAY.search(text)) else _spelt_out(text)
        return f"day {day}" if day else value
    if slot not in AMOUNTS:
        return value
    if found := _NUMBER.search(text):
        amount = float(found[1].replace(",", "")) * (1000 if found[2] else 1)
    else:
        amount = _spelt_out(text) if len(text.split()) < 3 else 0
    if slot in DURATIONS and "week" in text:
        return 7 * (amount or 1)
    return amount if found or amount else value


def _spelt_out(text: str) -> int:
    return next((_NUMBER_WORDS[word] for word in re.findall("[a-z]+", text) if word in _NUMBER_WORDS), 0)
