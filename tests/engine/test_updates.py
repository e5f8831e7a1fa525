"""Which values of an `update` pick, and which change; and the catalogue. All messages are model-written."""

import re

import pytest

from frames import FrameStore, FrameTracker, Message

CHANGE = {"can_contain_frame_ref": True, "on_frame_ref_identified": "update", "on_frame_ambiguous": "ask"}
ITEMS = {
    "latte": {"size": ["medium", "small", "large"], "extras": ["honey", "cream"]},
    "mocha": {"size": ["medium", "small", "large"], "extras": ["honey"]},
    "espresso": {"size": ["single", "double"]},
}
DOMAIN = {
    "frames": {"catalogue": {"by": "drink", "items": ITEMS}},
    "intents": [
        "correct",
        {"order": {"can_contain_frame_ref": True, "on_frame_ref_identified": "copy"}},
        {"again": {**CHANGE, "on_frame_ref_identified": "copy", "on_frame_match_failed": "stay"}},
        {"change": CHANGE},
    ],
    "slots": {
        "size": {"frame_slot": True},
        "drink": {"frame_slot": True},
        "extras": {"type": "list", "frame_slot": True},
        "count": {"frame_slot": {"identifies": False}},
    },
}
TRACKER = FrameTracker.from_domain(DOMAIN)
VALUES = {
    "size": "small|medium|large|double",
    "drink": "latte|mocha|espresso|cortado",
    "extras": "honey|cream",
    "count": r"\d",
}


def heard(intent, text):
    """A `+` before a value gives it the role `new`, and a `-` the role `not`."""
    found = sorted((m.start(), m, name) for name, words in VALUES.items() for m in re.finditer(words, text))
    roles = {"+": "new", "-": "not"}
    entities = [
        {"entity": name, "value": m[0], "start": at, "end": m.end(), "role": roles.get(text[at - 1 : at])}
        for at, m, name in found
    ]
    return Message(intent, entities, text.replace("+", " ").replace("-", " "))


def after(*orders, then, intent="change", tracker=TRACKER):
    store = FrameStore()
    for text in orders:
        store = tracker.step(store, heard("order", text)).store
    return tracker.step(store, heard(intent, then))


def order(step):
    return ", ".join(" ".join(" ".join(v) if isinstance(v, list) else v for v in f.values()) for f in step.store)


@pytest.mark.parametrize(
    ("text", "result"),
    [
        ("make it large with honey", "large mocha, large latte honey"),
        ("add honey to the mocha", "large mocha honey, small latte"),
        ("add honey to the first one", "large mocha honey, small latte"),
        ("make the second one large with honey", "large mocha, large latte honey"),
        ("make both large with honey", "large mocha honey, large latte honey"),
        ("make the latte large and the mocha small", "small mocha, large latte"),
        ("make the first small and the second large", "small mocha, large latte"),
        ("make the latte and the mocha medium", "medium mocha, medium latte"),
        ("make the small latte and the large mocha medium", "medium mocha, medium latte"),
        ("make the latte large and add honey and cream", "large mocha, large latte honey cream"),
        ("the mocha, make it small", "small mocha, small latte"),
        ("change the large mocha to a double espresso", "double espresso, small latte"),
        ("change the mocha to a latte", "large latte, small latte"),
        ("a mocha instead", "large mocha, small mocha"),
        ("+small for the mocha", "small mocha, small latte"),
        ("make the mocha 2", "large mocha 2, small latte"),
        ("make the mocha 2 and the latte 3", "large mocha 2, small latte 3"),
        ("make it medium, no, large", "large mocha, large latte"),
        ("change the mocha", "large mocha, small latte"),
    ],
)
def test_what_picks_and_what_changes(text, result):
    step = after("a large mocha", "a small latte", then=text)
    assert (order(step), step.status) == (result, "matched")


def test_a_drink_that_was_never_ordered_is_no_change_to_another():
    step = after("a small latte", then="make the espresso double")
    assert (order(step), step.status) == ("small latte", "no_match")


def test_an_extra_can_be_taken_off():
    step = after("a latte with honey and cream", "a mocha with honey", then="take the -honey off the latte")
    assert order(step) == "medium latte cream, medium mocha honey"


def test_a_default_picks_like_a_value_and_follows_the_item_until_it_is_set():
    assert order(after("a latte", "a large mocha", then="make the medium one small")) == "small latte, large mocha"
    assert order(after("a latte", then="make it an espresso")) == "single espresso"
    assert after("a medium latte", then="make it an espresso").status == "refused"
    assert order(after("a latte", then="espresso", intent="correct")) == "single espresso"


def test_a_new_value_goes_on_top_of_a_copy_and_a_count_does_not():
    step = after("2 large mocha", "a small latte", then="another mocha but +small", intent="again")
    assert order(step) == "large mocha 2, small latte, small mocha"
    assert order(after(then="a +mocha please", intent="order")) == "medium mocha"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("a large espresso", "An espresso comes single or double."),
        ("a mocha with cream", "A mocha can have honey, but not cream."),
        ("an espresso with honey", "An espresso has no choice of extras."),
        ("a mocha and a cortado", "There is no cortado. There is latte, mocha or espresso."),
    ],
)
def test_a_refusal_changes_nothing_and_says_what_is_possible(text, reason):
    step = after("a latte", then=text, intent="order")
    assert (step.status, step.refusal.text, step.events, order(step)) == ("refused", reason, (), "medium latte")


def test_a_large_catalogue_names_the_nearest_items_and_is_not_saved():
    items = {**{f"item {number}": {} for number in range(5000)}, "cortadito": {}, **ITEMS}
    tracker = FrameTracker.from_domain({**DOMAIN, "frames": {"catalogue": {"by": "drink", "items": items}}})
    step = after("a latte", then="a cortado", intent="order", tracker=tracker)
    assert (step.refusal.allowed[0], len(step.refusal.allowed)) == ("cortadito", 3)
    assert len(step.store.to_json()) < 600
