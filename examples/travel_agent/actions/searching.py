"""Actions that look in the catalogue and offer what they find. Each trip is a frame, and so is each search."""

import re
from collections.abc import Collection
from dataclasses import replace

from rasa_sdk import Action
from rasa_sdk.events import SlotSet

from frames.rasa import FrameCreated, FrameSwitched, FrameUpdated

from .amounts import rupees
from .catalogue import DESTINATIONS, place_named, places_with
from .messages import intent_of, named, said, text_of
from .replies import describe, leave_form, list_trips
from .wishes import Wish, read_wish


class ActionAlternatives(Action):
    """The new frame has kept the theme, the dates and the budget, and forgotten the destination."""

    def name(self):
        return "action_alternatives"

    def run(self, dispatcher, tracker, domain):
        seen = {frame["destination"] for frame in tracker.frames if frame["hotel"]}
        if set(named(tracker, "destination")) - seen:  # "what else? maybe Kerala"
            return search(dispatcher, tracker)
        wish = replace(wish_of(tracker), destination=None)
        if said(tracker).keys() & {"dates", "nights", "budget"}:  # on new terms, only the last place is ruled out
            seen = places if len(places := {trip["destination"] for trip in last_list(tracker.frames)}) == 1 else set()
        if wish.best_trips({*seen, *unwanted(tracker)}):
            return offer(dispatcher, tracker, wish, "Other ideas" if seen else None, seen)
        if "theme" not in said(tracker) and (wider := replace(wish, theme=None)).best_trips(
            {*seen, *unwanted(tracker)}
        ):
            return offer(dispatcher, tracker, wider, "I have no others of that kind. Other ideas", seen)
        return offer(dispatcher, tracker, wish, "I have no others. The best again" if seen else None)


class ActionCheaper(Action):
    """Cheaper than the trip that was being discussed, or else than the whole last list. The same place comes first."""

    def name(self):
        return "action_cheaper"

    def run(self, dispatcher, tracker, domain):
        frames, wish = tracker.frames, wish_of(tracker)
        wish = wish if "stars" in said(tracker) else replace(wish, stars=None)
        before = [frames[idx] for idx in frames.visited[-2:-1] if frames[idx]["hotel"]] or last_list(frames)
        places = {trip["destination"] for trip in before}
        if not before or set(named(tracker, "destination")) - places:  # "too dear, what about Goa?"
            return search(dispatcher, tracker)
        if len(before) > 1 and re.search(r"cheapest(?!.*\b(?:any|have|got))", text_of(tracker)):
            trip = min(before, key=lambda trip: trip["price"])
            describe(dispatcher, tracker, trip)
            return [*leave_form(tracker), FrameSwitched(trip)]
        lowest = min(trip["price"] for trip in before)
        limit = min(lowest - 1, wish.budget or lowest)
        stays = len(places) == 1 and not places & unwanted(tracker) and "theme" not in said(tracker)
        there = min(places) if stays else None
        for cheaper in (replace(wish, destination=there), replace(wish, destination=None)):
            if trips := replace(cheaper, budget=limit).best_trips(unwanted(tracker)):
                if there and not cheaper.destination and there in named(tracker, "destination"):
                    dispatcher.utter_message(text=f"I have nothing cheaper in {there}.")
                return show(dispatcher, tracker, cheaper, "Cheaper trips", trips)
        if "budget" in said(tracker):
            return search(dispatcher, tracker)
        if trips := replace(wish, destination=None, theme=None, budget=limit).best_trips(unwanted(tracker)):
            return show(
                dispatcher, tracker, replace(wish, destination=None, theme=None), "Cheaper kinds of trip", trips
            )
        dispatcher.utter_message(text=f"Nothing beats {rupees(lowest)}, except a shorter stay.")
        return show(dispatcher, tracker, replace(wish, destination=there), "My lowest prices", before)


class ActionOtherHotels(Action):
    """Other or nicer hotels "there": in the place named, or else the one being discussed."""

    def name(self):
        return "action_other_hotels"

    def run(self, dispatcher, tracker, domain):
        frames, nicer = tracker.frames, intent_of(tracker) == "nicer"
        shown = [frames.current] if frames.current["hotel"] else last_list(frames)
        places = named(tracker, "destination") or list({trip["destination"] for trip in shown})
        stars = min((trip["stars"] for trip in shown if trip["destination"] in places), default=3)
        wish = replace(wish_of(tracker), budget=said(tracker).get("budget"), stars=None)
        if len(places) != 1 and nicer:
            return offer(dispatcher, tracker, replace(wish, destination=None, stars=min(stars + 1, 5)))
        if len(places) != 1:
            dispatcher.utter_message(text='In which place? Say, for one, "hotels in Goa".')
            return []
        wish = replace(wish, destination=places[0], theme=None)
        if wish.problem() or "stars" in said(tracker):
            return offer(dispatcher, tracker, replace(wish, stars=wish_of(tracker).stars))
        if trips := [trip for trip in wish.best_trips() if trip["stars"] > stars or not nicer]:
            return show(dispatcher, tracker, wish, f"{'Nicer' if nicer else 'All my'} hotels in {places[0]}", trips)
        return offer(dispatcher, tracker, wish, f"I have nothing nicer. All my hotels in {places[0]}")


