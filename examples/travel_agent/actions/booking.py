"""Bookings are a collection of frames. Nothing goes into it until the user has said yes to the form's summary."""

from rasa_sdk.events import FollowupAction, SlotSet

from frames.rasa import FrameCreated, FrameRemoved, FramesShown, FrameSwitched, FrameUpdated

from .browsing import describe_if_named, look_up, trips_meant
from .figures import WORDS, bare_name, is_only_yes, whole_number
from .replies import wording
from .searching import offer
from .turn import TravelAction


class ActionStartBooking(TravelAction):
    def take(self, turn):
        if turn.says("holding_back"):
            return turn.refuse("All right, I won't book anything until you say so.")
        if not (turn.has_cue or turn.says("booking")):
            return describe_if_named(turn)
        if len(meant := trips_meant(turn)) != 1:
            return turn.refuse("I book one trip at a time. Which would you like?") if meant else look_up(turn)
        return start_booking(turn, meant[0])


class ValidateBookingForm(TravelAction):
    """Reads the answers. If it sets no slot, Rasa hands the message to the rules."""

    def take(self, turn):
        if not ((asked := turn.slot("requested_slot")) and turn.in_view):
            return []
        frame, meant = turn.in_view[0], turn.trips_at([turn.frames.current_idx, *turn.frames.refs])
        stay = FrameSwitched(frame)  # an answer that was taken for a search has left the trip
        has_seen_summary = asked == "confirmed" and turn.slot("summary") in turn.last_reply
        if has_seen_summary and is_only_yes(turn.text) and not (turn.said or turn.says("question")):
            return [stay, SlotSet("confirmed", True)]
        may_be_a_name = turn.intent in WORDS["may_be_a_name"] or not turn.has_cue or turn.text.istitle()
        is_named = (asked == "name" or turn.says("name")) and may_be_a_name and not (turn.said or turn.hotels)
        if is_named and (name := bare_name(turn.text)):
            turn.said["name"] = turn.name = name
        elif turn.hotels or turn.is_a_wish or turn.intent in WORDS["no_answers"] or any(x != frame for x in meant):
            return []
        if asked == "travellers" and not turn.said and (count := whole_number(turn.text)):
            turn.said["travellers"] = turn.travellers = count
        if not turn.said:
            return []
        trip = turn.quote(frame)
        if problem := turn.problem(trip):
            turn.say(problem)
            return [stay, SlotSet(asked, None)]
        if asked != "confirmed" and turn.said.keys() - {"dates" if asked == "departure" else asked}:
            turn.say(response="utter_noted", **wording(turn, trip))
        return [stay, *turn.take_note(), *form_slots(turn, trip)]


class ActionBook(TravelAction):
    def take(self, turn):
        booking = {**turn.frames.current, "guests": turn.travellers, "guest": turn.name}
        turn.say(response="utter_booked", **wording(turn, booking))
        earlier = turn.bookings.get(booking["hotel"])
        return [FrameUpdated(earlier, booking) if earlier else FrameCreated(booking, into="bookings")]


class ActionCancel(TravelAction):
    """In the form, "cancel" stops the form. Elsewhere it means a booking, as the intent looks only among those."""

    def take(self, turn):
        if turn.intent == "deny" and not turn.in_form and turn.says("showing"):
            return turn.refuse("I have booked nothing. Please ask me the rest again, by itself.")
        meant = [trip for trip in turn.trips_at(turn.frames.refs) if trip.collection and turn.intent == "cancel"]
        is_a_change = any(trip["hotel"] in turn.bookings for trip in turn.in_view)
        is_named = turn.places or turn.hotels or (is_a_change and turn.says("my_booking"))
        if turn.in_form and not (meant and is_named):
            turn.say(response="utter_not_changed" if is_a_change else "utter_not_booked")
            return turn.move_on()
        if len(meant) > 1 and not turn.says("several"):
            return turn.refuse('Please cancel one booking at a time, or say "cancel all".')
        if not meant:
            turn.say(response="utter_no_such_booking" if turn.intent == "cancel" else "utter_no_problem")
        for booking in meant:
            turn.say(response="utter_cancelled", **booking)
        return [*(turn.move_on() if turn.in_form and is_a_change else ()), *map(FrameRemoved, meant)]


class ActionShowBookings(TravelAction):
    def take(self, turn):
        turn.say("You have booked:" if turn.bookings else "You have not booked anything.")
        for booking in turn.bookings.values():
            turn.say(response="utter_booking", **wording(turn, booking))
        if len(turn.bookings) > 1:
            turn.say(f"In all: ₹{sum(each['price'] * each['guests'] for each in turn.bookings.values()):,}")
        return [FramesShown(turn.bookings.values())] if turn.bookings else []


def start_booking(turn, meant) -> list:
    """Make the trip's offer the active frame, which the form fills. Without an offer, make one and run again."""
    frame, earlier = turn.offers.get(meant["hotel"]), turn.bookings.get(meant["hotel"])
    trip = turn.quote(earlier or meant)
    if problem := turn.problem(trip):
        return turn.refuse(problem)
    if frame is None:
        return [*offer(turn, turn.wish.but(stars=None), [trip]), FollowupAction(turn.action)]
    if earlier and "travellers" not in turn.said:
        turn.travellers = earlier["guests"]
    turn.say(response="utter_change_booking" if earlier else "utter_good_choice", **wording(turn, trip))
    events = [*turn.move_on(), FrameSwitched(frame), FrameUpdated(frame, trip)]
    return [*events, *form_slots(turn, trip), FollowupAction("booking_form")]


def form_slots(turn, trip) -> list:
    """They are shared by all trips, so turning to another trip never passes for an answer."""
    has_day = any(map(str.isdigit, trip["dates"] or ""))
    if "dates" in turn.said and not has_day:
        turn.say(f"I need a day in {trip['dates']}.")
    summary = "  {start}{destination}{when}\n  {stay}\n  {total}".format(**wording(turn, trip))
    return [SlotSet("departure", has_day or None), SlotSet("summary", summary), SlotSet("confirmed", None)]
