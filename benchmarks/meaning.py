"""The CPU time of a message under `meaning`, about ten frames. Run: python benchmarks/meaning.py [RERANKER]"""

import statistics
import sys
import time

from measure import machine

from frame_policies import MeaningFramePolicy
from frames import FrameStore, FrameTracker, Message

DOMAIN = {
    "intents": [{"select": {"can_contain_frame_ref": True, "on_frame_match_failed": "stay"}}],
    "slots": {name: {"frame_slot": True} for name in ("hotel", "feature", "about", "price")},
}
FEATURES = ["pool", "gym", "spa", "garden", "library", "parking", "bar", "sauna", "terrace", "playground"]
SENTENCE = "Guests like the friendly staff, the bright rooms and the {} on the ground floor of this house. "


def cpu_ms(tracker, store, message):
    start = time.process_time()
    tracker.step(store, message)
    return (time.process_time() - start) * 1000


def measure(name, sentences, reranker):
    offers = [
        {"hotel": f"Hotel {n}", "feature": feature, "about": SENTENCE.format(feature) * sentences, "price": 500 + n}
        for n, feature in enumerate(FEATURES)
    ]
    rules, meaning = (
        FrameTracker.from_domain(DOMAIN, each) for each in ("rules", MeaningFramePolicy(reranker=reranker))
    )
    store = rules.bot_step(FrameStore(), create=offers).store
    message = Message("select", text="I'd like somewhere to swim before breakfast")
    first = cpu_ms(meaning, store, message)
    assert meaning.step(store, message).decisions[0].prediction.best == 1
    rounds = [(cpu_ms(rules, store, message), cpu_ms(meaning, store, message)) for _ in range(20)]
    plain, seen = map(statistics.median, zip(*rounds))
    print(f"{name}: new {first:.0f} ms; seen before {seen:.1f} ms, which is {seen / plain:.0f} times the rules' time")


if __name__ == "__main__":
    print(machine())
    for reranker in (None, *sys.argv[1:]):
        for sentences in (1, 10):
            measure(f"Ten frames of {sentences * 18} words{', reranked' * bool(reranker)}", sentences, reranker)
