import itertools
import random

import pytest

from frames import (
    FrameCreated,
    FrameReferenced,
    FrameRemoved,
    FrameStore,
    FrameSwitched,
    FrameUpdated,
    ReferencesCleared,
)
from frames.evaluation.conversations.repair import find_repair


def store(text, ref=None):
    """A store in the notation `Goa/1500, *Paris/-`."""
    parts = text.split(", ")
    frames = [{n: v for n, v in zip(("city", "budget"), p.lstrip("*").split("/")) if v != "-"} for p in parts]
    result = FrameStore(frames, [part[0] for part in parts].index("*"))
    return result if ref is None else result.apply(FrameReferenced(ref))


@pytest.mark.parametrize(
    ("observed", "expected", "cost", "steps"),
    [
        (store("Goa/1500, *Paris/2000"), store("*Paris/2000, Goa/1500"), 0, "nothing to repair"),
        (
            store("*Paris/1500"),
            store("Goa/1500, *Paris/1500"),
            3,
            "create a frame; set city to Goa; set budget to 1500",
        ),
        (store("Goa/-, *-/1500"), store("*Goa/1500"), 2, "set city to Goa in frame 1; delete frame 0"),
        (
            store("*Goa/1500, Paris/2000, Rome/900", ref=2),
            store("Goa/1500, *Paris/2000, Rome/950", ref=0),
            3,
            "set budget to 950 in frame 2; make frame 1 active; point ref at frame 0",
        ),
    ],
)
def test_the_four_reference_examples(observed, expected, cost, steps):
    repair = find_repair(observed, expected)
    assert (repair.cost, str(repair)) == (cost, steps)


def random_store(rng):
    frames = [{s: rng.choice("xy") for s in "abcde" if rng.random() < fill} for fill in rng.choices((0.1, 0.9), k=4)]
    frames = frames[: rng.randint(1, 4)]
    result = FrameStore(frames, rng.randrange(len(frames)))
    return result.apply(FrameReferenced(rng.randrange(len(frames)))) if rng.random() < 0.6 else result


def brute_force(observed, expected):
    """Tries every way to keep or delete each observed frame."""
    costs = []
    for fate in itertools.product([*range(len(expected)), "deleted"], repeat=len(observed)):
        kept = [j for j in fate if j != "deleted"]
        if len(set(kept)) == len(kept):
            cost = fate.count("deleted") + sum(1 + len(frame) for frame in expected if frame.idx not in kept)
            cost += sum(observed[i][s] != expected[j][s] for i, j in enumerate(fate) if j in kept for s in "abcde")
            cost += fate[observed.current_idx] != expected.current_idx
            cost += (None if observed.ref is None else fate[observed.ref]) != expected.ref
            costs.append(cost)
    return min(costs)


def carried_out(observed, repair):
    result = observed
    for edit in repair.steps:
        if edit.kind == "create":
            result = result.apply(FrameCreated({}))
        elif edit.kind in ("set", "clear"):
            result = result.apply(FrameUpdated(edit.frame, {edit.slot: edit.value}))
        elif edit.kind == "switch":
            result = result.apply(FrameSwitched(edit.frame))
        elif edit.kind == "refer":
            result = result.apply(ReferencesCleared(), *[FrameReferenced(edit.frame)] * (edit.frame is not None))
    return result.apply(*[FrameRemoved(edit.frame) for edit in reversed(repair.steps) if edit.kind == "delete"])


def unordered(frames):
    return sorted((sorted(f.items()), f.idx == frames.current_idx, f.idx == frames.ref) for f in frames)


def test_the_cost_is_that_of_brute_force_and_the_steps_do_the_repair():
    rng = random.Random(5)
    for _ in range(600):
        observed, expected = random_store(rng), random_store(rng)
        repair = find_repair(observed, expected)
        assert repair.cost == brute_force(observed, expected), (observed, expected)
        assert unordered(carried_out(observed, repair)) == unordered(expected), (observed, expected)


@pytest.mark.parametrize(
    ("expect", "steps"),
    [
        ({}, "nothing to repair"),
        ({"current": 0}, "make frame 0 active"),
        ({"current": 7}, "make frame 7 active"),
        ({"refs": []}, "clear ref"),
        ({"refs": [1, 0]}, "nothing to repair"),
        ({"frames": [{"city": "Leh"}, {"city": "GOA", "budget": None}]}, "nothing to repair"),
        ({"frames": [{"city": "Goa"}]}, "delete frame 1"),
        ({"frames": [{"city": "Goa"}, {"budget": 0}]}, "set budget to 0 in frame 1; clear city in frame 1"),
        ({"frames": [{"city": "Goa"}, {"city": "Leh"}, {}], "current": 2}, "create a frame; make it active"),
    ],
)
def test_only_what_is_expected_is_repaired(expect, steps):
    assert str(find_repair(store("Goa/-, *Leh/-", ref=0), expect)) == steps
