"""What a live bot meets between a question and its answer: reminders, pauses, failures, other NLU and NLG."""

import asyncio

import agents
import pytest
from hotel_bot import ASK, WISH, Describe, Search, form_rules, rule, slot
from rasa_sdk import Action
from rasa_sdk.events import ActiveLoop, SlotSet

from frame_policies import RuleBasedFramePolicy
from frames import FrameTracker, Message
from frames.rasa.responses import DEFAULTS
from frames.rasa.transcript import conversations_in

SORRY = DEFAULTS["utter_frame_failed"]
DOMAIN = {
    "frames": {"policy": f"{__name__}:Brittle", "collections": {"cart": {}}},
    "intents": [
        *("search", "remind", "book", "pay"),
        {"inform": WISH},
        {"ask_about": ASK},
        {"add": {**ASK, "on_frame_ref_identified": "copy", "into": "cart"}},
    ],
    "entities": ["city", "hotel", "guest", "count"],
    "slots": {"city": slot("city"), "hotel": slot("hotel"), "guest": slot("guest", False)},
    "forms": {"trip_form": {"required_slots": ["guest"]}, "pay_form": {"required_slots": ["guest"]}},
    "responses": {
        "utter_noted": [{"text": "Noted {city}"}],
        "utter_reminder": [{"text": "Still there?"}],
        "utter_ask_guest": [{"text": "Name?"}],
        "utter_ask_which_city": [{"text": "In {frame_options}?"}],
    },
    "actions": ["action_search", "action_describe", "pay_form"],
}
DATA = {
    "rules": [
        *(rule("search", "action_search"), rule("inform", "utter_noted"), rule("remind", "utter_reminder")),
        *(rule("ask_about", "action_describe"), rule("add", "utter_noted")),
        *form_rules("book", "trip_form", "utter_noted"),
        *form_rules("pay", "pay_form", "utter_noted"),
    ]
}


class Brittle(RuleBasedFramePolicy):
    def predict(self, request):
        return 1 / 0 if request.values.get("city") == "Limbo" else super().predict(request)

    def read_answer(self, request):
        return 1 / 0 if request.values.get("hotel") == "Limbo" else super().read_answer(request)


class PayForm(Action):
    def name(self):
        return "pay_form"

    def run(self, dispatcher, tracker, domain):
        dispatcher.utter_message(text="Paid in my own way")
        return [ActiveLoop("pay_form"), ActiveLoop(None), SlotSet("requested_slot", None)]


@pytest.fixture(scope="module", params=agents.MODES)
def agent(request, tmp_path_factory):
    folder = agents.write_project(tmp_path_factory.mktemp("bot"), DOMAIN, DATA, request.param)
    return agents.load(agents.train(folder), [Search, Describe, PayForm])


@pytest.fixture
def chat(agent):
    chat = agents.Chat(agent)
    chat.tell("search")
    return chat


def ask(chat):
    assert "Palm or Reef" in chat.tell("ask_about", city="Goa")


def trigger(chat, intent, **entities):
    from rasa.core.channels import CollectingOutputChannel

    tracker, channel = asyncio.run(chat.agent.tracker_store.retrieve(chat.sender)), CollectingOutputChannel()
    asyncio.run(chat.agent.trigger_intent(intent, entities, channel, tracker))
    return "\n".join(message["text"] for message in channel.messages)


def post(chat, event):
    from rasa.shared.core.events import Event

    tracker = asyncio.run(chat.agent.tracker_store.retrieve(chat.sender))
    tracker.update(Event.from_parameters({"event": event}))
    asyncio.run(chat.agent.tracker_store.save(tracker))


def test_a_form_may_be_replaced_by_an_action_of_its_name(chat):
    assert chat.tell("pay").startswith("Paid in my own way")


@pytest.mark.parametrize(
    ("entity", "more"),
    [
        ({"confidence": None, "extractor": "SpacyEntityExtractor", "start": 6, "end": 9}, {}),
        ({"start": None, "end": None, "role": None}, {}),
        ({"group": 1, "confidence": "0.9"}, {}),
        ({}, {"intent": {"name": "ask_about", "confidence": None}, "intent_ranking": [{"name": None}]}),
        ({}, {"intent_ranking": None, "response_selector": None}),
    ],
    ids=["spaCy", "no span", "other types", "no confidence", "no ranking"],
)
def test_a_request_resumes_whatever_its_nlu_gave(chat, entity, more):
    entities = [{"entity": "city", "value": "Goa", **entity}]
    parsed = {"text": "about Goa", "intent": {"name": "ask_about", "confidence": 1.0}, "entities": entities, **more}
    assert "Palm or Reef" in chat.say("about Goa", parse_data=parsed)
    assert chat.tell("inform", hotel="Reef") == "About Reef in Goa"


