"""Messages that name a thing and have an edit's intent, but do not plainly ask for that edit of that thing."""

import pytest
import test_joined_orders as cafe
import test_joined_requests as pets

from frames import FrameTracker, Message

CART = pets.EMPTY
for line in ("2 of the Rover Collar in red", "the Nibbles Bowl in blue", "3 of the Snooze Bed in green"):
    CART = pets.heard(CART, "add", line).store
ORDER = cafe.heard(cafe.TRACKER.start(), "order", "2 small lattes with sugar, a large mocha and 3 teas").store


def messages(kinds):
    """Each kind's messages are written "intent: text | text"."""
    rows = [(kind, *row.split(": ", 1)) for kind, rows in kinds.items() for row in rows]
    return [
        pytest.param(intent, text, id=f"{kind}: {text}") for kind, intent, said in rows for text in said.split(" | ")
    ]


UNCLEAR_IN_A_SHOP = {
    "it is hedged": [
        "add: I might add the Rover later | maybe I'll get the bed next time | add the collar, not sure about the bed",
        "remove: I might remove the bed",
    ],
    "it has a condition": [
        "add: add the bed unless it's too big | if the bed is out of stock add the bowl",
        "remove: remove the bed if it's over 30 | can I get a refund if I cancel the bed",
    ],
    "it is a question": ["add: did you add the Rover? | should I add the bed? | what happens if I add the bed"],
    "it is taken back": ["add: add the bed, no wait, don't | add the bed. never mind"],
    "another thing is meant": [
        "add: add a cover for the bed | add a brush for the second one | add a bed cover | add the bowl stand",
        "add: add one like the bed | add a cheaper bed | add the bed in a bigger size | add another kind of collar",
        "remove: remove the bed cover | take the tags off the bed | remove the bed's cushion",
        "remove: drop the price of the bed | remove the one next to the bed",
        "change: change the price of the bed to 10 | make the bed 10 inches",
    ],
    "a thing is only spoken of": [
        "add: my friend bought the Rover, I want the bed | add the bed like the collar I bought",
        "remove: remove the collar, the bed is fine | remove the collar, the bed I'll keep",
        "remove: remove the collar and save the bed | remove the collar that goes with the bed",
    ],
    "the count is left open": [
        "add: a Rover for each of my 3 dogs | add twice as many bowls | add at least 3 bowls | add lots of bowls",
        "add: add 10 bowls, well maybe 8 | add the first to the third",
        "change: two of the beds pink and two blue | 10 times as many beds",
        "remove: remove the beds except one | remove the bed, keep 1 | i want 2 remove the bed",
        "remove: remove the extra bed | remove the duplicate bed",
    ],
    "not all is meant": [
        "remove: remove everything for cats | remove everything I don't need | remove everything from yesterday",
        "remove: remove everything I added after the collar | clear my search | remove all but the tunnel",
        "remove: all good | everything is fine | I'll take everything | that's everything",
    ],
    "it picks nothing": [
        "add: add something else | add something for my rabbit | add the best one | add whichever you recommend",
        "add: add a watch | add a book | no thanks | not today | I don't like it | I'll think about it",
    ],
    "options are paired off": ["add: add the collar and the bed in red and blue respectively"],
}
UNCLEAR_IN_A_CAFE = {
    "it is taken back": [
        "order: a latte, actually forget it",
        "cancel: cancel the tea, no wait, don't | cancel the tea. Actually keep it | cancel the tea, just kidding",
    ],
    "a drink is only spoken of": [
        "order: I usually have a latte but today a mocha | I'm doing the tea run, two mochas",
        "order: my sister had a mocha here last week",
        "order: is the latte good? I'll have a tea | how much is a latte",
        "change: make the tea the same size as the mocha | tea x2 latte x1",
        "cancel: how do I cancel the tea | who cancelled the tea",
    ],
    "an order cannot take off": ["order: take off one tea and add a mocha"],
    "an order cannot change": [
        "order: no, a mocha | large please, and a latte | can the tea be large, and also a latte"
    ],
    "it speaks of a line": ["order: add oat to the latte | a mocha, and the tea large | a mocha, forget the tea"],
    "half of it would be lost": ["cancel: remove the sugar and the tea | swap the tea for a mocha"],
    "a further drink is unclear": [
        "change: make the tea large and a mocha | also a mocha",
        "cancel: cancel the tea and add a green tea",
    ],
    "the count may be a part's": ["change: only one with sugar | make it two, one with soy"],
    "a line would lose its drink": ["change: no tea | not the tea | it's not a tea"],
    "a value is not asked for": ["change: none of the teas large | oat or soy in the tea"],
}


@pytest.mark.parametrize(("intent", "text"), messages(UNCLEAR_IN_A_SHOP))
def test_the_cart_stays_as_it_is(intent, text):
    assert pets.cart_in(pets.heard(CART, intent, text).store) == pets.cart_in(CART)


@pytest.mark.parametrize(("intent", "text"), messages(UNCLEAR_IN_A_CAFE))
def test_the_order_stays_as_it_is(intent, text):
    assert cafe.order_in(cafe.heard(ORDER, intent, text).store) == cafe.order_in(ORDER)


