"""What a message changed, and taking it back."""

import json

import pytest
from cart_talk import Talk
from hypothesis import example, given
from hypothesis import strategies as st
from random_conversations import quick

from frames import FrameRemoved, FrameStore, FrameTracker, FrameUpdated, Message, StateError

PRESSES = st.tuples(
    st.sampled_from(["add", "add", "change", "remove"]),
    st.sampled_from(["007", "7", ["7", "x8"]]),
    st.fixed_dictionaries({}, optional={"quantity": st.integers(0, 3), "fare": st.sampled_from(["first", "standard"])}),
)


def filled():
    return Talk().press("add", "007").press("add", "7", quantity=2)


def counts(talk):
    return [tuple(line and line["quantity"] for line in change) for change in talk.store.changes]


def looks(store):
    lines = [(frame.id, dict(frame.given), frame.origin) for frame in store]
    return lines, store.current.id, store.focus, store.numbered


def test_each_line_is_seen_before_and_after_until_the_next_message():
    talk = filled()
    assert counts(talk) == [(None, 2)]
    assert counts(talk.press("change", ["007", "7"], quantity=3)) == [(1, 3), (2, 3)]
    assert counts(talk.press("remove", "7").bot(show="cart")) == [(3, None)]
    assert talk.store.changes[0].before["train"] == "Kestrel"
    assert counts(talk.user("chat")) == []


@quick
@given(st.lists(PRESSES, min_size=1, max_size=6), st.booleans())
@example([("remove", "007", {}), ("remove", "7", {})], False)
def test_any_change_can_be_taken_back_by_either_side(presses, by_the_bot):
    talk = filled()
    for intent, id, entities in presses:
        before = talk.bot(show="cart").store
        talk.press(intent, id, **entities)
    if talk.store.changes:
        talk.bot(refuse="No.") if by_the_bot else talk.user("undo")
        assert looks(talk.store) == looks(before)
    else:
        assert list(talk.store) == list(before)


def test_a_refusal_has_its_reason_and_leaves_nothing_to_undo():
    talk = filled().press("add", "7").bot(refuse="Two seats are left.")
    assert (talk.step.status, talk.step.refusal.text, counts(talk)) == ("refused", "Two seats are left.", [])
    assert (talk.user("undo").step.status, talk.cart()) == ("no_match", [("007", 1), ("7", 2)])


def test_a_refusal_never_reaches_an_earlier_message():
    assert filled().user("chat").bot(refuse="No.").cart() == [("007", 1), ("7", 2)]


def test_undo_works_after_a_look_and_keeps_what_the_bot_has_set_since():
    talk = filled().press("change", "7", quantity=5).bot(edits=[FrameUpdated(5, {"price": 120})], show="cart")
    talk.user("chat").press("ask", "x8").user("undo")
    assert (talk.step.status, talk.cart("price")) == ("matched", [("007", 1, 38.5), ("7", 2, 120)])


@pytest.mark.parametrize(
    "then",
    [
        lambda talk: talk.user("undo"),
        lambda talk: talk.user("search", town="York"),
        lambda talk: talk.press("remove", "nothing"),
        lambda talk: talk.bot(show=[1, 2]).user("add", "add it"),
        lambda talk: talk.bot(clear="cart"),
        lambda talk: talk.bot(edits=[FrameRemoved(4)]),
    ],
    ids=["an undo", "a search", "a miss", "a question", "an order placed", "a line sold out"],
)
def test_there_is_nothing_to_undo_after(then):
    talk = then(filled().press("remove", "7"))
    before = list(talk.store)
    assert (talk.user("undo").step.status, list(talk.store), talk.store.question) == ("no_match", before, None)


def test_the_bot_can_refuse_an_undo():
    talk = filled().press("remove", "7").user("undo")
    assert counts(talk) == [(None, 2)]
    assert talk.bot(refuse="Sold out meanwhile.").cart() == [("007", 1)]


def test_undo_without_a_collection_brings_back_the_last_frame_with_its_defaults():
    actions = {"order": "copy", "remove": "remove", "undo": "undo"}
    intents = [{name: {"can_contain_frame_ref": True, "on_frame_ref_identified": to}} for name, to in actions.items()]
    catalogue = {"by": "drink", "items": {"latte": {"size": ["small"]}}}
    slots = {"drink": {"frame_slot": True}, "size": {"frame_slot": True}}
    tracker = FrameTracker.from_domain({"frames": {"catalogue": catalogue}, "intents": intents, "slots": slots})
    store = FrameStore()
    for message in (Message("order", {"drink": "latte"}), Message("remove", {"drink": "latte"}), Message("undo")):
        store = tracker.step(store, message).store
    assert list(store) == [{"drink": "latte", "size": "small"}]


def test_only_the_changed_slots_are_saved_and_damage_is_named():
    saved = json.loads(filled().press("change", "7", quantity=3).store.to_json())
    assert saved["version"] == 1 and len(json.dumps(saved["last_change"])) < 70
    with pytest.raises(StateError, match="damaged"):
        FrameStore.from_json(json.dumps({**saved, "last_change": [1]}))
