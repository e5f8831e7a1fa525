"""Actions that look in the catalogue and offer what they find, each trip as a new frame."""

from collections.abc import Collection
from dataclasses import replace

from rasa_sdk import Action
from rasa_sdk.events import ActiveLoop, SlotSet

from .amounts import rupees
from .catalogue import DESTINATIONS, HOTELS, Trip, trip_in
from .dates import read_dates
from .replies import as_frames, describe, in_form, list_offers, offers_of, terms, trip_buttons, trips_among
from .wishes import Wish, intent_of, misspelt_destination, places_named, read_wish, said


class ActionSearch(Action):
    def name(self):
        return "action_search"

    def run(self, dispatcher, tracker, domain):
        frames, just_said = tracker.frames, said(tracker)
        if len(frames.refs) > 1:  # "Goa or Kerala" made a frame for each
            wishes = [read_wish(wishes_in(frames[idx]), just_said) for idx in frames.refs]
            return leave_form(tracker) + offer_one_each(dispatcher, tracker, wishes)

        frame, trip = frames.current, trip_in(frames.current)
        missed = misspelt_destination(tracker)
        wish = read_wish({**wishes_in(frame, just_said), **missed}, {*just_said, *missed})
        events = leave_form(tracker) + tidy(frame, wish)
        check_dates(dispatcher, just_said)
        unwanted = places_named(tracker, negated=True)
        if frame.idx in frames.listed and trip in wish.best_trips(unwanted):  # "What about Goa?" chose an offer
            describe(dispatcher, tracker, frame, trip)
            return events
        return events + offer(dispatcher, tracker, wish, unwanted)


class ActionAlternatives(Action):
    """The new frame has kept the origin, dates and budget, and forgotten the destination."""

    def name(self):
        return "action_alternatives"

    def run(self, dispatcher, tracker, domain):
        frames, just_said = tracker.frames, said(tracker)
        before = frames[frames.visited[-2]] if len(frames.visited) > 1 else frames.current
        theme = None if before["destination"] else before["theme"]
        wish = read_wish({"theme": theme, **frames.current}, just_said)
        events = leave_form(tracker) + tidy(frames.current, wish)
        check_dates(dispatcher, just_said)
        offered = [frame for frame in frames if trip_in(frame)]
        skip = {*places_named(tracker, negated=True)}
        if intent_of(tracker) == "too_expensive":
            wish, heading = _cheaper(wish, [before] if trip_in(before) else offered)
            seen = []
        else:
            heading = "Other ideas" if offered else "Some ideas"
            seen = [
                f["destination"] for f in offered if (f["dates"], f["budget"]) == (wish.slots()["dates"], wish.budget)
            ]

        for place in places_named(tracker):  # "other hotels in Goa", or "Sikkim is too dear"
            there = replace(wish, destination=HOTELS.get(place, place), theme=None)
            if trips := there.best_trips({*skip, *(frame["hotel"] for frame in offered)}):
                return events + _list(dispatcher, tracker, f"More in {there.destination}", trips, there)
            skip.add(there.destination)
            if len(places_named(tracker)) == 1 and there.destination in DESTINATIONS:
                dispatcher.utter_message(text=f"I have nothing more for you in {there.destination}{terms(there)}.")
        skip.add(before["destination"])
        if trips := wish.best_trips({*skip, *seen}):
            return events + _list(dispatcher, tracker, heading, trips, read_wish(frames.current))
        return events + offer(
            dispatcher, tracker, wish, skip, "That is all I have. The best of them again" if seen else None
        )


def _cheaper(wish: Wish, offers: list) -> tuple[Wish, str]:
    """The wish with a budget just under the offers last seen, if any trip costs less."""
    latest = [offer["price"] for offer in offers if offer.offered_in == offers[-1].offered_in]
    if not latest:
        return wish, "My lowest prices"
    cheaper = replace(wish, budget=min(min(latest) - 1, wish.budget or min(latest)))
    if cheaper.best_trips():
        return cheaper, "Cheaper trips"
    return wish, f"Nothing beats {rupees(min(latest))}. My lowest prices elsewhere"


class ActionNoMatch(Action):
    """The message referred to something that no frame holds."""

    def name(self):
        return "action_no_match"

    def run(self, dispatcher, tracker, domain):
        return look_up(dispatcher, tracker)


