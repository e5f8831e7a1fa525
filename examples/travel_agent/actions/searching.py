"""Actions that look in the catalogue, and offer what they find."""

from frames.rasa import FrameCreated, FrameRemoved, FramesShown, FrameSwitched, FrameUpdated

from .catalogue import DESTINATIONS, Wish, place_named, read_wish
from .figures import WORDS
from .replies import about_place, list_trips, own_up
from .said import grade_for
from .turn import TravelAction


class ActionAlternatives(TravelAction):
    """Trips unlike those in view. Frames has made a new search, without the slots that the intent forgets."""

    def take(self, turn):
        if not (turn.has_cue or turn.is_a_wish) or turn.says("choosing"):
            return turn.refuse()
        seen = {trip["destination"] for trip in turn.offers.values()}
        if not turn.in_view or set(turn.places) - seen:
            return search(turn)
        places = set(turn.places) or {trip["destination"] for trip in turn.in_view} - turn.unwanted
        price, stars = (min(trip[slot] for trip in turn.in_view) for slot in ("price", "stars"))
        is_complaint = turn.wish.stars == stars or turn.wish.budget == price  # "3 stars? Something nicer, please"
        anywhere = turn.wish.but(destination=None, stars=None if is_complaint else turn.wish.stars)
        here = anywhere.but(destination=places.pop()) if len(places) == 1 else anywhere
        is_exact = turn.said.keys() & set(WORDS["outweighed_by"].get(turn.intent, ())) and not is_complaint
        if is_exact or not turn.has_cue or turn.says("lifting"):
            return search(turn, here)  # "under 20,000" says more than "cheaper"
        heading, wishes, suits = {
            "alternatives": ("Other ideas", [anywhere], lambda trip: trip["destination"] not in seen),
            "too_expensive": ("Cheaper trips", [here, anywhere], lambda trip: trip["price"] < price),
            "nicer": ("Nicer hotels", [here, here.but(budget=None)], lambda trip: trip["stars"] > stars),
            "other_hotels": ("Hotels", [here.but(budget=None, facility=None)], bool),
        }[turn.intent]
        for wish in (*wishes, wishes[-1].but(theme=None)):
            if trips := wish.trips(turn.unwanted, suits, finest=turn.intent == "nicer" and turn.says("finest")):
                if wish.theme != here.theme:
                    turn.say(f"I have no more {here.theme} trips that fit, so here are other kinds.")
                return offer(turn, wish, trips, heading)
        return turn.refuse(f"I have no {heading.lower()}.")


class ActionDrop(TravelAction):
    """Removes the trips to a place, or of a theme. Frames has removed a single trip already."""

    def take(self, turn):
        if turn.asked_for and turn.intent == "drop":  # "not Ooty, I want Goa"
            return search(turn)
        names = sorted(turn.turned_down) or [before["hotel"] for before, _ in turn.frames.changes]
        if not names:
            return turn.refuse("Which trip or place shall I leave out?")
        turn.say(f"I will leave out {' and '.join(names)}.")
        gone = [trip for trip in turn.offers.values() if turn.turned_down & {trip["destination"], trip["theme"]}]
        rest = [trip for trip in turn.listed if trip not in gone]
        trips = rest or turn.wish.trips(turn.unwanted, lambda trip: trip["hotel"] not in names)
        return [*offer(turn, turn.wish, trips, "That leaves" if rest else "Other ideas"), *map(FrameRemoved, gone)]


def search(turn, wish: Wish | None = None) -> list:
    """Offer trips for the current search, and what the message adds to it."""
    wish = wish or turn.wish
    place = wish.destination
    if problem := turn.problem({**wish.slots(), "destination": None}):
        return turn.refuse(problem)
    if len(turn.places) > 1:  # "Goa in May or Bali in June" made a frame for each
        own = {place_named(turn.frames[idx]["destination"]): turn.frames[idx] for idx in turn.frames.refs}
        wishes = [wish.but(destination=at, dates=read_wish(own.get(at, wish.slots()), {}).dates) for at in turn.places]
        trips = [trip for each in wishes for trip in graded(turn, each) or closest(turn, each)[:1]]
        return offer(turn, wish, trips, "A trip to each")
    trips = closest(turn, wish)[: 1 if turn.says("booking") and turn.says("cheapest") else None]
    if is_there := trips and trips[0]["destination"] == place:
        turn.say(about_place(place))
    return offer(turn, wish, trips, f"Trips to {place}" if is_there else "Some ideas")


def closest(turn, wish: Wish) -> list:
    """The trips that fit. If there are none, say why, and give the next best."""
    if problem := turn.problem(wish.slots()):
        turn.say(problem)
        return []
    elsewhere = wish.but(destination=None) if "floor" in turn.said and not turn.places else wish
    tries = (wish, elsewhere, wish.but(budget=None), wish.but(budget=None, stars=None, destination=None, theme=None))
    floor = turn.said.get("floor", 0)
    found = [each.trips(turn.unwanted, lambda trip: trip["price"] >= floor, turn.says("finest")) for each in tries]
    if not found[0]:
        limit = f"for ₹{wish.budget:,} a person or less" if wish.budget else "like that"
        turn.say(f"I have nothing in {wish.destination} {limit}." if wish.destination else f"I have nothing {limit}.")
    return next(filter(None, found), [])


def graded(turn, wish: Wish) -> list:
    """The trip that "the 4-star" or "the best hotel" means in the wish's place, offered or not."""
    stars = wish.destination and not turn.said.get("comfort") and grade_for(wish.destination, turn.text)
    return wish.but(**dict.fromkeys(WORDS["limits"]) | {"stars": stars}).trips(())[:1] if stars else []


def offer(turn, wish: Wish, trips: list, heading: str = "") -> list:
    """The trips become the list, and the search stays active. A trip that is offered again keeps its frame."""
    if not trips:
        turn.say(response="utter_list_destinations")
    elif heading:
        list_trips(turn, heading, trips, wish)
        own_up(turn)
        if turn.says("booking") and len(trips) == 1:
            turn.say(response="utter_book_it", **trips[0])
    events = [*turn.move_on(), FrameSwitched(turn.search), FrameUpdated(turn.search, wish.slots() | shared_by(trips))]
    kept = [] if wish.destination in DESTINATIONS else turn.listed  # a place that we lack does not end the last list
    return events + ([FrameCreated(dict(trip)) for trip in trips] or [FramesShown(kept)])


def shared_by(trips: list) -> dict:
    return {slot: trips[0][slot] for slot in ("destination", "dates") if len({trip[slot] for trip in trips}) == 1}
