"""A ticket seller's conversation, which is saved and loaded again at every turn."""

from frames import FrameStore, FrameTracker, Message

REFERS = {"can_contain_frame_ref": True, "on_frame_match_failed": "stay", "on_frame_ambiguous": "ask"}
DOMAIN = {
    "frames": {"key": "id", "collections": {"cart": {"count": "quantity"}}},
    "intents": [
        {"search": {"can_contain_frame_ref": True, "searches": True}},
        {"select": REFERS},
        {"ask": {**REFERS, "on_frame_ref_identified": "populate"}},
        {"add": {**REFERS, "on_frame_ref_identified": "copy", "into": "cart"}},
        {"change": {**REFERS, "on_frame_ref_identified": "update", "within": "cart"}},
        {"remove": {**REFERS, "on_frame_ref_identified": "remove", "within": "cart"}},
        {"undo": {"can_contain_frame_ref": True, "on_frame_ref_identified": "undo"}},
        "chat",
    ],
    "slots": {
        "id": {"frame_slot": True},
        "takes": {"frame_slot": {"fixed": True}},
        "train": {"frame_slot": {"fixed": True}},
        "departs": {"frame_slot": {"fixed": True}},
        "price": {"frame_slot": {"fixed": True}},
        "platform": {"frame_slot": True, "mappings": [{"type": "custom"}]},
        "note": {"frame_slot": True, "mappings": [{"type": "custom"}]},
        "town": {"frame_slot": {"carry_over": True}},
        "deal": {"frame_slot": True},
        "seat": {"frame_slot": True},
        "fare": {"frame_slot": True, "initial_value": "standard"},
        "quantity": {"frame_slot": {"identifies": False}, "initial_value": 1},
    },
}
TRAINS = [
    {"id": "007", "takes": "2h 11m", "train": "Heron", "departs": "2027-01-15T06:13:00", "price": 38.5, "platform": 1},
    {"id": "7", "takes": "3h 19m", "train": "Kestrel", "departs": "2027-01-15T07:33:00", "price": 94, "platform": 2},
    {"id": "x8", "takes": "58 min", "train": "Osprey", "departs": "2027-01-15T08:13:00", "price": 54, "platform": 3},
]


def with_settings(**settings):
    return {**DOMAIN, "frames": {**DOMAIN["frames"], **settings}}


class Talk:
    def __init__(self, offers=TRAINS, **settings):
        self.tracker, self.store = FrameTracker.from_domain(with_settings(**settings)), FrameStore()
        self.bot(create=offers)

    def _keep(self, step):
        assert list(self.tracker.start(self.store).apply(*step.events)) == list(step.store)
        self.step, self.store = step, self.tracker.start(FrameStore.from_json(step.store.to_json()))
        return self

    def bot(self, **turn):
        return self._keep(self.tracker.bot_step(self.store, **turn))

    def user(self, intent, text="", **entities):
        return self._keep(self.tracker.step(self.store, Message(intent, entities, text)))

    def press(self, intent, id, **entities):
        return self.user(intent, f"/{intent}", id=id, **entities)

    def cart(self, *slots):
        return [tuple(line[slot] for slot in ("id", "quantity", *slots)) for line in self.store.collection("cart")]
