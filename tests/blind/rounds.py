"""Scoring a blind round: a conversation file whose bot has a `cart`, and the intents `add` and `remove`.

Run this file with some rounds to see each message that is not right. A fault counts once: after it, the frames are
put where the writer expected them, by clicking on offers and lines.
"""

import sys
from collections import Counter
from pathlib import Path

from frames import FrameTracker, Message
from frames.evaluation.conversations.reading import UserTurn, read_conversations
from frames.evaluation.conversations.repair import lacking
from frames.evaluation.conversations.replay import take_turn

FILES = sorted(Path(__file__).parent.glob("*.yml"))
STOPPED = ("ambiguous", "no_match", "refused")


class Round:
    def __init__(self, path):
        self.source = read_conversations(path)
        self.tracker = FrameTracker.from_domain(self.source.domain)
        self.count = self.tracker.settings.collections["cart"].count
        self.facts = {name for name, slot in self.tracker.settings.frame_slots.items() if slot.fixed}

    def played(self):
        """Each message, its step, and "right", "asked" (or missed) or "wrong"."""
        for conversation in self.source.conversations:
            store = self.tracker.start()
            for turn in conversation.turns:
                step = take_turn(self.tracker, store, turn)
                if isinstance(turn, UserTurn):
                    verdict = self.verdict(store, step, turn.expect)
                    yield turn.message, step, verdict
                    store = self.continued(step, turn) if verdict == "right" else self.repaired(store, turn)
                else:
                    store = step.store

    def verdict(self, before, step, expect):
        """The order of lines does not count. Where nothing was to happen, a question is as right as a miss."""
        store, status = step.store, expect.get("status")
        is_stopped = step.status in STOPPED and cart(store) == cart(before)
        holds = [
            "collections" not in expect or self.are_alike(expect["collections"]["cart"], cart(store)),
            "meant" not in expect or (not is_stopped and self.is_meant(expect["meant"], store)),
            status not in STOPPED or (is_stopped and (status != "ambiguous" or step.status == status)),
        ]
        return "right" if all(holds) else "asked" if is_stopped else "wrong"

    def is_meant(self, expected, store):
        """After "is it cheaper than the Tilda?", an action finds "it" in the active frame, and not in `refs`."""
        readings = (store.refs or [store.current_idx], {*store.refs, store.current_idx})
        return any(self.are_alike(expected, [dict(store[idx]) for idx in each], loosely=True) for each in readings)

    def are_alike(self, expected, frames, loosely=False):
        """A line must have no option that was not expected."""
        left = list(frames)
        for wanted in sorted(expected, key=len, reverse=True):
            allowed = {*wanted, *self.facts, self.count}
            found = [frame for frame in left if not lacking(frame, wanted) and (loosely or allowed >= frame.keys())]
            if not found:
                return False
            left.remove(found[0])
        return not left

    def continued(self, step, turn):
        """The writer's next message answers only a question that the writer expected."""
        return step.store if turn.expect.get("status") == "ambiguous" else step.store.with_dialogue(pending=None)

    def repaired(self, before, turn):
        store = before.with_dialogue(pending=None)
        if "meant" in turn.expect:
            return self.clicking(store, turn.message.intent, turn.expect["meant"])
        wanted = turn.expect.get("collections", {}).get("cart", cart(before))
        for line in before.collection("cart"):
            if not any(self.are_alike([each], [dict(line)]) for each in wanted):
                store = self.tracker.step(store, Message("remove", {"frame_id": line.id})).store
        for each in wanted:
            if not any(self.are_alike([each], [line]) for line in cart(before)):
                options = {name: value for name, value in each.items() if name not in self.facts}
                store = self.clicking(store, "add", [each], options)
        return store

    def clicking(self, store, intent, wanted, options=()):
        offers = [frame for frame in reversed(store) if frame.is_offer]
        facts = [{name: value for name, value in each.items() if name in self.facts} for each in wanted]
        ids = [next(offer.id for offer in offers if not lacking(dict(offer), each)) for each in facts]
        return self.tracker.step(store, Message(intent, {"frame_id": ids, **dict(options)})).store


def cart(store):
    return [dict(line) for line in store.collection("cart")]


if __name__ == "__main__":
    for name in sys.argv[1:]:
        turns = list(Round(Path(name)).played())
        for message, step, verdict in turns:
            if verdict != "right":
                print(f"{verdict}: {message.text}\n{step.explain()}\n")
        print(name, dict(Counter(verdict for *_, verdict in turns)))
