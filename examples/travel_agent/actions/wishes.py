"""What a traveller is looking for, and the trips that fit. A trip is a dict of frame slots."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any

from .amounts import read_amount
from .catalogue import DESTINATIONS, FACILITIES, HOTELS, place_named
from .dates import Dates, read_dates

USUAL_NIGHTS, MOST_NIGHTS = 3, 30


@dataclass(frozen=True)
class Wish:
    destination: str | None = None
    theme: str | None = None
    dates: Dates | None = None
    nights: int | None = None
    stars: int | None = None
    budget: int | None = None

    def slots(self) -> dict[str, Any]:
        return {**vars(self), "dates": self.dates and str(self.dates)}

    def trip_to(self, name: str) -> dict[str, Any]:
        """The stay at one hotel, for these dates and nights."""
        hotel, nights = HOTELS[name], self.nights or USUAL_NIGHTS
        place = DESTINATIONS[hotel.destination]
        return {
            "destination": hotel.destination,
            "hotel": name,
            "theme": place.theme,
            "dates": self.dates and str(self.dates.lasting(nights)),
            "nights": nights,
            "stars": hotel.stars,
            "budget": None,
            "price": hotel.travel + nights * hotel.per_night,
            "about": f"{place.known_for}; {FACILITIES.get(hotel.stars, 'plain rooms')}",
        }

    def best_trips(self, skip: Collection[str] = ()) -> list[dict[str, Any]]:
        """The cheapest four: hotels in the destination, or else destinations. `skip` holds names and themes."""
        best: dict[str, dict[str, Any]] = {}
        for trip in sorted(map(self.trip_to, HOTELS), key=lambda trip: trip["price"]):
            if self.allows(trip) and not any(trip[slot] in skip for slot in ("destination", "hotel", "theme")):
                best.setdefault(trip["hotel" if self.destination else "destination"], trip)
        return list(best.values())[:4]

    def allows(self, trip: Mapping[str, Any]) -> bool:
        return (
            all(getattr(self, slot) in (None, trip[slot]) for slot in ("destination", "theme", "stars"))
            and (self.budget is None or trip["price"] <= self.budget)
            and (self.dates is None or DESTINATIONS[trip["destination"]].is_open(self.dates.month))
        )

    def problem(self) -> str | None:
        place = DESTINATIONS.get(self.destination)
        if self.destination and not place:
            return f"Sorry, I have no trips to {self.destination}."
        if place and self.dates and not place.is_open(self.dates.month):
            return f"Sorry, {place.destination} is closed in {self.dates.month_name}. Its season is {place.season}."
        return None


def read_wish(frame: Mapping[str, Any], just_said: Mapping[str, Any]) -> Wish:
    """The wish in a frame, tidied. Where two values disagree, the one just said wins over the one carried over."""
    values = {**frame, **just_said}
    destination, theme = values.get("destination") and place_named(values["destination"]), values.get("theme")
    if destination not in DESTINATIONS and "destination" not in just_said:
        destination = None  # we have already said that we don't go there
    if theme and destination in DESTINATIONS:
        if "theme" in just_said and "destination" not in just_said:
            destination = None
        elif DESTINATIONS[destination].theme != theme:
            theme = None
    earlier, dates = read_dates(frame.get("dates")), read_dates(values.get("dates"))
    if earlier and re.fullmatch(r"(?:\d\d?|st|nd|rd|th|on|the|from|to|[ .-]){1,20}", str(values["dates"]).lower()):
        dates = read_dates(f"{values['dates']} {earlier.month_name}")  # "the 13th" after "in August"
    nights = read_amount(values.get("nights"))
    if dates and dates.nights and ("nights" not in just_said or "dates" in just_said and not nights):
        nights = dates.nights
    nights = nights and min(nights, MOST_NIGHTS)
    dates = dates.lasting(nights) if dates and dates.day and nights else dates
    return Wish(destination, theme, dates, nights, read_amount(values.get("stars")), read_amount(values.get("budget")))
