"""Actions that look in the catalogue and offer what they find. Each trip is a frame, and so is each search."""

from rasa_sdk import Action
from rasa_sdk.events import SlotSet

from frames.rasa import FrameCreated, FrameRemoved, FrameSwitched, FrameUpdated

from .catalogue import DESTINATIONS, place_named
from .messages import intent_of, named, said, travellers
from .replies import leave_form, list_trips
from .wishes import Wish, read_wish

KINDS = ("destination", "theme")


class ActionAlternatives(Action):
    """Other places, or cheaper ones. The new frame has kept the other wishes, and forgotten the destination."""

    def name(self):
        return "action_alternatives"

    def run(self, dispatcher, tracker, domain):
        frames, wish = tracker.frames, wish_of(tracker).but(destination=None)
        seen = {frame["destination"] for frame in frames if frame.is_offer}
        before = [frames[idx] for idx in frames.visited[-2:-1] if frames[idx]["hotel"]] or last_list(frames)
        if not before or set(named(tracker)) - seen:  # "too dear, what about Kerala?"
            return search(dispatcher, tracker)
        heading, skip, tries = "Other ideas", {*seen, *unwanted(tracker)}, [wish, wish.but(theme=None)]
        if intent_of(tracker) == "too_expensive":
            limit = min(wish.budget or float("inf"), *(trip["price"] - 1 for trip in before))
            heading, skip = "Cheaper trips", unwanted(tracker)
            tries = [each.but(budget=limit, stars=None) for each in (wish.but(destination=place_of(before)), *tries)]
        for each in tries:
            if trips := each.trips(skip):
                return show(dispatcher, tracker, each.but(budget=wish.budget), heading, trips)
        return offer(dispatcher, tracker, wish, "I have no others. My lowest prices")


class ActionOtherHotels(Action):
    """Other or nicer hotels in the place named, or else in the one being discussed."""

    def name(self):
        return "action_other_hotels"

    def run(self, dispatcher, tracker, domain):
        frames, asked = tracker.frames, read_wish({}, said(tracker))
        shown = [frames.current] if frames.current["hotel"] else last_list(frames)
        place = asked.destination or place_of(shown)
        wish = wish_of(tracker).but(destination=place, stars=asked.stars, budget=asked.budget)
        if intent_of(tracker) == "nicer" and not asked.stars:
            stars = min((trip["stars"] for trip in shown if place in (None, trip["destination"])), default=3)
            if nicer := [trip for more in range(stars + 1, 6) for trip in wish.but(stars=more).trips()][:4]:
                return show(dispatcher, tracker, wish, "Nicer hotels", nicer)
            dispatcher.utter_message(text="I have nothing nicer.")
        return offer(dispatcher, tracker, wish.but(theme=None) if place else wish)


class ActionDrop(Action):
    """Places and themes are remembered as unwanted. A single trip has already been removed by its intent."""

    def name(self):
        return "action_drop"

    def run(self, dispatcher, tracker, domain):
        frames, skip = tracker.frames, unwanted(tracker)
        if set(named(tracker, False, KINDS)) - skip:  # "not Ooty, I want Goa"
            return search(dispatcher, tracker)
        names = named(tracker, True, KINDS) or named(tracker, False, KINDS)
        dispatcher.utter_message(text=f"I will leave out {' and '.join(names) or 'that trip'}.")
        gone = [trip for trip in frames if trip.is_offer and skip & {trip["destination"], trip["theme"]}]
        rest, wish = [trip for trip in last_list(frames) if trip not in gone], wish_of(tracker)
        events = show(dispatcher, tracker, wish, "That leaves", rest) if rest else offer(dispatcher, tracker, wish)
        return [*events, *map(FrameRemoved, gone)]


