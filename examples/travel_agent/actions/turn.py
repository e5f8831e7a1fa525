"""One turn: what the user has just said, and what the frames hold. Also the base of this bot's actions."""

import re
from abc import ABC, abstractmethod
from itertools import dropwhile
from typing import NamedTuple

from rasa_sdk import Action
from rasa_sdk.events import ActiveLoop, SlotSet, UserUtteranceReverted

from frames.rasa import ChangeRefused, FrameUpdated, read_message
from frames.toolkit import words_of

from .catalogue import HOTELS, place_named, read_wish, why_not
from .figures import MOST_NIGHTS, MOST_TRAVELLERS, WORDS, bare_name, head_count, read_dates
from .said import has_cue, places_in, values_in


class Exchange(NamedTuple):
    intent: str
    text: str
    replies: list[str]


class Turn:
    def __init__(self, action: str, dispatcher, tracker):
        self.action, self.tracker, self.frames = action, tracker, tracker.frames
        self.say, self.slot = dispatcher.utter_message, tracker.get_slot
        self.in_form = bool(tracker.active_loop_name)
        events = tracker.applied_events()
        self.exchanges = _exchanges(events)
        self.last_replies = self.exchanges[-2].replies if len(self.exchanges) > 1 else []
        self.last_reply = "".join(self.last_replies[-1:])

        self.intent = tracker.get_intent_of_latest_message(skip_fallback_intent=False)
        self.text = (tracker.latest_message.get("text") or "")[:500]
        self.has_cue = self.text.startswith("/") or self.says(self.intent)
        message = read_message(tracker)
        self.places = places_in(message)
        self.said = values_in(message, self.places, self.slot)
        self.places_not = [place_named(each) for each in message.excluded.get("destination", ())]
        self.asked_for = {*self.places, *message.values.get("theme", ())}
        self.turned_down = {*self.places_not, *message.excluded.get("theme", ())}
        self.is_a_wish = bool(self.asked_for or self.turned_down or self.said.keys() & WORDS["limits"].keys())
        self.unwanted = {*(self.slot("unwanted") or ()), *self.turned_down} - self.asked_for
        self.travellers = head_count(self.said.get("travellers") or self.slot("travellers"))
        self.origin = self.said.get("origin") or self.slot("origin")  # Rasa's slot has the Mumbai of "not Mumbai"
        self.name = bare_name(self.said.get("name", "")) or self.slot("name")

        # Each search is a frame, and so is each trip that was offered or booked.
        self.search = self.frames.search_behind()
        self.wish = read_wish(self.search, self.said, self.unwanted)
        self.offers = {frame["hotel"]: frame for frame in self.frames if frame.is_offer}
        named = [name for name in HOTELS if name.split()[0].lower() in words_of(self.text)]
        self.hotels = [self.offers.get(name) or self.wish.trip_to(name) for name in named]
        self.bookings = {frame["hotel"]: frame for frame in self.frames.collection("bookings")}
        self.listed = self.trips_at(idx for last in self.frames.lists[-1:] for idx in last if idx is not None)
        self.in_view = [self.offers[name]] if (name := _hotel_before(events)) in self.offers else self.listed

    def says(self, cue: str) -> bool:
        return has_cue(self.text, cue)

    def trips_at(self, positions) -> list:
        return [self.frames[idx] for idx in positions if self.frames[idx]["hotel"]]

    def quote(self, frame) -> dict:
        """The frame's trip, for the dates and nights just given."""
        return read_wish(frame, self.said).trip_to(frame["hotel"])

    def problem(self, trip) -> str | None:
        """Why a trip or a wish cannot be had on the terms just given."""
        if "unclear" in self.said:
            return self.said["unclear"]
        if "dates" in self.said and not read_dates(self.said["dates"], read_dates(trip["dates"])):
            return 'I need a day and a month, such as "13 August".'
        if (self.travellers or 0) > MOST_TRAVELLERS or (trip["nights"] or 0) > MOST_NIGHTS:
            return f"I can book for 1 to {MOST_TRAVELLERS} people, and up to {MOST_NIGHTS} nights."
        return why_not(trip["destination"], read_dates(trip["dates"]))

    def take_note(self) -> list:
        """New dates and nights reprice the trips of this search. Earlier searches keep their own."""
        trips = [trip for trip in self.offers.values() if trip.offered_in == self.search.id]
        repriced = [FrameUpdated(trip, self.quote(trip)) for trip in trips]
        shared = {"travellers": self.travellers, "unwanted": sorted(self.unwanted), "name": self.name}
        shared |= {slot: self.said[slot] for slot in ("origin", "total") if slot in self.said}
        when = {"dates": self.wish.slots()["dates"], "nights": self.wish.nights}
        return [*repriced, FrameUpdated(self.search, when), *(SlotSet(*each) for each in shared.items())]

    def move_on(self) -> list:
        """Leave the booking form, and take note."""
        return [ActiveLoop(None), SlotSet("requested_slot", None)] * self.in_form + self.take_note()

    def refuse(self, reason: str = WORDS["not_understood"]) -> list:
        """Leave all as it was. A refusal takes back edits, but only a rewind takes back a move to another frame."""
        if self.intent not in ("search", "select", "book"):
            return [ChangeRefused(reason)]
        self.say(reason)
        return [UserUtteranceReverted()]


def _exchanges(events: list[dict]) -> list[Exchange]:
    exchanges = []
    for event in events:
        if event["event"] == "user":
            exchanges.append(Exchange(event["parse_data"]["intent"]["name"], event["text"], []))
        elif event["event"] == "bot" and exchanges:
            exchanges[-1].replies.append(event["text"])
    return exchanges


def _hotel_before(events: list[dict]) -> str | None:
    """The hotel under discussion, before this message went to another frame."""
    earlier = dropwhile(lambda event: event["event"] != "user", reversed(events))
    return next((event["value"] for event in earlier if event["event"] == "slot" and event["name"] == "hotel"), None)


class TravelAction(Action, ABC):
    def name(self):
        return re.sub(r"\B(?=[A-Z])", "_", type(self).__name__).lower()

    def run(self, dispatcher, tracker, domain):
        turn = Turn(self.name(), dispatcher, tracker)
        return turn.refuse() if self.name() in WORDS["need_a_cue"] and not turn.has_cue else self.take(turn)

    @abstractmethod
    def take(self, turn: Turn) -> list: ...
