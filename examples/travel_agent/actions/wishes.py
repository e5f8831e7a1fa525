"""What a traveller is looking for, and the trips that come closest."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any

from rasa_sdk import Tracker

from .amounts import read_amount
from .catalogue import DESTINATIONS, HOTELS, TRIPS, Trip, known_name
from .dates import Dates, read_dates

USUAL_NIGHTS = 3


@dataclass(frozen=True)
class Wish:
    origin: str | None = None
    destination: str | None = None
    hotel: str | None = None
    theme: str | None = None
    dates: Dates | None = None
    nights: int | None = None
    stars: int | None = None
    budget: int | None = None

    def slots(self) -> dict[str, Any]:
        return {**vars(self), "dates": self.dates and str(self.dates)}

    def allows(self, trip: Trip) -> bool:
        return (
            self.destination in (None, trip.destination)
            and self.hotel in (None, trip.hotel)
            and self.theme in (None, trip.place.theme)
            and self.stars in (None, trip.stars)
            and (self.budget is None or trip.price <= self.budget)
            and (self.dates is None or trip.place.is_open(self.dates.month))
        )

    def nights_off(self, trip: Trip) -> tuple[bool, int]:
        """How far a trip is from the wanted length. Outlasting the dates is worst."""
        free = self.dates and self.dates.nights
        return bool(free and trip.nights > free), abs(trip.nights - (free or self.nights or USUAL_NIGHTS))

    def best_trips(self, skip: Collection[str] = ()) -> list[Trip]:
        """One trip for each hotel, or for each destination if none was named. `skip` holds names of either."""
        trips = [trip for trip in TRIPS if self.allows(trip) and not (trip.destination in skip or trip.hotel in skip)]
        best: dict[str, Trip] = {}
        for trip in sorted(trips, key=lambda trip: (self.nights_off(trip), trip.price)):
            best.setdefault(trip.hotel if self.destination else trip.destination, trip)
        return sorted(list(best.values())[:4], key=lambda trip: trip.price)


def read_wish(values: Mapping[str, Any], just_said: Collection[str] = ()) -> Wish:
    """The wish in a frame, tidied. Where two values disagree, the one just said wins over the one carried over."""
    hotel = known_name(values.get("hotel"), HOTELS)
    place = values.get("destination")
    destination = HOTELS[hotel] if hotel else place and (known_name(place, DESTINATIONS) or str(place).title())
    if destination not in DESTINATIONS and "destination" not in just_said:
        destination = None  # we have already said that we don't go there
    theme, dates, nights = values.get("theme"), read_dates(values.get("dates")), read_amount(values.get("nights"))
    if theme and destination in DESTINATIONS and DESTINATIONS[destination].theme != theme:
        if "theme" in just_said and not {"destination", "hotel"} & set(just_said):
            destination = hotel = None
        else:
            theme = None
    if dates and dates.nights and nights:
        dates, nights = (dates.lasting(nights), nights) if "nights" in just_said else (dates, dates.nights)
    origin = values.get("origin") and str(values["origin"]).title()
    stars, budget = read_amount(values.get("stars")), read_amount(values.get("budget"))
    return Wish(origin, destination, hotel, theme, dates, nights, stars, budget)


def intent_of(tracker: Tracker) -> str | None:
    return tracker.get_intent_of_latest_message(skip_fallback_intent=False)


def said(tracker: Tracker) -> dict[str, Any]:
    """The last value of each entity in the user's message, but for those said with "not"."""
    values = {name: value for name, value, negated in _entities(tracker) if not negated}
    return {"budget" if name == "amount" else name: value for name, value in values.items()}


def misspelt_destination(tracker: Tracker) -> dict[str, str]:
    """A destination that the NLU has missed, as it may miss "sikim"."""
    if any(name in ("destination", "hotel") for name, _, _ in _entities(tracker)):
        return {}
    words = re.findall(r"[a-z]{5,}", (tracker.latest_message.get("text") or "")[:500].lower())
    places = (known_name(word, (name for name in DESTINATIONS if name[0].lower() == word[0]), 0.82) for word in words)
    place = next(filter(None, places), None)
    return {"destination": place} if place else {}


def places_named(tracker: Tracker, *, negated: bool = False) -> list[str]:
    """The destinations and hotels in the user's message, as the catalogue spells them."""
    names = {"destination": DESTINATIONS, "hotel": HOTELS}
    places = [
        known_name(value, names[name]) or str(value).title()
        for name, value, is_negated in _entities(tracker)
        if name in names and is_negated == negated
    ]
    return list(dict.fromkeys(places))


def _entities(tracker: Tracker) -> list[tuple[str, Any, bool]]:
    """Two extractors may report the same words. The longer report counts, and either one's "not"."""
    found = tracker.latest_message.get("entities") or []
    kept: list[dict[str, Any]] = []
    for entity in sorted(found, key=lambda each: each.get("start", 0) - each.get("end", 0)):
        if not any(_overlap(entity, other) for other in kept) or tracker.latest_message["text"].startswith("/"):
            kept.append(entity)
    slots = tracker.frames.slots
    return [
        (
            entity["entity"],
            slots[entity["entity"]].main_name(entity["value"]) if entity["entity"] in slots else entity["value"],
            any(other.get("role") == "not" and (other is entity or _overlap(entity, other)) for other in found),
        )
        for entity in found
        if entity in kept
    ]


def _overlap(a: Mapping[str, Any], b: Mapping[str, Any]) -> bool:
    return a.get("start", 0) < b.get("end", 0) and b.get("start", 0) < a.get("end", 0)
