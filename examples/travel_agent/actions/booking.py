"""Booking the active frame's trip through a form. The form reads and writes plain slots."""

import re

from rasa_sdk import Action, FormValidationAction
from rasa_sdk.events import FollowupAction, SlotSet

from .amounts import read_travellers, rupees
from .browsing import ActionDescribe, differs
from .catalogue import trip_in
from .dates import Dates, read_dates
from .replies import button, in_form, summary, trip_buttons, trips_among, when
from .searching import ActionAlternatives, ActionSearch, leave_form, look_up, offer, unavailable
from .wishes import Wish, intent_of, places_named, read_wish, said

MOST_TRAVELLERS = 9

_BEFORE_A_NAME = r"^(?:(?:my|the|name|name's|name:|is|it|it's|i am|i'm|this|put|book|under|use|for) )+"
_BEFORE_A_CITY = r"^.*\b(?:from|in) "


class ActionStartBooking(Action):
    def name(self):
        return "action_start_booking"

    def run(self, dispatcher, tracker, domain):
        frames, just_said = tracker.frames, said(tracker)
        frame = frames.current
        if len(several := trips_among([frames[idx] for idx in frames.refs])) > 1:
            text = "I book one trip at a time. Which would you like?"
            dispatcher.utter_message(text=text, buttons=trip_buttons(several, "book", "Book"))
            return leave_form(tracker)
        if frame.is_empty or differs(tracker, frame):
            return look_up(dispatcher, tracker)
        if not trip_in(frame):
            return leave_form(tracker) + offer(dispatcher, tracker, read_wish(frame))
        if frame["booked"]:
            dispatcher.utter_message(text=f"You have already booked {frame['hotel']} in {frame['destination']}.")
            return leave_form(tracker)
        dispatcher.utter_message(text=f"Good choice! {summary(frame)} a person.")
        stated = [SlotSet("origin", just_said["origin"])] if "origin" in just_said else []
        return [*leave_form(tracker), *stated, FollowupAction("booking_form")]


class ActionAffirm(Action):
    """A mere "ok" never switches frames. It books the active one if that has just been proposed."""

    def name(self):
        return "action_affirm"

    def run(self, dispatcher, tracker, domain):
        last_reply = tracker.get_last_event_for("bot") or {}
        buttons = (last_reply.get("data") or {}).get("buttons") or []
        if button("Book it", "book", frame_id=tracker.frames.current.id) in buttons:
            return ActionStartBooking().run(dispatcher, tracker, domain)
        if buttons:
            text = (
                'Just say "book it" if you want this one.'
                if buttons[0]["title"] == "Book it"
                else "Which would you like?"
            )
            dispatcher.utter_message(text=text, buttons=buttons)
        elif not in_form(tracker):
            dispatcher.utter_message(text="Name a place whenever you like, and I will look for trips.")
        return []


def next_topic(tracker) -> Action | None:
    """The action for a message that turns from the trip being booked to another one."""
    intent = intent_of(tracker)
    if intent in ("alternatives", "too_expensive"):
        return ActionAlternatives()
    if intent == "select" and tracker.get_slot("frame_status") != "no_match" and "dates" not in said(tracker):
        return ActionDescribe()
    if not trip_in(tracker.frames.current) or (intent == "search" and places_named(tracker)):
        return ActionSearch()
    return None


