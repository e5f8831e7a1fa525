"""What the user has just said."""

import re
from collections.abc import Mapping
from typing import Any

from rasa_sdk import Tracker

from .amounts import read_amount, read_travellers
from .catalogue import DESTINATIONS, place_named

_IN_ALL = re.compile(r"\b(?:total|in all|altogether|overall|combined|for (?:both|all|the \w+) of us|for everyone)\b")
_NOT = re.compile(r"\b(?:not|instead of) (?:the |on |for |in )*$")


def intent_of(tracker: Tracker) -> str | None:
    return tracker.get_intent_of_latest_message(skip_fallback_intent=False)


def text_of(tracker: Tracker) -> str:
    return (tracker.latest_message.get("text") or "")[:500].strip().lower()


def said(tracker: Tracker) -> dict[str, Any]:
    """The last value of each entity, but for those said with "not". An amount is the budget of one person."""
    values = {name: value for name, value, negated in _entities(tracker) if not negated}
    if amount := read_amount(values.pop("amount", None)):
        sharing = _IN_ALL.search(text_of(tracker)) and read_travellers(tracker.get_slot("travellers"))
        values["budget"] = amount // (sharing or 1)
    return values


def named(tracker: Tracker, *entities: str, negated: bool = False) -> list[str]:
    """Every value of these entities, in spoken order."""
    return list({value: 0 for name, value, is_not in _entities(tracker) if name in entities and is_not == negated})


def _entities(tracker: Tracker) -> list[tuple[str, Any, bool]]:
    """Two extractors may report the same words. The longer report counts, and either one's "not"."""
    found, slots = tracker.latest_message.get("entities") or [], tracker.frames.slots
    kept: list[dict[str, Any]] = []
    for entity in sorted(found, key=_longest_first):
        if not any(_overlap(entity, other) for other in kept) or text_of(tracker).startswith("/"):
            kept.append(entity)
    read = []
    for entity in sorted(kept, key=lambda each: each.get("start", 0)):
        name, value = entity["entity"], entity["value"]
        value = slots[name].main_name(value) if name in slots else value
        after_not = name in ("dates", "nights", "travellers") and _NOT.search(
            text_of(tracker)[: entity.get("start", 0)]
        )
        negated = bool(after_not) or any(
            other.get("role") == "not" and (other is entity or _overlap(entity, other)) for other in found
        )
        read.append((name, place_named(value) if name == "destination" else value, negated))
    return read or _misspelt_destinations(text_of(tracker))


def _misspelt_destinations(text: str) -> list[tuple[str, Any, bool]]:
    """The NLU may miss "sikim"."""
    places = (place_named(word, 0.82) for word in re.findall(r"[a-z]{5,}", text))
    return [("destination", place, False) for place in places if place in DESTINATIONS]


def _longest_first(entity: Mapping[str, Any]) -> tuple[int, bool]:
    """In "from Jaipur", the regex that finds an origin knows better than the table of destinations."""
    return entity.get("start", 0) - entity.get("end", 0), entity["entity"] != "origin"


def _overlap(a: Mapping[str, Any], b: Mapping[str, Any]) -> bool:
    return a.get("start", 0) < b.get("end", 0) and b.get("start", 0) < a.get("end", 0)
