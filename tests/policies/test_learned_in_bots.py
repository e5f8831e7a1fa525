"""The learned policy beside collections and picks by name, and with a model that the first release saved."""

import json

import pytest
from made_up_data import small_networks, write_json, write_oldest_wins, write_trips

from frame_policies import LearnedFramePolicy
from frame_policies.learned import fitting
from frames import FramePolicy, FrameTracker, Message
from frames.evaluation import check_conversation, read_conversations
from frames.evaluation.training import examples_of

HOTELS = [{"hotel": "Alder Inn", "price": 90}, {"hotel": "Beech Lodge", "price": 70}, {"hotel": "Cedar", "price": 80}]


class WithinScope(FramePolicy):
    def __init__(self, policy):
        self.policy, self.rules = policy, set()

    def predict(self, request):
        prediction = self.policy.decide(request)
        assert prediction.probabilities.keys() <= {*request.scope, len(request.frames)}
        self.rules.add(prediction.rule)
        return prediction


def failures(path, policy):
    source = read_conversations(path)
    tracker = FrameTracker.from_domain(source.domain, policy)
    results = (check_conversation(tracker, each) for each in source.conversations)
    return [result.conversation.name for result in results if not all(turn.passed for turn in result.turns)]


@pytest.fixture(scope="module", autouse=True)
def quick():
    with pytest.MonkeyPatch.context() as patch, small_networks():
        patch.setitem(fitting.BOOSTING, "max_iter", 25)
        patch.setitem(fitting.BOOSTING, "learning_rate", 0.3)
        yield


@pytest.fixture(scope="module")
def likes_the_oldest(tmp_path_factory):
    return LearnedFramePolicy().fit(
        examples_of(read_conversations(write_oldest_wins(tmp_path_factory.mktemp("m"), 60)))
    )


@pytest.mark.parametrize("name", ["shop.yml", "counter.yml"])
@pytest.mark.slow
def test_trained_on_a_simulation_it_keeps_a_bots_collections_apart(domains, frames_cli, tmp_path, name):
    out = tmp_path / "simulated.yml"
    assert frames_cli("simulate", domains / name, "--seed", 1, "--conversations", 60, "--out", out).exit_code == 0
    policy = WithinScope(LearnedFramePolicy().fit(examples_of(read_conversations(out))))
    assert failures(domains.parent / name, policy) == []
    assert "the learned ranker" in policy.rules


def test_a_model_that_never_saw_a_collection_leaves_it_to_the_rules(likes_the_oldest, domains):
    tracker = FrameTracker.from_domain(domains / "shop.yml", WithinScope(likes_the_oldest))
    offers = [{"sku": sku, "product": sku, "brand": "Norda"} for sku in ("Aria", "Borea")]
    store = tracker.step(
        tracker.bot_step(tracker.start(), create=offers).store, Message("add", {"product": "Borea"})
    ).store
    step = tracker.step(store, Message("remove", {"brand": "Norda"}))
    assert [frame["product"] for frame in step.store if frame.is_offer] == ["Aria", "Borea"]
    assert not step.store.collection("cart") and "too few such cases" in step.explain()


@pytest.mark.parametrize("decides", [False, True])
def test_a_name_or_a_range_picks_as_under_the_rules_though_training_held_none(tmp_path, decides):
    policy = LearnedFramePolicy().fit(examples_of(read_conversations(write_trips(tmp_path, 30, decides=decides))))
    tracker = FrameTracker.from_domain(tmp_path / "domain.yml", policy)
    store = tracker.step(tracker.start(), Message("search", {"city": "Goa"}, "try Goa")).store
    store = tracker.bot_step(store, create=HOTELS).store
    for text, meant in [("Beech Lodge, please", 2), ("the ceder", 3), ("alder", 1), ("the one under 75", 2)]:
        assert tracker.step(store, Message("select", {}, text)).store.current_idx == meant, text


def test_a_model_of_the_first_release_gives_the_probabilities_that_it_gave_then(formats, tmp_path):
    """learned-1-predictions.json is what that release predicted for these conversations."""
    policy = LearnedFramePolicy(formats / "learned-1.json")
    examples = examples_of(read_conversations(write_oldest_wins(tmp_path, 12, seed=5)))
    now = [{str(idx): p for idx, p in policy.decide(each.request).probabilities.items()} for each in examples]
    assert now == [pytest.approx(then) for then in json.loads((formats / "learned-1-predictions.json").read_text())]
    assert policy.fallback_intent is None


def test_such_a_model_leaves_policy_decides_to_the_rules(formats, tmp_path):
    domain = {
        "intents": [{"say": {"can_contain_frame_ref": True, "policy_decides": True}}],
        "slots": {"city": {"frame_slot": True}},
    }
    tracker = FrameTracker.from_domain(write_json(tmp_path / "d.yml", domain), f"learned={formats / 'learned-1.json'}")
    step = tracker.step(tracker.start(), Message("say", {"city": "Goa"}, "Goa"))
    assert step.store.current["city"] == "Goa" and "too few such cases" in step.explain()
