"""A law for messages about several things: each thing gets what was said of it, or else nothing changes.

The messages are put together from parts whose meaning is known, so the right cart is known too.
"""

import random
import re
from collections import Counter
from pathlib import Path
from typing import NamedTuple

import pytest

from frames import FrameTracker, Message

TRACKER = FrameTracker.from_domain(Path(__file__).parents[1] / "conversations/domains/pets.yml")
COLOURS = ("red", "blue", "green", "pink")
NUMBERS = {"two": 2, "three": 3, "four": 4, "2": 2, "3": 3, "4": 4}
HELD = 5


class Thing(NamedTuple):
    name: str
    about: str
    price: int
    colour: str
    """Its colour in the full cart."""
    picks: str

    @property
    def names(self):
        return [f"the {words}" for words in (self.name, self.name.split()[0], self.noun)]

    @property
    def noun(self):
        return self.name.split()[1].lower()


THINGS = (
    Thing("Rover Collar", "leather, with a buckle", 14, "red", "the first, the leather one, the one with a buckle"),
    Thing("Nibbles Bowl", "ceramic, for kittens", 6, "blue", "the second, the second one, the cheapest"),
    Thing("Snooze Bed", "a washable cushion", 35, "green", "the third, number 3, the dearest one, the $35 one"),
    Thing("Zigzag Tunnel", "a folding toy", 23, "pink", "the last, the last one, the folding one"),
)

ENTITIES = {
    "colour": [(colour, colour) for colour in COLOURS],
    "quantity": [(number, f"(?<!number ){said}") for said, number in NUMBERS.items()],
    "name": [(thing.name, f"{thing.name.split()[0]}( {thing.noun})?") for thing in THINGS],
}

# What a form does to the cart, and the ways to say it.
FORMS = {
    "add": (
        "{pick} | a {noun} | {n} {noun}s | {n} of {pick} | {pick} x{digit} | {pick} in {colour} | a {colour} {noun}"
        " | {n} {colour} {noun}s | {n} {noun}s in {colour} | {n} of {pick} in {colour} | {digit} x {noun}"
    ),
    "remove": "{pick} | the {held} {noun} | the {held} one | {n} {noun}s | {n} of {pick} | the {noun} in {held}",
    "change": (
        "make {pick} {colour} | change {pick} to {colour} | make {pick} {n} | change {pick} to {n}"
        " | make the {held} one {colour} | make the {held} {noun} {n} | change the {held} {noun} to {colour}"
        " | make it {n} {noun}s | {pick} should be {colour}"
    ),
    "split": "make {n} of the {noun}s {colour} | change {n} of the {held} {noun}s to {colour}",
    "more": "{n} more {noun}s | {n} more of {name} | {n} more {held} {noun}s",
    "fewer": "{n} fewer {noun}s | {n} less of {name}",
    "keep": "keep {name} | leave {name} as it is",
}
OPENINGS = {"add": ("add ", "I'll take ", "can I get ", ""), "remove": ("remove ", "take out ", "I don't need ")}
VERBS = {"add": ("add {}", "also add {}"), "remove": ("remove {}", "take {} off", "drop {}")}
INTENTS = {"add": "add", "remove": "remove"}
JOINTS = (" and ", " and ", ", ", ", and ", " plus ", " and also ")
CHAT = ("", "", "", "ok ", "hi, ", "my dog is so spoilt lol, ", "sorry to be a pain, ")
ENDINGS = ("", "", ".", " please", ", thanks", ". That's all for today", " if that's ok")


class Part(NamedTuple):
    text: str
    deed: str
    thing: Thing
    count: int | None
    colour: str | None

    def apply(self, cart):
        line, new = (self.thing.name, self.thing.colour), (self.thing.name, self.colour)
        if self.deed == "add":
            cart[new] += self.count or 1
        elif self.deed == "change":
            del cart[line]
            cart[new if self.colour else line] = self.count or HELD
        elif self.deed != "keep":
            cart[line] += self.count if self.deed == "more" else -(self.count or HELD)
            cart[new] += self.count if self.deed == "split" else 0


def part(dice, deed, thing, by_name=False):
    form, n = dice.choice(FORMS[deed].split(" | ")), dice.choice(list(NUMBERS))
    colour = dice.choice([each for each in COLOURS if each != thing.colour])
    name, pick = dice.choice(thing.names), dice.choice(thing.names + ([] if by_name else thing.picks.split(", ")))
    text = form.format(pick=pick, name=name, noun=thing.noun, n=n, digit=NUMBERS[n], colour=colour, held=thing.colour)
    has_count = "{n}" in form or "{digit}" in form
    return Part(text, deed, thing, NUMBERS[n] if has_count else None, colour if "{colour}" in form else None)


def with_verb(dice, deed, text):
    return dice.choice(VERBS.get(deed, ["{}"])).format(text)


def listed(dice, texts):
    return dice.choice(JOINTS).join(filter(None, (", ".join(texts[:-1]), texts[-1])))


