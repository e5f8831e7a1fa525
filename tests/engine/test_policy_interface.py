import logging

import numpy
import pytest

from frame_policies import RuleBasedFramePolicy
from frames import (
    FrameIntent,
    FramePolicy,
    FrameStore,
    FrameSwitched,
    FrameTracker,
    FrameUpdated,
    Message,
    PolicyError,
    ReadOnlyError,
)

SELECT = {"can_contain_frame_ref": True, "on_frame_match_failed": "stay", "on_frame_ambiguous": "ask"}
DOMAIN = {
    "intents": [{"inform": {"can_contain_frame_ref": True}}, {"select": SELECT}],
    "slots": {"city": {"frame_slot": True}, "tags": {"type": "list", "frame_slot": True}},
}
STORE = FrameStore([{"city": "Goa"}, {"city": "Bali"}, {"city": "Leh"}], current=2)


def step(policy, intent="select", **entities):
    return FrameTracker.from_domain(DOMAIN, policy).step(STORE, Message(intent, entities))


class Naming(FramePolicy):
    def __init__(self, answer=0):
        self.answer = answer

    def get_best_matching_frame_idx(self, frames, current_frame_idx, frame_intent, framed_entities):
        return self.answer


class Weighing(Naming):
    def predict(self, request):
        self.request = request
        return self.answer


def test_the_first_hook_alone_is_enough():
    assert step(Naming(0)).store.current_idx == 0
    assert step(Naming(numpy.int64(1))).store.current_idx == 1
    assert step(Naming(None)).status == "no_match"
    assert step(Naming(3), "inform", city="Rome").store.current == {"city": "Rome"}


def test_even_a_wrong_reference_overwrites_nothing():
    assert list(step(Naming(0), city="Rome").store) == list(STORE)


def test_the_second_hook_decides_what_happens():
    class Marking(Naming):
        def on_frame_ref_identified(self, frames, current_frame_idx, framed_entities, ref_frame_idx, frame_intent):
            usual = super().on_frame_ref_identified(
                frames, current_frame_idx, framed_entities, ref_frame_idx, frame_intent
            )
            return [*usual, FrameUpdated(ref_frame_idx, {"tags": ["seen"]})]

    assert step(Marking()).store.current == {"city": "Goa", "tags": ["seen"]}


def test_a_subclass_of_the_rules_can_call_them():
    class OrOldest(RuleBasedFramePolicy):
        def get_best_matching_frame_idx(self, *arguments):
            return super().get_best_matching_frame_idx(*arguments) or 0

    assert [step(OrOldest(), city=city).store.current_idx for city in ("Bali", "Rome")] == [1, 0]


def test_the_hooks_take_plain_lists_and_dicts():
    rules, intent, frames = RuleBasedFramePolicy(), FrameIntent("inform", True), [{"city": "Goa"}, {"city": "Bali"}]
    assert rules.get_best_matching_frame_idx(frames, 1, intent, {"city": "goa"}) == 0
    assert rules.on_frame_ref_identified(frames, 1, {"city": "goa"}, 0, intent) == [FrameSwitched(0)]


@pytest.mark.parametrize("kind", [list, numpy.array, lambda row: dict(enumerate(row))])
def test_probabilities_decide_whether_to_ask(kind):
    assert step(Weighing(kind([0.8, 0.2, 0]))).store.current_idx == 0
    assert step(Weighing(kind([0.7, 0.3, 0]))).question.options == ["Goa", "Bali"]


def test_a_policy_sees_the_text_and_the_history():
    policy = Weighing()
    tracker = FrameTracker.from_domain(DOMAIN, policy)
    store = tracker.bot_step(tracker.step(STORE, Message("greet", text="hi")).store, say="hello").store
    tracker.step(store, Message("select", text="that"))
    assert [turn.text for turn in policy.request.history] + [policy.request.text] == ["hi", "hello", "that"]


