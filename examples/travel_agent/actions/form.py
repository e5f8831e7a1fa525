"""The booking form. Its slots are shared by all trips, so turning to another trip never passes for an answer."""

import re

from rasa_sdk import Action, FormValidationAction

from .messages import head_count, named, said, whole_number, words
from .replies import last_reply, stay, total
from .wishes import read_wish

MOST_TRAVELLERS = 9

_AROUND_A_NAME = re.compile(
    r"^.*\b(?:name(?:'s|[:,]| to| of)?|is|be|under|for|it'?s|i am|i'?m|use|put|call me) (?!the name$)"
    r"|,? (?:please|pls|thanks|is the name)$",
    re.IGNORECASE,
)
_YES = """y yes yess yeah yea yep yup ya sure ok okay k alright absolutely course affirm confirm confirmed correct right
    proceed book go do done good fine perfect great"""
_FILLERS = "please pls it its that thats s this is ahead and looks sounds all let lets thanks thank you now of for"


class ActionAskConfirmed(Action):
    def name(self):
        return "action_ask_confirmed"

    def run(self, dispatcher, tracker, domain):
        trip = tracker.frames.current
        price = total(trip, tracker.get_slot("travellers"))
        start = f"{origin.title()} to " if (origin := tracker.get_slot("origin")) else ""
        route = f"{start}{trip['destination']}, {trip['dates']}"
        text = "\n  ".join([f"Shall I book this for {tracker.get_slot('name')}?", route, stay(trip), price])
        buttons = [{"title": "Yes", "payload": "/affirm"}, {"title": "No", "payload": "/deny"}]
        dispatcher.utter_message(text=text, buttons=buttons)
        return []


class ValidateBookingForm(FormValidationAction):
    def name(self):
        return "validate_booking_form"

    def validate_departure(self, value, dispatcher, tracker, domain):
        """The dates also go into the active frame, with the price for that many nights."""
        frame = tracker.frames.current
        if tracker.get_slot("requested_slot"):  # of "13 August" and "August", which overlap, Rasa keeps the last
            if set(named(tracker)) - {frame["destination"]}:
                return _refuse(dispatcher, "departure", 'Say "stop" first, to look at another place.')
            value = said(tracker).get("dates", value)
        wish = read_wish(frame, {**said(tracker), "dates": value, "destination": frame["destination"]})
        if not wish.dates:
            return _refuse(dispatcher, "departure", 'I need a day and a month, such as "13 August".')
        if problem := wish.problem():
            return _refuse(dispatcher, "departure", problem)
        trip = wish.trip_to(frame["hotel"])
        if not wish.dates.day and tracker.get_slot("requested_slot"):
            dispatcher.utter_message(text=f"I need a day in {wish.dates}.")
        terms = {slot: trip[slot] for slot in ("dates", "nights", "price")}
        return {"departure": trip["dates"] if wish.dates.day else None, **terms}

    def validate_travellers(self, value, dispatcher, tracker, domain):
        people = head_count(value)
        if people is None or not 1 <= people <= MOST_TRAVELLERS:
            return _refuse(dispatcher, "travellers", f"I can book for 1 to {MOST_TRAVELLERS} people.")
        if "travellers" in said(tracker) and tracker.get_slot("requested_slot") in ("departure", "name"):
            dispatcher.utter_message(text=f"For {people}, then.")
        return {"travellers": people}

    def validate_name(self, value, dispatcher, tracker, domain):
        name = _name_in(value)
        return {"name": name} if name else _refuse(dispatcher, "name", "That doesn't look like a name.")

    def validate_confirmed(self, value, dispatcher, tracker, domain):
        return {"confirmed": True} if agrees(tracker) else _refuse(dispatcher, "confirmed", "I need a plain yes or no.")


def agrees(tracker) -> bool:
    """Whether the user has just seen this trip's summary, and said nothing but yes. The intent alone may be wrong."""
    rest, asked = words(tracker) - set(_FILLERS.split()), last_reply(tracker)
    is_yes = bool(rest) and rest <= set(_YES.split()) and "?" not in tracker.latest_message["text"]
    return is_yes and asked.startswith("Shall I book this") and tracker.get_slot("hotel") in asked


def _name_in(value) -> str | None:
    name = _AROUND_A_NAME.sub("", str(value or "")[:200].strip(" .!"))
    is_short = any(map(str.isalpha, name)) and len(name) <= 60 and len(name.split()) <= 5
    if not is_short or set(name) & set("?/{}<>@0123456789") or whole_number(name) or name.lower().endswith(" me"):
        return None
    return name.title() if name.islower() else name


def _refuse(dispatcher, slot: str, reason: str) -> dict:
    dispatcher.utter_message(text=reason)
    return {slot: None}
