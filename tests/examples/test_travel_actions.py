from datetime import date

import pytest

from frame_examples.travel_agent.actions.catalogue import DESTINATIONS, HOTELS, place_named
from frame_examples.travel_agent.actions.figures import head_count, read_dates, whole_number
from frames.cli.standin.entities import EntityFinder
from frames.cli.standin.examples import examples
from frames.domain.training_data import read_training_data


@pytest.fixture(scope="module")
def finder():
    return EntityFinder(read_training_data(examples()["travel_agent"]))


def found(finder, text):
    return {entity.entity: entity.value for entity in finder.find(text)}


def test_the_nlu_knows_every_destination(finder):
    assert [found(finder, f"to {name}".lower())["destination"] for name in DESTINATIONS] == list(DESTINATIONS)
    assert {hotel["destination"] for hotel in HOTELS.values()} == set(DESTINATIONS)


def test_the_bot_lists_every_destination():
    domain = (examples()["travel_agent"] / "domain.yml").read_text(encoding="utf-8")
    lines = domain.split("I have trips to:")[1].split("buttons:")[0].strip().splitlines()
    listed = {name: line.split(":")[0].strip().lower() for line in lines for name in line.split(": ")[1].split(", ")}
    assert listed == {name: place["theme"] for name, place in DESTINATIONS.items()}


def test_no_hotel_is_taken_for_a_misspelt_place(finder):
    assert [name for name in HOTELS if found(finder, name) not in ({}, {"hotel": name})] == []
    assert [
        name for name in HOTELS if found(finder, name.lower()) or place_named(name.split()[0]) in DESTINATIONS
    ] == []


@pytest.mark.parametrize(
    ("text", "dates"),
    [
        ("between the 13th and the 16th of August", "13–16 Aug"),
        ("aug 13-16", "13–16 Aug"),
        ("in August from 13 to 16", "13–16 Aug"),
        ("leave on August 13 and come back on August 16", "13–16 Aug"),
        ("13 Aug 2030 to 16 Aug 2030", "13–16 Aug"),
        ("13/8 to 16/8", "13–16 Aug"),
        ("8/13 to 8/16", "13–16 Aug"),
        ("13.08 to 16.08", "13–16 Aug"),
        ("13-08-2030 to 16-08-2030", "13–16 Aug"),
        ("Aug. 13 to Aug. 16", "13–16 Aug"),
        ("in August, 13th to 16th", "13–16 Aug"),
        ("between the thirteenth and sixteenth of August", "13–16 Aug"),
        ("June twenty-first to twenty-third", "21–23 Jun"),
        ("the second one in August", "August"),
        ("in August, 2 of us", "August"),
        ("2030-08-13 to 2030-08-16", "13–16 Aug"),
        ("30 Dec till 2 Jan", "30 Dec–2 Jan"),
        ("30 Jan to 2 Feb", "30 Jan–2 Feb"),
        ("for 2 on 13 August", "13 Aug"),
        ("13 August and 2 people", "13 Aug"),
        ("I may go in May", "May"),
        ("August 5 nights", "August"),
        ("jan 2 ppl", "January"),
        ("tomorrow", "1 Mar"),
        ("next Friday", "5 Mar"),
        ("on Sunday", "7 Mar"),
        ("Saturday to Monday", "6–8 Mar"),
        ("Sunday to mnnday", "7 Mar"),
        ("in May instead", "May"),
        ("Friday 13 August", "13 Aug"),
        ("in two weeks", "14 Mar"),
        ("next month", "March"),
        ("8/10 to 8/13", "None"),
        ("31 June", "None"),
        ("16 to 13 August", "None"),
    ],
)
def test_dates(finder, text, dates):
    read = read_dates(found(finder, text)["dates"], today=date(2032, 2, 29))
    assert str(read) == dates
    assert read_dates(dates) == read


@pytest.mark.parametrize(
    ("text", "amount"),
    [
        ("under ₹15,000", 15000),
        ("Rs.9500", 9500),
        ("12.5k", 12500),
        ("1,20,000", 120000),
        ("15 thousand", 15000),
        ("twenty grand", 20000),
        ("fifteen thousand", 15000),
    ],
)
def test_amounts(finder, text, amount):
    assert whole_number(found(finder, text)["amount"]) == amount


@pytest.mark.parametrize(
    ("text", "people"),
    [
        ("for three", 3),
        ("2 adults and a child", 3),
        ("2 adults 2 kids", 4),
        ("me and two friends", 3),
        ("with my wife", 2),
        ("me, my wife and our 2 kids", 4),
        ("my parents and I", 3),
        ("me wife and 1 kid", 3),
        ("my wife and myself", 2),
        ("my husband, me and our daughter", 3),
        ("just me", 1),
        ("3 frnds n me", 4),
        ("make that 3 people, my mother is coming", 3),
        ("with my friends", None),
    ],
)
def test_travellers(finder, text, people):
    assert head_count(*found(finder, text).values()) == people
