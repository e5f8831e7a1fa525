"""Many sessions with carry-over: each starts with the same frames, and with no more events than the last."""

import agents
import pytest
from hotel_bot import ASK, WISH, Describe, Search, rule, slot
from rasa_sdk import Action
from rasa_sdk.events import ActionExecuted, AllSlotsReset, SessionStarted

from frames.rasa import slots_to_carry_over

DOMAIN = {
    "intents": ["search", "reset", {"inform": WISH}, {"ask_about": ASK}],
    "entities": ["city", "hotel", "guest"],
    "slots": {"city": slot("city"), "hotel": slot("hotel"), "guest": slot("guest", False)},
    "responses": {"utter_noted": [{"text": "{hotel} in {city} for {guest}"}]},
    "actions": ["action_search", "action_describe", "action_reset"],
    "session_config": {"session_expiration_time": 60, "carry_over_slots_to_new_session": True},
}
RULES = {"search": "action_search", "inform": "utter_noted", "ask_about": "action_describe", "reset": "action_reset"}


class SessionStart(Action):
    def name(self):
        return "action_session_start"

    def run(self, dispatcher, tracker, domain):
        return [SessionStarted(), *slots_to_carry_over(tracker), ActionExecuted("action_listen")]


class Reset(Action):
    def name(self):
        return "action_reset"

    def run(self, dispatcher, tracker, domain):
        return [AllSlotsReset()]


@pytest.fixture(scope="module", params=agents.MODES)
def agent(request, tmp_path_factory):
    domain = {**DOMAIN, "actions": DOMAIN["actions"] + ["action_session_start"] * (request.param != "rasa")}
    data = {"rules": [rule(*each) for each in RULES.items()]}
    folder = agents.write_project(tmp_path_factory.mktemp("bot"), domain, data, request.param)
    return agents.load(agents.train(folder), [Search, Describe, Reset, SessionStart])


def next_day(chat):
    return agents.Chat(chat.agent, [{**e, "timestamp": e["timestamp"] - 86400} for e in chat.tracker["events"]])


def carried(chat):
    """The slots that the latest session started with."""
    events = chat.tracker["events"]
    kinds = [event["event"] for event in events]
    start = len(kinds) - kinds[::-1].index("session_started")
    return [event["name"] for event in events[start : kinds.index("action", start)]]


def test_each_slot_is_carried_over_once(agent):
    chat = agents.Chat(agent)
    chat.tell("inform", guest="Sam")
    for day in range(4):
        chat.tell("inform", city=f"Town {day}", hotel="Inn")
        chat.tell("inform", city=f"City {day}")
        chat = next_day(chat)
    assert chat.tell("inform", city="Town 1") == "Inn in Town 1 for Sam"
    assert sorted(carried(chat)) == ["city", "frame_state", "guest", "hotel"]
    assert len(chat.frames) == 8


def test_offers_and_a_question_wait_for_the_next_day(agent):
    chat = agents.Chat(agent)
    chat.tell("search")
    chat = next_day(chat)
    assert "Palm or Reef" in chat.tell("ask_about", city="Goa")
    chat = next_day(chat)
    assert chat.tell("inform", hotel="Reef") == "About Reef in Goa"
    assert [frame["hotel"] for frame in chat.frames] == [None, "Palm", "Reef", "Lotus"]


@pytest.mark.parametrize(("intent", "cities"), [("back", ["Goa"]), ("reset", [None])])
def test_what_was_taken_back_or_reset_stays_gone(agent, intent, cities):
    chat = agents.Chat(agent)
    chat.tell("inform", city="Goa")
    chat.tell("inform", city="Bali", hotel="Inn")
    chat.tell(intent)
    chat = next_day(chat)
    assert chat.tell("inform", guest="Sam") == f"None in {cities[0]} for Sam"
    assert [frame["city"] for frame in chat.frames] == cities
