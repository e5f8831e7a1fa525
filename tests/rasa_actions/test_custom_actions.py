import datetime
import pickle

import pytest
from rasa_sdk import Action, Tracker
from rasa_sdk.events import SlotSet
from sdk_bot import SdkBot

import frames
from frames import DomainError, FrameSwitched, FrameUpdated, InputError, Message, ReadOnlyError
from frames.rasa import ActionTrackFrames, FrameCreated, get_frames
from frames.rasa.testing import run_action

DOMAIN = {"slots": {"city": {"frame_slot": {"carry_over": True}}, "hotel": {"frame_slot": True}, "name": {}}}


class Search(Action):
    def name(self):
        return "action_test_search"

    async def run(self, dispatcher, tracker, domain):
        said = tracker.latest_message["text"]
        ref = get_frames(tracker)[tracker.get_slot("ref")]
        dispatcher.utter_message(text=f"{tracker.get_slot('name')}, {tracker.get_slot('city')}, {ref['city']}, {said}")
        return [SlotSet("hotel", "any"), FrameCreated({"hotel": "Palm"})]


def test_run_action_gives_the_frames_and_messages_afterwards():
    given = [{"city": "Goa"}, {"city": "Bali"}]
    hello = Message("greet", text="hi")
    result = run_action(Search(), given, current=1, refs=[0], slots={"name": "Sam"}, message=hello, domain=DOMAIN)
    assert list(result.frames) == [given[0], {"city": "Bali", "hotel": "any"}, {"city": "Bali", "hotel": "Palm"}]
    assert result.messages[0]["text"] == "Sam, Bali, Goa, hi"
    assert result.events[1] == FrameCreated({"hotel": "Palm"})


def test_run_action_names_a_misspelt_slot():
    with pytest.raises(InputError, match="Did you mean 'city'"):
        run_action(Search(), [{"citty": "Goa"}], domain=DOMAIN)


def test_frame_created_is_one_thing_on_every_import_path():
    assert frames.FrameCreated is FrameCreated


@pytest.mark.parametrize("value", [datetime.date(2027, 5, 3), {1, 2}, float("nan"), {1: 2}, [b"x"], "x" * 100_001])
def test_a_value_that_cannot_be_stored_fails_at_the_call(value):
    with pytest.raises(InputError, match="'when'"):
        FrameCreated({"when": value})


@pytest.mark.parametrize("event", [FrameSwitched(0), FrameUpdated(0, {"city": "Goa"})])
def test_an_action_may_not_return_a_policys_event(event):
    with pytest.raises(ReadOnlyError, match="action_custom"):
        SdkBot(DOMAIN).act(event)


def test_an_action_may_not_switch_or_edit_in_place():
    store = SdkBot(DOMAIN).frames
    with pytest.raises(ReadOnlyError, match="SlotSet"):
        store[0]["city"] = "Goa"
    with pytest.raises(ReadOnlyError, match="switch"):
        store.current_idx = 1
    with pytest.raises(ReadOnlyError, match="switch_to"):
        FrameCreated({}, switch_to=True)


def test_a_bot_without_the_importer_is_told_so():
    with pytest.raises(DomainError, match="FramesImporter"):
        get_frames(Tracker.from_dict({"sender_id": "user"}))


def test_actions_and_events_can_be_pickled_into_workers():
    assert pickle.loads(pickle.dumps(ActionTrackFrames())).name() == "action_track_frames"
    assert pickle.loads(pickle.dumps(FrameCreated({"a": 1}))).slots == {"a": 1}
