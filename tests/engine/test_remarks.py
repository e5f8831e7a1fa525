"""Edits among small talk: what a remark may tell, and when a pronoun is not to be trusted."""

import pytest
import test_joined_requests as pets
from test_unclear_edits import CART, messages


def cart_after(*said):
    store = CART
    for intent, text in said:
        store = pets.heard(store, intent, text).store
    return pets.cart_in(store)


@pytest.mark.parametrize(
    ("intent", "text", "plainly"),
    [
        ("add", "neighbours have just invited themselves lol, 4 more beds", "4 more beds"),
        ("add", "my wife wants two, so add the tunnel", "add two tunnels"),
        ("add", "one tunnel for me and one for my sister", "add two tunnels"),
        ("add", "the same number of tunnels", "add three tunnels"),
        ("add", "I'll skip that and have the tunnel", "add the tunnel"),
        ("add", "two each of the tunnel and the bowl, all pink", "two pink tunnels and two pink bowls"),
        ("add", "add a pink and a blue tunnel", "add a pink tunnel and a blue tunnel"),
        ("remove", "Payday isn't until Friday. Remove the bed", "remove the bed"),
        ("remove", "the hall doesn't allow bowls, so take that off", "remove the bowl"),
        ("remove", "I still need the collar. Remove all the rest", "remove the bowl and the bed"),
        ("remove", "no collar, no bowl", "remove the collar and the bowl"),
        ("remove", "knock one off the collars", "remove one collar"),
        ("remove", "she doesn't want the red one", "remove the collar"),
        ("remove", "I didn't order the collar", "remove the collar"),
        ("add", "one of those + the tunnel", "one of those and the tunnel"),
        ("change", "I don't want 2 collars, just 1", "make the collar 1"),
        ("change", "I didn't order 2 red ones, just 1", "make the collar 1"),
        ("change", "not two collars but four", "make the collar 4"),
        ("change", "I don't want the collar in red, make it pink", "make the collar pink"),
        ("change", "two collars is too many, make it one", "make the collar 1"),
        ("change", "my son won't wear red, so make it pink", "make the collar pink"),
        ("change", "my wife likes blue, so make it blue", "make the bed blue"),
        ("change", "the red one needs to be pink, apparently red is for babies", "make the collar pink"),
        ("change", "two of the beds are for my sister, make them pink", "make two of the beds pink"),
        ("change", "keep one bed green and change the other two to pink", "make two of the beds pink"),
        ("change", "instead of two red collars can I have one blue", "make the collar blue, and just the one"),
        ("change", "make the collars blue, and one of them pink", "make one collar blue and one pink"),
        ("change", "make that 2 pink 1 blue", "make two of the beds pink and one blue"),
        ("change", "one bed less", "make the bed 2"),
        ("change", "make it 5 we all love it", "make the bed 5"),
        ("add", "the same but pink", "three pink beds"),
        ("add", "same in pink", "three pink beds"),
        ("add", "two of the same in pink", "two pink beds"),
        ("add", "two the same in pink", "two pink beds"),
    ],
)
def test_an_edit_among_remarks_does_what_the_plain_one_does(intent, text, plainly):
    assert cart_after((intent, text)) == cart_after((intent, plainly)) != pets.cart_in(CART)


UNCLEAR = {
    "the pronoun may mean an unknown thing": [
        "add: my vet recommends a harness, so add one | a harness would be good. add it",
        "remove: the harness is too small, remove it",
    ],
    "the pronoun may mean what a remark names": [
        "remove: I found two collars in the car, so take all of those off | the collar is staying. Remove everything",
        "change: I can't carry that bowl on a walk. Swap it for the tunnel",
    ],
    "a remark asks for a further thing": ["add: add the collar, my wife wants a leash too"],
    "second thoughts follow": [
        "add: add the collar. No wait, that's too expensive",
        "remove: the collar can wait, the bowl can't",
    ],
    "what is denied picks no other line": [
        "remove: he won't wear the red one | not the red one | she isn't having the green one",
        "change: I don't like the collar, make it pink",
    ],
    "the count is unclear": ["change: make that one blue | make it 2 pink 2 blue"],
    "the option is not said": ["add: add a tunnel to match"],
}


@pytest.mark.parametrize(("intent", "text"), messages(UNCLEAR))
def test_the_cart_stays_as_it_is(intent, text):
    assert cart_after((intent, text)) == pets.cart_in(CART)


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("2 of em", 2),
        ("another tunnel", 2),
        ("ok, three of those", 3),
        ("and two of those", 3),
        ("two of those again", 3),
        ("two of those for my sister", 3),
    ],
)
def test_a_bare_count_is_that_of_the_line_just_added(text, count):
    assert cart_after(("add", "add the tunnel"), ("add", text)) == cart_after(("add", f"add {count} tunnels"))


def test_an_add_that_turns_down_the_line_just_added_does_not_leave_both():
    added = ("add", "add the tunnel")
    assert cart_after(added, ("add", "not a tunnel, a bowl")) == cart_after(added)


def test_a_slot_does_not_tell_which_of_two_new_lines():
    store = pets.heard(pets.EMPTY, "add", "a red tunnel and a green bed").store
    assert pets.heard(store, "change", "change the colour to blue").question


def test_a_swap_has_its_own_count():
    assert sorted(cart_after(("change", "swap the beds for one tunnel")).values()) == [1, 1, 2]


def test_after_a_miss_a_pronoun_is_confirmed():
    missed = pets.heard(CART, "add", "add the Acme Harness").store
    assert pets.heard(missed, "add", "ok, add one anyway").question


def test_after_a_question_about_an_offer_it_is_that_offers_line():
    assert cart_after(("ask_about", "how much is the bowl?"), ("remove", "remove it")) == cart_after(
        ("remove", "remove the bowl")
    )
    assert cart_after(("ask_about", "how much is the tunnel?"), ("remove", "remove it")) == pets.cart_in(CART)


def test_a_line_that_is_put_back_is_as_it_was():
    assert cart_after(("remove", "remove the collar"), ("add", "put the collar back")) == pets.cart_in(CART)


def test_the_red_ones_are_of_one_kind():
    store = pets.heard(CART, "add", "a red tunnel").store
    assert pets.heard(store, "remove", "remove the red ones").question
