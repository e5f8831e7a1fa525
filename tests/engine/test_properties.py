"""What holds for every conversation."""

import pickle
from pathlib import Path

from hypothesis import given
from random_conversations import TRACKER, conversations, quick, steps, take

from frames import FrameStore, Message, ReferencesCleared
from frames.quantities.comparing import same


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
        assert replayed.with_dialogue(**step.store.dialogue._asdict()) == step.store
        if step.status == "ambiguous":
            assert step.events == (ReferencesCleared(),) * bool(before.refs)
            options = step.question.options
            assert not any(same(a, b) for at, a in enumerate(options) for b in options[:at])


def test_the_version_1_store_still_opens():
    store = FrameStore.from_json((Path(__file__).parents[1] / "formats" / "store-1.json").read_text())
    assert list(store) == [{"city": "Goa"}, *({"city": "Goa", "price": price, "rooms": 1} for price in (600, 900))]
    assert (store.shared, store.history[0].text) == ({"name": "Sam"}, "Goa")
    assert TRACKER.step(store, Message("plain", {"price": 900})).store.current_idx == 2
