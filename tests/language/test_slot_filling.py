import pytest

from frames import FrameTracker, Message


def asked(slot):
    return [{"active_loop": "trip_form", "requested_slot": slot}]


def slot(*mappings, **options):
    return {"frame_slot": True, "mappings": list(mappings), **options}


NUMBER = {"type": "from_entity", "entity": "number"}
TRACKER = FrameTracker.from_domain(
    {
        "intents": ["affirm", "deny", "stop", {"inform": {"can_contain_frame_ref": True}}],
        "forms": {"trip_form": {"required_slots": ["adults", "nights", "note", "pool"], "ignored_intents": ["stop"]}},
        "slots": {
            "adults": slot(NUMBER),
            "nights": slot(NUMBER),
            "note": slot({"type": "from_text", "not_intent": "deny", "conditions": asked("note")}),
            "pool": slot(
                {"type": "from_intent", "intent": "affirm", "value": True},
                {"type": "from_intent", "intent": ["deny"], "value": False, "conditions": asked("pool")},
            ),
            "avoid": {"type": "list", "mappings": [{"type": "from_entity", "entity": "city", "role": "not"}]},
            "unmapped": {"mappings": []},
        },
    }
)


@pytest.mark.parametrize(
    ("requested", "message", "frame"),
    [
        (None, Message("inform", {"number": 2}), {"adults": 2, "nights": 2}),
        ("nights", Message("inform", {"number": 2}), {"nights": 2}),
        ("pool", Message("inform", {"number": 2}), {}),
        (None, Message("inform", {"adults": 2}, "quiet"), {}),
        ("note", Message("inform", text="quiet"), {"note": "quiet"}),
        ("note", Message("deny", text="no"), {}),
        ("note", Message("stop", text="stop"), {}),
        (None, Message("affirm"), {"pool": True}),
        (None, Message("deny"), {}),
        ("pool", Message("deny"), {"pool": False}),
    ],
)
def test_frame_slots_fill_as_their_mappings_say(requested, message, frame):
    store = TRACKER.bot_step(TRACKER.start(), ask=requested).store
    assert TRACKER.step(store, message).store.current == frame


def test_as_in_rasa_a_forms_slots_share_an_entity_only_if_their_mappings_are_written_alike():
    slots = {"adults": slot(NUMBER), "nights": slot({**NUMBER, "conditions": [{"active_loop": "trip_form"}]})}
    tracker = FrameTracker.from_domain({"slots": slots, "forms": {"trip_form": {"required_slots": list(slots)}}})
    message, asking = Message("inform", {"number": 2}), tracker.bot_step(tracker.start(), ask="nights").store
    assert tracker.step(tracker.start(), message).store.current == {"adults": 2}
    assert tracker.step(asking, message).store.current == {"adults": 2, "nights": 2}


def test_shared_slots_fill_as_in_rasa():
    entities = [{"entity": "city", "value": "Goa", "role": "not"}, {"entity": "unmapped", "value": 1}]
    assert TRACKER.step(TRACKER.start(), Message("inform", entities)).store.shared == {"avoid": ["Goa"]}
