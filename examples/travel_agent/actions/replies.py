"""How trips are put to the traveller: as a list of offers, one in full, or side by side."""

import json
from collections.abc import Sequence
from typing import Any

from rasa_sdk import Tracker
from rasa_sdk.executor import CollectingDispatcher

from frames import Frame
from frames.rasa import FrameCreated

from .amounts import read_travellers, rupees
from .catalogue import Trip, trip_in
from .dates import read_dates
from .wishes import Wish


def button(title: str, intent: str, **entities: Any) -> dict[str, str]:
    return {"title": title, "payload": f"/{intent}{json.dumps(entities) if entities else ''}"}


def offers_of(trips: Sequence[Trip], wish: Wish) -> list[FrameCreated]:
    return [FrameCreated({**wish.slots(), **trip.slots()}) for trip in trips]


def as_frames(tracker: Tracker, offers: Sequence[FrameCreated]) -> Sequence[Frame]:
    """The frames that these offers are about to become, with the ids that buttons need."""
    return tracker.frames.apply(*offers)[len(tracker.frames) :]


def list_offers(dispatcher: CollectingDispatcher, heading: str, offers: Sequence[Frame]) -> None:
    lines = [f"  {number}. {summary(offer)}" for number, offer in enumerate(offers, 1)]
    dispatcher.utter_message(text="\n".join([heading, *lines]), buttons=trip_buttons(offers, "select"))


def trip_buttons(frames: Sequence[Frame], intent: str, verb: str = "") -> list[dict[str, str]]:
    """A button names its frame by id, so it still works after the conversation has moved on."""
    by = "destination" if len({frame["destination"] for frame in frames}) == len(frames) > 1 else "hotel"
    return [button(f"{verb} {frame[by]}".strip(), intent, frame_id=frame.id) for frame in frames]


def summary(frame: Frame) -> str:
    stay = f"{frame['nights']} nights at {frame['hotel']} ({frame['stars']}-star)"
    return f"{frame['destination']}: {stay}, {rupees(frame['price'])}{', booked' if frame['booked'] else ''}"


def terms(wish: Wish) -> str:
    """Such as " from Bengaluru, 13–16 Aug, up to ₹15,000"."""
    dates = wish.dates and f"{'' if wish.dates.day else 'in '}{wish.dates}"
    parts = [wish.origin and f"from {wish.origin}", dates, wish.budget and f"up to {rupees(wish.budget)}"]
    text = ", ".join(part for part in parts if part)
    return text and f" {text}"


def when(frame: Frame) -> str | None:
    dates = read_dates(frame["dates"])
    return dates and str(dates.lasting(frame["nights"]))


def describe(dispatcher: CollectingDispatcher, tracker: Tracker, frame: Frame, trip: Trip) -> None:
    people = read_travellers(tracker.get_slot("travellers")) or 1
    total = f" ({rupees(trip.price * people)} for {people})" if people > 1 else ""
    origin = f" from {frame['origin'].title()}" if frame["origin"] else ""
    lines = [
        f"{trip.destination}: {trip.place.known_for}.",
        f"{trip.nights} nights at {trip.hotel} ({trip.stars}-star){f', {when(frame)}' if when(frame) else ''}.",
        f"{rupees(trip.price)} a person{total}, with breakfast and travel{origin}.",
        *["You have booked this one."] * bool(frame["booked"]),
    ]
    buttons = [
        button("Book it", "book", frame_id=frame.id),
        button(f"Other hotels in {trip.destination}", "alternatives", destination=trip.destination),
        button("Somewhere else", "alternatives"),
    ]
    dispatcher.utter_message(
        text="\n".join(lines), buttons=[] if in_form(tracker) else buttons[bool(frame["booked"]) :]
    )


def side_by_side(dispatcher: CollectingDispatcher, frames: Sequence[Frame]) -> None:
    columns = [["", "Hotel", "Stars", "Theme", "Nights", "Dates", "Price"]]
    for frame in frames:
        cells = [frame[slot] for slot in ("destination", "hotel", "stars", "theme", "nights")]
        columns.append([*map(str, cells), when(frame) or "any", rupees(frame["price"])])
    padded = [[cell.ljust(max(map(len, column))) for cell in column] for column in columns]
    lines = ["Side by side:", *("  " + "  ".join(row).rstrip() for row in zip(*padded))]
    cheapest, runner_up, *_ = sorted(frames, key=lambda frame: frame["price"])
    if saving := runner_up["price"] - cheapest["price"]:
        lines.append(f"{cheapest['hotel']} in {cheapest['destination']} costs the least, by {rupees(saving)}.")
    dispatcher.utter_message(text="\n".join(lines), buttons=trip_buttons(frames, "book", "Book"))


def trips_among(frames: Sequence[Frame]) -> list[Frame]:
    """The frames that hold a trip. Of a trip that was offered twice, the booked or else the newer offer."""
    ordered = sorted(frames, key=lambda frame: bool(frame["booked"]))
    return list({trip: frame for frame in ordered if (trip := trip_in(frame))}.values())


def in_form(tracker: Tracker) -> bool:
    return bool((tracker.active_loop or {}).get("name"))
