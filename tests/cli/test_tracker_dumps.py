"""The trackers in trackers/ are as Rasa 3.6.21 gave them for the bot in tests/real_rasa/bot."""

import json
from pathlib import Path

import pytest

from frames import FrameCreated
from frames.domain.parser import load_settings
from frames.evaluation import read_conversations
from frames.evaluation.conversations.dumps import Dump
from frames.evaluation.conversations.reading import UserTurn

TRACKERS = Path(__file__).parent / "trackers"
LIFE_CYCLE = TRACKERS / "life-cycle.json"
PLAIN = Path(__file__).parent.parent / "conversations/domains/plain.yml"


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def last_line(result):
    assert result.exit_code == 0 and "Warning" not in result.output, result.output
    return json.loads(result.stdout.splitlines()[-1])


def test_a_tracker_is_replayed_with_the_settings_that_it_carries(frames_cli):
    end = last_line(frames_cli("track", LIFE_CYCLE, "--json"))
    assert (end["conversation"], len(end["frames"]), end["current"]) == ("life-cycle", 4, 2)
    assert end["frames"][2] == {"city": "Goa", "hotel": 'The "Reef" {Lodge}', "price": 600, "adults": 2, "rooms": 1}
    assert end["shared"] == {"guest": "Zoë 😀"}


def test_the_frames_from_before_a_trackers_only_session_come_as_offers(frames_cli):
    end = last_line(frames_cli("track", TRACKERS / "last-session.json", "--json"))
    assert (len(end["frames"]), end["frames"][end["current"]]["price"]) == (4, 600)


def test_a_tracker_is_saved_as_a_test_without_the_turns_that_rasa_took_back(frames_cli):
    assert "Give --domain" in frames_cli("track", LIFE_CYCLE, "--save", "t.yml").output
    Path("domain.yml").write_text(json.loads(LIFE_CYCLE.read_text())["slots"]["frame_settings"])
    assert frames_cli("track", LIFE_CYCLE, "--save", "t.yml", "--name", "a booking", "--tag", "live").exit_code == 0
    (test,) = read_conversations("t.yml").conversations
    assert (test.name, test.tags) == ("a booking", ("live",))
    assert [(turn.message.intent, turn.expect["status"]) for turn in test.turns if isinstance(turn, UserTurn)][:4] == [
        ("search", "matched"),
        ("ask_about", "ambiguous"),
        ("inform", "matched"),
        ("select", "matched"),
    ]
    assert frames_cli("test", "t.yml").exit_code == 0
    assert frames_cli("test", "t.yml", "--policy", "stay").exit_code == 1


def test_a_replay_that_ends_elsewhere_says_so(frames_cli):
    assert "ends with other frames than the bot had" in frames_cli("track", LIFE_CYCLE, "--policy", "stay").output


def user(text):
    return {"event": "user", "text": text, "parse_data": {"intent": {"name": "inform"}, "entities": []}}


def slot(name, value):
    return {"event": "slot", "name": name, "value": value}


ACTION, SESSION, OFFER = {"event": "action", "name": "any"}, {"event": "session_started"}, FrameCreated({"city": "Leh"})


@pytest.mark.parametrize(
    ("events", "conversations"),
    [
        ([user("a"), slot("city", "Goa"), ACTION, slot("city", "Goa"), slot("budget", 9)], [["a", ({"budget": 9}, 0)]]),
        ([user("a"), ACTION, OFFER, OFFER, ACTION, OFFER], [["a", ({}, 2), ({}, 1)]]),
        ([user("a"), ACTION, OFFER, {"event": "undo"}, ACTION, user("b"), {"event": "rewind"}], [["a"]]),
        ([user("a"), {"event": "restart"}, ACTION, SESSION, ACTION, user("b")], [["a"], ["b"]]),
        ([user("a"), ACTION, {"event": "reset_slots"}, user("b")], [["a"], ["b"]]),
        ([user("a"), slot("city", "Goa"), ACTION, SESSION], [["a"], []]),
        (
            [user("a"), slot("city", "Goa"), ACTION, SESSION, slot("name", "Al"), user("b")],
            [["a"], [({"name": "Al"}, 0), "b"]],
        ),
        (
            [user("a"), slot("city", "Goa"), ACTION, OFFER, SESSION, slot("city", "Goa"), OFFER, ACTION, user("b")],
            [["a", ({}, 1), "b"]],
        ),
    ],
    ids=["sets", "batches", "undo", "restart", "reset", "expiry", "session start sets a slot", "carry-over"],
)
def test_events_become_turns(events, conversations):
    found = Dump.parse(events, "dump").conversations(load_settings(PLAIN))
    turns = [[t.message.text if isinstance(t, UserTurn) else (t.set, len(t.create)) for t in c.turns] for c in found]
    assert turns == conversations


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        ('{"events": [', "line 1, column 13: not valid JSON"),
        ('{"events": null}', "is not a Rasa tracker"),
        ('{"events": []}', "holds no user message"),
        ('[{"event": "slot"}]', "event 0"),
        ('[{"event": "action"}, {"event": "user", "parse_data": 3}]', "event 1"),
        ('[{"event": "slot", "name": "frame_offer", "value": "{\\"version\\": 9}"}]', "upgrade"),
    ],
)
def test_a_damaged_tracker_is_refused_with_its_place(frames_cli, content, problem):
    Path("dump.json").write_text(content)
    result = frames_cli("track", "dump.json", "--domain", PLAIN)
    assert result.exit_code == 1 and "dump.json" in result.output and problem in result.output


@pytest.mark.parametrize(
    ("section", "told"),
    [
        ({"policy": "marker.py:Policy"}, "so 'rules' is used"),
        ({"policy": "phrases", "policy_options": {"model": "note.yml", "fallback": "marker:Policy"}}, "'rules' is"),
        ({"policy": "stay", "policy_options": {"model": "note.yml"}}, '"turn": 0'),
        ({"words": "note.yml"}, "'words' names a file"),
        ({"catalogue": "note.yml"}, "'catalogue' names a file"),
    ],
)
def test_a_data_file_chooses_no_code_and_no_file(frames_cli, section, told):
    Path("marker.py").write_text("open('ran', 'w').close()")
    Path("note.yml").write_text("private: words")
    domain = {"version": 1, "slots": {"city": {"frame_slot": True}}, "frames": section}
    events = [{"event": "user", "text": "hi", "parse_data": {"intent": {"name": "inform"}}}]
    Path("dump.json").write_text(json.dumps({"slots": {"frame_settings": json.dumps(domain)}, "events": events}))
    Path("own.json").write_text(json.dumps({**domain, "domain": "own.json", "conversations": []}))
    dump, own = (frames_cli("track", name, "--json").output for name in ("dump.json", "own.json"))
    assert told in dump and "may not be its own domain" in own
    assert "private" not in dump + own and not Path("ran").exists()
