"""The law of test_joined_requests.py for a bot without offers, whose NLU finds the things themselves."""

import random
import re
from collections import Counter
from pathlib import Path
from typing import NamedTuple

import pytest

from frames import FrameTracker, Message

TRACKER = FrameTracker.from_domain(Path(__file__).parents[1] / "conversations/domains/coffee_bar.yml")
VALUES = {
    "drink": ("latte", "mocha", "tea"),
    "size": ("small", "medium", "large"),
    "milk": ("oat", "soy"),
    "extras": ("sugar", "honey"),
}
NUMBERS = {"two": 2, "three": 3, "2": 2}
JOINTS = (" and ", " and ", ", ", ", and ", " plus ", " and also ", ". And ")
CHAT = ("", "", "", "ok ", "hi, ", "it's freezing out there lol, ")
ENDINGS = ("", "", ".", " please", ", thanks", " if that's ok")


class Line(NamedTuple):
    drink: str
    size: str = "medium"
    milk: str = "whole"
    extras: frozenset = frozenset()


# The order that is changed has four of each.
LINES = (
    Line("latte", "small", extras=frozenset(["sugar"])),
    Line("mocha", "large"),
    Line("tea", extras=frozenset(["sugar"])),
)
HELD = 4

ORDERED = (
    "a {drink} | a {size} {drink} | {n} {drink}s | {n} {size} {drink}s | a {drink} with {milk} | a {milk} {drink}"
    " | {n} {drink}s with {extra} | a {size} {drink} with {milk} and {extra} | one {drink} with {extra}"
    " | {n} {size} {milk} {drink}s | a {drink} without sugar | {digit} x {size} {drink} | a {drink} in {size}"
)
CHANGED = (
    "make the {drink}s {size} | change the {drink} to {size} | {milk} in the {drink} | add {extra} to the {drink}"
    " | make the {drink}s {n} | the {drink} should be {size} | put {extra} in the {drink}s | the {drink} with {milk}"
    " | no sugar in the {drink} | remove the sugar from the {drink} | take the sugar out of the {drink}"
    " | make the {drink} {size} with {milk} | cancel the {drink}s | {n} more {drink}s | make {n} of the {drink}s {size}"
)
CANCELLED = "the {drink} | the {drink}s | the {held} {drink} | the {held} one | {n} {drink}s | {n} of the {drink}s"


def part(dice, forms, line):
    """The form, its text, the line with the form's values, and its count."""
    form, n = dice.choice(forms.split(" | ")), dice.choice(list(NUMBERS))
    size, milk = dice.choice([each for each in VALUES["size"] if each != line.size]), dice.choice(VALUES["milk"])
    words = {"drink": line.drink, "held": line.size, "n": n, "digit": NUMBERS[n], "extra": "honey"}
    new = line._replace(
        size=size if "{size}" in form else line.size,
        milk=milk if "{milk}" in form else line.milk,
        extras=(line.extras | {"honey"} if "{extra}" in form else line.extras) - set(form.split()),
    )
    return form, form.format(size=size, milk=milk, **words), new, NUMBERS[n] if re.search("{n}|{digit}", form) else None


def ordered(dice, line, order):
    _, text, new, count = part(dice, ORDERED, Line(line.drink))
    order[new] += count or 1
    return text


def changed(dice, line, order):
    form, text, new, count = part(dice, CHANGED, line)
    if " more " in form:
        order[line] += count
    else:
        order[line] -= count if " of the {drink}s" in form else HELD
        order[new] += 0 if form.startswith("cancel") else count or HELD
    return text


def cancelled(dice, line, order):
    _, text, _, count = part(dice, CANCELLED, line)
    order[line] -= count or HELD
    return text


def heard(store, intent, text):
    entities = [
        {"entity": slot, "value": found[1].lower(), "start": found.start(), "end": found.end()}
        for slot, values in VALUES.items()
        for found in re.finditer(rf"\b({'|'.join(values)})s?\b", text)
    ]
    return TRACKER.step(store, Message(intent, sorted(entities, key=lambda each: each["start"]), text))


def order_in(store):
    lines = store.collection("order")
    return Counter({Line(f["drink"], f["size"], f["milk"], frozenset(f["extras"] or ())): f["quantity"] for f in lines})


FULL = heard(TRACKER.start(), "order", "4 small lattes with sugar, 4 large mochas and 4 teas with sugar").store
REQUESTS = {
    "order": (TRACKER.start(), ordered, ("", "can I get ", "I'd like ")),
    "change": (FULL, changed, ("", "can you ")),
    "cancel": (FULL, cancelled, ("cancel ", "remove ", "we don't need ")),
}


def trial(dice, intent):
    """A message, its step, and "right", "stopped" or "wrong"."""
    before, say, openings = REQUESTS[intent]
    expected = order_in(before)
    *said, last = [say(dice, line, expected) for line in dice.sample(LINES, dice.choice((1, 2, 2, 2, 3)))]
    listed = dice.choice(JOINTS).join(filter(None, (", ".join(said), last)))
    text = dice.choice(CHAT) + dice.choice(openings) + listed + dice.choice(ENDINGS)
    step = heard(before, intent, text)
    after = order_in(step.store)
    return text, step, "right" if after == +expected else "stopped" if after == order_in(before) else "wrong"


@pytest.mark.parametrize("intent", REQUESTS)
def test_each_drink_gets_what_was_said_of_it(intent):
    dice = random.Random(0)
    trials = [trial(dice, intent) for _ in range(400)]
    assert not [text for text, _, verdict in trials if verdict == "wrong"]
    assert sum(verdict == "right" for *_, verdict in trials) >= 0.9 * len(trials)