@pytest.mark.parametrize("reminded", [False, True])
def test_a_resumed_message_has_its_own_id_and_the_latest_metadata(chat, reminded):
    chat.say('/ask_about{"city": "Goa"}', message_id="first", metadata={"token": "old", "page": 1}, input_channel="web")
    if reminded:
        trigger(chat, "remind")
    chat.say('/inform{"hotel": "Reef"}', message_id="second", metadata={"token": "new"}, input_channel="app")
    messages = [event for event in chat.tracker["events"] if event["event"] == "user" and event["message_id"]]
    resumed = messages[-1]
    assert len({event["message_id"] for event in messages}) == len(messages) == 4
    assert (resumed["text"], resumed["input_channel"]) == ('/ask_about{"city": "Goa"}', "app")
    assert resumed["parse_data"]["message_id"] == resumed["message_id"]
    assert resumed["metadata"]["token"] == resumed["parse_data"]["metadata"]["token"] == "new"
    assert "page" not in resumed["metadata"]


def test_a_failure_gets_an_apology_and_no_answer_about_another_frame(chat):
    chat.tell("inform", city="Leh")
    assert [chat.tell("inform", city="Limbo"), chat.tell("ask_about", city="Limbo")] == [SORRY, SORRY]
    assert chat.tell("inform", city="Pune") == "Noted Pune"


def test_a_question_outlasts_a_failure(chat):
    ask(chat)
    assert chat.tell("inform", hotel="Limbo") == SORRY
    assert chat.tell("inform", hotel="Reef") == "About Reef in Goa"


def test_a_form_asks_again_after_the_apology(chat):
    chat.tell("book")
    assert chat.tell("inform", city="Limbo") == f"{SORRY}\nName?"


@pytest.mark.parametrize("entities", [{}, {"hotel": "Palm"}])
def test_a_question_outlasts_reminders_which_never_answer_it(chat, entities):
    ask(chat)
    assert [trigger(chat, "remind", **entities), trigger(chat, "remind")] == ["Still there?"] * 2
    assert chat.tell("inform", hotel="Reef") == "About Reef in Goa"


def test_a_question_in_a_form_outlasts_a_reminder(chat):
    chat.tell("book")
    ask(chat)
    assert trigger(chat, "remind") == "Still there?\nName?"
    assert chat.tell("inform", hotel="Reef") == "About Reef in Goa\nName?"
    ask(chat)
    trigger(chat, "remind")
    assert chat.tell("inform", guest="Sam").startswith("Noted")
    assert chat.frames.question is None


def test_another_program_can_answer_under_the_requests_intent(chat):
    ask(chat)
    assert trigger(chat, "ask_about", hotel="Reef") == "About Reef in Goa"


def test_a_paused_conversation_fills_slots_but_asks_and_orders_nothing(chat):
    ask(chat)
    post(chat, "pause")
    for intent, entities in [("add", {"hotel": "Lotus"}), ("inform", {"city": "Leh"}), ("add", {"city": "Goa"})]:
        assert chat.tell(intent, **entities, guest="Sam") == ""
    post(chat, "resume")
    assert (chat.slots["city"], chat.slots["guest"], chat.frames.question) == ("Leh", "Sam", None)
    assert chat.tell("inform", hotel="Reef") == "Noted Goa"
    assert not chat.frames.collection("cart")


def test_a_replay_passes_over_the_same_messages(chat):
    ask(chat)
    trigger(chat, "remind")
    chat.tell("inform", hotel="Reef")
    post(chat, "pause")
    chat.tell("add", hotel="Lotus")
    post(chat, "resume")
    chat.tell("add", hotel="Palm")
    (turns,) = conversations_in(chat.tracker["events"], FrameTracker.from_domain(DOMAIN).settings, "dump")
    said = [turn.what.intent for turn in turns if isinstance(turn.what, Message)]
    assert said == ["search", "ask_about", "inform", "add"]


@pytest.fixture
def nlg_server(agent, monkeypatch):
    """Rasa's client for an NLG server, which knows the responses in this dict and gives `None`'s for the others."""
    from rasa.core.nlg.callback import CallbackNaturalLanguageGenerator
    from rasa.utils.endpoints import ClientResponseError, EndpointConfig

    known, endpoint = {}, EndpointConfig("in this process")

    async def request(json, **options):
        if (answer := known.get(json["response"], known[None])) == 404:
            raise ClientResponseError(404, "Not Found", "")
        return answer and dict(answer)

    endpoint.request = request
    monkeypatch.setattr(agent.processor, "nlg", CallbackNaturalLanguageGenerator(endpoint))
    return known


@pytest.mark.parametrize("unknown", [404, None, {}, {"text": ""}], ids=str)
def test_an_nlg_server_need_not_know_our_responses(chat, nlg_server, unknown):
    nlg_server[None] = unknown
    ask(chat)
    assert list(chat.buttons) == ["Palm", "Reef"]
    assert chat.tell("inform", hotel="Limbo") == SORRY


def test_an_nlg_server_words_a_response_that_the_domain_defines(chat, nlg_server):
    nlg_server.update({None: 404, "utter_ask_which_city": {"text": "Where, dear?"}})
    chat.tell("search", count=2)
    assert chat.tell("ask_about", hotel="Grand") == "Where, dear?"
