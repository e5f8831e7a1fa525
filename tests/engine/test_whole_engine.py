"""One random walk over all that the engine does, beside the same conversation through Rasa's slots."""

import json
import os
from random import Random

import pytest
from rasa_actions.sdk_bot import SdkBot
from rasa_sdk.events import SlotSet

import frames.rasa as on_rasa
from frames import FrameRemoved, FrameStore, FrameSwitched, FrameTracker, FrameUpdated, Message, StateError

WISH = {"can_contain_frame_ref": True}
REFER = {**WISH, "on_frame_match_failed": "stay", "on_frame_ambiguous": "ask"}
INTENTS = {
    "wish": WISH,
    "search": {**WISH, "searches": True},
    "order": {**WISH, "on_frame_ref_identified": "copy", "into": "cart"},
    "send": {**WISH, "into": "people"},
    "open": {**WISH, "policy_decides": True},
    "select": REFER,
    "recent": {**WISH, "on_frame_match_failed": "most_recent"},
    "about": {**REFER, "on_frame_ref_identified": "populate"},
    "add": {**REFER, "on_frame_ref_identified": "copy", "into": "cart"},
    "change": {**REFER, "on_frame_ref_identified": "update", "within": "cart"},
    "edit": {**REFER, "on_frame_ref_identified": "update"},
    "remove": {**REFER, "on_frame_ref_identified": "remove", "within": "cart"},
    "drop": {**REFER, "on_frame_ref_identified": "remove"},
}
MENU = {"tea": {"size": ["small", "large"], "extras": ["honey"]}, "cola": {"size": ["large"]}, "mocha": {}}
MAX_FRAMES = 5
DOMAIN = {
    "frames": {
        "max_frames": MAX_FRAMES,
        "key": "sku",
        "actions_may_edit": True,
        "collections": {"cart": {"words": ["cart"], "count": "count"}, "people": {"slots": ["name"]}},
        "catalogue": {"by": "drink", "items": MENU},
    },
    "intents": ["plain", *({name: options} for name, options in INTENTS.items())],
    "slots": {
        "shop": {"frame_slot": {"carry_over": True}},
        "price": {"frame_slot": {"least": ["cheapest"]}},
        "extras": {"type": "list", "frame_slot": True},
        "count": {"initial_value": 1, "frame_slot": {"identifies": False}},
        **{name: {"frame_slot": True} for name in ("sku", "drink", "size", "name")},
    },
}
TRACKER = FrameTracker.from_domain(DOMAIN)._as_on_rasa()
VALUES = {
    "shop": ["Elm", "Fir"],
    "price": [2, 3],
    "extras": ["honey"],
    "count": [1, 2],
    "drink": [*MENU, "juice"],
    "size": ["small", "large"],
    "name": ["Ana", "Ben"],
}
WORDS = ["the", "it", "first", "second", "last", "cheapest", "both", "other", "back", "not", "and", "cart", "tea"]
WALKS = int(os.environ.get("FRAMES_WALKS", 16))  # more, for a longer search


def any_message(dice):
    entities, words = [], []
    for _ in range(dice.randrange(4)):
        name, role = dice.choice(list(VALUES)), dice.choice([None] * 6 + ["not", "new"])
        if dice.random() < 0.5:
            entities.append({"entity": name, "value": dice.choice(VALUES[name]), "role": role})
            words.append(str(entities[-1]["value"]))
        else:
            words.append(dice.choice(WORDS))
    return Message(dice.choice([None, "plain", *INTENTS]), entities, " ".join(words))


def any_offer(dice):
    values = {name: dice.choice(VALUES[name]) for name in ("drink", "price") if dice.random() < 0.7}
    return {"sku": dice.choice("abcdefgh"), **values}


def described(store):
    frames = [(frame.id, frame.origin, dict(frame)) for frame in store]
    return frames, store.current_idx, store.refs, store.numbered, store.focus, store.question


