import asyncio
import itertools

import pytest

from frame_examples.custom_policy import MostValues, RecentlyUsed
from frame_policies import (
    ExactMatchFramePolicy,
    FramePolicy,
    PhrasesFramePolicy,
    RuleBasedFramePolicy,
    StayFramePolicy,
    check_policy,
)
from frames import FrameIntent, FrameRemoved, FrameUpdated, PolicyError


class Waits(FramePolicy):
    async def predict(self, request):
        await asyncio.sleep(0)
        return request.scope[-1]


@pytest.mark.parametrize(
    "policy",
    [
        RuleBasedFramePolicy,
        StayFramePolicy,
        ExactMatchFramePolicy(),
        PhrasesFramePolicy,
        MostValues,
        RecentlyUsed(0.3),
        pytest.param(Waits, marks=pytest.mark.slow),
    ],
)
def test_sound_policies_pass(policy):
    assert check_policy(policy) is None


class PastTheEnd(FramePolicy):
    def predict(self, request):
        return len(request.frames) + 1


class NeedsValues(FramePolicy):
    def predict(self, request):
        return {0: 1 / len(request.values)}


class TooSure(FramePolicy):
    def predict(self, request):
        return [0.9] * len(request.frames)


class Counts(FramePolicy):
    calls = itertools.count()

    def predict(self, request):
        return next(self.calls) % len(request.frames)


class EatsValues(StayFramePolicy):
    def predict(self, request):
        request.values.clear()


class Overwrites(StayFramePolicy):
    def on_frame_ref_identified(self, frames, current_frame_idx, framed_entities, ref_frame_idx, frame_intent):
        return [FrameUpdated(current_frame_idx, framed_entities)]


class MisreadsAnswers(StayFramePolicy):
    def read_answer(self, request):
        return "the second"


class Removes(StayFramePolicy):
    def on_frame_ref_identified(self, frames, current_frame_idx, framed_entities, ref_frame_idx, frame_intent):
        return [FrameRemoved(0)]


@pytest.mark.parametrize(
    ("policy", "problem"),
    [
        (FramePolicy, "must override"),
        (PastTheEnd, "returned 2"),
        (NeedsValues, "ZeroDivisionError"),
        (TooSure, "add up to at most 1"),
        (Counts, "in two ways"),
        (EatsValues, "changed the values"),
        (Overwrites, "overwrote 'city'"),
        (Removes, "removed frame 0"),
        (MisreadsAnswers, "from read_answer"),
    ],
)
def test_a_breach_is_named_with_its_class_and_its_case(policy, problem):
    with pytest.raises(PolicyError, match=f"(?s){policy.__name__} .*{problem}.*message: .*intent: .*store: "):
        check_policy(policy)


def test_something_else_is_not_a_policy():
    with pytest.raises(PolicyError, match="is not a policy"):
        check_policy(dict)


@pytest.mark.parametrize(
    ("fails", "said", "expected"),
    [
        ("create_new", {"city": "Goa"}, 2),
        ("create_new", {"price": 700}, 3),
        ("create_new", {"city": "Lima"}, None),
        ("most_recent", {"city": "Goa", "price": 900}, 0),
        ("most_recent", {"city": "goa"}, None),
        ("most_recent", {"price": "900"}, None),
        ("most_recent", {}, None),
    ],
)
def test_the_rule_of_rasa_frames_knows_only_exact_values(fails, said, expected):
    frames = [{"city": "Goa", "price": 900}, {"city": "Leh"}, {"city": "Goa"}, {"city": "Oslo"}]
    assert (
        ExactMatchFramePolicy().get_best_matching_frame_idx(frames, 3, FrameIntent("x", True, fails), said) == expected
    )