def some_things(dice, counts=(1, 2, 2, 2, 3)):
    return dice.sample(THINGS, dice.choice(counts))


def alike(dice, deed):
    """One verb for all: "add two collars and the bed in red"."""
    parts = [part(dice, deed, thing) for thing in some_things(dice)]
    return dice.choice(OPENINGS.get(deed, ("",))) + listed(dice, [each.text for each in parts]), parts


def mixed(dice, deed):
    """Each with its own verb: "remove the bed and make the collar blue"."""
    first, second = some_things(dice, [2])
    parts = [part(dice, deed, first, by_name=True), part(dice, dice.choice(list(FORMS)), second, by_name=True)]
    return listed(dice, [with_verb(dice, each.deed, each.text) for each in dice.sample(parts, 2)]), parts


def corrected(dice, deed):
    """ "Add the bed, no wait, two collars"."""
    slip, meant = some_things(dice, [2])
    wrong, right = part(dice, deed, slip), part(dice, deed, meant)
    if dice.random() < 0.2:
        return f"{deed} {wrong.text}. Actually, {right.text} too", [wrong, right]
    pause = dice.choice((", no wait, ", ", sorry I mean ", "... actually no, "))
    # Whether a count that is not said again still holds is anybody's guess.
    return f"{deed} {wrong.text if right.count else dice.choice(slip.names)}{pause}{right.text}", [right]


def excepted(dice, deed):
    """ "Remove the bed but not the collar"."""
    spared, meant = some_things(dice, [2])
    right = part(dice, deed, meant)
    but = dice.choice((", not ", " but not ", " and not "))
    return f"{with_verb(dice, deed, right.text)}{but}{dice.choice(spared.names)}", [right]


def compared(dice, deed):
    """ "Add two of the cheaper of the bed and the bowl"."""
    things, n = some_things(dice, [2]), dice.choice(list(NUMBERS))
    word, choose = dice.choice((("cheaper", min), ("dearer", max)))
    form = dice.choice(("the {} of {} and {}", "whichever is {}, {} or {}"))
    text = form.format(word, *(dice.choice(thing.names) for thing in things))
    text, count = dice.choice(((text, None), (f"{n} of {text}", NUMBERS[n])))
    return f"{deed} {text}", [Part(text, deed, choose(things, key=lambda thing: thing.price), count, None)]


def heard(store, intent, text, kinds=("colour",)):
    """`kinds` are the entities that the bot's NLU finds."""
    entities = [
        {"entity": kind, "value": value, "start": found.start(), "end": found.end()}
        for kind in kinds
        for value, said in ENTITIES[kind]
        for found in re.finditer(rf"(?i)\b{said}\b", text)
    ]
    return TRACKER.step(store, Message(intent, sorted(entities, key=lambda each: each["start"]), text))


def cart_in(store):
    return Counter({(line["name"], line["colour"]): line["quantity"] for line in store.collection("cart")})


def shop(is_full):
    offers = [{"name": thing.name, "about": thing.about, "price": thing.price} for thing in THINGS]
    store = TRACKER.bot_step(TRACKER.start(), create=offers).store
    for thing in THINGS if is_full else ():
        store = heard(store, "add", f"{HELD} of the {thing.name} in {thing.colour}").store
    return TRACKER.bot_step(store, show="cart").store if is_full else store


EMPTY, FULL = shop(is_full=False), shop(is_full=True)


def trial(dice, compose, deed):
    """A message, its step, and "right", "stopped" or "wrong"."""
    before = EMPTY if deed == "add" and compose is not mixed else FULL
    text, parts = compose(dice, deed)
    text = dice.choice((str, str, str.lower))(dice.choice(CHAT) + text + dice.choice(ENDINGS))
    kinds = ["colour", *dice.sample(["quantity", "name"], dice.choice((0, 0, 1, 2)))]
    expected, step = cart_in(before), heard(before, INTENTS.get(deed, "change"), text, kinds)
    for each in parts:
        each.apply(expected)
    after = cart_in(step.store)
    return text, step, "right" if after == +expected else "stopped" if after == cart_in(before) else "wrong"


# The share of each kind of message that must be carried out.
KINDS = [
    *((alike, deed, 0.85) for deed in ("add", "remove", "change", "split", "more", "fewer")),
    *((mixed, deed, 0.55) for deed in ("add", "remove", "change")),
    *((compose, deed, 0.9) for compose in (corrected, compared) for deed in ("add", "remove")),
    *((excepted, deed, 0.7) for deed in ("add", "remove", "change")),
]


@pytest.mark.parametrize(("compose", "deed", "share"), KINDS)
def test_each_thing_gets_what_was_said_of_it(compose, deed, share):
    dice = random.Random(0)
    trials = [trial(dice, compose, deed) for _ in range(200)]
    assert not [text for text, _, verdict in trials if verdict == "wrong"]
    assert sum(verdict == "right" for *_, verdict in trials) >= share * len(trials)
