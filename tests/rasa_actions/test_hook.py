import copy
import json
import logging
from pathlib import Path

import pytest
from rasa_sdk.events import SlotSet
from sdk_bot import SdkBot

from frames import FramePolicy, StateError
from frames.model import limits

WISH = {"can_contain_frame_ref": True}
SELECT = {**WISH, "on_frame_match_failed": "stay", "on_frame_ambiguous": "ask"}
DOMAIN = {
    "intents": ["greet", {"inform": WISH}, {"select": SELECT}],
    "slots": {
        "city": {"type": "text", "frame_slot": {"carry_over": True}},
        "hotel": {"type": "text", "frame_slot": True},
        "rooms": {"type": "float", "initial_value": 1, "frame_slot": True},
        "requested_slot": {"type": "any"},
    },
    "forms": {"trip_form": {"required_slots": ["city"]}},
}
FAILED = [SlotSet("frame_status", "failed")]


def changed(**slots):
    domain = copy.deepcopy(DOMAIN)
    domain["slots"] = {name: options for name, options in {**domain["slots"], **slots}.items() if options}
    return domain


def names(events):
    return [event["name"] for event in events]


def cities(bot):
    return [frame["city"] for frame in bot.frames]


@pytest.fixture
def bot():
    bot = SdkBot(DOMAIN)
    bot.say("inform", {"city": "Goa"})
    bot.say("inform", {"city": "Bali"})
    return bot


def test_the_state_is_written_only_when_the_live_slots_cannot_tell(bot):
    assert names(bot.say("inform", {"hotel": "Palm"})) == ["hotel"]
    assert bot.say("greet") == []
    assert names(bot.say("inform", {"city": "Bali"})) == ["city"]
    assert names(bot.say("select", {"city": "Goa"})) == ["city", "hotel", "frame_state"]
    assert bot.frames[1]["hotel"] == "Palm"


def test_a_second_call_for_one_message_changes_nothing(bot):
    bot.say("inform", {"city": ["Leh", "Rome"]})
    assert bot.run("action_track_frames") == []


def test_a_slot_set_to_its_initial_value_conflicts_from_then_on(bot):
    bot.act(SlotSet("rooms", 1))
    bot.say("greet")
    bot.say("greet")
    bot.say("inform", {"rooms": 2})
    assert [frame["rooms"] for frame in bot.frames] == [1, 1, 2]


def test_offers_inherit_from_the_frame_as_it_was_when_they_were_made(bot):
    bot.offer({"hotel": "Palm"})
    bot.offer({"hotel": "Reef"}, city="Leh")
    assert cities(bot) == ["Goa", "Leh", "Bali", "Leh"]
    assert bot.frames.listed == (3,)


def test_an_undone_action_makes_no_offer(bot):
    bot.offer({"hotel": "Palm"})
    slots = dict(bot.slots)
    bot.offer({"hotel": "Reef"})
    bot.apply([{"event": "undo"}])
    bot.slots = slots
    assert [frame["hotel"] for frame in bot.frames] == [None, None, "Palm"]


def test_a_session_start_that_copies_slot_values_keeps_every_offer(bot):
    bot.offer({"hotel": "Palm"}, {"hotel": "Reef"})
    bot.apply([{"event": "session_started"}, *(SlotSet(name, value) for name, value in bot.slots.items())])
    bot.say("select", text="the first")
    assert (len(bot.frames), bot.slots["hotel"]) == (4, "Palm")


def test_frames_live_in_the_slots_and_need_no_events(bot):
    bot.events.clear()
    bot.say("select", {"city": "Goa"})
    assert (cities(bot), bot.slots["city"]) == (["Goa", "Bali"], "Goa")


def test_an_offer_with_an_unknown_slot_is_kept_and_logged(bot, caplog):
    bot.offer({"hotel": "Palm", "citty": "Leh"})
    assert bot.frames[2]["hotel"] == "Palm"
    assert "Did you mean 'city'?" in caplog.text


def test_a_plain_validator_that_rejects_a_value_leaves_no_frame(bot):
    bot.say("inform", {"city": "Atlantis"})
    bot.act(SlotSet("city", None), name="trip_form")
    bot.say("greet")
    assert (cities(bot), bot.slots["city"]) == (["Goa", "Bali"], "Bali")


def test_an_ordinary_action_that_clears_a_slot_keeps_its_frame(bot):
    bot.act(SlotSet("city", None))
    bot.say("greet")
    assert cities(bot) == ["Goa", None]


def test_the_question_has_three_buttons_that_reach_every_frame_and_the_bots_wording():
    bot = SdkBot({**DOMAIN, "responses": {"utter_ask_which_hotel": [{"text": "Which?"}]}})
    bot.offer(*({"hotel": name} for name in ('"A"', "{B}", "C", "D", "E")))
    bot.say("select")
    bot.run("action_ask_which_frame")
    (message,) = bot.messages
    assert message["response"] == "utter_ask_which_hotel"
    assert [button["title"] for button in message["buttons"]] == ['"A"', "{B}", "something else"]
    payload = message["buttons"][2]["payload"]
    bot.say("select", json.loads(payload.removeprefix("/select")), payload)
    assert bot.frames.question.options == ["C", "D", "E"]


def test_the_explanation_is_logged_at_debug_level(bot, caplog):
    with caplog.at_level(logging.DEBUG, "frames"):
        bot.say("select", {"city": "Goa"})
    assert "rule: frames holding all the values" in caplog.text


