"""Bookings are a collection of frames. Nothing goes into it until the user has said yes to a summary."""

import re

from rasa_sdk import Action
from rasa_sdk.events import FollowupAction, SlotSet

from frames.rasa import FrameCreated, FrameRemoved, FramesShown, FrameSwitched, FrameUpdated

from .browsing import look_up, trips_among, trips_meant
from .form import agrees
from .messages import intent_of, named, said, text_of
from .replies import booking_of, button, in_form, leave_form, stay, summary, total, trip_buttons
from .wishes import read_wish


class ActionStartBooking(Action):
    def name(self):
        return "action_start_booking"

    def run(self, dispatcher, tracker, domain):
        meant = trips_meant(tracker)
        if not meant:
            return look_up(dispatcher, tracker)
        if len(meant) > 1:
            text = "I book one trip at a time. Which would you like?"
            dispatcher.utter_message(text=text, buttons=trip_buttons(meant, "book", "Book"))
            return leave_form(tracker)
        if agrees(tracker):  # "book it", in answer to the summary
            return leave_form(tracker) + ActionBook().run(dispatcher, tracker, domain)
        return start_booking(dispatcher, tracker, meant[0])


def start_booking(dispatcher, tracker, frame) -> list:
    booked = booking_of(tracker, frame)
    trip = read_wish(booked or frame, said(tracker)).trip_to(frame["hotel"])
    dispatcher.utter_message(text="Let's change your booking." if booked else f"Good choice! {summary(trip)} a person.")
    offer = next((each for each in trips_among(tracker.frames) if each["hotel"] == frame["hotel"]), frame)
    answers = {
        "departure": trip["dates"],
        "confirmed": None,
        **{s: said(tracker)[s] for s in ("origin", "travellers") if s in said(tracker)},
    }
    return [
        *leave_form(tracker),
        FrameSwitched(offer),
        FrameUpdated(offer, trip),
        *(SlotSet(slot, value) for slot, value in answers.items()),
        FollowupAction("booking_form"),
    ]


class ActionAskConfirmed(Action):
    def name(self):
        return "action_ask_confirmed"

    def run(self, dispatcher, tracker, domain):
        trip = tracker.frames.current
        lines = [
            f"  {tracker.get_slot('origin')} to {trip['destination']}, {trip['dates']}",
            f"  {stay(trip)}",
            f"  {total(trip, tracker.get_slot('travellers'))}",
        ]
        text = "\n".join([f"Shall I book this for {tracker.get_slot('name')}?", *lines])
        dispatcher.utter_message(text=text, buttons=[button("Yes", "affirm"), button("No", "deny")])
        return []


class ActionBook(Action):
    def name(self):
        return "action_book"

    def run(self, dispatcher, tracker, domain):
        trip, earlier = tracker.frames.current, booking_of(tracker, tracker.frames.current)
        booking = {**trip, "guests": tracker.get_slot("travellers")}
        dispatcher.utter_message(text=f"Booked! {line(booking)}\n(Not really: these trips are made up.)")
        return [FrameUpdated(earlier, booking) if earlier else FrameCreated(booking, into="bookings")]


class ActionCancel(Action):
    """In the form, "cancel" stops the form. Elsewhere it means a booking, as the intent looks only among those."""

    def name(self):
        return "action_cancel"

    def run(self, dispatcher, tracker, domain):
        frames = tracker.frames
        meant = [frames[idx] for idx in frames.refs if frames[idx].collection] if intent_of(tracker) == "cancel" else []
        if places := named(tracker, "destination"):
            meant = [booking for booking in meant if booking["destination"] in places]
        if in_form(tracker) and not (meant and places):
            dispatcher.utter_message(response="utter_not_booked")
            return leave_form(tracker)
        if meant and not re.search(r"cancel|unbook|call.* off|undo|remove|delete", text_of(tracker)):
            dispatcher.utter_message(
                text='To cancel a booking, say "cancel".', buttons=trip_buttons(meant, "cancel", "Cancel")
            )
            return []
        for booking in meant:
            dispatcher.utter_message(text=f"I have cancelled your booking at {booking['hotel']}.")
        if not meant:
            dispatcher.utter_message(
                response="utter_no_such_booking" if intent_of(tracker) == "cancel" else "utter_no_problem"
            )
        return [FrameRemoved(booking) for booking in meant]


class ActionShowBookings(Action):
    def name(self):
        return "action_show_bookings"

    def run(self, dispatcher, tracker, domain):
        bookings = tracker.frames.collection("bookings")
        if not bookings:
            dispatcher.utter_message(text="You have not booked anything.")
            return []
        dispatcher.utter_message(text="\n".join(["You have booked:", *(f"  - {line(each)}" for each in bookings)]))
        return [FramesShown(bookings)]


def line(booking) -> str:
    return f"{booking['destination']}, {booking['dates']}: {stay(booking)}, {total(booking, booking['guests'])}."
