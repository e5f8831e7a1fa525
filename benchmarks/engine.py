"""The engine's step with 8 slots, beside the `rasa-frames` baseline.

python benchmarks/engine.py
"""

import logging

from measure import machine, medians
from workload import DOMAIN, messages, store_with

from frames import FrameTracker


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


if __name__ == "__main__":
    main()
