"""Actions that talk about the trips already under discussion."""

import re
from dataclasses import replace

from rasa_sdk import Action

from frames.rasa import FrameCreated, FrameSwitched, FrameUpdated

from .catalogue import DESTINATIONS, hotels_in
from .messages import intent_of, named, said, text_of
from .replies import about_place, describe, in_form, leave_form, side_by_side, trip_buttons
from .searching import last_list, offer, search, search_frame, show, wish_of
from .wishes import read_wish


class ActionSearch(Action):
    def name(self):
        return "action_search"

    def run(self, dispatcher, tracker, domain):
        listed, places = last_list(tracker.frames), named(tracker, "destination")
        there = [trip for trip in listed if [trip["destination"]] == places]
        wants_a_list = re.search(r"hotels|trips|options|packages", text_of(tracker)) or said(tracker).keys() & {
            "stars",
            "budget",
            "dates",
        }
        if len(there) == 1 < len(listed) and not wants_a_list:  # "what about Goa?", with Goa on the screen
            return look_at(dispatcher, tracker, there[0])
        before = trips_among(tracker.frames[idx] for idx in tracker.frames.visited[-3:])[-1:]
        means_there = said(tracker).keys() == {"stars"} or re.search(r"(?<!is )(?<!are )\bthere\b", text_of(tracker))
        if before and means_there and not places and len(named(tracker, "stars")) < 2:  # "any 5 star there?"
            return offer(dispatcher, tracker, replace(wish_of(tracker), destination=before[0]["destination"]))
        return search(dispatcher, tracker)


class ActionDescribe(Action):
    def name(self):
        return "action_describe"

    def run(self, dispatcher, tracker, domain):
        meant = trips_meant(tracker)
        if re.search(r"\bhotels\b", text_of(tracker)) and named(tracker, "destination"):  # "Goa please, what hotels?"
            return search(dispatcher, tracker)
        if len(meant) > 1:  # "tell me about both"
            return show_side_by_side(dispatcher, tracker, meant)
        return look_at(dispatcher, tracker, meant[0]) if meant else look_up(dispatcher, tracker)


class ActionDescribePlace(Action):
    """What a place is like does not depend on the hotel, so there is no need to ask which."""

    def name(self):
        return "action_describe_place"

    def run(self, dispatcher, tracker, domain):
        frames, places = tracker.frames, named(tracker, "destination")
        current = [frames.current] if frames.current["hotel"] else []
        if not places and not current and (searched := wish_of(tracker).destination):
            places = [searched]
        there = [trip for trip in current if not places or trip["destination"] in places]
        there = there or [trip for trip in last_list(frames) if not places or trip["destination"] in places]
        if len(there) == 1:
            return look_at(dispatcher, tracker, there[0])
        if not there and places and not said(tracker):  # a place that is closed on the search's dates
            there = [{"destination": places[0]}]
        for place in dict.fromkeys(trip["destination"] for trip in there):
            dispatcher.utter_message(text=about_place(place))
        return [] if there else look_up(dispatcher, tracker)


def trips_meant(tracker) -> list:
    """A reference may settle for a frame with only some of its values. That is not the trip that was named."""
    frames, places, wish = tracker.frames, named(tracker, "destination"), read_wish({}, said(tracker))
    if tracker.get_slot("frame_status") == "no_match" or unseen_hotels(tracker):
        return []
    meant = [frames[idx] for idx in frames.refs] or [frames.current]
    meant = [frame for frame in meant if frame["hotel"] and (not places or frame["destination"] in places)]
    return [frame for frame in meant if len(meant) > 1 or wish.stars in (None, frame["stars"])]


def unseen_hotels(tracker) -> list:
    """Hotels that the message names, but that have no frame for it to find."""
    return [each for each in hotels_in(text_of(tracker)) if each.hotel not in tracker.frames.column("hotel")]


def look_at(dispatcher, tracker, frame) -> list:
    """Describe a trip, for the dates and nights just given. A question about another trip does not end a booking."""
    wish = read_wish(frame, said(tracker))
    if problem := replace(wish, destination=frame["destination"]).problem():
        dispatcher.utter_message(text=problem)
        wish = replace(wish, dates=None)
    trip, stays = wish.trip_to(frame["hotel"]), in_form(tracker) and intent_of(tracker) not in ("select", "search")
    describe(dispatcher, tracker, trip, may_book=not stays)
    if frame.collection:
        return []
    terms = (
        {slot: wish.slots()[slot] for slot in ("dates", "nights")} if said(tracker).keys() & {"dates", "nights"} else {}
    )
    events = [FrameUpdated(frame, trip), FrameUpdated(search_frame(tracker.frames), terms)]
    return events if stays else [*leave_form(tracker), *events, FrameSwitched(frame)]


def look_up(dispatcher, tracker) -> list:
    """The message means no trip that we have seen. Search for what it names, or say what there is to choose from."""
    for hotel in unseen_hotels(tracker)[:1]:
        wish = replace(wish_of(tracker), destination=hotel.destination, theme=None)
        return show(dispatcher, tracker, wish, "I have found it", [wish.trip_to(hotel.hotel)])
    if said(tracker).keys() - {"travellers", "origin", "hotel", "frame_id"}:
        for place in named(tracker, "destination"):
            if place in DESTINATIONS and intent_of(tracker) in ("ask_about", "ask_place"):
                dispatcher.utter_message(text=about_place(place))
        return search(dispatcher, tracker)
    if not (listed := last_list(tracker.frames)):
        return offer(dispatcher, tracker, wish_of(tracker), "We have not looked at any trips yet. My lowest prices")
    text = f"Which trip do you mean? The last list had {len(listed)}."
    dispatcher.utter_message(text=text, buttons=trip_buttons(listed, "select"))
    return []


def show_side_by_side(dispatcher, tracker, trips: list) -> list:
    """A trip that is offered again keeps its frame, so this only makes the compared trips the list."""
    side_by_side(dispatcher, trips)
    offers = [FrameCreated(dict(trip)) for trip in trips]
    return [*leave_form(tracker), FrameSwitched(search_frame(tracker.frames)), *offers]


def trips_among(frames) -> list:
    return [frame for frame in frames if frame["hotel"] and not frame.collection]
