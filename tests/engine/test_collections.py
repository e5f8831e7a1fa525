"""Collections, keys, searches and eviction, beyond tests/conversations/shop.yml."""

import asyncio
import time
from pathlib import Path

import pytest

from frames import FramePolicy, FrameStore, FrameTracker, InputError, Message, PolicyError
from frames.domain.files import read_yaml
from frames.model import limits

SHOP = read_yaml(Path(__file__).parents[1] / "conversations" / "domains" / "shop.yml")
PAGE = [{"sku": name[0], "product": name, "price": 100 * n} for n, name in enumerate(["Aria", "Borea", "Calma"], 1)]


class Talk:
    def __init__(self, policy=None, **settings):
        intents = [*SHOP["intents"], {"inform": {"can_contain_frame_ref": True}}]
        domain = {**SHOP, "intents": intents, "frames": {**SHOP["frames"], **settings}}
        self.tracker, self.store = FrameTracker.from_domain(domain, policy), FrameStore()

    def bot(self, **turn):
        self.store = self.tracker.bot_step(self.store, **turn).store
        return self

    def user(self, intent, text="", **entities):
        self.step = self.tracker.step(self.store, Message(intent, entities, text))
        self.store = self.step.store
        return self

    def searched(self):
        return self.user("search", category="laptop").bot(create=PAGE)

    @property
    def cart(self):
        return [(line["product"], line["quantity"]) for line in self.store.collection("cart")]

    @property
    def meant(self):
        frames = [self.store[idx] for idx in self.store.refs or [self.store.current_idx]]
        return self.step.status if self.step.status != "matched" else [(f["product"], f.collection) for f in frames]


def with_cart(**settings):
    return Talk(**settings).searched().user("add", "the first").user("add", "the second")


def test_the_cart_outlasts_any_number_of_searches():
    talk = with_cart(max_frames=5)
    for number in range(12):
        talk.user("search", category=f"kind {number}").bot(create=[{"sku": f"{number}.{n}"} for n in range(3)])
    assert (talk.cart, len(talk.store.collection(None))) == ([("Aria", 1), ("Borea", 1)], 5)


def test_a_full_collection_refuses_a_new_line_but_takes_a_higher_count(monkeypatch):
    monkeypatch.setattr(limits, "COLLECTION_FRAMES", 2)
    talk = with_cart().user("add", "the third")
    assert (talk.step.status, talk.step.refusal.text) == ("refused", "The cart is full: it holds at most 2 items.")
    assert talk.user("add", "the first", quantity="2").cart == [("Aria", 3), ("Borea", 1)]
    with pytest.raises(InputError, match="full"):
        talk.bot(create=[PAGE[2]], into="cart")


def test_several_items_are_added_at_once_and_leave_the_list_alone():
    talk = Talk().searched().user("add", "Calma and Aria", product=["Calma", "Aria"]).user("add", "the second")
    assert talk.cart == [("Calma", 1), ("Aria", 1), ("Borea", 1)]


@pytest.mark.parametrize(
    "text", ["change the aria to 2 and the borea to 4", "aria 2, borea 4", "the first 2, the last 4"]
)
def test_each_clause_of_an_update_has_its_own_pick(text):
    assert with_cart().user("change", text, quantity=[2, 4]).cart == [("Aria", 2), ("Borea", 4)]


def test_a_button_for_a_result_removes_nothing_within_the_cart():
    talk = with_cart().user("remove", frame_id=1)
    assert (talk.meant, len(talk.store)) == ("no_match", 6)


def test_removing_some_of_a_line_lowers_its_count():
    talk = Talk().searched().user("add", "three of the first", quantity=3)
    assert talk.user("remove", product="Aria", quantity=1).cart == [("Aria", 2)]
    assert talk.user("remove", product="Aria", quantity=2).cart == []


def test_it_follows_the_line_last_talked_about():
    talk = with_cart().user("change", product="Aria", quantity=3)
    assert talk.user("ask_about", "how much is it").meant == [("Aria", None)]
    assert talk.user("add", "add it again").cart == [("Aria", 4), ("Borea", 1)]