class Broken(FramePolicy):
    def get_best_matching_frame_idx(self, frames, current_frame_idx, frame_intent, framed_entities):
        return "second"


def test_a_failing_hook_logs_why_and_changes_no_frame(bot, caplog):
    bot.deploy({**DOMAIN, "frames": {"policy": f"{__name__}:Broken"}})
    assert bot.say("inform", {"city": "Leh"}) == FAILED
    assert "Broken returned 'second'" in caplog.text
    assert cities(bot) == ["Goa", "Bali"]


def test_frames_can_be_read_where_the_policy_cannot_be_loaded(bot):
    bot.deploy({**DOMAIN, "frames": {"policy": "learned", "policy_options": {"model": "missing.json"}}})
    assert cities(bot) == ["Goa", "Bali"]


@pytest.mark.parametrize(
    ("state", "reason"),
    [("{cut", "not JSON"), ({"a": 1}, "JSON text"), ('{"version":1}', "damaged"), ('{"version":99}', "newer")],
)
def test_a_state_that_cannot_be_read_is_never_overwritten(bot, caplog, state, reason):
    bot.act(SlotSet("frame_state", state))
    assert bot.say("inform", {"city": "Leh"}) == FAILED
    assert reason in caplog.text
    with pytest.raises(StateError, match=reason):
        cities(bot)


def test_too_many_entities_are_refused(bot, caplog):
    assert bot.say("inform", [{"entity": "city", "value": n} for n in range(limits.ENTITIES + 1)]) == FAILED
    assert "past the limit of 200" in caplog.text


def test_offers_past_the_state_limit_are_refused_and_the_conversation_goes_on(bot, caplog):
    bot.offer(*({"hotel": str(n) * 40_000} for n in range(10, 70)))
    bot.say("select", {"city": "Goa"})
    assert (cities(bot), bot.slots["city"]) == (["Goa", "Bali"], "Goa")
    assert "offers in conversation 'user' were refused" in caplog.text


def test_a_domain_gains_a_frame_slot(bot):
    bot.deploy(changed(stars={"type": "float", "initial_value": 3, "frame_slot": True}))
    bot.say("inform", {"stars": 5})
    assert [(frame["city"], frame["stars"]) for frame in bot.frames] == [("Goa", 3), ("Bali", 5)]


def test_a_domain_loses_a_frame_slot_and_gets_it_back(bot):
    bot.say("inform", {"hotel": "Palm"})
    bot.say("select", {"city": "Goa"})
    bot.deploy(changed(hotel=None))
    bot.say("inform", {"city": "Leh"})
    assert bot.shown == [{"city": city, "rooms": 1} for city in ("Goa", "Bali", "Leh")]
    bot.deploy(DOMAIN)
    assert bot.frames[1]["hotel"] == "Palm"


def test_a_returning_slot_does_not_leak_into_another_frame(bot):
    bot.say("inform", {"hotel": "Palm"})
    bot.say("select", {"city": "Goa"})
    bot.say("select", {"city": "Bali"})
    bot.deploy(changed(hotel=None))
    bot.say("select", {"city": "Goa"})
    bot.deploy(DOMAIN)
    bot.say("greet")
    assert ([frame["hotel"] for frame in bot.frames], bot.slots["hotel"]) == ([None, "Palm"], None)


def test_a_domain_renames_a_frame_slot(bot):
    bot.say("greet", {"city": "Java"})
    bot.say("greet")
    bot.say("greet")
    bot.deploy(changed(city=None, town={"type": "text", "frame_slot": {"renamed_from": "city"}}))
    bot.say("greet")
    assert ([frame["town"] for frame in bot.frames], bot.slots["town"]) == (["Goa", "Java"], "Java")


def test_a_bot_that_adopts_frames_keeps_its_slots():
    bot = SdkBot(DOMAIN)
    bot.slots.update(city="Goa", hotel="Palm")
    bot.say("inform", {"city": "Bali"})
    assert bot.shown == [{"city": "Goa", "hotel": "Palm", "rooms": 1}, {"city": "Bali", "rooms": 1}]


def test_a_bots_own_ref_slot_is_left_alone():
    bot = SdkBot(changed(ref={"type": "text", "mappings": [{"type": "from_entity", "entity": "booking"}]}))
    bot.act(SlotSet("ref", "AB12"))
    bot.say("inform", {"city": ["Goa", "Bali"]})
    assert (bot.slots["ref"], bot.frames.ref) == ("AB12", 0)


def test_the_version_1_slots_still_open():
    bot = SdkBot(DOMAIN)
    bot.slots = json.loads((Path(__file__).parents[1] / "formats" / "rasa-slots-1.json").read_text())
    assert [frame["hotel"] for frame in bot.frames] == [None, "Palm", "Reef", "Dune"]
    assert bot.frames.question.options == ["Palm", "Reef"]
    bot.say("inform", {"hotel": "Reef"})
    assert bot.frames.current == {"city": "Goa", "hotel": "Reef", "rooms": 2}


@pytest.mark.parametrize("value", [float("nan"), [{"about": "z" * 200}] * 500], ids=["NaN", "too large"])
def test_a_value_that_no_frame_can_hold_is_dropped_and_logged(bot, caplog, value):
    bot.act(SlotSet("hotel", value))
    bot.say("inform", {"city": "Leh"})
    assert (cities(bot), bot.slots["hotel"]) == (["Goa", "Bali", "Leh"], None)
    assert "The slot 'hotel' is emptied" in caplog.text
