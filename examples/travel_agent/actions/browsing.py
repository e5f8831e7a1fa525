"""Actions that talk about the trips already under discussion."""

import re
from dataclasses import replace

from rasa_sdk import Action
from rasa_sdk.events import SlotSet

from frames.rasa import FrameCreated, FrameRemoved, FramesShown, FrameSwitched, FrameUpdated

from .catalogue import DESTINATIONS
from .messages import intent_of, named, said, text_of
from .replies import about_place, button, describe, in_form, leave_form, list_trips, side_by_side, trip_buttons
from .searching import cheapest_of_each, last_list, offer, search, search_frame, unwanted, wish_of
from .wishes import read_wish


class ActionSearch(Action):
    def name(self):
        return "action_search"

    def run(self, dispatcher, tracker, domain):
        listed, places = last_list(tracker.frames), named(tracker, "destination")
        there = [trip for trip in listed if [trip["destination"]] == places]
        wants_a_list = re.search(r"hotels|trips|options|packages", text_of(tracker)) or len(said(tracker)) > 1
        if len(there) == 1 < len(listed) and not wants_a_list:  # "what about Goa?", with Goa on the screen
            return look_at(dispatcher, tracker, there[0])
        return search(dispatcher, tracker)


class ActionDescribe(Action):
    def name(self):
        return "action_describe"

    def run(self, dispatcher, tracker, domain):
        meant = trips_meant(tracker)
        if len(meant) > 1:  # "tell me about both"
            return ActionCompare().run(dispatcher, tracker, domain)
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
    if tracker.get_slot("frame_status") == "no_match":
        return []
    meant = [frames[idx] for idx in frames.refs] or [frames.current]
    meant = [frame for frame in meant if frame["hotel"] and (not places or frame["destination"] in places)]
    return [frame for frame in meant if len(meant) > 1 or wish.stars in (None, frame["stars"])]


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


class ActionCompare(Action):
    def name(self):
        return "action_compare"

    def run(self, dispatcher, tracker, domain):
        trips = list({trip["hotel"]: trip for trip in self._trips(dispatcher, tracker)}.values())
        if len(trips) < 2:
            dispatcher.utter_message(text='I need two trips to compare. Try "compare Goa and Kerala".')
            return []
        side_by_side(dispatcher, trips)
        # A trip that is offered again keeps its frame, so this only makes the compared trips the list.
        return [
            *leave_form(tracker),
            FrameSwitched(search_frame(tracker.frames)),
            *(FrameCreated(dict(trip)) for trip in trips),
        ]

    def _trips(self, dispatcher, tracker) -> list:
        frames, places, listed = tracker.frames, named(tracker, "destination"), last_list(tracker.frames)
        current = trips_among([frames.current])
        trips = [each for each in trips_among(frames[idx] for idx in frames.refs) if each["destination"] not in places]
        discussed = trips_among(frames[idx] for idx in frames.visited[-2:])
        if len(discussed) == 2 != len(trips) and re.search(r"\b(?:two|both|cheaper|better)\b", text_of(tracker)):
            trips = trips if places else discussed  # "which of the two is cheaper?"
        if not places and len(trips) < 2:
            if trips and current and trips != current and re.search(r"\b(?:than|to|with)\b", text_of(tracker)):
                return current + trips  # "is it better than the first one?"
            return listed if len(listed) > 1 else trips_among(frames)[-4:]
        for place in places:  # of several hotels there, the one being discussed, or else the first offered
            held = [each for each in (*current, *listed, *trips_among(frames)) if each["destination"] == place][:1]
            trips += held or cheapest_of_each(dispatcher, [replace(wish_of(tracker), destination=place, theme=None)])
        if len(trips) == len(places) == 1:  # "and against Goa?", or "compare the hotels in Goa"
            others = [each for each in (*current, *listed) if each["destination"] not in places]
            return others[:1] + trips if others else listed
        return trips


class ActionDrop(Action):
    """Places and themes are remembered as unwanted. A single trip has already been removed by its intent."""

    def name(self):
        return "action_drop"

    def run(self, dispatcher, tracker, domain):
        frames, skip = tracker.frames, unwanted(tracker)
        if set(named(tracker, "destination", "theme")) - skip:  # "drop Ooty, I want Goa"
            return search(dispatcher, tracker)
        gone = [trip for trip in trips_among(frames) if skip & {trip["destination"], trip["theme"]}]
        names = named(tracker, "destination", "theme") + named(tracker, "destination", "theme", negated=True)
        dispatcher.utter_message(text=f"I will leave out {' and '.join(names) or 'that trip'}.")
        events = [*leave_form(tracker), FrameSwitched(search_frame(frames)), *map(FrameRemoved, gone)]
        if rest := [trip for trip in last_list(frames) if trip not in gone]:
            list_trips(dispatcher, "That leaves:", rest)
            return [*events, SlotSet("unwanted", sorted(skip)), FramesShown(rest)]
        return [*offer(dispatcher, tracker, replace(wish_of(tracker), destination=None)), *map(FrameRemoved, gone)]


class ActionRecap(Action):
    def name(self):
        return "action_recap"

    def run(self, dispatcher, tracker, domain):
        if not (trips := trips_among(tracker.frames)):
            return look_up(dispatcher, tracker)
        list_trips(dispatcher, "So far:", trips)
        return [FramesShown(trips)]


class ActionListDestinations(Action):
    def name(self):
        return "action_list_destinations"

    def run(self, dispatcher, tracker, domain):
        themes = {}
        for place in DESTINATIONS.values():
            themes.setdefault(place.theme, []).append(place.destination)
        lines = [f"  {theme.title()}: {', '.join(sorted(places))}" for theme, places in themes.items()]
        buttons = [button(theme.title(), "search", theme=theme) for theme in themes]
        dispatcher.utter_message(text="\n".join(["I have trips to:", *lines]), buttons=buttons)
        return []


def trips_among(frames) -> list:
    return [frame for frame in frames if frame["hotel"] and not frame.collection]
