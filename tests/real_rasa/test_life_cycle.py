import json
import time
from pathlib import Path

import agents
import pytest
import servers

PROJECT = Path(__file__).parent / "bot"
REEF = 'The "Reef" {Lodge}'


def tell(chat, intent, **entities):
    return chat.say(f"/{intent}{json.dumps(entities) if entities else ''}")


def cities(chat):
    frames = chat.frames
    return [frame["city"] for frame in frames], frames.current_idx


def expire(chat):
    """Ages the conversation by two hours, so that the next message starts a session."""
    events = [{**event, "timestamp": event["timestamp"] - 7200} for event in chat.tracker["events"]]
    chat.api("tracker/events", events, "PUT")
    assert chat.tracker["latest_event_time"] < time.time() - 3600


@pytest.fixture(scope="module")
def models(rasa_server, tmp_path_factory):
    folder = tmp_path_factory.mktemp("inside")
    servers.copy_project(PROJECT, folder)
    (folder / "domain" / "mode.yml").write_text("frames: {runs_in: rasa}")
    return {"action_server": next((rasa_server.folder / "models").iterdir()), "rasa": agents.train(folder)}


@pytest.fixture(scope="module", params=agents.MODES)
def hook_server(request, models, rasa_server, action_server):
    """Loads the model for a mode, and gives the server on which the hook then runs."""
    servers.call(f"{rasa_server.url}/model", {"model_file": str(models[request.param])}, "PUT")
    return rasa_server if request.param == "rasa" else action_server


@pytest.fixture
def chat(rasa_server, hook_server):
    return servers.Chat(rasa_server)


@pytest.fixture
def offered(chat):
    assert tell(chat, "search", city="Goa") == "Searched with 1 frames"
    return chat


def test_slots_show_the_active_frame(chat):
    tell(chat, "inform", city="Goa", rooms=2)
    assert tell(chat, "inform", city="Bali") == "Noted Bali"
    assert chat.slots["rooms"] == 1
    tell(chat, "select", city="goa")
    assert (chat.slots["city"], chat.slots["rooms"]) == ("Goa", 2)
    assert cities(chat) == (["Goa", "Bali"], 0)


def test_pointers_pick_offers(offered):
    assert offered.say("the second") == f"Selected {REEF}"
    assert tell(offered, "ask_about", mention="LAST") == "It costs 1200"
    assert tell(offered, "select", mention="1") == "Selected Palm Court"
    assert offered.say("the cheapest") == f"Selected {REEF}"


def test_a_rule_branches_on_no_match(offered):
    assert tell(offered, "select", hotel="Hilton") == "Not found"
    assert tell(offered, "select", hotel="Palm") == "Selected Palm Court"


def test_an_answer_under_another_intent_resumes_the_first(offered):
    assert tell(offered, "ask_about") == f"Which one do you mean: Palm Court, {REEF} or Dune House?"
    assert tell(offered, "inform", hotel="Dune House") == "It costs 1200"
    assert (offered.frames.current_idx, offered.frames.question, offered.slots["frame_status"]) == (0, None, None)


def test_a_button_survives_quotes_and_braces_and_time(offered):
    tell(offered, "select")
    buttons = offered.buttons
    assert offered.say(buttons[REEF]) == f"Selected {REEF}"
    tell(offered, "inform", city="Bali")
    assert offered.say(buttons["Palm Court"]) == "Selected Palm Court"


def test_the_question_is_about_the_slot_that_differs(offered):
    tell(offered, "search", city="Bali")
    assert tell(offered, "select", hotel="Palm Court") == "Which one do you mean: Goa or Bali?"
    assert tell(offered, "inform", city="Goa") == "Selected Palm Court"
    assert offered.frames.current_idx == 1


def test_the_first_intents_story_resumes(offered):
    tell(offered, "greet")
    assert tell(offered, "share").startswith("Which one")
    assert tell(offered, "inform", hotel="Palm Court") == "Shared with a friend"


def test_the_bot_can_word_the_question(offered):
    tell(offered, "inform", city="Leh", price=1)
    tell(offered, "inform", city="Leh", price=2)
    assert tell(offered, "select", city="Leh") == "At 1 or 2?"


def test_back_after_an_answer_undoes_the_whole_request(offered):
    tell(offered, "select")
    offered.say(offered.buttons["Dune House"])
    offered.say("/back")
    assert (len(offered.frames), offered.frames.current_idx, offered.frames.question) == (4, 0, None)


@pytest.mark.parametrize(("intent", "reply"), [("ask_about", "It costs 900"), ("select", "Selected Palm Court")])
def test_a_question_inside_a_form(offered, intent, reply):
    assert tell(offered, "book") == "How many?"
    assert tell(offered, intent, city="Goa").startswith("Which one")
    assert tell(offered, "inform", hotel="Palm Court") == f"{reply}\nHow many?"
    assert tell(offered, "inform", adults=2) == "Name?"
    assert offered.say("Sam") == "Booked Goa for 2, Sam"


def test_a_dropped_question_leaves_the_form_its_answer(offered):
    tell(offered, "book")
    tell(offered, "ask_about", city="Goa")
    assert tell(offered, "inform", adults=2) == "Name?"
    tell(offered, "ask_about", city="Goa")
    assert offered.say("Sam") == "Booked Goa for 2, Sam"


