"""The booking form. Its slots are shared by all trips, so turning to another trip never passes for an answer."""

import re

from rasa_sdk import FormValidationAction

from .amounts import read_travellers
from .messages import said, text_of
from .replies import last_reply
from .wishes import read_wish

MOST_TRAVELLERS = 9

_BEFORE_A_NAME = r"^.*\b(?:name(?:'s|:| to| of)?|is|be|under|for|it'?s|i am|i'?m|use|put|call me) (?!the name$)"
_BEFORE_A_CITY = r"^.*\b(?:from|in|at) "
_IN_NO_NAME = r"[\d?/{}<>@]|\b(?:just|only|us|we|me|people|adults|two|three|four|five|six|seven|eight|nine)\b"
_YES = r"y|ye(?:s+|ah?|p)|ya|yup|haan|sure|ok+(?:ay)?|k|alright|absolutely|course|affirm"
_GO_AHEAD = r"confirm\w*|approved?|correct|right|proceed|book|go|do|done|good|fine|perfect|great"
_FILLER = (
    r"please|pls|it(?:'?s)?|that'?s?|this|is|ahead|and|looks|sounds|all|let'?s|thanks?|you|now|then|on|for|of|quite"
)


def agrees(tracker) -> bool:
    """Whether the user has just seen this trip's summary, and said nothing but yes. The intent alone may be wrong."""
    words = [word for word in re.findall(r"[\w'?]+", text_of(tracker)) if not re.fullmatch(_FILLER, word)]
    was_asked = last_reply(tracker).startswith("Shall I book this") and tracker.get_slot("hotel") in last_reply(tracker)
    return was_asked and bool(words) and all(re.fullmatch(f"{_YES}|{_GO_AHEAD}", word) for word in words)


class ValidateBookingForm(FormValidationAction):
    def name(self):
        return "validate_booking_form"

    def validate_departure(self, value, dispatcher, tracker, domain):
        """The dates also go into the active frame, with the price for that many nights."""
        frame = tracker.frames.current
        if tracker.get_slot("requested_slot"):  # of "13 August" and "August", which overlap, Rasa keeps the last
            value = said(tracker).get("dates", value)
        wish = read_wish(frame, {**said(tracker), "dates": value, "destination": frame["destination"]})
        if not wish.dates:
            return _refuse(dispatcher, "departure", 'I need a day and a month, such as "13 August".')
        if problem := wish.problem():
            return _refuse(dispatcher, "departure", problem)
        trip = wish.trip_to(frame["hotel"])
        if not wish.dates.day and tracker.get_slot("requested_slot"):
            dispatcher.utter_message(text=f"I need a day in {wish.dates}.")
        return {
            "departure": trip["dates"] if wish.dates.day else None,
            **{s: trip[s] for s in ("dates", "nights", "price")},
        }

    def validate_origin(self, value, dispatcher, tracker, domain):
        city = _name_in(value, _BEFORE_A_CITY)
        if not city or city == tracker.get_slot("destination"):
            return _refuse(dispatcher, "origin", 'I need the city where you set out, such as "Pune".')
        return {"origin": city}

    def validate_travellers(self, value, dispatcher, tracker, domain):
        people = read_travellers(value)
        if people is None or not 1 <= people <= MOST_TRAVELLERS:
            return _refuse(dispatcher, "travellers", f"I can book for 1 to {MOST_TRAVELLERS} people.")
        if "travellers" in said(tracker) and tracker.get_slot("requested_slot") in ("departure", "origin", "name"):
            dispatcher.utter_message(text=f"For {people}, then.")
        return {"travellers": people}

    def validate_name(self, value, dispatcher, tracker, domain):
        name = _name_in(value, _BEFORE_A_NAME)
        return {"name": name} if name else _refuse(dispatcher, "name", "That doesn't look like a name.")

    def validate_confirmed(self, value, dispatcher, tracker, domain):
        return {"confirmed": True} if agrees(tracker) else _refuse(dispatcher, "confirmed", "I need a plain yes or no.")


def _name_in(value, lead_in: str) -> str | None:
    name = re.sub(
        f"{lead_in}|,? (?:please|pls|thanks|is the name)$", "", str(value or "")[:200].strip(" .!"), flags=re.IGNORECASE
    )
    if (
        not any(map(str.isalpha, name))
        or len(name) > 60
        or len(name.split()) > 5
        or re.search(_IN_NO_NAME, name.lower())
    ):
        return None
    return name.title() if name.islower() else name


def _refuse(dispatcher, slot: str, reason: str) -> dict:
    dispatcher.utter_message(text=reason)
    return {slot: None}