def test_a_reference_looks_on_screen_and_then_outside():
    talk = with_cart().bot(show="cart")
    assert talk.user("ask_about", product="Borea").meant == [("Borea", "cart")]
    assert talk.user("ask_about", product="Calma").meant == [("Calma", None)]
    assert talk.user("ask_about", "how much is it").meant == [("Calma", None)]
    assert talk.user("ask_about", "the first").meant == [("Aria", "cart")]
    assert talk.user("ask_about", "the third").meant == "no_match"


def test_a_word_for_another_collection_stops_a_removal():
    talk = with_cart(collections={**SHOP["frames"]["collections"], "saved": {"words": ["wish list"]}})
    assert talk.user("remove", "Aria off my wish list", product="Aria").meant == "no_match"


def test_a_wish_never_writes_into_a_collection_unless_it_answers_the_bot():
    talk = with_cart().user("inform", max_price=500)
    assert [frame.collection for frame in talk.store if frame["max_price"]] == [None]
    talk = with_cart().bot(ask="brand").user("inform", brand="Sudo")
    assert [frame.collection for frame in talk.store if frame["brand"]] == ["cart"]


def test_a_search_goes_on_from_the_one_that_a_line_came_from():
    talk = with_cart().user("search", category="phone").user("change", product="Aria", quantity=2)
    assert talk.user("search", max_price=800).store.current == {"category": "laptop", "max_price": 800, "quantity": 1}


def test_a_policy_that_knows_nothing_of_collections_stays_inside_them():
    class Oldest(FramePolicy):
        def predict(self, request):
            return request.scope[0]

    class Stubborn(FramePolicy):
        def predict(self, request):
            return 1

    store = with_cart().store
    for policy, cart in ((Oldest(), 1), (Stubborn(), 2)):
        after = Talk(policy).tracker.step(store, Message("remove")).store
        assert (len(after.collection("cart")), len(after.collection(None))) == (cart, 4)


def test_a_question_is_about_what_the_user_saw():
    assert Talk().searched().user("select", "that one").step.question.slot == "product"
    talk = Talk().bot(create=PAGE, say="One at 100, one at 200 and one at 300.")
    assert talk.user("select", "that one").step.question.slot == "price"


def test_of_too_many_offers_the_head_stays_with_its_numbers_and_so_do_the_wishes():
    talk = Talk().user("search", category="phone").user("search", category="laptop")
    talk.bot(create=[{"product": f"Model {number}"} for number in range(1, 121)])
    talk.store = FrameStore.from_json(talk.store.to_json())
    assert talk.user("ask_about", "the first one").meant == [("Model 1", None)]
    assert talk.user("ask_about", "the last one").meant == "no_match"
    assert talk.user("select", category="phone").store.current_idx == 0


def test_an_evicted_offer_leaves_a_gap_in_the_numbers():
    talk = Talk(max_frames=4).searched().user("select", "the third").bot(create=[{"product": "Duna"}], start=4)
    assert [None if idx is None else talk.store[idx]["product"] for idx in talk.store.numbered].index("Calma") == 2


class Sleeps(FramePolicy):
    def predict(self, request):
        time.sleep(2)


class Stalls(FramePolicy):
    async def predict(self, request):
        await asyncio.sleep(60)


@pytest.mark.parametrize("policy", [Sleeps, Stalls])
def test_a_policy_that_hangs_is_given_up_on(policy):
    tracker = Talk(policy(), policy_timeout=0.05).tracker
    with pytest.raises(PolicyError, match="no answer within 0.05 seconds"):
        asyncio.run(tracker.astep(FrameStore(), Message("select")))


def test_the_limit_on_the_state_counts_characters_and_not_escapes():
    store = FrameStore([{"text": "東" * 90_000 + "\ud800"}] * 8)
    assert FrameStore.from_json(store.to_json().encode().decode()) == store