def search(dispatcher, tracker) -> list:
    """Offer trips for the current search and what the message adds to it."""
    frames, wish = tracker.frames, wish_of(tracker)
    if "dates" in said(tracker) and not wish.dates:
        dispatcher.utter_message(response="utter_unreadable_dates")
    sights = [sight.lower().rstrip("s") for sight in named(tracker, entities=("sight",))]
    places = named(tracker) or [n for n, row in DESTINATIONS.items() if any(s in row["known_for"] for s in sights)]
    if len(places) < 2:
        return offer(dispatcher, tracker, wish.but(destination=places[0], theme=None) if sights and places else wish)
    # "Goa in May or Bali in June" made a frame for each.
    own = {place_named(frames[idx]["destination"]): frames[idx] for idx in frames.refs if not frames[idx]["hotel"]}
    wishes = [read_wish(own.get(place, wish.slots()), {"destination": place}) for place in places]
    if trips := [trip for each in wishes for trip in cheapest(dispatcher, each)]:
        return show(dispatcher, tracker, wishes[-1], "The best price for each", trips)
    return offer(dispatcher, tracker, wish.but(destination=None))


def cheapest(dispatcher, wish: Wish) -> list:
    if problem := wish.problem():
        dispatcher.utter_message(text=problem)
    return (wish.trips() or wish.but(budget=None, stars=None).trips())[:1]


def offer(dispatcher, tracker, asked: Wish, heading: str = "Some ideas") -> list:
    """Offer the best trips. If there are none, say why, and give up one wish after another until there are."""
    wish, skip = asked, unwanted(tracker)
    if problem := wish.problem():
        dispatcher.utter_message(text=problem)
        wish = wish.but(destination=None)
    if wish.stars and not wish.but(budget=None).trips(skip):
        dispatcher.utter_message(text=f"I have no {wish.stars}-star hotels.")
        asked, wish = asked.but(stars=None), wish.but(stars=None)
    heading = f"Trips to {wish.destination}" if wish.destination else heading
    if wish.budget and not wish.trips(skip):
        there = f"in {wish.destination}" if wish.destination else "like that"
        dispatcher.utter_message(text=f"I have nothing {there} for ₹{wish.budget:,} a person or less.")
        elsewhere = wish.but(destination=None, theme=None)
        if not named(tracker) and elsewhere.trips(skip):
            return show(dispatcher, tracker, elsewhere, "Elsewhere", elsewhere.trips(skip))
        heading, wish = "The closest", wish.but(budget=None)
    return show(dispatcher, tracker, asked, heading, wish.trips(skip))


def show(dispatcher, tracker, wish: Wish, heading: str, trips: list) -> list:
    """List the trips, and leave the search active. A trip that is offered again keeps its frame."""
    terms, frame = [f"from {origin.title()}"] if (origin := tracker.get_slot("origin")) else [], searched(tracker)
    if wish.dates and len({trip["dates"] for trip in trips}) == 1:
        terms.append(f"{'' if wish.dates.day else 'in '}{wish.dates}")
    if wish.budget and all(trip["price"] <= wish.budget for trip in trips):
        terms.append(f"up to ₹{wish.budget:,}")
    if trips:
        list_trips(dispatcher, tracker, f"{heading} {', '.join(terms)}".strip() + " (prices per person):", trips)
    else:
        dispatcher.utter_message(response="utter_nothing_found")
    shared = [SlotSet("unwanted", sorted(unwanted(tracker))), SlotSet("travellers", travellers(tracker))]
    events = [FrameSwitched(frame), FrameUpdated(frame, wish.slots()), *shared]
    return [*leave_form(tracker), *events, *(FrameCreated(dict(trip)) for trip in trips)]


def searched(tracker):
    """The latest search, also when the user has gone back to an offer of an earlier one."""
    frames = tracker.frames
    return next(frames[idx] for idx in reversed(frames.visited) if not frames[idx]["hotel"])


def wish_of(tracker) -> Wish:
    wish, skip = read_wish(searched(tracker), said(tracker)), unwanted(tracker)
    return wish.but(**{slot: None for slot in KINDS if getattr(wish, slot) in skip})


def unwanted(tracker) -> set[str]:
    """The places and themes that the user has turned down, and not asked for since."""
    wanted, refused = named(tracker, False, KINDS), named(tracker, True, KINDS)
    known = {*(tracker.get_slot("unwanted") or ()), *refused}
    return known.union(wanted) if intent_of(tracker) == "drop" and not refused else known.difference(wanted)


def last_list(frames) -> list:
    return [frames[idx] for each in frames.lists[-1:] for idx in each if idx is not None]


def place_of(trips) -> str | None:
    return places.pop() if len(places := {trip["destination"] for trip in trips}) == 1 else None
