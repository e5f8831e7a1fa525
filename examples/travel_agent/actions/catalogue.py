"""The made-up hotels, and the trips that fit a wish. A price is for one person, with travel from any city in India."""

import csv
from collections.abc import Callable, Collection, Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Any, NamedTuple

from .figures import CALENDAR, Dates, read_dates, whole_number

Trip = Mapping[str, Any]  # the slots of a frame
USUAL_NIGHTS = 3
_NUMBERS = ("stars", "travel", "per_night")
FACILITIES = {1: "plain rooms", 2: "plain rooms", 3: "wifi", 4: "wifi and a pool", 5: "wifi, a pool and a spa"}


def _rows(name: str, key: str) -> dict[str, dict]:
    with Path(__file__).with_name(name).open(encoding="utf-8-sig", newline="") as file:
        rows = csv.DictReader(file, restval="", skipinitialspace=True)
        try:
            read = [{c: int(v) if c in _NUMBERS else v.strip() for c, v in row.items()} for row in rows]
            return {row[key]: row for row in read}
        except (AttributeError, KeyError, ValueError) as error:
            raise ValueError(f"{name}, line {rows.line_num}: expected every column, and plain whole numbers") from error


DESTINATIONS = _rows("destinations.csv", "destination")
HOTELS = _rows("hotels.csv", "hotel")
if unknown := {hotel["destination"] for hotel in HOTELS.values()} - DESTINATIONS.keys():
    raise ValueError(f"hotels.csv goes to {', '.join(sorted(unknown))}, which destinations.csv must list too")


def why_not(place: str | None, dates: Dates | None) -> str | None:
    """Why there are no trips to a place on these dates."""
    if place not in DESTINATIONS:
        return place and f"Sorry, I have no trips to {place}."
    first, last = map(CALENDAR.month, (season := DESTINATIONS[place]["season"]).split("-"))
    is_open = not dates or (dates.month - first) % 12 <= (last - first) % 12
    return None if is_open else f"Sorry, {place} is closed in {Dates(dates.month)}. Its season is {season}."


def place_named(said: object) -> str:
    """The destination meant by a name in lower case or misspelt. Any other place keeps its name."""
    name = str(said)[:100].title()
    return next(iter(get_close_matches(name, DESTINATIONS, cutoff=0.8)), name)


class Wish(NamedTuple):
    destination: str | None
    theme: str | None
    dates: Dates | None
    nights: int | None
    stars: int | None
    comfort: int | None  # the fewest stars that will do
    budget: int | None
    facility: str | None
    feature: str | None  # such as snow, which is a way to find a place

    def but(self, **changes: Any) -> "Wish":
        return self._replace(**changes)

    def slots(self) -> dict[str, Any]:
        return {**self._asdict(), "dates": self.dates and str(self.dates)}

    def trip_to(self, name: str) -> Trip:
        """The stay at one hotel, for these dates and nights."""
        hotel, nights = HOTELS[name], self.nights or USUAL_NIGHTS
        place = DESTINATIONS[hotel["destination"]]
        return {
            "destination": hotel["destination"],
            "hotel": name,
            "theme": place["theme"],
            "dates": self.dates and str(self.dates._replace(nights=nights)),
            "nights": nights,
            "stars": hotel["stars"],
            **dict.fromkeys(("comfort", "budget", "facility", "feature")),
            "price": hotel["travel"] + nights * hotel["per_night"],
            "about": f"{place['known_for']}; {FACILITIES[hotel['stars']]}",
        }

    def trips(
        self, unwanted: Collection[str], suits: Callable[[Trip], bool] = bool, finest: bool = False
    ) -> list[Trip]:
        """The cheapest four, or the finest: hotels in the destination, or else destinations."""
        best: dict[str, Trip] = {}
        for trip in sorted(map(self.trip_to, HOTELS), key=lambda trip: trip["price"], reverse=finest):
            is_wanted = self.destination or not any(trip[slot] in unwanted for slot in ("destination", "theme"))
            if is_wanted and self.allows(trip) and suits(trip):
                best.setdefault(trip["hotel" if self.destination else "destination"], trip)
        return list(best.values())[:4]

    def allows(self, trip: Trip) -> bool:
        kind = "destination" if self.destination else "theme"
        fits = all(getattr(self, slot) in (None, trip[slot]) for slot in (kind, "stars"))
        is_affordable = self.budget is None or trip["price"] <= self.budget
        has_enough = trip["stars"] >= (self.comfort or 0) and self.is_found_at(trip)
        return fits and is_affordable and has_enough and not why_not(trip["destination"], self.dates)

    def is_found_at(self, trip: Trip) -> bool:
        return all((each or "").lower().rstrip("s") in trip["about"].lower() for each in (self.facility, self.feature))


def read_wish(frame: Mapping[str, Any], said: Mapping[str, Any], unwanted: Collection[str] = ()) -> Wish:
    """The wish in a frame, with what was just said. A new theme ends the old place, and either ends a feature."""
    values = {slot: value for slot, value in {**frame, **said}.items() if value not in unwanted}
    place = values.get("destination") and place_named(values["destination"])
    if "destination" not in said and (place not in DESTINATIONS or "theme" in said):
        place = None
    earlier = read_dates(frame.get("dates"))
    dates = read_dates(values.get("dates"), earlier) or earlier
    nights = whole_number(said.get("nights")) or (dates and dates.nights) or whole_number(frame.get("nights"))
    return Wish(
        destination=place,
        theme=values.get("theme"),
        dates=dates and dates._replace(nights=nights),
        nights=nights,
        facility=values.get("facility"),
        feature=(said if said.keys() & {"destination", "theme"} else values).get("feature"),
        **{slot: whole_number(values.get(slot)) for slot in ("stars", "comfort", "budget")},
    )
