"""Actions that edit frames, and the catalogue's refusals, wherever frames run."""

import json

import agents
import pytest
from hotel_bot import WISH, form_rules, rule, slot
from rasa_sdk import Action
from rasa_sdk.events import FollowupAction, SlotSet

from frames.rasa import FrameCreated, FrameRemoved, FramesShown, FrameSwitched, FrameUpdated

MENU = {"espresso": {"size": ["single", "double"]}, "latte": {"size": ["small", "large"]}}
FILLER = {f"blend {number}": {"size": ["small", f"size {number % 70}"]} for number in range(5000)}
DOMAIN = {
    "frames": {"actions_may_edit": True, "collections": {"cart": {}}, "catalogue": "menu.yml"},
    "intents": [
        *("usual", "swap", "drop", "show", "checkout", "label", "pay"),
        {"order": {**WISH, "on_frame_ref_identified": "copy", "into": "cart"}},
        {"select": {**WISH, "on_frame_match_failed": "stay", "within": "cart"}},
        "inform",
    ],
    "entities": ["drink", "size", "name", "card", "mention"],
    "slots": {
        "drink": slot("drink"),
        "size": slot("size"),
        "name": slot("name", conditions=[{"active_loop": "label_form"}]),
        "card": slot("card", False),
    },
    "forms": {"label_form": {"required_slots": ["name"]}, "pay_form": {"required_slots": ["size", "card"]}},
    "responses": {
        "utter_line": [{"text": "{size} {drink}"}],
        "utter_ask_name": [{"text": "Who is the {drink} for?"}],
        "utter_ask_card": [{"text": "Card?"}],
        "utter_frame_refused": [
            {"text": "{frame_refusal} ({frame_item}, {frame_slot}, {frame_value}: {frame_options})"}
        ],
    },
    "actions": ["action_edit", "action_next_line"],
}
DATA = {
    "rules": [
        *(rule(intent, "action_edit", "utter_line") for intent in ("usual", "swap", "drop", "show")),
        *(rule(intent, "utter_line") for intent in ("order", "select")),
        rule("checkout", "action_next_line"),
        *form_rules("label", "label_form", "action_next_line"),
        *form_rules("pay", "pay_form", "utter_line"),
    ]
}
REFUSAL = "An espresso comes single or double. (espresso, size, large: single or double)"


class Edit(Action):
    def name(self):
        return "action_edit"

    def run(self, dispatcher, tracker, domain):
        cart = tracker.frames.collection("cart")
        return {
            "usual": lambda: [FrameCreated({"drink": drink}, into="cart") for drink in ("espresso", "latte")],
            "swap": lambda: [FrameUpdated(cart[1], {"drink": "espresso"}), FrameSwitched(cart[1])],
            "drop": lambda: [FrameRemoved(tracker.frames.current)],
            "show": lambda: [FramesShown(cart[::-1])],
        }[tracker.latest_message["intent"]["name"]]()


class NextLine(Action):
    def name(self):
        return "action_next_line"

    def run(self, dispatcher, tracker, domain):
        cart = tracker.frames.collection("cart")
        if line := next((line for line in cart if line["name"] is None), None):
            return [FrameSwitched(line), FollowupAction("label_form")]
        dispatcher.utter_message(text=", ".join(f"{line['drink']} for {line['name']}" for line in cart))
        return [SlotSet("card", None)]


@pytest.fixture(scope="module", params=agents.MODES)
def agent(request, tmp_path_factory):
    folder = agents.write_project(tmp_path_factory.mktemp("bot"), DOMAIN, DATA, request.param)
    (folder / "menu.yml").write_text(json.dumps({"by": "drink", "items": MENU | FILLER}))
    model = agents.train(folder)
    (folder / "menu.yml").unlink()
    return agents.load(model, [Edit, NextLine])


@pytest.fixture
def chat(agent):
    chat = agents.Chat(agent)
    chat.tell("order", drink="espresso", size="double")
    chat.tell("order", drink="latte")
    yield chat
    assert not agent.action_endpoint.errors


def cart(chat):
    return [f"{line['size']} {line['drink']}" for line in chat.frames.collection("cart")]


def test_slots_are_right_before_the_next_action(chat):
    chat.tell("select", drink="espresso")
    assert chat.tell("swap") == "single espresso"  # the default size follows the drink
    assert chat.tell("drop") == "double espresso"
    chat.tell("usual")
    assert cart(chat) == ["double espresso", "single espresso", "small latte"]


@pytest.mark.parametrize("intent", ["usual", "swap", "drop"])
def test_back_undoes_an_actions_edits(chat, intent):
    chat.tell(intent)
    chat.say("/back")
    assert (cart(chat), chat.slots["drink"]) == (["double espresso", "small latte"], "latte")


def test_ordinals_count_in_what_an_action_shows(chat):
    chat.tell("show")
    assert chat.tell("select", mention="2") == "double espresso"


def test_a_form_runs_once_for_each_line(chat):
    assert chat.tell("checkout") == "Who is the espresso for?"
    assert chat.tell("inform", name="Sam") == "Who is the latte for?"
    assert chat.tell("inform", name="Kim") == "espresso for Sam, latte for Kim"


def test_the_bot_says_why_it_refuses(chat):
    assert chat.tell("order", drink="espresso", size="large") == REFUSAL
    assert cart(chat) == ["double espresso", "small latte"]
    assert chat.tell("order", drink="latte", size="large") == "large latte"


def test_a_form_goes_on_after_a_refusal_and_takes_nothing_from_that_message(chat):
    assert chat.tell("pay") == "Card?"
    assert chat.tell("order", drink="espresso", size="large", card="visa") == f"{REFUSAL}\nCard?"
    assert chat.tell("inform", card="visa") == "small latte"


def test_the_catalogue_is_in_no_conversation(chat):
    chat.tell("session_start")
    assert chat.tell("order", drink="blend 4999") == "small blend 4999"
    assert len(json.dumps(chat.tracker)) < 25_000
