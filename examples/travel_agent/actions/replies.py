"""How trips are put to the traveller. The sentences about a single trip are responses in the domain."""

from frames.rasa import payload_for

from .catalogue import DESTINATIONS, HOTELS, Wish
from .figures import WORDS

_EXTRAS = ("pool", "spa")


def wording(turn, trip) -> dict:
    """What fills the blanks of a sentence about a trip."""
    people, origin = trip.get("guests") or turn.travellers, turn.origin
    amount, facilities = f"₹{trip['price'] * (people or 1):,}", trip["about"].split("; ")[-1]
    lacking = [each for each in _EXTRAS if each not in facilities]
    total = people and f"{amount} for {people} {'person' if people == 1 else 'people'}"
    return {
        **trip,
        "place": about_place(trip["destination"]),
        "stay": f"{trip['nights']} night{'s' * (trip['nights'] != 1)} at {trip['hotel']} ({trip['stars']}-star)",
        "when": f", {trip['dates']}" if trip["dates"] else "",
        "start": f"{origin.title()} to " if origin else "",
        "facilities": facilities + (f" (no {' or '.join(lacking)})" if lacking else ""),
        **{each: "no" if each in lacking else "yes" for each in _EXTRAS},
        "per_night": f"₹{HOTELS[trip['hotel']]['per_night']:,}",
        "sum": amount,
        "each": f"₹{trip['price']:,}",
        "total": total,
        "for_all": f" ({total})" if total else "",
    }


def own_up(turn) -> None:
    """Say what the reply has passed over, so that it is not taken for an answer."""
    if turn.intent == "ask_place" or (turn.says("wondering") and not (turn.is_a_wish or turn.says("others"))):
        turn.say(response="utter_all_i_know")
    if turn.says("part_of_month") and turn.wish.dates and not turn.wish.dates.day:
        turn.say(response="utter_only_the_month")
    if turn.says("distance"):
        turn.say(response="utter_no_distances")


def about_place(name: str) -> str:
    place = DESTINATIONS[name]
    return f"{name}: {place['known_for']}. Open {place['season'].replace('Jan-Dec', 'all year')}."


def list_trips(turn, heading: str, trips, wish: Wish | None = None) -> None:
    """Shows all that the bot has understood, so that the user sees a mistake at once."""
    dates = {trip["dates"] for trip in trips}
    terms = [f"from {turn.origin.title()}"] if turn.origin else []
    terms += [f"in {each}" if each.isalpha() else each for each in dates if each and len(dates) == 1]
    terms += _limits_kept(wish, trips) if wish else []
    line = "  {}. {destination}: {stay}" + "{when}" * (len(dates) > 1) + ", {each}{for_all}"
    lines = [line.format(number, **wording(turn, trip)) for number, trip in enumerate(trips, 1)]
    heading = f"{heading} {', '.join(terms)}".strip() + " (prices per person):"
    text = "\n".join([heading, *lines])
    if text in turn.last_replies and turn.intent != "ask_place" and not turn.says("again"):
        turn.say(response="utter_same_list")
    turn.say(text, buttons=_buttons(turn, trips))


def _limits_kept(wish: Wish, trips) -> list[str]:
    anything = Wish(*[None] * len(wish))
    limits = {slot: value for slot in WORDS["limits"] if (value := getattr(wish, slot))}
    kept = (slot for slot, value in limits.items() if all(map(anything.but(**{slot: value}).allows, trips)))
    return [WORDS["limits"][slot].format(limits[slot]) for slot in kept]


def side_by_side(turn, trips) -> None:
    rows = {"": "{destination}", "Hotel": "{hotel}", "Stars": "{stars}", "Pool": "{pool}", "Spa": "{spa}"}
    rows |= {"Nights": "{nights}", "Price": "{each}"} | ({f"For {turn.travellers}": "{sum}"} if turn.travellers else {})
    cells = [wording(turn, trip) for trip in trips]
    lines = [f"  {name:8}" + "".join(f"{row.format(**each):18}" for each in cells) for name, row in rows.items()]
    lines += [about_place(place) for place in dict.fromkeys(trip["destination"] for trip in trips)]
    cheapest, runner_up, *_ = sorted(trips, key=lambda trip: trip["price"])
    if saving := runner_up["price"] - cheapest["price"]:
        lines.append(f"{cheapest['hotel']} in {cheapest['destination']} costs the least, by ₹{saving:,} a person.")
    turn.say("\n".join(["Side by side:", *map(str.rstrip, lines)]), buttons=_buttons(turn, trips))


def _buttons(turn, trips) -> list[dict[str, str]]:
    by = "destination" if len({trip["destination"] for trip in trips}) == len(trips) > 1 else "hotel"
    return [{"title": trip[by], "payload": payload_for(turn.tracker, "select", trip)} for trip in trips]
