"""What holds for every conversation."""

import pickle
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from frames import FrameStore, FrameTracker, Message
from frames.values import same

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
TRACKER = FrameTracker.from_domain(DOMAIN)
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


@quick
@given(conversations)
def test_a_reference_never_overwrites_a_value(conversation):
    for before, turn, step in steps(conversation):
        if step.message and str(step.message.intent).startswith(("most_recent", "stay")):
            taken_off = [e.value for message in (turn, step.message) for e in message.entities if e.role == "not"]
            for old in before:
                new = step.store.by_id(old.id)
                for name in filter(old.is_set, old) if new is not None else ():
                    if name == "extras":
                        assert set(old[name]) - set(taken_off) <= set(new[name] or ())
                    else:
                        assert new[name] == old[name]


@quick
@given(conversations)
def test_no_frame_change_touches_a_shared_slot(conversation):
    for before, turn, step in steps(conversation):
        said = [e.value for e in getattr(turn, "entities", ()) if e.entity == "name" and e.role != "not"]
        assert step.store.shared == ({"name": said[-1]} if said else before.shared)


@quick
@given(conversations)
def test_the_active_frame_and_the_references_exist_and_ids_last(conversation):
    for before, _, step in steps(conversation):
        store = step.store
        assert 1 <= len(store) <= 6
        assert [frame.idx for frame in store] == list(range(len(store)))
        assert {store.current_idx, *store.refs, *store.listed, *store.focus} <= set(range(len(store)))
        ids = [frame.id for frame in store]
        assert ids == sorted(set(ids))
        assert all(before.by_id(id) is not None or id > max(frame.id for frame in before) for id in ids)
        assert step.explain().endswith(step.status)


@quick
@given(conversations)
def test_saving_and_loading_after_every_turn_changes_nothing(conversation):
    reloaded = FrameStore()
    for _, turn, step in steps(conversation):
        again = take(FrameStore.from_json(reloaded.to_json()), turn)
        reloaded = again.store
        assert (reloaded, again.status, again.events) == (step.store, step.status, step.events)
        assert list(FrameStore.from_json(reloaded.to_json())) == list(step.store)
    assert pickle.loads(pickle.dumps(reloaded)) == reloaded


@quick
@given(conversations)
def test_a_question_changes_no_frame_and_events_tell_every_change(conversation):
    for before, _, step in steps(conversation):
        replayed = before.apply(*step.events)
        assert (list(replayed), replayed.current_idx) == (list(step.store), step.store.current_idx)
        if step.status == "ambiguous":
            assert step.events == ()
            options = step.question.options
            assert not any(same(a, b) for at, a in enumerate(options) for b in options[:at])


def test_the_version_1_store_still_opens():
    store = FrameStore.from_json((Path(__file__).parents[1] / "formats" / "store-1.json").read_text())
    assert list(store) == [{"city": "Goa"}, *({"city": "Goa", "price": price, "rooms": 1} for price in (600, 900))]
    assert (store.shared, store.history[0].text) == ({"name": "Sam"}, "Goa")
    assert TRACKER.step(store, Message("plain", {"price": 900})).store.current_idx == 2
