"""Words that only look like pointers: "on March 2nd", "can I see it first", "the one where he goes back"."""

from __future__ import annotations

from .grammar import CONTENT
from .item import Pointer
from .measures import Moment
from .quantities import quantity_at
from .wording import Wording


def follows(wording: Wording, at: int, prepositions: str) -> bool:
    return wording.is_among(at - 1, "the") and wording.is_among(at - 2, prepositions)


def only_looks_like_one(wording: Wording, pointer: Pointer, first: int, stop: int, described: bool) -> bool:
    after = wording.kind_at(stop)
    if pointer.kind in ("least", "most", "list", "everything") or wording.is_among(stop, "things"):
        return False
    if (
        pointer.kind == "all"
        and wording.is_among(first - 1, "of")
        and any(wording.is_among(first - n, "which") for n in (2, 3))
    ):
        return True
    if pointer.kind == "ordinal" and _is_time(wording, first, stop):
        return True
    if described and any(wording.kind_at(at) in CONTENT for at in (first - 2, first - 1, stop, stop + 1)):
        return True  # "the one where he goes back in time"
    if wording.is_among(first, "adverbs") and not wording.is_among(first - 1, "the"):
        if pointer.kind == "back" and wording.is_among(stop, "on_day"):  # "we get back on Friday"
            return True
        if wording.is_among(first - 1, "indefinite") or wording.is_among(stop, "subjects"):  # "first I need"
            return True
        is_object = wording.kind_at(first - 1) in ("word", "value") or wording.is_among(first - 1, "it")
        return is_object and after not in ("word", "value") and not wording.is_among(stop, "for_day")  # "send it back"
    return False


def _is_time(wording: Wording, first: int, stop: int) -> bool:
    """ "Last Friday", "March 2nd", "the 9th of this month", "on the 2nd"."""
    term, period = wording.terms[first], stop + wording.is_among(stop, "of")
    if wording.kind_at(stop) in ("periods", "weekdays", "months") and not wording.is_among(stop, "common"):
        return wording.kind_at(stop + 1) not in CONTENT and not wording.is_among(stop + 1, "things")
    if wording.kind_at(first - 1) == "tens":  # "the twenty fifth"
        return True
    if period > stop and wording.kind_at(period) in ("periods", "months"):
        return True
    month = first - 1 - wording.is_among(first - 1, "the")
    if "months" in (wording.kind_at(month), wording.kind_at(stop)):
        dates = (quantity_at(wording, at) for at in (first, month))
        return any(date and isinstance(date.measure, Moment) and date.measure.month for date in dates)
    if not term.word[0].isdigit() or term.word.isdecimal():
        return False
    is_topic = wording.is_among(first - 3, "topics")  # "more on the 2nd"
    is_for_it = term.after_it and not term.asks and follows(wording, first, "for_day")
    return is_for_it or (follows(wording, first, "on_day") and not is_topic)