@pytest.mark.parametrize(
    ("intent", "text", "plainly"),
    [
        ("add", "if possible add the bowl", "add the bowl"),
        ("add", "might as well add the bowl", "add the bowl"),
        ("add", "never mind the bed, add the bowl", "add the bowl"),
        ("add", "so no extra collars, but a tunnel", "add the tunnel"),
        ("add", "yes to the collar, no to the bed", "add the collar"),
        ("add", "add the collar and show me the bed", "add the collar"),
        ("add", "add the collar, how much is the bed?", "add the collar"),
        ("add", "ok give me 2 then", "add two of them"),
        ("change", "sorry i meant the tunnel not the bowl", "swap the bowl for the tunnel"),
        ("add", "the tunnel, same colour", "add a green tunnel"),
        ("add", "the tunnel and bowl in pink", "a pink tunnel and a pink bowl"),
        ("change", "make the bed pink, not 48", "make the bed pink"),
        ("add", "two things: the bed and the bowl", "add the bed and the bowl"),
        ("remove", "remove a bed and a collar", "remove one bed and one collar"),
        ("change", "take 2 off the bed", "make the bed 1"),
        ("add", "add the first 2 times", "add two collars"),
        ("change", "make all but the bed pink", "make the collar and the bowl pink"),
        ("remove", "remove the collar, I'll stick with the bed", "remove the collar"),
        ("remove", "remove all but the bed, I'll come back for the rest", "remove the collar and the bowl"),
    ],
)
def test_a_clear_request_among_other_words_is_carried_out(intent, text, plainly):
    said, plain = (pets.cart_in(pets.heard(CART, intent, each).store) for each in (text, plainly))
    assert said == plain != pets.cart_in(CART)


@pytest.mark.parametrize(
    ("intent", "text", "answer"),
    [
        ("remove", "remove the bed or the bowl", "I like the bed"),
        ("remove", "remove the bed or the bowl", "the bed is lovely"),
        ("add", "add a few collars", "yes, 4"),
        *(("add", "add a purple collar", reply) for reply in ("can I see my basket please", "ok bye", "ok go back")),
    ],
)
def test_nor_does_an_unclear_answer_change_the_cart(intent, text, answer):
    asked = pets.heard(CART, intent, text)
    assert asked.question
    assert pets.cart_in(pets.heard(asked.store, "inform", answer).store) == pets.cart_in(CART)


@pytest.mark.parametrize(("intent", "first"), [("cancel", "cancel the tea"), ("change", "make the tea large")])
def test_an_edit_and_a_new_order_in_one_message(intent, first):
    joined = cafe.heard(ORDER, intent, f"{first} and add a small mocha").store
    apart = cafe.heard(cafe.heard(ORDER, intent, first).store, "order", "a small mocha").store
    assert cafe.order_in(joined) == cafe.order_in(apart)


@pytest.mark.parametrize(
    ("intent", "first", "second"),
    [
        ("cancel", "cancel the tea", "remove the sugar from the latte"),
        ("cancel", "no sugar in the latte", "cancel the mocha"),
        ("change", "make the tea large", "add honey to a latte"),
    ],
)
def test_two_edits_do_together_what_they_do_apart(intent, first, second):
    apart = cafe.heard(cafe.heard(ORDER, intent, first).store, intent, second).store
    assert cafe.order_in(cafe.heard(ORDER, intent, f"{first} and {second}").store) == cafe.order_in(apart)


@pytest.mark.parametrize(
    ("intent", "text", "plainly"),
    [
        ("change", "i said small mocha", "make the mocha small"),
        ("order", "4 mochas please, 2 with honey", "two mochas and two mochas with honey"),
    ],
)
def test_a_careless_order_does_what_a_plain_one_does(intent, text, plainly):
    said, plain = (cafe.order_in(cafe.heard(ORDER, intent, each).store) for each in (text, plainly))
    assert said == plain != cafe.order_in(ORDER)


def test_a_removal_needs_no_setting_for_a_miss():
    refers = {"can_contain_frame_ref": True}
    tracker = FrameTracker.from_domain(
        {
            "intents": [
                {"order": {**refers, "on_frame_ref_identified": "copy", "into": "order"}},
                {"cancel": {**refers, "on_frame_ref_identified": "remove", "within": "order"}},
            ],
            "slots": {"drink": {"frame_slot": {"starts_item": True}}},
            "frames": {"collections": {"order": {}}},
        }
    )
    ordered = tracker.step(tracker.start(), Message("order", {"drink": "latte"}, "a latte")).store
    cancelled = tracker.step(ordered, Message("cancel", {"drink": "latte"}, "cancel the latte")).store
    assert [len(store.collection("order")) for store in (ordered, cancelled)] == [1, 0]


def test_a_drink_of_the_past_is_not_ordered():
    step = cafe.heard(cafe.TRACKER.start(), "order", "I had a latte yesterday, today I'll have a tea")
    assert list(cafe.order_in(step.store)) == [cafe.Line("tea")]


def test_sparing_a_drink_that_was_never_ordered_is_confirmed():
    order = cafe.heard(cafe.TRACKER.start(), "order", "a mocha and a tea").store
    assert cafe.heard(order, "cancel", "keep the latte, drop the other two").question


def test_no_words_have_failed_where_the_edit_is_not_asked_for():
    step = pets.heard(CART, "add", "don't add the bed")
    assert (step.status, step.failed) == ("no_match", ())


def test_one_more_of_each_is_about_the_lines():
    assert sorted(pets.cart_in(pets.heard(CART, "add", "one more of each").store).values()) == [2, 3, 4]


@pytest.mark.parametrize(
    "text", ["oat in everything but the tea", "oat in everything except tea", "make all of them oat except for the tea"]
)
def test_an_exception_keeps_its_line_as_it_is(text):
    milks = {line.drink: line.milk for line in cafe.order_in(cafe.heard(ORDER, "change", text).store)}
    assert milks == {"latte": "oat", "mocha": "oat", "tea": "whole"}


def test_everything_without_an_option_picks_lines():
    left = cafe.order_in(cafe.heard(ORDER, "cancel", "cancel everything without sugar").store)
    assert [(line.drink, *line.extras) for line in left] == [("latte", "sugar")]
