"""How trips are put to the traveller: as a list, one in full, or side by side."""

from rasa_sdk.events import ActiveLoop, SlotSet

from frames.rasa import payload_for

from .catalogue import DESTINATIONS
from .messages import travellers


def trip_buttons(tracker, trips, intent: str = "select", verb: str = "") -> list[dict[str, str]]:
    by = "destination" if len({trip["destination"] for trip in trips}) == len(trips) > 1 else "hotel"
    return [{"title": f"{verb} {trip[by]}".strip(), "payload": payload_for(tracker, intent, trip)} for trip in trips]


def stay(trip) -> str:
    return f"{trip['nights']} night{'s' * (trip['nights'] != 1)} at {trip['hotel']} ({trip['stars']}-star)"


def summary(trip) -> str:
    return f"{trip['destination']}: {stay(trip)}, ₹{trip['price']:,}"


def total(trip, people: int) -> str:
    return f"₹{trip['price'] * people:,} for {people} {'person' if people == 1 else 'people'}"


def about_place(name: str) -> str:
    place = DESTINATIONS[name]
    return f"{name}: {place['known_for']}. Open {place['season'].replace('Jan-Dec', 'all year')}."


def list_trips(dispatcher, tracker, heading: str, trips) -> None:
    lines = [f"  {number}. {summary(trip)}" for number, trip in enumerate(trips, 1)]
    dispatcher.utter_message(text="\n".join([heading, *lines]), buttons=trip_buttons(tracker, trips))


def describe(dispatcher, tracker, trip, may_book: bool) -> None:
    for_all = f" ({total(trip, count)})" if (count := travellers(tracker) or 1) > 1 else ""
    lines = [
        about_place(trip["destination"]),
        ", ".join(filter(None, [stay(trip), trip["dates"], f"with {trip['about'].split('; ')[-1]}."])),
        f"₹{trip['price']:,} a person{for_all}, with breakfast and travel.",
    ]
    buttons = {"Other hotels": "/other_hotels", "Somewhere else": "/alternatives"} if may_book else {}
    if booking_of(tracker, trip):
        lines.append("You have booked this one.")
    elif may_book:
        lines.append("Shall I book it?")
        buttons = {"Book it": payload_for(tracker, "book", trip), **buttons}
    dispatcher.utter_message(text="\n".join(lines), buttons=[{"title": t, "payload": p} for t, p in buttons.items()])


def side_by_side(dispatcher, tracker, trips) -> None:
    columns = [["", "Hotel", "Stars", "Theme", "Nights", "Dates", "Price"]]
    for trip in trips:
        cells = [trip[slot] or "any" for slot in ("destination", "hotel", "stars", "theme", "nights", "dates")]
        columns.append([*map(str, cells), f"₹{trip['price']:,}"])
    padded = [[cell.ljust(max(map(len, column))) for cell in column] for column in columns]
    lines = ["Side by side:", *("  " + "  ".join(row).rstrip() for row in zip(*padded))]
    cheapest, runner_up, *_ = sorted(trips, key=lambda trip: trip["price"])
    if saving := runner_up["price"] - cheapest["price"]:
        lines.append(f"{cheapest['hotel']} in {cheapest['destination']} costs the least, by ₹{saving:,}.")
    dispatcher.utter_message(text="\n".join(lines), buttons=trip_buttons(tracker, trips, "book", "Book"))


def booking_of(tracker, trip):
    return next((each for each in tracker.frames.collection("bookings") if each["hotel"] == trip["hotel"]), None)


def last_reply(tracker) -> str:
    return (tracker.get_last_event_for("bot") or {}).get("text") or ""


def leave_form(tracker) -> list:
    return [ActiveLoop(None), SlotSet("requested_slot", None)] if tracker.active_loop_name else []
