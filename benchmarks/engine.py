"""The engine's step with 8 slots, beside the `rasa-frames` baseline, and the cost of matching text.

python benchmarks/engine.py
"""

import logging

from measure import machine, medians
from workload import DOMAIN, described_offers, messages, picks, store_with

from frames import FrameStore, FrameTracker, Message


def main():
    logging.getLogger("frames").setLevel(logging.ERROR)
    print(machine())
    rules, baseline = (FrameTracker.from_domain(DOMAIN, policy) for policy in ("rules", "rasa-frames"))
    print(f"{'frames':>6}  {'message':28}{'rules ms':>9}{'rasa-frames ms':>16}{'ratio':>7}")
    for count in (10, 100):
        rows = {}
        stores = [store_with(tracker, count) for tracker in (rules, baseline)]
        for name, message in messages(count).items():
            rows[name] = medians(
                lambda store=stores[0], message=message: rules.step(store, message),
                lambda store=stores[1], message=message: baseline.step(store, message),
            )
        rows["mean of these"] = [sum(column) / len(rows) for column in zip(*rows.values())]
        for name, (ours, theirs) in rows.items():
            print(f"{count:6}  {name:28}{ours:9.3f}{theirs:16.3f}{ours / theirs:7.2f}")
    text_matching()


def text_matching():
    """With the list's texts seen before. A store that was saved and loaded, as in Rasa, has new objects for them."""
    domain, offers = described_offers(100)
    tracker = FrameTracker.from_domain({**domain, "frames": {"max_frames": 101}})
    store = tracker.bot_step(tracker.start(), create=offers).store
    print(f"\n{'100 offers with descriptions':36}{'ms':>9}{'after loading':>16}")
    for name, message in picks(100).items():
        loaded = iter([tracker.start(FrameStore.from_json(store.to_json())) for _ in range(100)])
        kept, fresh = medians(
            lambda message=message: tracker.step(store, message),
            lambda message=message, loaded=loaded: tracker.step(next(loaded), message),
            rounds=100,
        )
        print(f"{name:36}{kept:9.3f}{fresh:16.3f}")
    print(f"\n{'a long message':36}{'10,000 characters':>18}{'100,000':>9}{'ratio':>7}")
    for piece in ("1st,", "not the heated pool ", "under 600 "):
        long = [Message("select", text=(piece * size)[:size]) for size in (10_000, 100_000)]
        times = medians(*(lambda message=message: tracker.step(store, message) for message in long), rounds=3)
        print(f"{piece + '...':36}{times[0]:15.0f} ms{times[1]:6.0f} ms{times[1] / times[0]:7.1f}")


if __name__ == "__main__":
    main()
