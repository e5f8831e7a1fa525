"""What `import frames.rasa` does to rasa-sdk, and programs that call the hook themselves."""

import asyncio
import subprocess
import sys
import threading

import pytest
from rasa_sdk import Action, Tracker
from rasa_sdk.events import SlotSet
from rasa_sdk.executor import ActionExecutor, CollectingDispatcher
from sdk_bot import SdkBot

from frames import FramePolicy
from frames.rasa import ActionTrackFrames, FrameCreated
from frames.rasa.testing import run_action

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


def lazily(dispatcher, tracker, domain):
    return map(SlotSet, ["a", "b"], [1, 2])


def test_an_action_may_return_an_iterator_in_a_bot_without_frames():
    executor = ActionExecutor()
    executor.register_function("lazily", lazily)
    call = {"next_action": "lazily", "tracker": {"sender_id": "user"}, "domain": {"slots": {}}}
    assert dict(asyncio.run(executor.run(call)))["events"] == [SlotSet("a", 1), SlotSet("b", 2)]


class Iterates(Action):
    def name(self):
        return "action_iterates"

    def run(self, dispatcher, tracker, domain):
        return iter([SlotSet("city", "Goa"), FrameCreated({"city": f"Town {len(tracker.frames)}"}), "no event"])


def test_an_iterator_gives_the_same_events_on_the_server_and_in_a_unit_test():
    bot = SdkBot(DOMAIN)
    bot.executor.register_action(Iterates())
    result = run_action(Iterates(), domain=DOMAIN)
    assert bot.run("action_iterates") == [dict(event) for event in result.events]
    assert [frame["city"] for frame in result.frames] == ["Goa", "Town 1"]


class Fails(ActionTrackFrames):
    def run(self, dispatcher, tracker, domain):
        raise KeyError("lost")


@pytest.mark.parametrize(
    ("intent", "entities", "status"),
    [("inform", {}, "failed"), ("other", {"city": "Goa"}, "failed"), ("other", {}, None), ("restart", {}, None)],
)
def test_a_failure_is_flagged_if_the_message_concerns_frames(intent, entities, status, caplog):
    bot = SdkBot({**DOMAIN, "entities": ["city"]})
    bot.executor.register_action(Fails())
    bot.say(intent, entities)
    assert (bot.slots["frame_status"], "lost" in caplog.text) == (status, True)


def test_a_model_without_the_rule_for_failures_gets_no_status_that_it_lacks():
    bot = SdkBot(DOMAIN)
    bot.domain["slots"]["frame_status"]["values"].remove("failed")
    bot.executor.register_action(Fails())
    assert bot.say("inform") == []


@pytest.mark.parametrize("half_written", ["", "phrases: [{pattern: the nice", None], ids=["empty", "cut", "gone"])
def test_the_last_good_policy_serves_until_its_file_is_whole_again(tmp_path, caplog, half_written):
    file, select = tmp_path / "phrases.yml", {"can_contain_frame_ref": True, "on_frame_match_failed": "stay"}
    bot = SdkBot({**DOMAIN, "intents": [{"select": select}], "frames": {"policy": f"phrases={file}"}})

    def the_nice_one():
        bot.act(SlotSet("frame_state", None), SlotSet("city", None))
        bot.offer({"city": "Goa"}, {"city": "Bali"}, {"city": "Leh"})
        bot.say("select", text="the nice one")
        return bot.slots["city"]

    file.write_text("phrases: [{pattern: the nice one, means: ordinal 2}]")
    assert the_nice_one() == "Bali"
    file.unlink() if half_written is None else file.write_text(half_written)
    assert [the_nice_one(), the_nice_one()] == ["Bali", "Bali"]
    assert caplog.text.count("The policy stays as it was") == 1
    file.write_text("phrases: [{pattern: the nice one, means: [ordinal 1]}]")
    assert the_nice_one() == "Goa"
