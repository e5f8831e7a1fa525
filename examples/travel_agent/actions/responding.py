"""The action for wishes, details, bare names and "yes". It goes by what the message holds, more than by its intent."""

from .booking import start_booking
from .browsing import look_at, look_up
from .comparing import compare
from .searching import offer, search
from .turn import TravelAction


class ActionRespond(TravelAction):
    def take(self, turn):
        if turn.says("afresh"):
            return turn.refuse('To forget everything so far, say "start over" by itself.')
        if len(turn.hotels) == 1:
            return go_to(turn, turn.hotels[0])
        if turn.hotels:
            return compare(turn, turn.hotels)
        if turn.is_a_wish and not turn.places and turn.says("about_one"):  # "is it under 20,000?" sets no budget
            return look_at(turn, turn.in_view[0]) if len(turn.in_view) == 1 else turn.refuse("Which trip do you mean?")
        there = [trip for trip in turn.listed if trip["destination"] in turn.places] if turn.places else turn.in_view
        if turn.intent == "ask_place" and turn.has_cue:
            if len(there) == 1 and not turn.problem(turn.quote(there[0])):
                return look_at(turn, there[0])
            return search(turn) if turn.wish.destination else look_up(turn)
        if turn.says("service") and not (turn.places and turn.says("search")):
            return turn.refuse()
        if turn.is_a_wish or "hotel" in turn.said:
            return look_up(turn)
        if turn.said:
            return take_details(turn)
        if turn.in_form:
            return turn.refuse('I need an answer, or a plain yes or no to a summary. Say "stop" to leave this booking.')
        if turn.text.isdecimal() and 0 < int(turn.text) <= len(turn.listed):
            return look_at(turn, turn.listed[int(turn.text) - 1])
        if turn.intent == "affirm" and not turn.says("question"):
            act = start_booking if turn.last_reply == "Shall I book it?" else look_at
            return act(turn, there[0]) if len(there) == 1 else look_up(turn)
        return search(turn) if turn.intent == "search" and turn.has_cue else turn.refuse()


def go_to(turn, trip) -> list:
    return (start_booking if turn.intent == "book" or turn.says("booking") else look_at)(turn, trip)


def take_details(turn) -> list:
    """Dates, nights or travellers apply to the booking or the trip being discussed, or else to the list."""
    in_view = [trip["hotel"] for trip in turn.in_view]
    booked = [trip for name, trip in turn.bookings.items() if [name] == in_view or turn.says("my_booking")]
    if len(booked) == 1:
        return start_booking(turn, booked[0])
    if len(in_view) == 1:
        return go_to(turn, turn.in_view[0])
    trips = [turn.quote(each) for each in turn.listed]
    fits = turn.wish.but(destination=None).allows
    still_fit = all(fits(new) >= fits(old) and not turn.problem(new) for old, new in zip(turn.listed, trips))
    if turn.frames.listed and trips and still_fit:
        return offer(turn, turn.wish, trips, "Noted. The same trips")
    return search(turn)
