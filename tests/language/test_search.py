"""`read_message(...).search(records)`, on records of which no frame has been made."""

import pytest

from frames import FrameTracker, Message

BIKES = [
    {"name": "Alder Swift", "kind": "bikes", "price": 900, "about": "a light racer, 28 inch wheels"},
    {"name": "Alder Mule", "kind": "bikes", "price": 400, "about": "a cargo carrier with no gears"},
    {"name": "Beech Vole", "kind": "bikes", "price": 650, "about": "folding, for commuters, with three gears"},
    {"name": "Beech Dome", "kind": "helmets", "price": 60, "about": "light and airy"},
    {"name": "Cedar Cap", "kind": "helmets", "price": 35, "about": "folding", "tags": ["children"]},
]
KINDS = {"bike": "bikes", "helmet": "helmets"}
SLOTS = {name: {"frame_slot": True} for name in BIKES[0]}
TRACKER = FrameTracker.from_domain({"intents": [{"search": {"can_contain_frame_ref": True}}], "slots": SLOTS})


def search(text, records=BIKES, than=None):
    entities = [
        {"entity": "kind", "value": kind, "start": text.index(word), "end": text.index(word) + len(word)}
        for word, kind in KINDS.items()
        if word in text
    ]
    return TRACKER.read(TRACKER.start(), Message("search", entities, text)).search(records, than)


def names(found):
    return " ".join(record["name"].split()[1] for record in found.records)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a bike please", "Swift Mule Vole"),
        ("a bike or a helmet, under 500", "Mule Dome Cap"),
        ("anything light", "Swift Dome"),
        ("I'm looking for a light bike", "Swift"),
        ("a light folding bike", "Swift Vole"),
        ("something foldng for children", "Cap"),
        ("the Alder Mule and the Cap", "Mule Cap"),
        ("the Swift and a helmet", "Swift"),
        ("a bike, but not an Alder", "Vole"),
        ("not Alder, I had a bad experience", "Vole Dome Cap"),
        ("a bike with gears", "Vole"),
        ("a bike without gears", "Mule Swift"),
        ("a 28 inch bike", "Swift"),
        ("3 Swifts and two Caps", "Swift Cap"),
        ("a bike for $700", "Mule Vole"),
        ("the cheapest bike", "Mule Vole Swift"),
        ("what is your most expensive helmet?", "Dome Cap"),
        ("a bike cheaper than the Vole", "Mule"),
        ("a helmet for my bike", "Dome Cap"),
        ("my bike was stolen, what do you have?", "Swift Mule Vole"),
        ("I am a commuter, which bike is good?", "Vole Swift Mule"),
        ("do you sell tents?", ""),
        ("tents under 500", ""),
        ("a pump for my bike", ""),
        ("hello", ""),
    ],
)
def test_what_is_found(text, expected):
    found = search(text)
    assert names(found) == expected and bool(found) == bool(expected)


@pytest.mark.parametrize(
    ("text", "matched", "missing"),
    [
        ("a light electric bike", ("light",), ("electric",)),
        ("a 26 inch bike", (), ("26 inch",)),
        ("do you sell tents?", (), ("tents",)),
        ("I work from home and need a bike with a basket rack", (), ("rack",)),
        ("gosh, what weather. Any bike under 500?", (), ()),
    ],
)
def test_the_words_are_accounted_for(text, matched, missing):
    found = search(text)
    assert (found.matched, found.missing) == (matched, missing)


@pytest.mark.parametrize(
    ("text", "expected"),
    [("a cheaper bike", "Mule"), ("a dearer bike", "Swift"), ("the cheapest bike", "Mule Vole Swift")],
)
def test_a_comparative_is_measured_against_the_given_record(text, expected):
    assert names(search(text, than=BIKES[2])) == expected


def test_a_record_without_a_price_comes_last():
    assert names(search("the cheapest bike", [{"name": "Old Nag", "kind": "bikes"}, *BIKES[:2]])) == "Mule Swift Nag"


@pytest.mark.parametrize("text", ["the cheapest bike", "something light", '/search{"kind": "bikes"}'])
def test_no_records(text):
    assert not search(text, [])


def test_a_buttons_value_is_searched_for():
    assert names(search('/search{"kind": "helmets"}')) == "Dome Cap"
