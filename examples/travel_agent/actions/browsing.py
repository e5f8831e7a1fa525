"""Actions that talk about the trips already under discussion. Frames has worked out which ones are meant."""

from rasa_sdk.events import FollowupAction

from frames.rasa import FramesShown, FrameSwitched, FrameUpdated

from .catalogue import read_wish
from .comparing import compare, last_two, places_meant, trips_in
from .replies import list_trips, own_up, wording
from .searching import graded, offer, search, shared_by
from .turn import TravelAction


class ActionDescribe(TravelAction):
    def take(self, turn):
        if turn.intent == "select" and turn.says("booking") and len(trips_meant(turn)) == 1:
            return [FollowupAction("action_start_booking")]
        has_details = turn.hotels or turn.said.keys() - {"feature", "facility"}
        return describe(turn) if turn.has_cue or has_details else turn.refuse()


class ActionCompare(TravelAction):
    def take(self, turn):
        if not turn.has_cue:
            return describe_if_named(turn)
        named = turn.places + turn.places_not or places_meant(turn)  # "is Goa cheaper than Ooty?" turns nothing down
        trips = trips_meant(turn) if turn.hotels or (turn.says("pointing") and len(named) < 2) else []
        places = [place for place in named if all(place != trip["destination"] for trip in trips)]
        trips += trips_in(turn, places)
        if len(trips) == 1 and len(named) < 2:  # "is it better than Goa?"
            is_one_place = len({trip["destination"] for trip in turn.in_view}) == 1 and not turn.says("adding")
            others = turn.in_view[:1] if is_one_place else turn.listed
            trips = [trip for trip in others if trip["hotel"] != trips[0]["hotel"]] + trips
        if not (trips or named):
            trips = last_two(turn) if turn.says("pair") and len(turn.listed) != 2 else turn.listed
        return compare(turn, trips) if len(trips) > 1 else turn.refuse("Which two trips shall I compare?")


class ActionRecap(TravelAction):
    def take(self, turn):
        if not turn.offers:
            return turn.refuse("We have not looked at any trips yet.")
        list_trips(turn, "So far", turn.offers.values())
        return [FramesShown(turn.offers.values())]


def describe(turn) -> list:
    if turn.places and turn.says("hotels"):
        return search(turn)
    if len(meant := trips_in(turn, places_meant(turn)) or trips_meant(turn)) > 1:
        return compare(turn, meant)
    return look_at(turn, meant[0]) if meant else look_up(turn)


def describe_if_named(turn) -> list:
    """For an intent that lacks its cue. A look at what the message names does no harm."""
    return describe(turn) if turn.hotels or turn.places else turn.refuse()


def trips_meant(turn) -> list:
    """The frames referred to. A hotel that was never offered has none, and nor may "is there a 5 star?"."""
    is_missed = turn.slot("frame_status") == "no_match"
    if any(is_missed or trip["hotel"] not in turn.offers for trip in turn.hotels):
        return turn.hotels
    places = turn.places or ([turn.wish.destination] if turn.says("there") else [])
    by_grade = [trip for place in places for trip in graded(turn, turn.wish.but(destination=place))]
    if by_grade and not turn.hotels and len(by_grade) == len(places):
        return [turn.offers.get(trip["hotel"], trip) for trip in by_grade]
    meant, asked = turn.trips_at(turn.frames.refs or [turn.frames.current_idx]), read_wish({}, turn.said)
    kind = asked.but(dates=None, budget=None, facility=None, feature=None)
    if is_missed or (len(meant) == 1 and not kind.allows(meant[0])):
        return []
    having = [trip for trip in meant if asked.is_found_at(trip)]
    return having if having or turn.says("seeking") else meant


def look_at(turn, frame) -> list:
    """Describe a trip, for the dates and nights just given. A question about another trip does not end a booking."""
    trip = turn.quote(frame)
    if problem := turn.problem(trip):
        is_elsewhere = trip["destination"] in turn.places and not turn.in_form  # other dates will be for that place
        return search(turn) if is_elsewhere else turn.refuse(problem)
    turn.say(response="utter_trip", **wording(turn, trip))
    if trip["price"] > (budget := turn.wish.budget or trip["price"]):
        turn.say(f"That is over ₹{budget:,} a person.")
    own_up(turn)
    if turn.in_form and turn.intent != "select":
        return []
    turn.say(response="utter_is_booked" if trip["hotel"] in turn.bookings else "utter_book_it", **trip)
    if trip["hotel"] not in turn.offers:
        return offer(turn, turn.wish.but(stars=None), [trip])
    there = FrameUpdated(turn.frames.search_behind(frame), shared_by([trip]))  # "any 5 star?" then looks there
    shown = [] if frame in turn.listed else [FramesShown([frame])]  # the last list is no longer the subject
    return [*turn.move_on(), there, FrameUpdated(frame, trip), *shown, FrameSwitched(frame)]


def look_up(turn) -> list:
    """The message means no trip that we have seen. Search for what it names, or say what there is to choose from."""
    if "hotel" in turn.said:
        return turn.refuse(f"I have no hotel called {turn.said['hotel']}.")
    if turn.listed and not turn.is_a_wish:
        return turn.refuse(f"Which trip do you mean? The last list had {len(turn.listed)}.")
    is_a_search = turn.is_a_wish or turn.said or turn.says("cheapest") or turn.says("finest")
    return search(turn) if is_a_search else turn.refuse("Where would you like to go?")
