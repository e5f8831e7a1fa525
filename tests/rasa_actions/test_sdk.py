"""What `import frames.rasa` does to rasa-sdk, and programs that call the hook themselves."""

import asyncio
import subprocess
import sys
import threading

import pytest
from rasa_sdk import Tracker
from rasa_sdk.events import SlotSet
from rasa_sdk.executor import CollectingDispatcher
from sdk_bot import SdkBot

from frames import FramePolicy
from frames.rasa import ActionTrackFrames

DOMAIN = {"intents": [{"inform": {"can_contain_frame_ref": True}}], "slots": {"city": {"frame_slot": True}}}
both_arrived = threading.Barrier(2)


class WaitsForAnother(FramePolicy):
    def get_best_matching_frame_idx(self, frames, current_frame_idx, frame_intent, framed_entities):
        both_arrived.wait(5)
        return current_frame_idx


class Plain(ActionTrackFrames):
    def run(self, dispatcher, tracker, domain):
        return [*super().run(dispatcher, tracker, domain), SlotSet("seen", True)]


class Waiting(ActionTrackFrames):
    async def run(self, dispatcher, tracker, domain):
        return [*await self.arun(dispatcher, tracker, domain), SlotSet("seen", True)]


def hearing_goa(bot):
    parsed = {"intent": {"name": "inform"}, "entities": [{"entity": "city", "value": "Goa"}]}
    return {**bot.state(), "latest_message": parsed, "events": [{"event": "user", "parse_data": parsed}]}


def test_the_import_patches_only_what_the_sdk_module_lists():
    code = """
from rasa_sdk import Action, FormValidationAction, Tracker, ValidationAction, executor
classes = Action, FormValidationAction, Tracker, ValidationAction, executor.ActionExecutor
before = [dict(vars(each)) for each in classes]
import frames.rasa
print(*sorted(n for each, old in zip(classes, before) for n, v in vars(each).items() if old.get(n) is not v))
"""
    patched = subprocess.check_output([sys.executable, "-c", code], text=True).strip()
    assert patched == "frames get_validation_events register_function run slots_to_validate validate_events"


def test_a_bot_without_frames_validates_what_it_did():
    tracker = Tracker.from_dict({"sender_id": "user", "events": [SlotSet("city", None), SlotSet("ref", "AB12")]})
    assert tracker.slots_to_validate() == {"city": None, "ref": "AB12"}


def test_a_unit_test_may_call_the_hook_with_or_without_an_event_loop():
    bot = SdkBot(DOMAIN)

    def call():
        return ActionTrackFrames().run(CollectingDispatcher(), Tracker.from_dict(hearing_goa(bot)), bot.domain)

    async def in_a_loop():
        return call()

    assert call()[0] == asyncio.run(in_a_loop())[0] == SlotSet("city", "Goa")


@pytest.mark.parametrize("hook", [ActionTrackFrames, Plain, Waiting])
def test_a_slow_policy_holds_up_no_other_conversation(hook):
    bot = SdkBot({**DOMAIN, "frames": {"policy": f"{__name__}:WaitsForAnother"}})
    bot.executor.register_action(hook())
    call = {"next_action": "action_track_frames", "tracker": hearing_goa(bot), "domain": bot.domain}

    async def two_at_once():
        return await asyncio.gather(bot.executor.run(call), bot.executor.run(call))

    for result in asyncio.run(two_at_once()):
        names = [event["name"] for event in dict(result)["events"]]
        assert names == ["city", "frame_state", *["seen"] * (hook is not ActionTrackFrames)]
