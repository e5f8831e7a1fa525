"""Which lines of a cart are one, what an offer keeps when it is made again, and buttons that hold a key."""

import pytest
from cart_talk import DOMAIN, TRAINS, Talk

from frames import FrameStore, FrameTracker, FrameUpdated, Message


def test_a_repriced_item_stays_one_line():
    talk = Talk().press("add", "7").bot(create=[{**TRAINS[1], "price": 99, "platform": 5}]).press("add", "7")
    assert talk.cart("price") == [("7", 2, 94)]
    assert talk.bot(create=[{**TRAINS[1], "price": 1}], into="cart").cart("price") == [("7", 3, 94)]


def test_options_tell_lines_apart_whoever_set_them():
    talk = Talk().press("add", "7").bot(set={"note": "a gift"}).press("add", "7").press("add", "7", seat="window")
    assert talk.cart("note", "seat") == [("7", 1, "a gift", None), ("7", 1, None, None), ("7", 1, None, "window")]


def test_a_value_of_the_offer_that_the_user_changed_is_an_option():
    talk = Talk([{"id": "a", "seat": "aisle"}]).press("add", "a").press("change", "a", seat="window").press("add", "a")
    assert talk.cart("seat") == [("a", 1, "window"), ("a", 1, "aisle")]


@pytest.mark.parametrize("ids", [("007", "7"), ("ab", "AB"), ("1.0", "1")])
def test_different_keys_never_merge(ids):
    offers = [{"id": id} for id in ids]
    talk = Talk(offers).press("add", ids[0]).press("add", ids[1]).bot(create=offers, into="cart")
    assert talk.cart() == [(id, 2) for id in ids]


def test_without_a_key_every_value_tells_lines_apart():
    lines = [{"train": "Heron", "price": price} for price in (1, 2, 1)]
    assert Talk().bot(create=lines, into="cart").cart("price") == [(None, 2, 1), (None, 1, 2)]


def test_lines_that_a_message_makes_equal_become_the_older_one():
    talk = Talk().press("add", "7", fare="first").press("add", "x8").press("add", "7", quantity=2)
    first, _, last = talk.store.collection("cart")
    talk.user("change", frame_id=last.id, fare="first")
    assert talk.cart("fare") == [("7", 3, "first"), ("x8", 1, "standard")]
    assert talk.store.current.id == first.id
    assert talk.user("change", "make it 5", quantity=5).cart() == [("7", 5), ("x8", 1)]


@pytest.mark.parametrize("count", [0, "0", -2])
def test_a_line_that_is_brought_to_zero_goes(count):
    assert Talk().press("add", "7").press("add", "x8").press("change", "7", quantity=count).cart() == [("x8", 1)]


def test_a_message_leaves_the_bots_own_zero_alone():
    talk = Talk().press("add", "7").bot(edits=[FrameUpdated(4, {"quantity": 0})]).press("add", "x8")
    assert talk.cart() == [("7", 0), ("x8", 1)]


def test_an_offer_made_again_loses_the_backends_old_fields_and_keeps_the_users():
    talk = Talk([{"id": "a", "price": 5, "deal": "half off", "fare": "first"}, {"id": "b"}])
    talk.press("select", "a").user("chat", seat="window").bot(create=[{"id": "a", "train": "Heron"}])
    assert talk.store[1] == {"id": "a", "train": "Heron", "seat": "window", "fare": "standard", "quantity": 1}


def test_adopting_a_catalogue_gives_older_lines_their_defaults():
    saved = Talk().press("add", "007").press("add", "7").store.to_json()
    catalogue = {"by": "train", "items": {each["train"]: {"seat": ["aisle", "window"]} for each in TRAINS}}
    tracker = FrameTracker.from_domain({**DOMAIN, "frames": {**DOMAIN["frames"], "catalogue": catalogue}})
    store = tracker.step(FrameStore.from_json(saved), Message("chat")).store
    assert [line["seat"] for line in store.collection("cart")] == ["aisle", "aisle"]


def test_a_button_finds_the_offer_or_the_line_by_its_key():
    talk = Talk().press("add", ["x8", "007"]).press("add", 7.0, quantity=2).press("remove", "x8")
    assert talk.cart() == [("007", 1), ("7", 2)]


@pytest.mark.parametrize(("intent", "id"), [("add", "07"), ("add", "X8"), ("remove", "007")])
def test_a_button_with_a_key_that_nothing_has_is_a_miss(intent, id):
    talk = Talk().press("add", "7").press(intent, id)
    assert (talk.step.status, talk.cart()) == ("no_match", [("7", 1)])


def test_the_search_behind_the_active_frame():
    talk = Talk().user("search", town="York").user("search", town="Hull").bot(create=[{"id": "h"}]).press("add", "7")
    assert talk.store.search_behind()["town"] == "York"
    assert talk.store.search_behind(talk.store[-2])["town"] == "Hull"
