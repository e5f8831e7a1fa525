"""A bot with stories and Rasa's default policies, and Rasa's own checks of a bot."""

import asyncio
import warnings

import agents
import pytest
import servers
from hotel_bot import ASK, WISH, Search, slot

from frames.cli.standin.examples import examples

SELECT = {**ASK, "on_frame_ref_identified": "switch"}
TEXTS = {"utter_hello": "Hello", "utter_confirm": "Book {hotel}?", "utter_booked": "Booked {hotel}", "utter_ok": "OK"}
DOMAIN = {
    "intents": ["greet", "search", "affirm", "deny", {"inform": WISH}, {"select": SELECT}],
    "entities": [{name: {"influence_conversation": False}} for name in ("city", "hotel")],
    "slots": {"city": {**slot("city"), "type": "text"}, "hotel": slot("hotel")},
    "responses": {name: [{"text": text}] for name, text in TEXTS.items()},
    "actions": ["action_search"],
}
OPENING = [
    *({"intent": "greet"}, {"action": "utter_hello"}),
    *({"intent": "inform", "entities": [{"city": "Goa"}]}, {"action": "utter_ok"}),
    *({"intent": "search"}, {"action": "action_search"}),
    {"intent": "select"},
]
STORIES = [
    {"story": answer, "steps": [*OPENING, {"action": "utter_confirm"}, {"intent": answer}, {"action": reply}]}
    for answer, reply in (("affirm", "utter_booked"), ("deny", "utter_ok"))
]
QUESTION = [*OPENING, {"slot_was_set": [{"frame_status": "ambiguous"}]}, {"action": "action_ask_which_frame"}]
# Rasa's defaults, with fewer epochs, and so without a fallback when TED is unsure.
POLICIES = [
    {"name": "MemoizationPolicy"},
    {"name": "RulePolicy", "core_fallback_threshold": 0},
    {"name": "UnexpecTEDIntentPolicy", "max_history": 5, "epochs": 5, "random_seed": 1},
    {"name": "TEDPolicy", "max_history": 5, "epochs": 60, "constrain_similarities": True, "random_seed": 1},
]


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    folder = agents.write_project(
        tmp_path_factory.mktemp("bot"), DOMAIN, {"stories": STORIES}, "rasa", policies=POLICIES
    )
    return agents.train(folder)


@pytest.fixture(scope="module")
def agent(model):
    return agents.load(model, [Search])


def after(agent, *messages):
    chat = agents.Chat(agent)
    for message in ["/greet", '/inform{"city": "Goa"}', "/search", *messages]:
        chat.say(message)
    return chat


def test_a_story_goes_on_after_a_question(agent):
    chat = after(agent)
    assert chat.tell("select").startswith("Which one")
    assert chat.tell("inform", hotel="Reef") == "Book Reef?"
    assert chat.tell("affirm") == "Booked Reef"


@pytest.mark.parametrize(
    ("reply", "without_a_question"),
    [('/inform{"hotel": "Reef"}', '/select{"hotel": "Reef"}'), ("/deny", "/deny")],
    ids=["answered", "dropped"],
)
def test_off_the_stories_ted_predicts_as_if_nothing_had_been_asked(agent, reply, without_a_question):
    def prediction(chat):
        events = chat.tracker["events"]
        heard = max(at for at, event in enumerate(events) if event["event"] == "user")
        return next((e["name"], e["policy"], e["confidence"]) for e in events[heard:] if e["event"] == "action")

    booking = ['/select{"hotel": "Lotus"}', "/affirm"]
    asked = after(agent, *booking, '/select{"city": "Goa"}')
    assert asked.buttons
    asked.say(reply)
    assert prediction(asked) == prediction(after(agent, *booking, without_a_question))
    assert prediction(asked)[1] in ("TEDPolicy", "UnexpecTEDIntentPolicy")


def test_rasa_test_core_passes_with_entities_and_a_question(agent, tmp_path):
    from rasa.core.test import test as rasa_test_core

    agents.write_project(tmp_path, DOMAIN, {"stories": [*STORIES, {"story": "question", "steps": QUESTION}]}, "rasa")
    with agents.quietly_in(tmp_path):
        assert asyncio.run(rasa_test_core("data", agent, out_directory=str(tmp_path)))["accuracy"] == 1


@pytest.mark.parametrize("name", examples())
def test_rasa_data_validate_warns_of_nothing_that_we_added(name):
    from rasa.cli.utils import validate_files
    from rasa.shared.importers.importer import TrainingDataImporter

    with agents.quietly_in(examples()[name]), warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        validate_files(False, None, TrainingDataImporter.load_from_config("config.yml", "domain.yml", ["data"]))
    told = [str(each.message) for each in caught if each.category is UserWarning]
    assert not [text for text in told if "frame" in text or "utter_ask_which" in text]


@pytest.mark.parametrize("name", examples())
def test_rasa_test_core_passes_on_an_examples_stories(name, tmp_path):
    from rasa.core.agent import Agent
    from rasa.core.test import test as rasa_test_core
    from rasa.model_training import train_core

    servers.copy_project(examples()[name], tmp_path)
    assert "action_ask_which_frame" in (tmp_path / "tests" / "test_stories.yml").read_text(encoding="utf-8")
    with agents.quietly_in(tmp_path):
        agent = Agent.load(train_core("domain.yml", "config.yml", "data", "models"))
        assert asyncio.run(rasa_test_core("tests", agent, out_directory=str(tmp_path)))["accuracy"] == 1