@pytest.mark.parametrize("answer", [-1, 4, "1", True, 1.0, [0.5], [0.9, 0.9, 0], {0: float("nan")}, {"a": 1}, object()])
@pytest.mark.parametrize("policy", [Naming, Weighing])
def test_nonsense_gets_an_error_naming_the_class(policy, answer):
    with pytest.raises(PolicyError, match=f"{policy.__name__} returned"):
        step(policy(answer))


@pytest.mark.parametrize("events", [None, ["switch"], [FrameSwitched(9)], [FrameUpdated(0, {"town": "x"})]])
def test_nonsense_from_the_second_hook_too(events):
    class Careless(Naming):
        def on_frame_ref_identified(self, *arguments):
            return events

    with pytest.raises(PolicyError, match="Careless failed in on_frame_ref_identified"):
        step(Careless())


def test_a_policy_that_overrides_nothing():
    with pytest.raises(PolicyError, match="must override"):
        step(FramePolicy())


def test_the_domain_names_the_policy_and_its_options():
    domain = {**DOMAIN, "frames": {"policy": f"{__name__}:Naming", "policy_options": {"answer": 1}}}
    assert FrameTracker.from_domain(domain).step(STORE, Message("select")).store.current_idx == 1


@pytest.mark.parametrize(
    ("name", "problem"),
    [("rule", "Did you mean 'rules'"), ("nowhere:Policy", "cannot be imported"), ("json:dumps", "not a subclass")],
)
def test_a_policy_that_cannot_be_loaded(name, problem):
    with pytest.raises(PolicyError, match=problem):
        FrameTracker.from_domain(DOMAIN, name)


def test_the_explanation_holds_the_rule_and_each_frames_fit():
    lines = step(None, city="Balli").explain().splitlines()
    assert lines[1] == "rule: frames holding all the values, some approximately"
    assert lines[2:4] == ["   0  p=0.00  [city=Goa]  conflicts city", "   1  p=1.00  [city=Bali]  nearly city"]


def test_a_store_shares_nothing_with_its_callers():
    tags = ["a"]
    store = FrameStore([{"tags": tags}])
    tags.append("b")
    store[0]["tags"].append("c")
    assert store[0]["tags"] == ["a"]
    with pytest.raises(ReadOnlyError):
        store.frames = ()


def test_past_max_frames_the_least_recently_used_goes_offers_first(caplog):
    tracker = FrameTracker.from_domain({**DOMAIN, "frames": {"max_frames": 4}})
    store = tracker.bot_step(STORE, create=[{"city": "Oslo"}]).store
    with caplog.at_level(logging.WARNING, "frames"):
        for intent, city in (("select", "Goa"), ("inform", "Rome"), ("inform", "Riga")):
            store = tracker.step(store, Message(intent, {"city": city})).store
    assert [(frame.id, frame["city"]) for frame in store] == [(0, "Goa"), (2, "Leh"), (4, "Rome"), (5, "Riga")]
    assert caplog.text.count("max_frames") == 2
    assert tracker.step(store, Message("select", {"frame_id": 2})).store.current["city"] == "Leh"
    assert tracker.step(store, Message("select", {"frame_id": 3})).status == "no_match"


def test_prefer_list_takes_the_latest_of_two_equal_offers():
    offers = [{"city": "Goa", "tags": ["new"]}, {"city": "Rome"}]
    for prefer_list, status in ((False, "ambiguous"), (True, "matched")):
        tracker = FrameTracker.from_domain(DOMAIN, RuleBasedFramePolicy(prefer_list))
        assert (
            tracker.step(tracker.bot_step(STORE, create=offers).store, Message("select", {"city": "Goa"})).status
            == status
        )


def test_a_copy_found_by_a_typo_keeps_the_right_spelling():
    again = {**SELECT, "on_frame_ref_identified": "copy"}
    tracker = FrameTracker.from_domain({**DOMAIN, "intents": [{"again": again}]})
    store = tracker.step(STORE, Message("again", {"city": "Balli", "tags": "pool"})).store
    assert (len(store), store.current) == (4, {"city": "Bali", "tags": ["pool"]})
