"""What explains a word, and what the bot does when nothing does."""

import pytest

from frames import FrameSwitched, FrameTracker, Message

REFERS = {"can_contain_frame_ref": True, "on_frame_match_failed": "stay"}
ASKS = {**REFERS, "on_frame_ambiguous": "ask"}
ADDS = {"on_frame_ref_identified": "copy", "into": "cart"}
TRACKER = FrameTracker.from_domain(
    {
        "intents": [
            {"add": {**ASKS, **ADDS}},
            {"add_unasked": {**REFERS, **ADDS}},
            {"remove": {**ASKS, "on_frame_ref_identified": "remove", "within": "cart"}},
            {"change": {**ASKS, "on_frame_ref_identified": "update", "within": "cart"}},
            {"ask": {**REFERS, "on_frame_ref_identified": "populate"}},
            "affirm",
            "deny",
        ],
        "slots": {
            "name": {"frame_slot": True},
            "lined": {"frame_slot": True},
            "size": {"frame_slot": True},
            "quantity": {"initial_value": 1, "frame_slot": {"identifies": False}},
        },
        "frames": {
            "collections": {"cart": {"count": "quantity"}},
            "examples": {"add": ["book a fitting"], "remove": ["remove the dell"]},
        },
    }
)
COATS = [{"name": name} for name in ("Tilda", "Vera", "Marlow")]


def talk(*turns, offers=COATS):
    """The last step, after the first offer has come under discussion."""
    store = TRACKER.bot_step(TRACKER.start(), create=offers).store
    step = TRACKER.bot_step(store, edits=[FrameSwitched(1)])
    for turn in turns:
        intent, text = turn.split(": ")
        step = TRACKER.step(step.store, Message(intent, text=text))
    return step


def cart(step):
    return ", ".join(f"{line['quantity']} {line['name']}" for line in step.store.collection("cart"))


@pytest.mark.parametrize(
    "text", ["add a scarf", "add it and the belt", "add something like the Tilda", "add the Tilda and the Juno"]
)
def test_a_word_that_may_name_another_thing_adds_nothing(text):
    step = talk(f"add: {text}")
    assert cart(step) == "" and step.status in ("ambiguous", "no_match")


def test_a_comparison_that_no_slot_serves_is_a_miss_even_if_the_intent_cannot_ask():
    assert talk("add_unasked: add the warmest").status == "no_match"


def test_a_look_at_two_things_does_not_pass_over_the_one_that_is_not_on_offer():
    assert talk("ask: compare the Tilda and the Juno").status == "no_match"


def test_the_examples_teach_a_way_to_ask():
    step = talk("add: book a fitting")
    assert cart(step) == "1 Tilda"
    assert ("fitting", "example") in [(word.text, word.why) for word in step.words]


def test_the_examples_do_not_teach_a_product_name():
    assert cart(talk("add: add it", "remove: remove the dell")) == "1 Tilda"


@pytest.mark.parametrize(
    ("reply", "left"),
    [
        ("affirm: yes please", "1 Vera"),
        ("remove: yeah", "1 Vera"),
        ("deny: no", "1 Vera, 1 Tilda"),
        ("remove: no, the Vera", "1 Tilda"),
        ("ask: how much is it?", "1 Vera, 1 Tilda"),
        ("remove: I only want the Tilda", "1 Tilda"),
    ],
)
def test_replies_to_a_confirmation(reply, left):
    opening = ("add: add the Vera", "add: add the Tilda", "remove: remove the tilda pro")
    assert talk(*opening).question.is_confirmation
    step = talk(*opening, reply)
    assert (cart(step), step.question) == (left, None)


def test_an_order_with_counts_is_no_answer_to_which_one():
    assert cart(talk("add: add a scarf", "add: two Veras and a Marlow")) == "2 Vera, 1 Marlow"


def test_a_slot_that_is_true_says_its_name_and_one_that_is_1_does_not():
    for value, status in ((1, "ambiguous"), (True, "created"), (1, "ambiguous")):
        offers = [{"name": "Tilda", "lined": 0}, {"name": "Vera", "lined": value}]
        assert talk("add: add the one that is lined", offers=offers).status == status


@pytest.mark.parametrize(
    ("text", "meant"), [("can we stay a week", 1), ("is it 4 star", 1), ("is there a pool at jakhu", 3)]
)
def test_a_part_of_a_name_counts_if_it_is_no_ordinary_word_there(text, meant):
    offers = [{"name": name} for name in ("Pine Lodge", "Arabica Stay", "Jakhu Heights")]
    assert talk(f"ask: {text}", offers=offers).store.refs == (meant,)


def test_a_decade_in_words_is_a_bound():
    offers = [{"name": "Tilda", "size": 1975}, {"name": "Vera", "size": 1995}]
    assert cart(talk("add: add the one from after the eighties", offers=offers)) == "1 Vera"


def test_a_remark_that_the_nlu_takes_for_a_removal_is_confirmed_first():
    step = talk("add: add it", "remove: the Tilda is for my sister")
    assert cart(step) == "1 Tilda" and step.question.is_confirmation


def test_weights_compare_without_a_setting():
    offers = [{"name": "Tilda", "size": "1.2 kg"}, {"name": "Vera", "size": "900 g"}]
    assert cart(talk("add: add the lightest", offers=offers)) == "1 Vera"
