"""Actions on several trips at once: comparing, dropping and listing them."""

import re
from dataclasses import replace

from rasa_sdk import Action
from rasa_sdk.events import SlotSet

from frames.rasa import FrameRemoved, FramesShown, FrameSwitched

from .browsing import look_up, show_side_by_side, trips_among
from .catalogue import DESTINATIONS
from .messages import named, text_of
from .replies import button, leave_form, list_trips
from .searching import cheapest_of_each, last_list, offer, search, search_frame, unwanted, wish_of


class ActionCompare(Action):
    def name(self):
        return "action_compare"

    def run(self, dispatcher, tracker, domain):
        trips = list({trip["hotel"]: trip for trip in self._trips(dispatcher, tracker)}.values())
        if len(trips) < 2:
            dispatcher.utter_message(text='I need two trips to compare. Try "compare Goa and Kerala".')
            return []
        return show_side_by_side(dispatcher, tracker, trips)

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
