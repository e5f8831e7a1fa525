"""A policy may ask the backend for items that the bot has not shown."""

import asyncio

import pytest
from cart_talk import DOMAIN, TRAINS

from frame_policies import RuleBasedFramePolicy
from frames import FramePolicy, FrameStore, FrameTracker, Message, PolicyError

NIGHT_TRAIN = {"id": "n1", "train": "Caledonian Owl", "price": 120, "not a slot": object()}


class Timetable(RuleBasedFramePolicy):
    def find_unseen_offers(self, said):
        return [train for train in (*TRAINS, NIGHT_TRAIN) if train["train"].split()[-1].lower() in said.text.lower()]


class AsyncTimetable(RuleBasedFramePolicy):
    async def find_unseen_offers(self, said):
        await asyncio.sleep(0)
        return Timetable().find_unseen_offers(said)


class OnTheTimetable(FramePolicy):
    builds_on = Timetable()

    def predict(self, request):
        return self.builds_on.decide(request)


def after(*messages, policy=None):
    tracker = FrameTracker.from_domain(DOMAIN, policy or Timetable())
    store = tracker.bot_step(tracker.start(), create=TRAINS[:2]).store
    for intent, text in messages:
        step = tracker.step(store, Message(intent, text=text))
        assert list(store.apply(*step.events)) == list(step.store)
        store = tracker.start(FrameStore.from_json(step.store.to_json()))
    return store


def cart(store):
    return [(line["id"], line["quantity"]) for line in store.collection("cart")]


@pytest.mark.parametrize("policy", [Timetable(), AsyncTimetable(), OnTheTimetable()])
def test_an_item_that_was_not_shown_can_be_added(policy):
    assert cart(after(("add", "two for the owl and one Osprey"), policy=policy)) == [("n1", 2), ("x8", 1)]


def test_the_list_on_show_keeps_its_numbers():
    assert cart(after(("add", "add the Owl"), ("add", "and the last one"))) == [("n1", 1), ("7", 1)]


def test_an_item_gets_one_offer_however_often_it_is_named():
    store = after(("ask", "how much is the Owl?"), ("add", "add the Owl and the Heron"))
    assert [frame["id"] for frame in store if frame.is_offer] == ["007", "7", "n1"]


def test_undoing_takes_back_the_line():
    assert cart(after(("add", "add the Owl"), ("undo", "undo that"))) == []


@pytest.mark.parametrize(("intent", "text"), [("search", "the Owl"), ("chat", "the Owl"), ("add", '/add{"x": "owl"}')])
def test_only_the_words_of_a_reference_are_looked_up(intent, text):
    assert "n1" not in [frame["id"] for frame in after((intent, text))]


@pytest.mark.parametrize(
    ("found", "problem"),
    [(None, "not a list of mappings"), ([TRAINS[2]] * 21, "at most the 20"), ([{"price": float("nan")}], "price")],
)
def test_a_bad_answer_names_the_policy_and_the_problem(found, problem):
    class Broken(RuleBasedFramePolicy):
        def find_unseen_offers(self, said):
            return found

    with pytest.raises(PolicyError, match=f"Broken failed in find_unseen_offers: .*{problem}"):
        after(("add", "add the Owl"), policy=Broken())
