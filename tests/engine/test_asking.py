import pytest
from cart_talk import Talk

from frames import FrameStore
from frames.engine.asking import _answers, _entropy, best_question
from frames.model.settings import Slot

SLOTS = ("budget", "nights", "stars")
TRIPS = [(1500, 3, 3), (1500, 7, 3), (2500, 3, 3), (2500, 3, 5)]


def store_of(rows):
    return FrameStore([dict(zip(SLOTS, row)) for row in rows]).with_slots({name: Slot(name) for name in SLOTS})


@pytest.mark.parametrize(
    ("belief", "entropies", "slot"),
    [([0.25] * 4, [1.000, 1.189, 1.189], "budget"), ([0.5, 0.3, 0.1, 0.1], [0.964, 0.804, 1.216], "nights")],
)
def test_the_entropy_table(belief, entropies, slot):
    store, belief = store_of(TRIPS), dict(enumerate(belief))
    assert [
        round(_entropy(_answers(belief, {idx: store[idx][name] for idx in belief})[0], belief), 3) for name in SLOTS
    ] == entropies
    assert best_question(store, belief).slot == slot


def test_the_likeliest_values_are_offered_in_frame_order():
    question = best_question(store_of([(n,) for n in range(5)]), dict(enumerate([0.1, 0.2, 0.1, 0.25, 0.35])))
    assert (question.options, question.frame_ids[-1]) == ([1, 3, 4], (0, 2))


def test_ties_go_to_domain_order():
    assert best_question(store_of([(1, 1, 1), (2, 2, 2)]), {0: 0.5, 1: 0.5}).slot == "budget"


def test_before_that_ties_go_to_fewer_options():
    # The third frame is so unlikely that telling it apart gains nothing.
    store = store_of([(1, 1), (2, 2), (3, 2)])
    assert best_question(store, {0: 0.5, 1: 0.5, 2: 1e-15}).slot == "nights"


@pytest.mark.parametrize(("intent", "text"), [("chat", "no"), ("remove", "cancel"), ("select", "none of them")])
def test_a_no_is_told_from_a_miss_until_the_next_message(intent, text):
    talk = Talk().user("add", "add the Heron").user("remove", "remove dell")
    assert talk.store.question.is_confirmation and not talk.store.declined
    assert talk.user(intent, text).step.status == "no_match" and talk.store.declined
    assert talk.bot(say="All right.").store.declined
    assert talk.user("remove", "remove the Falcon").step.status == "no_match" and not talk.store.declined