def look_up(dispatcher, tracker) -> list:
    """Search for what the message names. If it names nothing, say what there is to choose from."""
    frames, just_said = tracker.frames, said(tracker) | misspelt_destination(tracker)
    if just_said.keys() - {"travellers", "frame_id"}:
        kept = {slot: frames.current[slot] for slot in ("origin", "destination", "dates", "nights")}
        wish = read_wish({**kept, **just_said}, just_said)
        filled = tidy(frames.current, wish) if frames.current.is_empty else []
        return leave_form(tracker) + filled + offer(dispatcher, tracker, wish)
    if listed := trips_among([frames[idx] for idx in frames.listed]):
        text = f"Which trip do you mean? The last list had {len(listed)}."
        dispatcher.utter_message(text=text, buttons=trip_buttons(listed, "select"))
    else:
        dispatcher.utter_message(text="We haven't looked at a trip like that yet. Where would you like to go?")
    return []


def offer(dispatcher, tracker, wish: Wish, skip: Collection[str] = (), heading: str | None = None) -> list:
    """Offer the best trips. If there are none, say why, and give up one wish after another until there are."""
    if problem := unavailable(wish):
        dispatcher.utter_message(text=problem)
        wish = replace(wish, destination=None, hotel=None)
    if not wish.best_trips(skip) and wish.stars:
        dispatcher.utter_message(text=f"I have no {wish.stars}-star hotel for that.")
        wish = replace(wish, stars=None)
    if not wish.best_trips(skip) and wish.budget is not None:
        dispatcher.utter_message(text=f"I have nothing like that for {rupees(wish.budget)} a person or less.")
        wish, heading = replace(wish, budget=None), "The closest"
    usual = f"Trips to {wish.destination}" if wish.destination else "Some ideas"
    trips = wish.best_trips(skip) or Wish(dates=wish.dates).best_trips()
    return _list(dispatcher, tracker, heading or usual, trips, wish)


def offer_one_each(dispatcher, tracker, wishes: list[Wish]) -> list:
    offers = []
    for wish in wishes:
        if problem := unavailable(wish):
            dispatcher.utter_message(text=problem)
        else:
            trips = wish.best_trips() or replace(wish, budget=None, stars=None).best_trips()
            offers += [each for each in offers_of(trips[:1], wish) if each not in offers]
    if not offers:
        return offer(dispatcher, tracker, replace(wishes[-1], destination=None, hotel=None))
    list_offers(dispatcher, "The best price for each, per person:", as_frames(tracker, offers))
    return offers


def unavailable(wish: Wish) -> str | None:
    place = DESTINATIONS.get(wish.destination)
    if wish.destination and not place:
        return f"Sorry, I have no trips to {wish.destination}."
    if place and wish.dates and not place.is_open(wish.dates.month):
        return f"Sorry, {place.destination} is closed in {wish.dates.month_name}. Its season is {place.season}."
    return None


def _list(dispatcher, tracker, heading: str, trips: list[Trip], wish: Wish) -> list:
    offers = offers_of(trips, wish)
    list_offers(dispatcher, f"{heading}{terms(wish)} (prices per person):", as_frames(tracker, offers))
    return offers


def wishes_in(frame, just_said: Collection[str] = ()) -> dict:
    """A wish may land on an offer, whose hotel and stars were our choice and not the traveller's."""
    ours = {"hotel", "stars", "theme"} - set(just_said) if trip_in(frame) else set()
    return {slot: value for slot, value in frame.items() if slot not in ours}


def tidy(frame, wish: Wish) -> list:
    """Write "13–16 Aug" and 15000 into the active frame, where the user said "13 to 16 august" and "15k"."""
    slots = ("origin", "dates", "budget") if trip_in(frame) else wish.slots()
    return [SlotSet(slot, wish.slots()[slot]) for slot in slots if frame[slot] != wish.slots()[slot]]


def check_dates(dispatcher, just_said: dict) -> None:
    if "dates" in just_said and not read_dates(just_said["dates"]):
        dispatcher.utter_message(text='I can\'t read those dates, so I have left them out. Try "13 to 16 August".')


def leave_form(tracker) -> list:
    return [ActiveLoop(None), SlotSet("requested_slot", None)] if in_form(tracker) else []
