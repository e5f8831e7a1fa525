"""A backend that refuses a change, "undo that", and buttons that hold a key, wherever frames run."""

import agents
import pytest
from hotel_bot import WISH, form_rules, rule, slot
from rasa_sdk import Action

from frames.rasa import ChangeRefused, FrameCreated, payload_for

REFERS = {**WISH, "on_frame_match_failed": "stay", "on_frame_ambiguous": "ask"}
FACT = {"type": "any", "frame_slot": {"fixed": True}, "mappings": [{"type": "custom"}]}
TRAINS = [{"id": "007", "departs": "2027-01-15T06:13:00"}, {"id": "7", "departs": "2027-01-15T07:33:00"}]
DOMAIN = {
    "frames": {"key": "id", "label": "the {departs:%H:%M}", "collections": {"cart": {"count": "seats"}}},
    "intents": [
        *("search", "pay", "inform"),
        {"add": {**REFERS, "on_frame_ref_identified": "copy", "into": "cart"}},
        {"remove": {**REFERS, "on_frame_ref_identified": "remove", "within": "cart"}},
        {"undo": {**WISH, "on_frame_ref_identified": "undo"}},
    ],
    "entities": ["seats", "card"],
    "slots": {
        "id": FACT,
        "departs": FACT,
        "seats": {**slot("seats"), "type": "any", "initial_value": 1, "frame_slot": {"identifies": False}},
        "card": slot("card", False),
    },
    "forms": {"pay_form": {"required_slots": ["card"]}},
    "responses": {"utter_done": [{"text": "Done."}], "utter_ask_card": [{"text": "Card?"}]},
    "actions": ["action_search", "action_check"],
}
DATA = {
    "rules": [
        rule("search", "action_search"),
        *(rule(intent, "action_check", "utter_done") for intent in ("add", "remove", "undo")),
        *form_rules("pay", "pay_form", "utter_done"),
    ]
}


class Search(Action):
    def name(self):
        return "action_search"

    def run(self, dispatcher, tracker, domain):
        buttons = [{"title": train["id"], "payload": payload_for(tracker, "add", train)} for train in TRAINS]
        dispatcher.utter_message(text="Two trains.", buttons=buttons)
        return [FrameCreated(train) for train in TRAINS]


class Check(Action):
    def name(self):
        return "action_check"

    def run(self, dispatcher, tracker, domain):
        for before, after in tracker.frames.changes:
            if after and after["seats"] > 2:
                return [ChangeRefused(f"Two are left, and you have {before['seats'] if before else 0}.")]
        return []


@pytest.fixture(scope="module", params=agents.MODES)
def agent(request, tmp_path_factory):
    folder = agents.write_project(tmp_path_factory.mktemp("bot"), DOMAIN, DATA, request.param)
    return agents.load(agents.train(folder), [Search, Check])


@pytest.fixture
def chat(agent):
    chat = agents.Chat(agent)
    chat.tell("search")
    assert chat.say(chat.buttons["7"]) == "Done."
    yield chat
    assert not agent.action_endpoint.errors


def cart(chat):
    return [(line["id"], line["seats"]) for line in chat.frames.collection("cart")]


def test_a_refusal_takes_the_whole_change_back_and_ends_the_rule(chat):
    assert chat.tell("add", id=["007", "7"], seats=2) == "Two are left, and you have 1."
    assert (cart(chat), chat.slots["id"], chat.slots["seats"]) == ([("7", 1)], "7", 1)
    assert (chat.tell("add", id="7"), cart(chat)) == ("Done.", [("7", 2)])


def test_a_request_that_waited_for_an_answer_is_refused_too(chat):
    chat.tell("search")
    assert chat.tell("add", seats=3) == "Which one do you mean: the 06:13 or the 07:33?"
    assert (chat.say(chat.buttons["the 06:13"]), cart(chat)) == ("Two are left, and you have 0.", [("7", 1)])


def test_a_form_goes_on_after_a_refusal(chat):
    chat.tell("pay")
    assert chat.tell("add", id="7", seats=2) == "Two are left, and you have 1.\nCard?"
    assert (chat.tell("inform", card="visa"), cart(chat)) == ("Done.", [("7", 1)])


def test_undo(chat):
    chat.tell("remove", id="7")
    assert (chat.tell("undo"), cart(chat), chat.slots["id"]) == ("Done.", [("7", 1)], "7")
    chat.tell("undo")
    assert (chat.slots["frame_status"], cart(chat)) == ("no_match", [("7", 1)])
