"""Actions that talk about the trips already under discussion. Frames has worked out which ones are meant."""

from rasa_sdk import Action

from frames.rasa import FrameCreated, FramesShown, FrameSwitched, FrameUpdated

from .catalogue import DESTINATIONS, HOTELS
from .messages import intent_of, named, said, words
from .replies import about_place, describe, leave_form, list_trips, side_by_side, trip_buttons
from .searching import cheapest, last_list, offer, place_of, search, searched, show, wish_of
from .wishes import read_wish

WANTS_A_LIST = {"hotels", "trips", "options"}


class ActionSearch(Action):
    def name(self):
        return "action_search"

    def run(self, dispatcher, tracker, domain):
        frames, given = tracker.frames, said(tracker).keys() - {"travellers"}
        there = [trip for trip in last_list(frames) if [trip["destination"]] == named(tracker)]
        if given == {"destination"} and len(there) == 1 and not words(tracker) & WANTS_A_LIST:
            return look_at(dispatcher, tracker, there[0])  # "what about Goa?", with Goa on the screen
        if given and given <= {"stars", "budget"} and (place := place_of(offers(frames, frames.visited[-2:]))):
            return offer(dispatcher, tracker, wish_of(tracker).but(destination=place))  # "any 5 star there?"
        return search(dispatcher, tracker)


class ActionDescribe(Action):
    def name(self):
        return "action_describe"

    def run(self, dispatcher, tracker, domain):
        if named(tracker) and words(tracker) & WANTS_A_LIST:
            return search(dispatcher, tracker)
        if len(meant := trips_meant(tracker)) > 1:
            return compare(dispatcher, tracker, meant)
        return look_at(dispatcher, tracker, meant[0]) if meant else look_up(dispatcher, tracker)


class ActionDescribePlace(Action):
    """What a place is like does not depend on the hotel, so there is no need to ask which."""

    def name(self):
        return "action_describe_place"

    def run(self, dispatcher, tracker, domain):
        frames = tracker.frames
        places = named(tracker) or [each for each in [frames.current["destination"]] if each in DESTINATIONS]
        there = [trip for trip in last_list(frames) if not places or trip["destination"] in places]
        there = [frames.current] if frames.current["hotel"] and places == [frames.current["destination"]] else there
        if len(there) == 1:
            return look_at(dispatcher, tracker, there[0])
        for place in filter(DESTINATIONS.get, places or [trip["destination"] for trip in there]):
            dispatcher.utter_message(text=about_place(place))
        return [] if there or (places and not named(tracker)) else look_up(dispatcher, tracker)


class ActionCompare(Action):
    def name(self):
        return "action_compare"

    def run(self, dispatcher, tracker, domain):
        frames, places = tracker.frames, named(tracker) + named(tracker, refused=True)
        listed, wish = last_list(frames), wish_of(tracker).but(theme=None)
        nearest = [*offers(frames, [frames.current_idx]), *listed, *offers(frames)]
        trips = [trip for trip in offers(frames, frames.refs) if trip["destination"] not in places]
        trips += [wish.trip_to(name) for name in hotels_named(tracker) if all(name != t["hotel"] for t in trips)]
        if not places and len(trips) != 2 and words(tracker) & {"two", "both"}:
            trips = offers(frames, frames.visited)[-2:]
        for place in places:  # of several hotels there, the one being discussed
            held = [trip for trip in (*trips, *nearest) if trip["destination"] == place][:1]
            trips += [trip for trip in held or cheapest(dispatcher, wish.but(destination=place)) if trip not in trips]
        if len(trips) == 1 and nearest and (places or frames.current["hotel"]):  # "is it better than Goa?"
            trips = [nearest[0], *trips] if nearest[0]["hotel"] != trips[0]["hotel"] else listed
        if len(trips) < 2:
            trips = listed if len(listed) > 1 else offers(frames)[-4:]
        if len(trips) < 2:
            dispatcher.utter_message(response="utter_nothing_to_compare")
            return []
        return compare(dispatcher, tracker, trips)


class ActionRecap(Action):
    def name(self):
        return "action_recap"

    def run(self, dispatcher, tracker, domain):
        if not (trips := offers(tracker.frames)):
            return look_up(dispatcher, tracker)
        list_trips(dispatcher, tracker, "So far:", trips)
        return [FramesShown(trips)]


def offers(frames, positions=None) -> list:
    return [frame for frame in (frames if positions is None else (frames[idx] for idx in positions)) if frame.is_offer]


def trips_meant(tracker) -> list:
    """The trips referred to, or else the active one, unless the message names something else."""
    frames, places = tracker.frames, named(tracker)
    if tracker.get_slot("frame_status") == "no_match" or unseen_hotel(tracker):
        return []
    meant = [frames[idx] for idx in frames.refs] or [frames.current]
    return [frame for frame in meant if frame["hotel"] and (not places or frame["destination"] in places)]


def hotels_named(tracker) -> list[str]:
    text = words(tracker)
    return [name for name in HOTELS if name.split()[0].lower() in text]


def unseen_hotel(tracker) -> str | None:
    """A hotel that the message names, but that has no frame for it to find."""
    return next((name for name in hotels_named(tracker) if name not in tracker.frames.column("hotel")), None)


def look_at(dispatcher, tracker, frame) -> list:
    """Describe a trip, for the dates and nights just given. A question about another trip does not end a booking."""
    values = said(tracker)
    latest = searched(tracker)  # a trip that was offered before the dates were known gets them now
    terms = {slot: latest[slot] for slot in ("dates", "nights") if latest["dates"] and not frame["dates"]}
    wish = read_wish({**frame, **terms}, values).but(destination=frame["destination"])
    if problem := wish.problem():
        dispatcher.utter_message(text=problem)
        wish = wish.but(dates=None)
    trip = wish.trip_to(frame["hotel"])
    stays = tracker.active_loop_name and intent_of(tracker) not in ("select", "search")
    describe(dispatcher, tracker, trip, may_book=not stays)
    if frame.collection:
        return []
    terms = {slot: wish.slots()[slot] for slot in ("dates", "nights") if values.keys() & {"dates", "nights"}}
    events = [FrameUpdated(frame, trip), FrameUpdated(latest, terms)]
    return events if stays else [*leave_form(tracker), *events, FrameSwitched(frame)]


def look_up(dispatcher, tracker) -> list:
    """The message means no trip that we have seen. Search for what it names, or say what there is to choose from."""
    if hotel := unseen_hotel(tracker):
        wish = wish_of(tracker).but(destination=HOTELS[hotel]["destination"], theme=None)
        return show(dispatcher, tracker, wish, "I have found it", [wish.trip_to(hotel)])
    if said(tracker).keys() - {"travellers", "origin", "hotel", "frame_id"}:
        return search(dispatcher, tracker)
    if not (listed := last_list(tracker.frames)):
        return offer(dispatcher, tracker, wish_of(tracker), "We have not looked at any trips yet. My lowest prices")
    text = f"Which trip do you mean? The last list had {len(listed)}."
    dispatcher.utter_message(text=text, buttons=trip_buttons(tracker, listed))
    return []


def compare(dispatcher, tracker, trips: list) -> list:
    """The compared trips become the list, so that "the cheaper one" is among them."""
    side_by_side(dispatcher, tracker, trips)
    return [*leave_form(tracker), FrameSwitched(searched(tracker)), *(FrameCreated(dict(trip)) for trip in trips)]
