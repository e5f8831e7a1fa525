"""The action for messages that name no request: details, bare names, "yes", and what was not understood."""

from rasa_sdk import Action

from frames.rasa import read_message

from .booking import start_booking
from .browsing import look_at, look_up, offers, unseen_hotel
from .messages import intent_of, named, said
from .replies import booking_of, last_reply, trip_buttons
from .searching import last_list, search, show, wish_of


class ActionGuess(Action):
    def name(self):
        return "action_guess"

    def run(self, dispatcher, tracker, domain):
        frames, listed, is_yes = tracker.frames, last_list(tracker.frames), intent_of(tracker) == "affirm"
        trip = frames.current if frames.current["hotel"] else listed[0] if len(listed) == 1 else None
        if len(picked := pointed_at(tracker, listed)) == 1:
            return look_at(dispatcher, tracker, picked[0])
        if unseen_hotel(tracker):
            return look_up(dispatcher, tracker)
        if said(tracker).keys() & {"destination", "theme", "sight", "stars", "budget"}:
            return search(dispatcher, tracker)
        if is_yes and last_reply(tracker).endswith("Shall I book it?"):
            return start_booking(dispatcher, tracker, frames.current)
        if said(tracker):
            return take_details(dispatcher, tracker, trip, listed)
        if is_yes and trip and not (tracker.active_loop_name or booking_of(tracker, trip)):
            return look_at(dispatcher, tracker, trip)
        text = "" if is_yes else "Sorry, I didn't catch that. "
        buttons = [] if tracker.active_loop_name else trip_buttons(tracker, listed)
        dispatcher.utter_message(text=text + hint(tracker, listed), buttons=buttons)
        return []


def pointed_at(tracker, listed) -> list:
    """These intents state wishes, so frames follows only a hotel's name. "Goa" and "2" count in the list."""
    frames, places = tracker.frames, named(tracker)
    numbers = [each.rank for each in read_message(tracker).pointers if each.kind == "ordinal"]
    by_name = [trip for trip in offers(frames, frames.refs) if trip.idx != frames.current_idx]
    if places:
        return [trip for trip in by_name or listed if [trip["destination"]] == places]
    return by_name or [trip for number, trip in enumerate(listed, 1) if number in numbers and not said(tracker)]


def take_details(dispatcher, tracker, trip, listed) -> list:
    """Dates, nights or travellers apply to the trip being discussed, or else to the list."""
    if trip and booking_of(tracker, trip) and not tracker.active_loop_name:
        return start_booking(dispatcher, tracker, trip)
    wish = wish_of(tracker)
    is_elsewhere = wish.destination not in (None, *(each["destination"] for each in listed))  # it was closed
    if trip and (trip.idx == tracker.frames.current_idx or not is_elsewhere):
        return look_at(dispatcher, tracker, trip)
    trips = [wish.trip_to(each["hotel"]) for each in listed]
    is_unreadable = "dates" in said(tracker) and not wish.dates
    if trips and not (is_unreadable or is_elsewhere) and all(map(wish.but(destination=None).allows, trips)):
        return show(dispatcher, tracker, wish, "Noted. The same trips", trips)
    return search(dispatcher, tracker)


def hint(tracker, listed) -> str:
    if tracker.active_loop_name:
        return 'Say "stop" to leave this booking.'
    if listed:
        return f'Try "tell me about {listed[0]["destination"]}", "what else is there?" or "book the first one".'
    return 'Try "Sikkim from Bengaluru" or "a beach in December".'