def search(dispatcher, tracker) -> list:
    """Offer trips for the current search and what the message adds to it."""
    frames, wish, places = tracker.frames, wish_of(tracker), named(tracker, "destination")
    if "dates" in said(tracker) and not wish.dates:
        dispatcher.utter_message(text='I can\'t read those dates, so I have left them out. Try "13 to 16 August".')
    if not places and (places := [each for each in places_with(text_of(tracker)) if each not in unwanted(tracker)]):
        wish = replace(wish, destination=places[0])
    if len(named(tracker, "stars")) > 1:  # "4 or 5 stars"
        return offer(dispatcher, tracker, replace(wish, stars=None))
    if len(places) < 2 and len(named(tracker, "theme")) < 2:
        return offer(dispatcher, tracker, wish)
    wishes = [replace(wish, destination=place, theme=None) for place in places] or [wish]
    if intent_of(tracker) == "search" and len(frames.refs) >= max(len(places), 2):
        # "Goa in May or Bali in June" made a frame for each.
        items = [frames[idx] for idx in frames.refs if not places or place_named(frames[idx]["destination"]) in places]
        wishes = [read_wish(item, {"destination": item["destination"]} if places else {}) for item in items] or wishes
    if trips := cheapest_of_each(dispatcher, wishes):
        return show(dispatcher, tracker, wishes[-1], "The best price for each", trips)
    return offer(dispatcher, tracker, replace(wish, destination=None))


def cheapest_of_each(dispatcher, wishes: list[Wish]) -> list:
    trips = {}
    for wish in wishes:
        if problem := wish.problem():
            dispatcher.utter_message(text=problem)
        for trip in (wish.best_trips() or replace(wish, budget=None, stars=None).best_trips())[:1]:
            trips[trip["hotel"]] = trip
    return list(trips.values())


def offer(dispatcher, tracker, wish: Wish, heading: str | None = None, seen: Collection[str] = ()) -> list:
    """Offer the best trips. If there are none, say why, and give up one wish after another until there are."""
    asked = wish
    if problem := wish.problem():
        dispatcher.utter_message(text=problem)
        wish = replace(wish, destination=None)
    skip = () if wish.destination else {*seen, *unwanted(tracker)}
    if wish.stars and not replace(wish, budget=None).best_trips(skip):
        dispatcher.utter_message(text=f"I have no {wish.stars}-star hotels.")
        asked, wish = replace(asked, stars=None), replace(wish, stars=None)
    if wish.budget and not wish.best_trips(skip):
        there = f"in {wish.destination}" if wish.destination else "like that"
        dispatcher.utter_message(text=f"I have nothing {there} for {rupees(wish.budget)} a person or less.")
        elsewhere = replace(wish, destination=None, theme=None)
        if "destination" not in said(tracker) and (trips := elsewhere.best_trips({*seen, *unwanted(tracker)})):
            return show(dispatcher, tracker, elsewhere, "Elsewhere", trips)
        return show(dispatcher, tracker, asked, "The closest", replace(wish, budget=None).best_trips(skip))
    usual = f"Trips to {wish.destination}" if wish.destination else "Some ideas"
    # The search keeps a place that is closed, since the next message may bring other dates.
    return show(
        dispatcher,
        tracker,
        asked if asked.destination in DESTINATIONS else wish,
        heading or usual,
        wish.best_trips(skip),
    )


def show(dispatcher, tracker, wish: Wish, heading: str, trips: list) -> list:
    """List the trips, and leave the search active, with "13–16 Aug" where the user said "13 to 16 august"."""
    origin, dates = tracker.get_slot("origin"), wish.dates
    terms = [
        origin and f"from {origin.title()}",
        dates and all(trip["dates"] == trips[0]["dates"] for trip in trips) and f"{'' if dates.day else 'in '}{dates}",
        wish.budget and all(trip["price"] <= wish.budget for trip in trips) and f"up to {rupees(wish.budget)}",
    ]
    if trips:
        list_trips(dispatcher, f"{heading} {', '.join(filter(None, terms))}".strip() + " (prices per person):", trips)
    else:
        dispatcher.utter_message(text="I have nothing like that. Name a place, or try other dates.")
    frame = search_frame(tracker.frames)
    remembered = [
        FrameSwitched(frame),
        FrameUpdated(frame, wish.slots()),
        SlotSet("unwanted", sorted(unwanted(tracker))),
    ]
    return [*leave_form(tracker), *remembered, *(FrameCreated(dict(trip)) for trip in trips)]


def wish_of(tracker) -> Wish:
    skip, frame = unwanted(tracker), search_frame(tracker.frames)
    kept = {slot: value for slot, value in frame.items() if value not in skip}
    if "destination" in kept and place_named(kept["destination"]) in skip:
        del kept["destination"]
    return read_wish(kept, {slot: value for slot, value in said(tracker).items() if value not in skip})


def unwanted(tracker) -> set[str]:
    """The places and themes that the user has turned down, and not asked for since."""
    wanted, refused = named(tracker, "destination", "theme"), named(tracker, "destination", "theme", negated=True)
    known = {*(tracker.get_slot("unwanted") or ()), *refused}
    return (
        known.union(wanted) if intent_of(tracker) in ("drop", "drop_trip") and not refused else known.difference(wanted)
    )


def search_frame(frames):
    return next(frames[idx] for idx in reversed(frames.visited) if not frames[idx]["hotel"])


def last_list(frames) -> list:
    return [frames[idx] for each in frames.lists[-1:] for idx in each if idx is not None]
