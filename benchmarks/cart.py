"""Filling a cart: the time for each line should stay the same as the cart grows.

python benchmarks/cart.py
"""

import time
import timeit

from measure import machine

from frames import FrameTracker, Message

ADDS = {"can_contain_frame_ref": True, "on_frame_match_failed": "stay", "on_frame_ref_identified": "copy"}
DOMAIN = {
    "frames": {"key": "sku", "max_frames": 501, "collections": {"cart": {"count": "quantity"}}},
    "intents": [{"add": {**ADDS, "into": "cart"}}],
    "slots": {
        **{name: {"frame_slot": True} for name in ("sku", "product", "price")},
        "quantity": {"initial_value": 1, "frame_slot": {"identifies": False}},
    },
}


def ways(tracker, count):
    """An action adds all the lines; a message adds all that is on offer; a message adds one more to the full cart."""
    items = [{"sku": f"s{n}", "product": f"Model {n}", "price": n} for n in range(count)]
    offered = tracker.bot_step(tracker.start(), create=items).store
    full = tracker.bot_step(offered, create=items, into="cart").store
    everything = Message("add", text="add all of them")
    assert len(tracker.step(offered, everything).store.collection("cart")) == count
    return {
        "an action adds every line": lambda: tracker.bot_step(offered, create=items, into="cart"),
        '"add all of them"': lambda: tracker.step(offered, everything),
        "one more, to the full cart": lambda: tracker.step(full, Message("add", {"frame_id": count})),
    }


def cpu_ms(function):
    return min(timeit.repeat(function, timer=time.process_time, repeat=9, number=1)) * 1000


def main():
    print(machine())
    tracker = FrameTracker.from_domain(DOMAIN)
    small, large = ways(tracker, 50), ways(tracker, 500)
    print(f"{'':30}{'50 lines':>12}{'500 lines':>12}{'ratio':>7}")
    for name in small:
        few, many = cpu_ms(small[name]), cpu_ms(large[name])
        print(f"{name:30}{few:9.1f} ms{many:9.1f} ms{many / few:7.1f}")


if __name__ == "__main__":
    main()
