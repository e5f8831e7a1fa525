"""Async policies, policies that read answers, and policies that take messages without an intent."""

import asyncio
import subprocess
import sys
import threading

import pytest

from frame_policies import RuleBasedFramePolicy
from frames import FrameCreated, FrameIntent, FramePolicy, FrameStore, FrameTracker, Message, PolicyError

DOMAIN = {
    "intents": [
        {"select": {"can_contain_frame_ref": True, "on_frame_match_failed": "stay", "on_frame_ambiguous": "ask"}}
    ],
    "slots": {"city": {"frame_slot": True}},
}
STORE = FrameStore([{"city": "Goa"}, {"city": "Bali"}, {"city": "Leh"}], current=2)
SELECT = Message("select")


class Predicts(FramePolicy):
    async def predict(self, request):
        await asyncio.sleep(0)
        return 0


class Names(FramePolicy):
    async def get_best_matching_frame_idx(self, *arguments):
        await asyncio.sleep(0)
        return 0


class Wraps(FramePolicy):
    def predict(self, request):
        return Predicts().decide(request)


@pytest.mark.parametrize("policy", [Predicts, Names, Wraps])
def test_an_async_policy_works_from_step_from_astep_and_from_step_inside_a_loop(policy):
    tracker = FrameTracker.from_domain(DOMAIN, policy())

    async def both():
        return tracker.step(STORE, SELECT), await tracker.astep(STORE, SELECT)

    assert [step.store.current_idx for step in (tracker.step(STORE, SELECT), *asyncio.run(both()))] == [0, 0, 0]


def test_a_slow_policy_holds_up_no_other_conversation():
    other_done = threading.Event()

    class Blocks(RuleBasedFramePolicy):
        def predict(self, request):
            return 0 if request.text == "quick" or other_done.wait(5) else None

    tracker = FrameTracker.from_domain(DOMAIN, Blocks())

    async def both():
        slow = asyncio.ensure_future(tracker.astep(STORE, SELECT))
        await asyncio.sleep(0)
        await tracker.astep(STORE, Message("select", text="quick"))
        other_done.set()
        return await slow

    assert asyncio.run(both()).status == "matched"


def test_an_async_policy_that_fails_is_named():
    class Fails(FramePolicy):
        async def predict(self, request):
            raise KeyError("x")

    with pytest.raises(PolicyError, match="Fails failed in predict: KeyError"):
        FrameTracker.from_domain(DOMAIN, Fails()).step(STORE, SELECT)


def test_a_policy_reads_the_answer_but_can_only_leave_a_candidate():
    class Reads(FramePolicy):
        def predict(self, request):
            return [0.5, 0.5, 0]

        def read_answer(self, request):
            assert (request.question.options, request.options) == (["Goa", "Bali"], [[0], [1]])
            return {"the island": 1, "the mountains": 2}.get(request.text) or super().read_answer(request)

    tracker = FrameTracker.from_domain(DOMAIN, Reads())
    asked = tracker.step(STORE, SELECT).store
    steps = [tracker.step(asked, Message("chat", text=text)) for text in ("the island", "Goa", "the mountains")]
    assert [(step.resumed, step.store.current_idx) for step in steps] == [(True, 1), (True, 0), (False, 2)]


@pytest.mark.parametrize("intent", [None, "nlu_fallback"])
def test_a_policy_may_take_messages_without_an_intent(intent):
    class Eager(Predicts):
        fallback_intent = FrameIntent(can_contain_frame_ref=True, on_frame_match_failed="stay")

    steps = [FrameTracker.from_domain(DOMAIN, policy()).step(STORE, Message(intent)) for policy in (Eager, Predicts)]
    assert [(step.status, step.store.current_idx) for step in steps] == [("matched", 0), ("none", 2)]


def test_the_events_of_offers_keep_the_list_and_are_the_public_type():
    tracker = FrameTracker.from_domain(DOMAIN)
    events = tracker.bot_step(STORE, create=[{"city": "Oslo"}, {"city": "Riga"}]).events
    replayed = STORE.apply(*events)
    assert (replayed.listed, replayed[3].is_offer) == ((3, 4), True)
    assert isinstance(events[0], FrameCreated) and events[0] == FrameCreated({"city": "Oslo"})


def test_the_default_policy_loads_nothing_heavy():
    code = f"import sys, frames; frames.FrameTracker.from_domain({DOMAIN}); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "frame_policies.rules" in loaded
    assert [name for name in loaded if name.startswith(("frames.evaluation", "rasa", "numpy", "sklearn"))] == []
