"""Actions that talk about the trips already under discussion."""

from dataclasses import replace

from rasa_sdk import Action

from frames.rasa import FrameCreated

from .catalogue import DESTINATIONS, HOTELS, trip_in
from .replies import as_frames, button, describe, in_form, offers_of, side_by_side, summary, trip_buttons, trips_among
from .searching import leave_form, look_up, offer, unavailable
from .wishes import intent_of, places_named, read_wish, said


class ActionDescribe(Action):
    """`ask_about` leaves the active frame alone and sets `ref`; `select` switches."""

    def name(self):
        return "action_describe"

    def run(self, dispatcher, tracker, domain):
        frames = tracker.frames
        meant = trips_among([frames[idx] for idx in frames.refs])
        if len(meant) > 1:  # "tell me about both"
            side_by_side(dispatcher, meant)
            return []
        frame = frames.current if frames.ref is None else frames[frames.ref]
        if frame.is_empty or differs(tracker, frame):
            return look_up(dispatcher, tracker)
        if trip := trip_in(frame):
            describe(dispatcher, tracker, frame, trip)
            return leave_form(tracker) if frames.ref is None else []
        return leave_form(tracker) + offer(dispatcher, tracker, read_wish(frame))  # back to an earlier search


def differs(tracker, frame) -> bool:
    """A reference settles for the frame with most of its values, which may not be the trip that was named."""
    wish = read_wish(said(tracker), said(tracker))
    named = {slot: getattr(wish, slot) for slot in ("destination", "hotel", "stars", "nights")}
    return any(value is not None and value != frame[slot] for slot, value in named.items())


class ActionCompare(Action):
    def name(self):
        return "action_compare"

    def run(self, dispatcher, tracker, domain):
        frames, named = tracker.frames, places_named(tracker)
        meant = trips_among([frames[idx] for idx in frames.refs])
        held = {frame[slot] for frame in meant for slot in ("destination", "hotel")}
        offers = self._first_offers(dispatcher, frames, [place for place in named if place not in held])
        meant += as_frames(tracker, offers)
        if len(meant) == 1 and named:  # "how does it compare with Goa?"
            meant = trips_among([*last_discussed(frames, meant[0]), *meant])
        if len(meant) < 2:  # "compare the options"
            listed = [frames[idx] for idx in frames.listed]
            if offers and len({frame["destination"] for frame in listed}) == 1:  # "Goa", and then "or Bali"
                listed = listed[:1]
            meant = trips_among([*listed, *(meant if named else ())])
        if len(meant) < 2:
            meant = trips_among([*frames, *meant])[-4:]
        if len(meant) < 2:
            dispatcher.utter_message(text='I need two trips to compare. Try "compare Goa and Kerala".')
            return []
        if offers:  # They start a new list, and "the cheaper one" must find all the compared trips in it.
            offers = [FrameCreated(dict(frame)) for frame in meant]
            meant = as_frames(tracker, offers)
        side_by_side(dispatcher, meant)
        return offers

    def _first_offers(self, dispatcher, frames, places):
        """The cheapest trip for each place that has not come up yet."""
        offers = []
        for place in places:
            wish = read_wish({slot: frames.current[slot] for slot in ("origin", "dates", "nights")})
            wish = replace(wish, destination=HOTELS.get(place, place), hotel=place if place in HOTELS else None)
            if problem := unavailable(wish):
                dispatcher.utter_message(text=problem)
            offers += offers_of(wish.best_trips()[:1], wish)
        return offers


def last_discussed(frames, besides) -> list:
    """The frame that was used before this one, unless it was merely the last to be offered."""
    used = [frames[idx] for idx in frames.used if idx != besides.idx][-1:]
    return [frame for frame in used if frame.idx < len(frames) - 1 or frame.idx in frames.visited]


class ActionRecap(Action):
    def name(self):
        return "action_recap"

    def run(self, dispatcher, tracker, domain):
        trips = trips_among(tracker.frames)
        if trips:
            dispatcher.utter_message(text="\n".join(["So far:", *(f"  - {summary(trip)}" for trip in trips)]))
        else:
            dispatcher.utter_message(text="We haven't looked at any trips yet. Where would you like to go?")
        return []


class ActionListDestinations(Action):
    def name(self):
        return "action_list_destinations"

    def run(self, dispatcher, tracker, domain):
        themes = {}
        for place in DESTINATIONS.values():
            themes.setdefault(place.theme, []).append(place.destination)
        lines = [f"  {theme.title()}: {', '.join(sorted(places))}" for theme, places in themes.items()]
        buttons = [button(theme.title(), "alternatives", theme=theme) for theme in themes]
        dispatcher.utter_message(text="\n".join(["I have trips to:", *lines]), buttons=buttons)
        return []


class ActionSuggest(Action):
    """For a message that was not understood: act on any place or date in it, or say what would work now."""

    def name(self):
        return "action_suggest"

    def run(self, dispatcher, tracker, domain):
        frames, just_said, named = tracker.frames, said(tracker), places_named(tracker)
        off_topic = intent_of(tracker) == "out_of_scope"
        sorry = "Sorry, I only know about holidays." if off_topic else "Sorry, I didn't catch that."
        if in_form(tracker):
            dispatcher.utter_message(text=f'{sorry} Say "cancel" to leave this booking.')
            return []
        listed = trips_among([frames[idx] for idx in frames.listed])
        text = (tracker.latest_message.get("text") or "").strip()
        meant = [
            frame
            for number, frame in enumerate(listed, 1)
            if text == str(number) or frame["destination"] in named or frame["hotel"] in named
        ]
        if len(meant) == 1 and not off_topic:
            describe(dispatcher, tracker, meant[0], trip_in(meant[0]))
        elif just_said.keys() - {"travellers"} and not off_topic:
            return look_up(dispatcher, tracker)
        elif just_said and not off_topic:
            dispatcher.utter_message(text="Noted. I will count everyone in when you book.")
        elif listed:
            buttons = trip_buttons(listed, "select")
            hint = f'Try "tell me about {buttons[0]["title"]}", "what else is there?" or "book the first one".'
            dispatcher.utter_message(text=f"{sorry} {hint}", buttons=buttons)
        else:
            hint = 'Try "Sikkim from Bengaluru" or "a beach in December".'
            buttons = [button("Where can I go?", "list_destinations"), button("Help", "help")]
            dispatcher.utter_message(text=f"{sorry} {hint}", buttons=buttons)
        return []