class ValidateBookingForm(FormValidationAction):
    def name(self):
        return "validate_booking_form"

    async def required_slots(self, domain_slots, dispatcher, tracker, domain):
        """Another frame's slots would otherwise pass for answers, and its trip be booked unasked."""
        return [] if next_topic(tracker) else domain_slots

    def extract_dates(self, dispatcher, tracker, domain):
        """Dates that came with a reference, as in "book it for 20 August", which never overwrites a value."""
        stated = said(tracker).get("dates") if intent_of(tracker) in ("book", "select") else None
        return {"dates": stated} if stated else {}

    def validate_dates(self, value, dispatcher, tracker, domain):
        dates = read_dates(value) or _day_of_last_month_named(value, tracker)
        if not dates:
            return _refuse(dispatcher, "dates", value, 'I can\'t read that as a date. Try one like "13 August".')
        if problem := unavailable(Wish(destination=tracker.get_slot("destination"), dates=dates)):
            return _refuse(dispatcher, "dates", value, problem)
        if not dates.day:
            return _refuse(dispatcher, "dates", value, f"I need a day in {dates}.")
        return {"dates": str(dates.lasting(tracker.get_slot("nights")))}

    def validate_origin(self, value, dispatcher, tracker, domain):
        city = _name_in(value, _BEFORE_A_CITY)
        if not city or city == tracker.get_slot("destination"):
            return _refuse(dispatcher, "origin", value, 'I need the city where you set out, such as "Pune".')
        return {"origin": tracker.frames.slots["origin"].main_name(city)}

    def validate_travellers(self, value, dispatcher, tracker, domain):
        people = None if re.search("star|night|day", str(value).lower()) else read_travellers(value)
        if people is None or not 1 <= people <= MOST_TRAVELLERS:
            return _refuse(dispatcher, "travellers", value, f"I can book for 1 to {MOST_TRAVELLERS} people.")
        return {"travellers": people}

    def validate_name(self, value, dispatcher, tracker, domain):
        name = _name_in(value, _BEFORE_A_NAME)
        if not name or "travellers" in said(tracker) and tracker.get_slot("requested_slot") == "name":
            return _refuse(dispatcher, "name", value, 'That doesn\'t look like a name. Say "cancel" to stop.')
        return {"name": name}


def _day_of_last_month_named(value, tracker) -> Dates | None:
    """For "the 13th" after "in August"."""
    given = (
        event["value"] for event in reversed(tracker.events) if (event["event"], event.get("name")) == ("slot", "dates")
    )
    earlier = next(filter(None, map(read_dates, given)), None)
    just_days = re.fullmatch(r"(?:\d\d?|st|nd|rd|th|on|the|from|to|[ .-])+", str(value).lower())
    return read_dates(f"{value} {earlier.month_name}") if earlier and just_days else None


def _name_in(value, lead_in: str) -> str | None:
    name = re.sub(f"{lead_in}|,? please$", "", str(value or "").strip(" .!"), flags=re.IGNORECASE)
    if not name or len(name) > 60 or len(name.split()) > 5 or re.search(r"[\d?/{}<>@]", name):
        return None
    return name.title() if name.islower() else name


def _refuse(dispatcher, slot: str, value, reason: str) -> dict:
    if value is not None:  # None is a switch to a frame without this slot
        dispatcher.utter_message(text=reason)
    return {slot: None}


class ActionBook(Action):
    def name(self):
        return "action_book"

    def run(self, dispatcher, tracker, domain):
        frame = tracker.frames.current
        if action := next_topic(tracker):
            not_a_name = [SlotSet("name", None)] * (tracker.get_slot("name") == tracker.latest_message.get("text"))
            return [*not_a_name, *action.run(dispatcher, tracker, domain)]
        people = tracker.get_slot("travellers")
        lines = [
            f"Booked for {tracker.get_slot('name')}! (Not really: these trips are made up.)",
            f"  {frame['origin']} to {frame['destination']}, {when(frame)}",
            f"  {frame['nights']} nights at {frame['hotel']} ({frame['stars']}-star)",
            f"  {rupees(frame['price'] * people)} for {people} {'person' if people == 1 else 'people'}",
        ]
        dispatcher.utter_message(text="\n".join(lines))
        return [SlotSet("booked", True)]


class ActionCancel(Action):
    def name(self):
        return "action_cancel"

    def run(self, dispatcher, tracker, domain):
        frame = tracker.frames.current
        asked_to_cancel = intent_of(tracker) == "cancel"
        booked = [each for each in tracker.frames if each["booked"]]
        if in_form(tracker):
            dispatcher.utter_message(text="All right, I have not booked it. We can come back to it at any time.")
        elif asked_to_cancel and frame["booked"] and not differs(tracker, frame):
            dispatcher.utter_message(text=f"I have cancelled your booking at {frame['hotel']}.")
            return [SlotSet("booked", None)]
        elif asked_to_cancel and booked:
            text = 'Pick the booking, and then say "cancel".'
            dispatcher.utter_message(text=text, buttons=trip_buttons(booked, "select"))
        else:
            buttons = [button("Somewhere else", "alternatives"), button("Something cheaper", "too_expensive")]
            dispatcher.utter_message(text="No problem. Tell me what you would like instead.", buttons=buttons)
        return leave_form(tracker)
