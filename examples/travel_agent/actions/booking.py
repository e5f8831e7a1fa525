"""Bookings are a collection of frames. Nothing goes into it until the user has said yes to a summary."""

from rasa_sdk import Action
from rasa_sdk.events import FollowupAction, SlotSet

from frames.rasa import FrameCreated, FrameRemoved, FramesShown, FrameSwitched, FrameUpdated

from .browsing import look_up, offers, trips_meant
from .form import agrees
from .messages import intent_of, named, said, travellers, words
from .replies import booking_of, leave_form, stay, summary, total, trip_buttons
from .wishes import read_wish

CANCELLING = {"cancel", "cancelled", "unbook", "off", "undo", "remove", "delete"}


class ActionStartBooking(Action):
    def name(self):
        return "action_start_booking"

    def run(self, dispatcher, tracker, domain):
        if not (meant := trips_meant(tracker)):
            return look_up(dispatcher, tracker)
        if len(meant) > 1:
            dispatcher.utter_message(response="utter_one_trip", buttons=trip_buttons(tracker, meant, "book", "Book"))
            return leave_form(tracker)
        if agrees(tracker):  # "book it", in answer to the summary
            return [*leave_form(tracker), FollowupAction("action_book")]
        return start_booking(dispatcher, tracker, meant[0])


def start_booking(dispatcher, tracker, frame) -> list:
    booked = booking_of(tracker, frame)
    trip = read_wish(booked or frame, said(tracker)).trip_to(frame["hotel"])
    dispatcher.utter_message(text="Let's change your booking." if booked else f"Good choice! {summary(trip)} a person.")
    offer = next((each for each in offers(tracker.frames) if each["hotel"] == frame["hotel"]), frame)
    slots = {"departure": trip["dates"], "travellers": travellers(tracker), "confirmed": None}
    events = [*leave_form(tracker), FrameSwitched(offer), FrameUpdated(offer, trip)]
    return [*events, *(SlotSet(*each) for each in slots.items()), FollowupAction("booking_form")]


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
        frames, is_cancel = tracker.frames, intent_of(tracker) == "cancel"
        meant = [frames[idx] for idx in frames.refs if frames[idx].collection and is_cancel]
        if tracker.active_loop_name and not (meant and named(tracker)):
            dispatcher.utter_message(response="utter_not_booked")
            return leave_form(tracker)
        if not meant:
            dispatcher.utter_message(response="utter_no_such_booking" if is_cancel else "utter_no_problem")
        elif not words(tracker) & CANCELLING:  # the intent alone may be wrong
            buttons = trip_buttons(tracker, meant, "cancel", "Cancel")
            dispatcher.utter_message(response="utter_how_to_cancel", buttons=buttons)
            return []
        for booking in meant:
            dispatcher.utter_message(text=f"I have cancelled your booking at {booking['hotel']}.")
        return [FrameRemoved(booking) for booking in meant]


class ActionShowBookings(Action):
    def name(self):
        return "action_show_bookings"

    def run(self, dispatcher, tracker, domain):
        bookings = tracker.frames.collection("bookings")
        lines = ["You have booked:", *(f"  - {line(each)}" for each in bookings)]
        dispatcher.utter_message(text="\n".join(lines) if bookings else "You have not booked anything.")
        return [FramesShown(bookings)] if bookings else []


def line(booking) -> str:
    return f"{booking['destination']}, {booking['dates']}: {stay(booking)}, {total(booking, booking['guests'])}."
