"""Random conversations over a domain with every kind of intent and slot."""

from hypothesis import settings
from hypothesis import strategies as st

from frames import FrameTracker, Message

ACTIONS = ("switch", "populate", "remove", "copy")
INTENTS = {
    f"{failed}_{action}_{unsure}": {
        "can_contain_frame_ref": True,
        "on_frame_match_failed": failed,
        "on_frame_ref_identified": action,
        "on_frame_ambiguous": unsure,
    }
    for failed in ("create_new", "most_recent", "stay")
    for action in ACTIONS
    for unsure in ("most_recent", "ask")
}
DOMAIN = {
    "frames": {"max_frames": 6},
    "intents": ["plain", *({name: options} for name, options in INTENTS.items())],
    "slots": {
        "city": {"frame_slot": {"carry_over": True, "aliases": {"Goa": ["GOI"]}}},
        "price": {"frame_slot": {"least": ["cheapest"]}},
        "rooms": {"initial_value": 1, "frame_slot": True},
        "extras": {"type": "list", "frame_slot": {"exclusive": [["oat", "soy"]]}},
        "name": {"type": "text"},
    },
}
TRACKER = FrameTracker.from_domain(DOMAIN)._as_on_rasa()
VALUES = {
    "city": ["Goa", "goi", "Bali", "Mali", ""],
    "price": [0, 600, "620", 900.0, False],
    "rooms": [1, 2],
    "extras": ["oat", "soy", "honey"],
    "name": ["Sam", "Kim"],
    "mention": ["1", "3", "LAST", "it"],
    "frame_id": [0, 2, "1,2,3"],
}
WORDS = ["the", "first", "second", "last", "cheapest", "other", "both", "back", "not", "and", ",", "Goa", "600", "two"]

entities = st.sampled_from([(name, value) for name, values in VALUES.items() for value in values]).flatmap(
    lambda pair: st.fixed_dictionaries(
        {
            "entity": st.just(pair[0]),
            "value": st.just(pair[1]),
            "role": st.sampled_from([None, None, None, None, "not"]),
            "group": st.sampled_from([None, None, None, 1, 2]),
        }
    )
)
messages = st.builds(
    Message,
    st.sampled_from([None, "plain", *INTENTS]),
    st.lists(entities, max_size=4),
    st.lists(st.sampled_from(WORDS), max_size=4).map(" ".join),
)
frames = st.fixed_dictionaries({}, optional={n: st.sampled_from(VALUES[n]) for n in TRACKER.settings.frame_slots})
bot_turns = st.fixed_dictionaries(
    {"create": st.lists(frames, max_size=4)},
    optional={"set": frames | st.just({"rooms": None}), "ask": st.sampled_from(["city", "price"])},
)
conversations = st.lists(messages | messages | bot_turns, min_size=4, max_size=14)
quick = settings(max_examples=120)


def take(store, turn):
    return TRACKER.step(store, turn) if isinstance(turn, Message) else TRACKER.bot_step(store, **turn)


def steps(conversation):
    store = TRACKER.start()
    for turn in conversation:
        step = take(store, turn)
        yield store, turn, step
        store = step.store
