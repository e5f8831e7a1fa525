"""What a traveller is looking for, and the trips that fit. A trip is a dict of frame slots."""

from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from .catalogue import DESTINATIONS, FACILITIES, HOTELS, is_open, place_named
from .dates import MOST_NIGHTS, Dates, read_dates
from .messages import whole_number

Trip = Mapping[str, Any]

USUAL_NIGHTS = 3


class Wish(NamedTuple):
    destination: str | None
    theme: str | None
    dates: Dates | None
    nights: int | None
    stars: int | None
    budget: int | None

    def but(self, **changes: Any) -> "Wish":
        return self._replace(**changes)

    def slots(self) -> dict[str, Any]:
        return {**self._asdict(), "dates": self.dates and str(self.dates)}

    def trip_to(self, name: str) -> Trip:
        """The stay at one hotel, for these dates and nights."""
        hotel, nights = HOTELS[name], self.nights or USUAL_NIGHTS
        place, stars = DESTINATIONS[hotel["destination"]], hotel["stars"]
        return {
            "destination": hotel["destination"],
            "hotel": name,
            "theme": place["theme"],
            "dates": self.dates and str(self.dates._replace(nights=nights)),
            "nights": nights,
            "stars": stars,
            "budget": None,
            "price": hotel["travel"] + nights * hotel["per_night"],
            "about": f"{place['known_for']}; {FACILITIES.get(stars, 'plain rooms')}",
        }

    def trips(self, skip: Collection[str] = ()) -> list[Trip]:
        """The cheapest four: hotels in the destination, or else destinations. `skip` holds places and themes."""
        best: dict[str, Trip] = {}
        for trip in sorted(map(self.trip_to, HOTELS), key=lambda trip: trip["price"]):
            if self.allows(trip) and (self.destination or not {trip["destination"], trip["theme"]} & set(skip)):
                best.setdefault(trip["hotel" if self.destination else "destination"], trip)
        return list(best.values())[:4]

    def allows(self, trip: Trip) -> bool:
        fits = all(getattr(self, slot) in (None, trip[slot]) for slot in ("destination", "theme", "stars"))
        is_affordable = self.budget is None or trip["price"] <= self.budget
        return fits and is_affordable and (not self.dates or is_open(trip["destination"], self.dates.month))

    def problem(self) -> str | None:
        place = self.destination
        if place and place not in DESTINATIONS:
            return f"Sorry, I have no trips to {place}."
        if place and self.dates and not is_open(place, self.dates.month):
            season = DESTINATIONS[place]["season"]
            return f"Sorry, {place} is closed in {Dates(self.dates.month)}. Its season is {season}."
        return None


def read_wish(frame: Mapping[str, Any], just_said: Mapping[str, Any]) -> Wish:
    """The wish in a frame, tidied. Where two values disagree, the one just said wins over the one carried over."""
    values = {**frame, **just_said}
    place, theme = values.get("destination") and place_named(values["destination"]), values.get("theme")
    is_of_another_kind = theme and DESTINATIONS.get(place, {}).get("theme") != theme
    if "destination" not in just_said and (place not in DESTINATIONS or (is_of_another_kind and "theme" in just_said)):
        place = None
    earlier = read_dates(frame.get("dates"))
    dates = read_dates(values.get("dates"), earlier and earlier.month)
    nights = whole_number(just_said.get("nights")) or (dates and dates.nights) or whole_number(frame.get("nights"))
    nights = nights and min(nights, MOST_NIGHTS)
    stars, budget = whole_number(values.get("stars")), whole_number(values.get("budget"))
    theme = None if place and is_of_another_kind else theme
    return Wish(place, theme, dates and dates._replace(nights=nights), nights, stars, budget)
