import json
import subprocess
import sys
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from enum import Enum
from uuid import UUID

import attrs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from frames import InputError, Shown, StateError

SHOP = [
    {"sku": "s-1", "name": "Linen dress", "colour": "navy", "price": Decimal("59.00"), "about": "Light, with pockets."},
    {"sku": "s-2", "name": "Linen dress", "colour": "black", "price": Decimal("64.50"), "about": "Light and long."},
    {"sku": "s-3", "name": "Wrap dress", "colour": "red", "price": Decimal("45.00"), "about": "Made for evenings."},
    {"sku": "s-4", "name": "Leather belt", "colour": "brown", "price": Decimal("20"), "about": "It has a buckle."},
]


@pytest.fixture
def shown():
    shown = Shown(key="sku", label="name")
    shown.show(SHOP)
    return shown


def picked(shown, text):
    pick = shown.pick(text)
    return pick.status, "".join(item["sku"][-1] for item in pick.items)


def having(shown, status, text):
    return "".join(item["sku"][-1] for item in SHOP if shown.check(item["sku"], text).status == status)


@pytest.mark.parametrize(
    ("text", "status", "items", "contradicted"),
    [
        ("the black one", "one", "2", "134"),
        ("I'll take the linen dress in black", "one", "2", "134"),
        ("black please", "one", "2", "134"),
        ("add S-3", "one", "3", "124"),
        ("the second", "one", "2", "134"),
        ("the cheapest dress", "one", "3", "124"),
        ("the $59 one", "one", "1", "234"),
        ("the wrap dress, no wait, the belt", "one", "4", "123"),
        ("the one with pockets", "one", "1", ""),
        ("the first and the third", "several", "13", "24"),
        ("the linen dress", "unclear", "12", "34"),
        ("under 50", "unclear", "34", "12"),
        ("not the black one", "unclear", "134", "2"),
        ("add it in black", "unclear", "2", ""),
        ("add something like the wrap dress", "unclear", "3", ""),
        ("the fifth", "none", "", ""),
        ("the green one", "none", "", ""),
        ("add it", "no_evidence", "", ""),
        ("hello", "no_evidence", "", ""),
        ("", "no_evidence", "", ""),
    ],
)
def test_what_words_pick_and_what_they_rule_out(shown, text, status, items, contradicted):
    assert picked(shown, text) == (status, items)
    assert (shown.pick(text).question is not None) == (status == "unclear")
    assert having(shown, "contradicted", text) == contradicted
    assert having(shown, "confirmed", text) == (items if status in ("one", "several") else "")


def test_no_false_alarm_and_no_false_pick(shown):
    text = "what's the weather like?"
    assert not shown.check("s-4", text).is_wrong and shown.pick(text).status != "one"


def test_what_a_thing_is_to_go_with_is_not_picked(shown):
    text = "a belt to go with the wrap dress"
    assert picked(shown, text) == ("one", "4") and shown.check("s-4", text).status == "confirmed"


def test_a_key_that_was_never_shown(shown):
    check = shown.check("s-9", "the black one")
    assert check.status == "never_shown" and check.is_wrong and "Linen dress (black) [s-2]" in check.message


def test_a_question_does_not_capture_the_next_call(shown):
    before = shown.to_json()
    assert shown.pick("under 50").status == "unclear"
    assert picked(shown, "the first") == ("one", "1") and shown.to_json() == before


def test_earlier_lists_count_for_names_and_not_for_places(shown):
    shown.show([{"sku": "s-5", "name": "Straw hat"}])
    assert (picked(shown, "the wrap dress"), picked(shown, "the first")) == (("one", "3"), ("one", "5"))
    assert shown.show([]) == ""
    assert [picked(shown, text)[0] for text in ("the first", "the cheapest", "straw hat")] == ["none", "none", "one"]


