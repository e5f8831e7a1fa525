"""How often a policy finds the right frame when the NLU takes a wish for a reference, or a reference for a wish.

    python benchmarks/wrong_intent.py [CONVERSATIONS TO TRAIN ON]

The bot is the tests' travel bot, and the conversations come from `frames simulate`. Each `inform` and `select` of
unseen conversations is tried from the right earlier frames: once with its own intent, and once with the other.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

import yaml
from attrs import evolve

from frame_policies import LearnedFramePolicy
from frames import FrameTracker, Message
from frames.evaluation import read_conversations
from frames.evaluation.training import examples_of

DOMAIN = Path(__file__).parents[1] / "tests" / "conversations" / "domains" / "travel.yml"
OTHER = {"inform": "select", "select": "inform"}


def simulated(seed, count, folder):
    out = Path(folder) / f"{seed}.yml"
    options = ["--seed", str(seed), "--conversations", str(count), "--noise", "0.15", "--out", out]
    subprocess.run([sys.executable, "-m", "frames", "simulate", DOMAIN, *options], check=True, capture_output=True)
    return read_conversations(out)


def with_policy_decides(folder):
    """The domain, with that setting on both intents. A copy in `folder` is what the examples are made under."""
    domain = yaml.safe_load(DOMAIN.read_text(encoding="utf-8"))
    for intent in domain["intents"]:
        for name in OTHER.keys() & intent if isinstance(intent, dict) else ():
            intent[name] = {**intent[name], "policy_decides": True}
    path = Path(folder) / "domain.yml"
    path.write_text(yaml.safe_dump(domain, sort_keys=False), encoding="utf-8")
    return path


def accuracy(domain, policy, examples, swap):
    settings = FrameTracker.from_domain(domain).settings
    tracker, right = FrameTracker(evolve(settings, threshold=0), policy), 0
    for example in examples:
        frames, message = example.request.frames, example.request.message
        intent = OTHER[message.intent] if swap else message.intent
        step = tracker.step(frames, Message(intent, message.entities, message.text))
        right += step.store.current_idx == example.answer[0]
    return 100 * right / len(examples)


def main(count=300):
    with tempfile.TemporaryDirectory() as folder:
        decided = with_policy_decides(folder)
        seen, unseen = simulated(1, int(count), folder), simulated(2, 150, folder)
        rows = {
            "rules": (DOMAIN, "rules"),
            "learned": (DOMAIN, LearnedFramePolicy().fit(examples_of(seen))),
            "rules, policy_decides": (decided, "rules"),
            "learned, policy_decides": (decided, LearnedFramePolicy().fit(examples_of(evolve(seen, domain=decided)))),
        }
        tests = [
            each
            for each in examples_of(evolve(unseen, domain=decided))
            if each.request.message.intent in OTHER and len(each.answer) == 1 and not each.asked
        ]
        messages = [id(each.request.message) for each in tests]
        tests = [each for each in tests if messages.count(id(each.request.message)) == 1]
        print(f"{len(tests)} messages that name one frame. Right active frame, in percent:")
        print(f"{'':24}{'right intent':>14}{'wrong intent':>14}")
        for name, (domain, policy) in rows.items():
            print(f"{name:24}" + "".join(f"{accuracy(domain, policy, tests, swap):14.1f}" for swap in (False, True)))


if __name__ == "__main__":
    main(*sys.argv[1:])