class Walk:
    def __init__(self, seed):
        self.dice, self.store, self.bot = Random(seed), TRACKER.start(), SdkBot(DOMAIN)

    def took(self, step):
        replayed = self.store.apply(*step.events).with_dialogue(**step.store.dialogue._asdict())
        self.store = TRACKER.start(FrameStore.from_json(step.store.to_json()))
        assert replayed == step.store == self.store
        assert described(self.store) == described(step.store)

    def acts(self, events, **turn):
        self.bot.act(*events)
        self.took(TRACKER.bot_step(self.store, **turn))

    def the_user_speaks(self):
        message = any_message(self.dice)
        before, step = self.store, TRACKER.step(self.store, message)
        self.bot.say(message.intent, [entity.as_dict() for entity in message.entities], message.text)
        self.took(step)
        intent = TRACKER.settings.intent(step.message.intent)
        if step.status in ("ambiguous", "refused"):
            assert list(self.store) == list(before)
        if intent.name in ("wish", "search"):
            assert self.store.collection("cart") + self.store.collection("people") == (
                before.collection("cart") + before.collection("people")
            )
        if intent.within:
            assert self.store.collection(None) == before.collection(None)
        if intent.on_frame_ref_identified != "remove":
            assert all(self.store.by_id(frame.id) is not None for frame in before if frame.collection)
            if len(step.decisions) == 1 and intent.name in ("about", "change"):
                assert self.store.numbered == before.numbered
        assert all(frame["drink"] != "juice" for frame in self.store if not frame.is_offer and frame.collection is None)

    def the_bot_offers(self):
        page, start = [any_offer(self.dice) for _ in range(self.dice.randint(1, 6))], self.dice.choice([1, 1, 3])
        self.acts([*map(on_rasa.FrameCreated, page), on_rasa.FramesShown(start=start)], create=page, start=start)

    def the_bot_adds(self):
        line = any_offer(self.dice)
        self.acts([on_rasa.FrameCreated(line, into="cart")], create=[line], into="cart")

    def the_bot_shows(self):
        name = self.dice.choice(["cart", "people"])
        self.acts([on_rasa.FramesShown(self.bot.frames.collection(name))], show=name)

    def the_bot_sets(self):
        slot, value = self.dice.choice([("name", "Ben"), ("price", 3), ("price", None), ("count", 2), ("count", None)])
        self.acts([SlotSet(slot, value)], set={slot: value})

    def the_bot_edits(self):
        frame, kind = self.dice.choice(self.bot.frames), self.dice.choice(["update", "switch", "remove"])
        values = {"price": 9} if frame.can_hold("price") else {"name": "Cy"}
        ours, theirs = {
            "update": (FrameUpdated(frame.idx, values), on_rasa.FrameUpdated(frame, values)),
            "switch": (FrameSwitched(frame.idx), on_rasa.FrameSwitched(frame)),
            "remove": (FrameRemoved(frame.idx), on_rasa.FrameRemoved(frame)),
        }[kind]
        self.acts([theirs], edits=[ours])

    def the_store_is_sound(self):
        assert 1 <= len(self.store.collection(None)) <= MAX_FRAMES
        assert [frame.idx for frame in self.store] == list(range(len(self.store)))
        assert all(("name" in frame) <= (frame.collection == "people") for frame in self.store)
        assert all(set(frame) <= {"name"} for frame in self.store.collection("people"))
        keys = [frame["sku"] for frame in self.store if frame.is_offer]
        assert len(keys) == len(set(keys))

    def rasa_agrees(self):
        assert described(self.bot.frames) == described(self.store)
        assert {name: self.bot.slots[name] for name in self.store.slots} == self.store.slot_values()


@pytest.mark.parametrize("seed", range(WALKS))
def test_a_random_walk(seed):
    walk = Walk(seed)
    bot_turns = [walk.the_bot_offers, walk.the_bot_adds, walk.the_bot_shows, walk.the_bot_sets, walk.the_bot_edits]
    for _ in range(60):
        walk.dice.choice([walk.the_user_speaks] * 12 + bot_turns)()
        walk.the_store_is_sound()
        walk.rasa_agrees()


def rich_state():
    store = TRACKER.bot_step(FrameStore(), create=[{"sku": sku, "drink": "tea"} for sku in "abcdefg"]).store
    for intent, text in (("add", "the first"), ("send", "Ana"), ("select", "that")):
        store = TRACKER.step(store, Message(intent, {"name": "Ana"} if intent == "send" else {}, text)).store
    return store.to_json()


def junk(dice, depth=0):
    plain = [None, True, -1, 0, 1, 3, 12, 10**9, 1e30, 0.5, "", "cart", "drink"]
    if depth > 1 or dice.random() < 0.6:
        return dice.choice(plain)
    parts = [junk(dice, depth + 1) for _ in range(dice.randrange(4))]
    return parts if dice.random() < 0.7 else dict(zip(["", "cart", "size"], parts))


def damaged(text, dice):
    data = parent = json.loads(text)
    while True:
        name = dice.choice(list(parent) if isinstance(parent, dict) else range(len(parent)))
        if not (isinstance(parent[name], list | dict) and parent[name] and dice.random() < 0.75):
            parent[name] = junk(dice)
            return json.dumps(data)
        parent = parent[name]


def test_a_damaged_state_is_refused_or_works():
    dice, text = Random(0), rich_state()
    for _ in range(WALKS * 40):
        try:
            store = FrameStore.from_json(damaged(text, dice))
        except StateError as error:
            assert "frame state" in str(error)
        else:
            after = TRACKER.step(store, any_message(dice)).store
            assert FrameStore.from_json(after.to_json()) == after
