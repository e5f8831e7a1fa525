"""The tutorial's files make a bot that holds the tutorial's conversation, and that Rasa's own commands can read."""

import json
import re
import runpy
import shutil
from pathlib import Path

import agents
import pytest

pytest.importorskip("rasa")

PAGE = (Path(__file__).parents[2] / "docs" / "tutorial.md").read_text(encoding="utf-8")
TURNS = re.findall(r"^you> (.*?)(?: +\(.*\))?\nbot> (.*)", PAGE, re.MULTILINE)
TEST_STORY = """
stories:
- story: a miss
  steps: [{intent: remove}, {slot_was_set: [{frame_status: no_match}]}, {action: utter_not_found}]
"""


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tutorial")
    for code, name in re.findall(r"^```\w+\n(# file: (\S+).*?)^```", PAGE, re.MULTILINE | re.DOTALL):
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(code, encoding="utf-8")
    return agents.train(folder)


@pytest.fixture
def folder(model, tmp_path):
    return Path(shutil.copytree(model.parents[1], tmp_path / "bot"))


def chat_with(model):
    files = model.parents[1].glob("actions/*.py")
    defined = {name: value for path in files for name, value in runpy.run_path(str(path)).items()}
    return agents.Chat(agents.load(model, [defined["ActionSearch"], defined["ActionShowCart"]]))


def conversation(chat):
    """As in `rasa shell`, an answer is picked from the buttons."""
    return [(said, chat.say(chat.buttons.get(said, said))) for said, _ in TURNS]


def rasa(folder, command):
    from rasa.__main__ import create_argument_parser

    with agents.quietly_in(folder):
        arguments = create_argument_parser().parse_args(command.split())
        arguments.func(arguments)


def test_the_tutorial_ends_in_a_working_cart(model, frames_cli):
    assert frames_cli("check", model.parents[1]).output.endswith("No mistakes found.\n")
    chat = chat_with(model)
    assert len(TURNS) == 8 and conversation(chat) == TURNS
    for said in ("cheers", "bye", "what did I order", "is the borea any good?", "check out", "take my money"):
        chat.say(said)
    assert chat.say("show my cart") == "Your cart: 3 x Borea Pro"


def test_rasas_commands_that_ignore_importers_work(folder, monkeypatch):
    monkeypatch.setattr("webbrowser.open", str)
    (folder / "tests").mkdir()
    (folder / "tests" / "test_stories.yml").write_text(TEST_STORY)
    rasa(folder, "test --no-plot --fail-on-prediction-errors")
    assert json.loads((folder / "results" / "story_report.json").read_text())["utter_not_found"]["recall"] == 1
    rasa(folder, "test nlu --no-plot --out nlu_results")
    assert json.loads((folder / "nlu_results" / "intent_report.json").read_text())["add"]["support"] == 5
    rasa(folder, "visualize --out graph.html")
    assert "action_show_cart" in (folder / "graph.html").read_text()


def test_markers_are_evaluated(model, folder):
    from rasa.core.tracker_store import SQLTrackerStore

    chat = chat_with(model)
    chat.agent.tracker_store = chat.agent.processor.tracker_store = SQLTrackerStore(
        chat.agent.domain, db=str(folder / "chats.db")
    )
    conversation(chat)
    (folder / "endpoints.yml").write_text("tracker_store: {type: SQL, dialect: sqlite, db: chats.db}")
    (folder / "markers.yml").write_text("chose: {slot_was_set: product}")
    rasa(folder, "evaluate markers all marked.csv --no-stats")
    assert "chose" in (folder / "marked.csv").read_text()


def test_after_an_export_from_rasa_interactive_the_bot_trains_and_behaves_as_before(model, folder):
    from rasa.core.training import interactive
    from rasa.shared.core.domain import Domain

    chat = chat_with(model)
    conversation(chat)
    events, domain = chat.tracker["events"], Domain.from_dict(json.loads(json.dumps(chat.agent.domain.as_dict())))
    with agents.quietly_in(folder):  # what "Export & Quit" does
        interactive._write_stories_to_file("data/stories.yml", events, domain)
        interactive._write_nlu_to_file("data/nlu.yml", events)
        interactive._write_domain_to_file("domain.yml", events, domain)
    assert "frame_state" in (folder / "domain.yml").read_text()
    again = chat_with(agents.train(folder))
    assert conversation(again) == TURNS
    assert not [
        request for request in again.agent.action_endpoint.requests if '"next_action": "action_track' in request
    ]
