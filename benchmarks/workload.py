"""The domain, frames and messages that the benchmarks share."""

import random

from frames import Message

REFERS = {"can_contain_frame_ref": True, "on_frame_match_failed": "stay"}
SLOTS = ("origin", "city", "adults", "dates", "hotel", "price", "nights", "stars")
DOMAIN = {
    "intents": [
        {"inform": {"can_contain_frame_ref": True}},
        {"select": REFERS},
        {"ask_about": {**REFERS, "on_frame_ref_identified": "populate", "on_frame_ambiguous": "ask"}},
    ],
    "entities": list(SLOTS),
    "slots": {
        **{name: {"type": "any", "frame_slot": {"carry_over": name in SLOTS[:3]}} for name in SLOTS},
        "price": {"type": "any", "frame_slot": {"least": ["cheapest"]}},
    },
}


def name(number):
    return "".join(("ka", "lo", "mi", "nu", "pe", "ra", "so", "ti", "vu", "ze")[int(d)] for d in f"{number:03}").title()


def trip(number):
    values = ("Pune", name(number // 3), 2, f"{number % 28 + 1} May", f"{name(number)} Lodge", 500 + number * 70)
    return dict(zip(SLOTS, (*values, 3 + number % 5, 3 + number % 3)))


def store_with(tracker, count):
    """`count` frames with every slot filled; the last three are a list of offers."""
    store = tracker.bot_step(tracker.start(), set=trip(0)).store
    for number in range(1, count - 3):
        store = tracker.step(store, Message("inform", trip(number))).store
    return tracker.bot_step(store, create=[trip(number) for number in range(count - 3, count)]).store


def described_offers(count):
    """A domain, and `count` offers with 300 characters of description each, drawn from 2,000 made-up words."""
    dice = random.Random(0)
    vocabulary = [name(number % 1000).lower() + "nd" * (number // 1000) for number in range(2000)]
    offers = [
        {
            "hotel": f"{name(number)} Lodge",
            "price": 500 + number,
            "about": " ".join(dice.choices(vocabulary, k=50))[:300],
        }
        for number in range(count)
    ]
    offers[count // 2]["about"] = "A heated pool. " + offers[count // 2]["about"][:285]
    return {**DOMAIN, "slots": {**DOMAIN["slots"], "about": {"type": "text", "frame_slot": True}}}, offers


def picks(count):
    """Messages without entities, for `described_offers`."""
    hotel = name(count // 2)
    texts = {
        "a name": f"{hotel} Lodge sounds good",
        "a misspelt name": f"I will take the {hotel[:-2]}{hotel[-1]} lodge",
        "a description": "the one with the heated pool, not far from the station",
        "a range and a pointer": "the cheapest one over 520",
    }
    return {kind: Message("select", text=text) for kind, text in texts.items()}


def spoken(intent, text, **values):
    """A message as an NLU gives it, with offsets."""
    text = text.format(**values)
    spans = {slot: text.index(str(value)) for slot, value in values.items()}
    entities = [
        {"entity": s, "value": values[s], "start": at, "end": at + len(str(values[s]))} for s, at in spans.items()
    ]
    return Message(intent, entities, text)


def messages(count):
    old = trip(count // 2)
    return {
        "a wish that stays": spoken("inform", "for {adults} people", adults=2),
        "a wish that creates": spoken("inform", "what about {city} for {nights} nights", city="Goa", nights=4),
        "a reference by value": spoken("select", "go back to {hotel} in {city}", hotel=old["hotel"], city=old["city"]),
        "a reference with a typo": spoken("select", "take the {hotel}", hotel=old["hotel"][:-1]),
        "an ordinal": spoken("select", "the second one please"),
        "a comparative": spoken("select", "the cheapest one"),
        "a question": spoken("ask_about", "has it got a pool?"),
    }
