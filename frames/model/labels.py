"""How a frame is named to the user: by the bot's `label`, or else by the value that a customer knows best."""

from __future__ import annotations

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime, time
from enum import IntEnum
from functools import lru_cache
from string import Formatter
from typing import Any

from .errors import brief, suggest
from .frame import Frame
from .settings import Settings, Slot
from .values import key, show

LONGEST_NAME = 80

_TIME_FORMAT = re.compile(r"%-?[A-Za-z]")
_LONG_PADDING = re.compile(r"\d{3}")
_WORD = re.compile(r"[^\W\d_]{2}")
_DURATION = re.compile(r"(?:\d[\d.,]{0,9} ?(?:h|hrs?|hours?|mins?|minutes?) ?(?:\d\d? ?[a-z]{0,7})?|PT\d\w*)", re.I)
_AMOUNT = re.compile(r"\W{0,3}\d[\d.,: ]*\w{0,7}")


class Kind(IntEnum):
    """What a value looks like. A customer knows a thing best by the first of these."""

    NAME = 0
    FIGURE = 1
    DURATION = 2


def kind_of(value: Any) -> Kind:
    if not isinstance(value, str):
        return Kind.FIGURE
    if _DURATION.fullmatch(value):
        return Kind.DURATION
    return Kind.NAME if _WORD.search(value) and not _AMOUNT.fullmatch(value) else Kind.FIGURE


def is_blank(value: Any) -> bool:
    return value is None or (not value.strip() if isinstance(value, str) else value in ([], {}, [""]))


def name_of(settings: Settings, frame: Frame) -> str:
    """Empty only for a frame that holds nothing."""
    if label := label_of(settings.label, frame):
        return label
    slot = naming_slot(settings, frame)
    return "" if slot is None else show(frame[slot])


def naming_slot(settings: Settings, frame: Frame) -> str | None:
    """The slot whose value names the frame best. Of equals, the first in the domain."""

    def rank(slot: Slot) -> tuple[bool, ...]:
        value = frame.peek(slot.name)
        kind = kind_of(value)
        is_the_thing = slot.starts_item or (settings.catalogue is not None and slot.name == settings.catalogue.by)
        is_code = slot.name in settings.key and not _is_plain_name(show(value))
        is_unfit = not slot.identifies or is_code or len(show(value)) > LONGEST_NAME
        is_shared = slot.carry_over or not frame.is_set(slot.name)
        return is_unfit, not is_the_thing, kind is Kind.DURATION, is_shared, kind is not Kind.NAME, slot.is_list

    filled = [slot for name, slot in settings.frame_slots.items() if not is_blank(frame.peek(name))]
    return min(filled, key=rank).name if filled else None


def _is_plain_name(text: str) -> bool:
    return text.istitle() and text.replace(" ", "").isalpha()


def label_of(template: str | None, frame: Frame) -> str | None:
    """`None` without a template, and for a frame that lacks one of its slots, as a search or a passenger does."""
    if template is None or any(is_blank(frame.peek(slot)) for slot in slots_in(template)):
        return None
    return "".join(
        text + ("" if slot is None else _formatted(frame.peek(slot), form or ""))
        for text, slot, form, _ in _parts(template)
    )


def slots_in(template: str) -> list[str]:
    return [slot for _, slot, _, _ in _parts(template) if slot is not None]


def template_problem(template: str, slots: Iterable[str]) -> str | None:
    """What is wrong with a label, and the remedy."""
    try:
        fields = [part[1:] for part in _parts(template) if part[1] is not None]
    except ValueError:
        return "has a brace without its partner. Write {slot} for a value, and {{ or }} for a brace."
    if not fields:
        return 'names no slot, so every frame would have the same name. Write one in braces: "{name}".'
    return next(filter(None, (_field_problem(*field, list(slots)) for field in fields)), None)


def _field_problem(slot: str | None, form: str | None, conversion: str | None, slots: list[str]) -> str | None:
    if slot not in slots:
        return f"names {brief(slot)}, which is no frame slot. {suggest(slot, slots)}"
    if conversion:
        return f"has '!{conversion}' after '{slot}'. Remove it."
    if form and not _is_format(form):
        return f"gives '{slot}' the format {brief(form)}. Write one for a time (%H:%M) or a number (.2f)."
    return None


def _is_format(form: str) -> bool:
    if "{" in form or _LONG_PADDING.search(form):
        return False
    for sample in (datetime.min,) if _TIME_FORMAT.search(form) else (1, ""):
        with suppress(ValueError):
            return format(sample, form) is not None
    return False


@lru_cache(maxsize=64)
def _parts(template: str) -> tuple[tuple[str, str | None, str | None, str | None], ...]:
    return tuple(Formatter().parse(template))


def _formatted(value: Any, form: str) -> str:
    """A value that the format does not suit, such as "on request" for a price, is shown as it is."""
    typed = key(value)
    with suppress(ValueError, OverflowError):
        if _TIME_FORMAT.search(form):
            return format(typed if isinstance(typed, datetime) else time.fromisoformat(show(value)), form)
        if form:
            return format(typed if isinstance(typed, int | float) else show(value), form)
    return show(value)
