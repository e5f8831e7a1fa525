"""Actions for short messages that name no request: details, bare names, "yes", and what was not understood."""

from dataclasses import replace

from rasa_sdk import Action

from .booking import start_booking
from .browsing import look_at
from .messages import intent_of, named, said, text_of
from .replies import booking_of, button, in_form, last_reply, trip_buttons
from .searching import last_list, search, show, wish_of


def take_details(dispatcher, tracker) -> list:
    """Dates, nights or travellers apply to the trip being discussed, or else to the list."""
    frame, given, listed = tracker.frames.current, said(tracker).keys(), last_list(tracker.frames)
    if given & {"destination", "theme", "stars", "budget"} or not listed:
        return search(dispatcher, tracker)
    if booking_of(tracker, frame) and not in_form(tracker):
        return start_booking(dispatcher, tracker, frame)
    if frame["hotel"] or (len(listed) == 1 and given != {"dates"}):
        return look_at(dispatcher, tracker, frame if frame["hotel"] else listed[0])
    if not given & {"dates", "nights"}:
        dispatcher.utter_message(response="utter_noted", buttons=trip_buttons(listed, "select"))
        return []
    wish = wish_of(tracker)
    trips = [wish.trip_to(trip["hotel"]) for trip in listed]
    unreadable = "dates" in given and not wish.dates
    elsewhere = wish.destination and wish.destination not in [trip["destination"] for trip in listed]
    if unreadable or elsewhere or not all(map(replace(wish, destination=None).allows, trips)):
        return search(dispatcher, tracker)
    return show(dispatcher, tracker, wish, "The same trips", trips)


class ActionAffirm(Action):
    def name(self):
        return "action_affirm"

    def run(self, dispatcher, tracker, domain):
        if len(picked := picked_by_name(tracker.frames)) == 1:  # "ok, Rumtek"
            return look_at(dispatcher, tracker, picked[0])
        if last_reply(tracker).endswith("Shall I book it?"):
            return start_booking(dispatcher, tracker, tracker.frames.current)
        if in_form(tracker):
            return []
        if tracker.frames.current["hotel"] and not booking_of(tracker, tracker.frames.current):
            return look_at(dispatcher, tracker, tracker.frames.current)
        if len(listed := last_list(tracker.frames)) == 1 and not booking_of(tracker, listed[0]):
            return look_at(dispatcher, tracker, listed[0])
        dispatcher.utter_message(text=hint(tracker))
        return []


class ActionGuess(Action):
    """Act on any trip, place or date in the message, or say what would work now."""

    def name(self):
        return "action_guess"

    def run(self, dispatcher, tracker, domain):
        frames, listed = tracker.frames, last_list(tracker.frames)
        if intent_of(tracker) == "out_of_scope":
            dispatcher.utter_message(text=f"Sorry, I can't help with that. {hint(tracker)}")
            return []
        picked = picked_by_name(frames)
        picked += [trip for n, trip in enumerate(listed, 1) if text_of(tracker) == str(n) and trip not in picked]
        picked = picked or [trip for trip in listed if named(tracker, "destination") == [trip["destination"]]]
        if len(picked) == 1 and named(tracker, "destination") in ([], [picked[0]["destination"]]):
            return look_at(dispatcher, tracker, picked[0])
        if said(tracker):
            return take_details(dispatcher, tracker)
        if intent_of(tracker) == "inform":
            dispatcher.utter_message(response="utter_what_to_change")
            return []
        buttons = trip_buttons(listed, "select") or [button("Where can I go?", "list_destinations")]
        text = f"Sorry, I didn't catch that. {hint(tracker)}"
        dispatcher.utter_message(text=text, buttons=[] if in_form(tracker) else buttons)
        return []


def picked_by_name(frames) -> list:
    return [frames[idx] for idx in frames.refs if frames[idx]["hotel"] and idx != frames.current_idx]


def hint(tracker) -> str:
    if in_form(tracker):
        return 'Say "stop" to leave this booking.'
    if tracker.frames.current["hotel"] and not booking_of(tracker, tracker.frames.current):
        return 'Try "book it", "other hotels" or "what else is there?".'
    if listed := trip_buttons(last_list(tracker.frames), "select"):
        return f'Try "tell me about {listed[0]["title"]}", "what else is there?" or "book the first one".'
    return 'Try "Sikkim from Bengaluru" or "a beach in December".'
