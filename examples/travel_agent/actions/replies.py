"""How trips are put to the traveller: as a list, one in full, or side by side."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from rasa_sdk.events import ActiveLoop, SlotSet

from .amounts import read_travellers, rupees
from .catalogue import DESTINATIONS, FACILITIES

Trip = Mapping[str, Any]


def button(title: str, intent: str, **entities: Any) -> dict[str, str]:
    return {"title": title, "payload": f"/{intent}{json.dumps(entities) if entities else ''}"}


def trip_buttons(trips: Sequence[Trip], intent: str, verb: str = "") -> list[dict[str, str]]:
    """A button names its hotel, which is the frames' key, so it still works after the conversation has moved on."""
    by = "destination" if len({trip["destination"] for trip in trips}) == len(trips) > 1 else "hotel"
    return [button(f"{verb} {trip[by]}".strip(), intent, hotel=trip["hotel"]) for trip in trips]


def stay(trip: Trip) -> str:
    return f"{trip['nights']} night{'s' * (trip['nights'] != 1)} at {trip['hotel']} ({trip['stars']}-star)"


def summary(trip: Trip) -> str:
    return f"{trip['destination']}: {stay(trip)}, {rupees(trip['price'])}"


def total(trip: Trip, people: int) -> str:
    return f"{rupees(trip['price'] * people)} for {people} {'person' if people == 1 else 'people'}"


def list_trips(dispatcher, heading: str, trips: Sequence[Trip]) -> None:
    lines = [f"  {number}. {summary(trip)}" for number, trip in enumerate(trips, 1)]
    dispatcher.utter_message(text="\n".join([heading, *lines]), buttons=trip_buttons(trips, "select"))


def about_place(name: str) -> str:
    place = DESTINATIONS[name]
    return f"{name}: {place.known_for}. Open {'all year' if place.season == 'Jan-Dec' else place.season}."


def describe(dispatcher, tracker, trip: Trip, may_book: bool = True) -> None:
    people = read_travellers(tracker.get_slot("travellers")) or 1
    for_all = f" ({total(trip, people)})" if people > 1 else ""
    lines = [
        about_place(trip["destination"]),
        ", ".join(filter(None, [stay(trip), trip["dates"]]))
        + f", with {FACILITIES.get(trip['stars'], 'plain rooms')}.",
        f"{rupees(trip['price'])} a person{for_all}, with breakfast and travel.",
    ]
    buttons = [button("Other hotels", "other_hotels"), button("Somewhere else", "alternatives")] * may_book
    if booking_of(tracker, trip):
        lines.append("You have booked this one.")
    elif may_book:
        lines.append("Shall I book it?")
        buttons.insert(0, button("Book it", "book", hotel=trip["hotel"]))
    dispatcher.utter_message(text="\n".join(lines), buttons=buttons)


def side_by_side(dispatcher, trips: Sequence[Trip]) -> None:
    columns = [["", "Hotel", "Stars", "Theme", "Nights", "Dates", "Price"]]
    for trip in trips:
        cells = [trip[slot] for slot in ("destination", "hotel", "stars", "theme", "nights")]
        columns.append([*map(str, cells), trip["dates"] or "any", rupees(trip["price"])])
    padded = [[cell.ljust(max(map(len, column))) for cell in column] for column in columns]
    lines = ["Side by side:", *("  " + "  ".join(row).rstrip() for row in zip(*padded))]
    cheapest, runner_up, *_ = sorted(trips, key=lambda trip: trip["price"])
    if saving := runner_up["price"] - cheapest["price"]:
        lines.append(f"{cheapest['hotel']} in {cheapest['destination']} costs the least, by {rupees(saving)}.")
    dispatcher.utter_message(text="\n".join(lines), buttons=trip_buttons(trips, "book", "Book"))


def booking_of(tracker, trip: Trip):
    return next((each for each in tracker.frames.collection("bookings") if each["hotel"] == trip["hotel"]), None)


def last_reply(tracker) -> str:
    return (tracker.get_last_event_for("bot") or {}).get("text") or ""


def in_form(tracker) -> bool:
    return bool((tracker.active_loop or {}).get("name"))


def leave_form(tracker) -> list:
    return [ActiveLoop(None), SlotSet("requested_slot", None)] if in_form(tracker) else []
