"""Setting trips side by side, and finding the trip that stands for a place."""

from .catalogue import place_named, read_wish
from .replies import side_by_side
from .searching import closest, graded, offer


def compare(turn, trips: list) -> list:
    """The trips become the list, so that "the cheaper one" is among them."""
    trips = [turn.quote(trip) for trip in trips]
    side_by_side(turn, trips)
    wish = read_wish(turn.search, {})  # the stars of "compare the 4-star ones" set no limit
    return offer(turn, wish.but(destination=None, dates=turn.wish.dates, nights=turn.wish.nights), trips)


def trips_in(turn, places: list[str]) -> list:
    """For each place, the trip that the words say, or the one last discussed, or else one with as many stars."""
    seen = {trip["destination"]: [trip] for trip in turn.trips_at(turn.frames.visited)}
    told = {place: graded(turn, turn.wish.but(destination=place)) or seen.get(place) for place in places}
    stars = next((trips[0]["stars"] for trips in told.values() if trips), turn.wish.stars)
    alike = turn.wish.but(stars=stars, budget=None)
    return [trip for place in places for trip in told[place] or closest(turn, alike.but(destination=place))[:1]]


def last_two(turn) -> list:
    """The last two trips discussed or, after two searches, a trip to each of their places."""
    if len(trips := turn.trips_at(turn.frames.visited[-2:])) == 2:
        return trips
    return trips_in(turn, last_places(turn))


def places_meant(turn) -> list[str]:
    """ "The three places" are those last searched, unless the list has several."""
    is_told = turn.places or turn.hotels or len({trip["destination"] for trip in turn.listed}) > 1
    return last_places(turn) if turn.says("places") and not is_told else []


def last_places(turn) -> list[str]:
    newest_first = (turn.frames[idx]["destination"] for idx in reversed(turn.frames.visited))
    return list(dict.fromkeys(place_named(place) for place in newest_first if place))[1 + turn.says("three") :: -1]
