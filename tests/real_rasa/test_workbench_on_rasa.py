"""`frames shell --url` and `frames track` on what a real Rasa gives."""

import json
from pathlib import Path

import pytest

from frames.cli.shell.remote import connect
from frames.cli.web.page import render
from frames.cli.web.playground import Playground
from frames.evaluation import read_conversations

PROJECT = Path(__file__).parent / "bot"
DOMAIN = PROJECT / "domain"
SEARCH = '/search{"city": "Goa"}'
BALI = '/inform{"city": "Bali"}'


@pytest.mark.parametrize(
    "messages",
    [
        [SEARCH, "/ask_about", '/inform{"hotel": "Dune House"}', "the cheapest", BALI],
        [SEARCH, "/ask_about", '/inform{"hotel": "Dune House"}', "/back", "the second"],
        [SEARCH, BALI, "/back", '/unexpected{"city": "Leh"}', "the second"],
        [SEARCH, "/session_start", "the second", BALI],
        [SEARCH, "/restart", BALI, SEARCH],
        [SEARCH, "/book", '/inform{"adults": 2}', "/ask_about", '/inform{"hotel": "Palm Court"}', "Sam", BALI],
        [SEARCH, "/book", "/ask_about", '/inform{"adults": 2}', "Sam"],
        ["/book", '/inform{"city": "Atlantis"}', '/inform{"city": "Goa"}', '/inform{"adults": 2}'],
    ],
    ids=["question", "question taken back", "fallback", "new session", "restart", "form", "no answer", "validator"],
)
def test_a_replayed_tracker_ends_where_the_bot_did(chat, frames_cli, tmp_path, messages):
    for message in messages:
        chat.say(message)
    (tmp_path / "dump.json").write_text(json.dumps(chat.api("tracker?include_events=ALL")))
    result = frames_cli("track", tmp_path / "dump.json", "--domain", DOMAIN, "--save", tmp_path / "t.yml")
    assert result.exit_code == 0 and "Warning" not in result.output, result.output
    turns = read_conversations(tmp_path / "t.yml").conversations[-1].turns
    expect, frames = next(turn.expect for turn in reversed(turns) if turn.expect), chat.frames
    assert (expect["current"], expect.get("shared", {})) == (frames.current_idx, frames.shared)
    assert frames_cli("test", tmp_path / "t.yml").exit_code == 0


def test_the_shell_shows_the_bots_frames_and_records_a_test(chat, frames_cli, tmp_path):
    lines = [BALI, ":reset", SEARCH, BALI, ":undo", "the second", ":explain", f":save {tmp_path}/t.yml as it is"]
    lines += [":meant 1", f":save {tmp_path}/t.yml put right", "hello", ":undo", "/ask_about"]
    result = frames_cli("shell", DOMAIN, "--url", chat.server.url, input="\n".join(lines))
    assert 'bot: Selected The "Reef" {Lodge}' in result.stdout and "bot: It costs 600" in result.stdout
    assert result.output.count("Error") == 1 and "still has the frames from before your fix" in result.output
    assert "Warning" not in result.output
    tested = frames_cli("test", tmp_path / "t.yml")
    assert "make frame 1 active" in tested.stdout and "1 passed, 1 failed" in tested.stdout


def test_the_playground_goes_back_past_a_fallback_and_to_an_open_question(chat, tmp_path):
    playground = Playground(connect(chat.server.url, DOMAIN, None), None, DOMAIN)
    lines = [SEARCH, "/ask_about", '/inform{"hotel": "Dune House"}', '/unexpected{"city": "Leh"}']
    for line in lines:
        playground.enter(line)
    assert playground.exchanges[2].step.resumed and "took this message back" in render(playground)
    for line in (":undo", ":undo"):
        playground.enter(line)
    assert [exchange.line for exchange in playground.said] == lines[:2] and playground.session.store.question
    playground.enter("the second")
    assert "It costs 600" in render(playground) and not any(exchange.note for exchange in playground.said)
    assert "It passes" in playground.save(tmp_path / "t.yml", "a question")