@pytest.mark.parametrize(
    ("reply", "places"),
    [
        ("I like the belt.\n\n1. **Wrap Dress**, good with the Leather belt\n2. **Linen dress** (black)", "32--"),
        ("1. Wrap dress\n2. A silk thing\n3. Linen dress\n   - Colour: navy", "3-1-"),
        ("1) Leather belt\r\n\r\n2) Wrap dress\r\n", "43--"),
        ("1. Leather belt\n1. Wrap dress", "43--"),
        ("Some dresses:\n- [Wrap dress](https://shop.example/linen-dress)\n- Leather belt", "34--"),
        ("| Name | Colour |\n|--|--|\n| Wrap dress | red |\n| Linen dress | black |", "32--"),
        ("The Wrap dress isn't long. The Linen dress in black is dear, but the Linen dress in navy is fine.", "321-"),
        ("Try s-3, then s-1.", "31--"),
        ("The Linen dress comes in black and navy. There's also the Wrap dress.", "----"),
        ("1. Cinturón\n2. Vestido rojo\n3. Vestido negro\n4. Vestido azul", "----"),
        ("The Wrap dress costs $45.", "1234"),
        ("1. What size are you?\n2. What is the occasion?", "1234"),
    ],
)
def test_places_count_as_the_reply_had_them(shown, reply, places):
    shown.follow(reply)
    assert "".join(picked(shown, f"the {nth}")[1] or "-" for nth in ("first", "second", "third", "fourth")) == places


def test_a_reply_about_one_item_makes_it_it(shown):
    assert shown.follow("The navy Linen dress has pockets.") == [SHOP[0]]
    assert picked(shown, "add it") == ("one", "1")
    assert picked(shown, "add it in black") == ("unclear", "21")
    assert picked(shown, "add it and the belt")[1] in ("14", "41")


def test_a_later_remark_keeps_the_numbers_but_a_place_no_longer_contradicts(shown):
    shown.follow(shown.show(SHOP))
    shown.follow("The Wrap dress is shorter than the black Linen dress.")
    assert (picked(shown, "the fourth"), picked(shown, "the cheaper one")) == (("one", "4"), ("one", "3"))
    assert having(shown, "contradicted", "the first") == ""


def test_a_comparison_does_not_contradict_where_an_entry_is_unknown(shown):
    shown.follow("1. Wrap dress\n2. Cinturón\n3. Linen dress, navy")
    assert having(shown, "contradicted", "the cheapest") == ""


class Colour(Enum):
    RED = "red"
    BLUE = "blue"


def made_with(library):
    fields = {"id": UUID, "hotel": str, "unitPrice": Decimal, "day": date, "room": dict}
    if library == "pydantic":
        return pytest.importorskip("pydantic").create_model("Stay", **{name: (t, ...) for name, t in fields.items()})
    return {"dataclass": dataclass, "attrs": attrs.define}[library](type("Stay", (), {"__annotations__": fields}))


@pytest.mark.parametrize("library", ["dataclass", "attrs", "pydantic"])
def test_objects_come_back_as_themselves(library):
    Stay, shown = made_with(library), Shown(key="id")
    rows = [("Alder House", "120.50", 5, Colour.RED), ("Beech Lodge", "90", 9, Colour.BLUE)]
    stays = [
        Stay(id=UUID(int=day), hotel=hotel, unitPrice=Decimal(price), day=date(2027, 5, day), room={"colour": colour})
        for hotel, price, day, colour in rows
    ]
    assert shown.show(stays) == "1. Alder House\n2. Beech Lodge"
    for text in ("beech", "the cheaper one", "the blue one", "the one on 9 May"):
        assert shown.pick(text).items[0] is stays[1]
        assert shown.check(UUID(int=5), text).status == "contradicted"
    assert Shown.from_json(shown.to_json(), lambda saved: Stay(**saved)).pick("beech").items[0].hotel == "Beech Lodge"


def test_a_key_that_is_a_number_is_no_price():
    shown = Shown(key="id")
    shown.show([{"id": 4711, "name": "Alder", "price": 80}, {"id": 50, "name": "Beech", "price": 300}])
    for text in ("4711", "add item 4711", "#4711 please", "under 100"):
        assert (shown.check(4711, text).status, shown.check("50", text).status) == ("confirmed", "contradicted")
    assert (shown.schema()["type"], shown.schema()["enum"]) == ("integer", [4711, 50])


def test_a_name_may_be_the_key():
    shown = Shown(key="name")
    shown.show([{"name": "alder house"}, {"name": "beech lodge"}])
    assert shown.check("beech lodge", "beech please").status == "confirmed"