def test_starting_a_form_tracks_the_message_once(chat):
    tell(chat, "inform", city="Goa")
    assert tell(chat, "book", city=["Bali", "Leh"]) == "How many?"
    assert cities(chat) == (["Goa", "Bali", "Leh"], 2)
    assert chat.frames.refs == (1, 2)


def test_a_rejected_value_leaves_no_frame(chat):
    tell(chat, "book", city="Goa")
    assert tell(chat, "inform", city="Atlantis") == "No trips to Atlantis\nHow many?"
    assert cities(chat) == (["Goa"], 0)
    assert tell(chat, "inform", adults=2) == "Name?"


def test_a_value_rejected_as_the_form_starts_is_asked_for_again(chat):
    tell(chat, "inform", city="Goa", adults=2)
    assert tell(chat, "book", city="Atlantis") == "No trips to Atlantis\nWhere?"
    assert tell(chat, "inform", city="Bali") == "How many?"
    assert cities(chat) == (["Goa", "Bali"], 1)


def test_giving_up_after_a_rejected_value_returns_to_the_earlier_frame(chat):
    tell(chat, "inform", city="Goa")
    tell(chat, "book", city="Atlantis")
    assert tell(chat, "stop") == "Stopped"
    tell(chat, "greet")
    assert cities(chat) == (["Goa"], 0)


def test_fallback_undoes_the_message(offered):
    assert tell(offered, "unexpected", city="Bali") == "Pardon"
    assert cities(offered) == (["Goa"] * 4, 0)
    assert offered.say("the second") == f"Selected {REEF}"


def test_fallback_after_a_form(chat):
    tell(chat, "book", city="Goa", adults=2)
    chat.say("Sam")
    tell(chat, "inform", city="Leh")
    tell(chat, "unexpected", city="Bali")
    assert cities(chat) == (["Goa", "Leh"], 1)


def test_back_and_restart(offered):
    tell(offered, "search", city="Bali")
    offered.say("/back")
    assert cities(offered) == (["Goa"] * 4, 0)
    offered.say("/restart")
    assert cities(offered) == ([None], 0)
    assert tell(offered, "search", city="Leh") == "Searched with 1 frames"


def test_a_new_session_carries_frames_and_unsaved_offers_over_once(offered):
    tell(offered, "search", city="Bali")
    expire(offered)
    assert offered.say("the second") == f"Selected {REEF}"
    assert cities(offered) == (["Goa"] * 4 + ["Bali"] * 4, 6)
    expire(offered)
    tell(offered, "greet")
    assert cities(offered) == (["Goa"] * 4 + ["Bali"] * 4, 6)


def test_a_question_outlives_its_session(offered):
    tell(offered, "ask_about")
    expire(offered)
    assert tell(offered, "inform", hotel="Palm Court") == "It costs 900"


def test_restart_and_back_work_while_a_form_waits_for_an_answer(offered):
    tell(offered, "book")
    tell(offered, "ask_about", city="Goa")
    offered.say("/back")
    assert tell(offered, "inform", adults=2) == "Name?"
    tell(offered, "ask_about", city="Goa")
    offered.say("/restart")
    assert cities(offered) == ([None], 0)


def test_an_external_intent_is_tracked(chat):
    tell(chat, "inform", city="Goa")
    chat.api("trigger_intent", {"name": "inform", "entities": {"city": "Bali"}})
    assert cities(chat) == (["Goa", "Bali"], 1)


def test_no_message_writes_our_slots(offered):
    tell(offered, "greet")
    before = offered.slots
    tell(offered, "inform", frame_state="x", frame_offer="y", frame_status="resume", ref=2)
    after = offered.slots
    assert [after[name] for name in ("frame_offer", "frame_status", "ref")] == [None] * 3
    assert json.loads(after["frame_state"])["frames"] == json.loads(before["frame_state"])["frames"]


def test_a_damaged_state_is_logged_and_kept(offered, hook_server):
    offered.api("tracker/events", {"event": "slot", "name": "frame_state", "value": "{broken"})
    assert tell(offered, "inform", city="Bali").startswith("Sorry, something went wrong")
    assert tell(offered, "greet") == "Hello"
    assert offered.slots["frame_state"] == "{broken"
    assert "The frame state is damaged" in hook_server.log.read_text()


def test_an_action_that_switches_frames_gets_a_clear_error(offered, action_server):
    tell(offered, "misbehave")
    assert "actions can neither switch frames" in action_server.log.read_text()


def test_an_exported_bot_without_carry_over_starts_each_session_afresh(tmp_path, frames_cli):
    folder = tmp_path / "bot"
    servers.copy_project(PROJECT, folder)
    rest = folder / "domain" / "rest.yml"
    rest.write_text(rest.read_text().replace("new_session: true", "new_session: false"))
    config = folder / "config.yml"
    config.write_text("".join(line for line in config.read_text().splitlines(True) if "mporter" not in line))
    assert frames_cli("export", folder / "domain", "--out", folder / "exported").exit_code == 0
    servers.rasa(folder, "train", "--domain", "exported/domain.yml", "--data", "data", "exported/rules.yml")
    port = servers.free_port()
    with servers.action_server(folder, port), servers.rasa_server(folder, port) as rasa:
        chat = servers.Chat(rasa)
        tell(chat, "search", city="Goa")
        tell(chat, "ask_about")
        assert tell(chat, "inform", hotel="Palm Court") == "It costs 900"
        tell(chat, "search", city="Bali")
        expire(chat)
        tell(chat, "inform", city="Leh")
        assert cities(chat) == (["Leh"], 0)