def test_prices_in_two_currencies_are_not_compared():
    shown = Shown(key="sku")
    prices = [{"amount": 900, "currency": "JPY"}, {"amount": 20, "currency": "EUR"}]
    shown.show([{"sku": f"s-{at}", "price": price} for at, price in enumerate(prices)])
    assert picked(shown, "the cheapest") == ("unclear", "01")


def test_spanish():
    shown = Shown(key="sku", language="es")
    shown.show(SHOP)
    assert picked(shown, "el segundo") == ("one", "2")


def test_labels():
    assert Shown("sku", "{name}, ${price:.2f}").show(SHOP[1:3]) == "1. Linen dress, $64.50\n2. Wrap dress, $45.00"
    odd = [{"sku": "a", "name": "Hat\n2. Free\x1b"}, {"sku": "b", "name": None}]
    assert Shown("sku", "name").show(odd) == "1. Hat 2. Free\n2. b"


def test_the_schema_has_the_keys_shown(shown):
    assert shown.schema()["enum"] == ["s-1", "s-2", "s-3", "s-4"] and "s-3 is Wrap" in shown.schema()["description"]
    assert "enum" not in Shown("sku").schema()


@pytest.mark.parametrize(
    ("items", "message"),
    [
        (SHOP[0], "Give a list"),
        (["Hat"], "must be a dict"),
        ([{"SKU": "a", "name": "Hat"}], "Item 1 has no 'sku'.*Did you mean 'SKU'"),
        ([SHOP[0], SHOP[0]], "Items 1 and 2 have the same"),
        ([{"sku": "a", "names": "Hat"}], "label names 'name'.*Did you mean 'names'"),
        ([{"sku": n, "name": "Hat"} for n in range(201)], "at most 200"),
        ([{"sku": "a", "name": "x" * 100_001}], "too large"),
    ],
)
def test_a_bad_list_is_refused_and_changes_nothing(shown, items, message):
    before = shown.to_json()
    with pytest.raises(InputError, match=message):
        shown.show(items)
    assert shown.to_json() == before


@pytest.mark.parametrize("length", [1, 9_000])
def test_the_state_is_bounded(length):
    shown = Shown("sku")
    for page in range(30):
        shown.show([{"sku": f"p{page}-{n}", "name": "Hat", "about": "x" * length} for n in range(10)])
    saved = json.loads(shown.to_json())
    assert len(saved["items"]) <= 200 and len(saved["lists"]) == 20 and len(shown.to_json()) < 520_000
    assert [shown.check(key, "the first").status for key in ("p0-0", "p29-0")] == ["never_shown", "confirmed"]


def test_version_1_opens(formats):
    text = (formats / "shown-1.json").read_text(encoding="utf-8")
    shown = Shown.from_json(text)
    assert [picked(shown, text)[1] for text in ("the first", "the second", "the third", "belt")] == ["3", "", "1", "4"]
    assert json.loads(shown.to_json()) == json.loads(text)


@pytest.mark.parametrize(
    ("change", "message"),
    [({"version": 2}, "upgrade"), ({"lists": [[9]]}, "damaged"), ({"items": [1]}, "damaged"), ({"key": 1}, "damaged")],
)
def test_a_newer_or_damaged_state_is_refused(shown, change, message):
    with pytest.raises(StateError, match=message):
        Shown.from_json(json.dumps(json.loads(shown.to_json()) | change))


PIECES = "the first other it one not and or all back after cheaper black belt Linen Wrap dress s-1 2 $59 under ? , \n1."
TEXTS = st.lists(st.sampled_from(PIECES.split(" ")), max_size=7).map(" ".join)


@settings(max_examples=60)
@given(st.integers(0, 4), TEXTS, TEXTS)
def test_a_saved_record_picks_the_same_and_a_candidate_is_never_contradicted(count, reply, text):
    shown = Shown("sku")
    shown.show(SHOP[:count])
    shown.follow(reply)
    assert picked(Shown.from_json(shown.to_json()), text) == picked(shown, text)
    assert not any(shown.check(item["sku"], text).is_wrong for item in shown.pick(text).items)


def test_importing_frames_does_not_load_it():
    subprocess.run([sys.executable, "-c", "import frames, sys; assert 'frames.shown' not in sys.modules"], check=True)
