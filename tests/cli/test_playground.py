"""The playground's chat, page and server, without a browser."""

import os
import re
import signal
import socket
import subprocess
import sys
from html import unescape
from http.client import HTTPConnection
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlencode
from urllib.request import urlopen

import pytest
from attrs import evolve
from browser import serving

from frames import FrameStore, FrameTracker
from frames.cli.shell.project import Interpreter
from frames.cli.shell.session import Session
from frames.cli.standin.examples import examples
from frames.cli.web import reasons
from frames.cli.web.cards import Cards
from frames.cli.web.demo import TOURS, demo_playground
from frames.cli.web.page import render
from frames.cli.web.playground import Playground
from frames.engine.request import Prediction
from frames.model.errors import InputError
from frames.model.message import Word

GOA = '/inform{"place": "Goa"}'
OFFER = ":offer {hotel: Palm Court, price: 900}, {hotel: Reef Lodge, price: 600}"
LAPTOPS = '/search{"category": "laptops"}'
OWN_BOT = {
    "domain.yml": """
intents: [{inform: {can_contain_frame_ref: true}}, forget, without_a_rule]
entities: [city]
slots: {city: {type: text, frame_slot: true, mappings: [{type: from_entity, entity: city}]}}
responses: {utter_noted: [{text: Noted.}]}
actions: [action_forget]
""",
    "data/all.yml": """
nlu: [{intent: inform, examples: "- to [Goa](city)"}, {intent: forget, examples: "- forget all that"}]
rules:
  - {rule: note, steps: [{intent: inform}, {action: utter_noted}]}
  - {rule: forget, steps: [{intent: forget}, {action: action_forget}]}
""",
    "actions.py": """
import sqlite3
from rasa_sdk import Action
DATABASE = sqlite3.connect(":memory:")
class Forget(Action):
    def name(self):
        return "action_forget"
    def run(self, dispatcher, tracker, domain):
        dispatcher.utter_message(text="Forgot %d" % DATABASE.execute("select 42").fetchone())
        return [{"event": "restart"}]
""",
}


@pytest.fixture
def own_bot(tmp_path):
    (tmp_path / "data").mkdir()
    for name, content in OWN_BOT.items():
        (tmp_path / name).write_text(content)
    return tmp_path


@pytest.fixture(scope="module")
def _shop():
    return demo_playground(examples()["shop"])


@pytest.fixture
def shop(_shop):
    say(_shop, ":reset")
    return _shop


@pytest.fixture
def travel(domains, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    tracker = FrameTracker.from_domain(domains / "travel.yml")
    return Playground(Session(tracker), Interpreter(tracker.settings, None), domains / "travel.yml")


def say(playground, *lines):
    for line in lines:
        playground.enter(line)
    return playground.exchanges[-1] if playground.exchanges else None


def lines(playground):
    return [exchange.line for exchange in playground.said]


def cart(playground):
    return [line["product"] for line in playground.session.store.collection("cart")]


def text(html):
    return " ".join(unescape(re.sub("<[^>]*>", " ", html)).split())


@pytest.mark.slow
@pytest.mark.parametrize("example", examples())
def test_each_examples_tour_is_understood_and_saves_as_a_test_that_passes(example, tmp_path, frames_cli):
    playground = demo_playground(examples()[example])
    while line := playground.suggestion:
        exchange = say(playground, line)
        assert exchange.is_turn and exchange.replies and not exchange.note, line
        assert exchange.step.status in ("matched", "created"), line
    assert lines(playground) == list(TOURS[example])
    playground.save(tmp_path / "tour.yml", "the tour")
    assert "1 passed, 0 failed" in frames_cli("test", tmp_path / "tour.yml").output


def test_the_tour_ends_when_the_user_goes_another_way(shop):
    assert shop.suggestion == TOURS["shop"][0]
    say(shop, LAPTOPS)
    assert shop.suggestion is None


def test_going_back_takes_the_bot_back_too_and_stops_at_the_greeting(shop):
    say(shop, LAPTOPS, "add the aria", "add the borea", "/back")
    assert cart(shop) == ["Norda Aria"] and lines(shop) == [LAPTOPS, "add the aria"]
    assert "Borea" not in say(shop, "/show_cart").replies[0].text
    say(shop, ":undo", ":undo", ":undo")
    with pytest.raises(InputError, match="nothing to undo"):
        say(shop, ":undo")
    assert len(shop.session.store) == 1 and shop.exchanges[0].replies


def test_going_back_from_an_answer_leaves_its_question_open(shop):
    assert say(shop, LAPTOPS, "/add").step.question
    assert say(shop, "the second").step.resumed and cart(shop) == ["Sudo Borea"]
    assert "answered the question" in render(shop)
    assert say(shop, ":undo").replies[-1].buttons and lines(shop) == [LAPTOPS, "/add"] and cart(shop) == []
    say(shop, "the first")
    assert cart(shop) == ["Norda Aria"]


@pytest.mark.parametrize("line", ["/without_a_rule", ":slots"])
def test_going_back_from_a_line_that_did_nothing_keeps_the_turn_before(own_bot, line):
    playground = demo_playground(own_bot)
    assert not say(playground, '/inform{"city": "Goa"}', line).is_turn
    say(playground, ":undo")
    assert playground.session.store.current["city"] == "Goa" and len(lines(playground)) == 1


def test_after_the_bot_starts_again_the_chat_stays_and_can_be_saved(own_bot):
    say(playground := demo_playground(own_bot), '/inform{"city": "Goa"}', "/forget", '/inform{"city": "Leh"}', ":undo")
    assert len(lines(playground)) == 2 and playground.session.store.current.is_empty
    with pytest.raises(InputError, match="cannot be taken back"):
        say(playground, ":undo")
    assert "It passes" in playground.save(own_bot / "t.yml", "ended") and "Goa" in (own_bot / "t.yml").read_text()


def test_a_buttons_payload_is_never_a_command(own_bot):
    playground = demo_playground(own_bot)
    say(playground, '/inform{"city": "Goa"}')
    playground.press(payload := f":save {own_bot}/t.yml a test", "Yes")
    assert playground.exchanges[-1].message.text == payload and not (own_bot / "t.yml").exists()


def test_a_message_that_the_bot_took_back_is_still_explained(own_bot):
    say(playground := demo_playground(own_bot), '/inform{"city": "Goa"}', "/without_a_rule")
    assert "intent without_a_rule" in text(render(playground)) and "took this message back" in render(playground)


@pytest.mark.slow
def test_the_command_serves_a_bots_folder_in_the_thread_that_loaded_its_actions(own_bot):
    # A job in the background inherits an ignored Ctrl-C.
    code = "import signal; signal.signal(2, signal.default_int_handler); from frames.cli.main import main; main()"
    command = [sys.executable, "-c", code, "demo", own_bot, "--web"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=os.environ | {"BROWSER": "true"}) as process:
        try:
            url = process.stdout.readline().split()[-1]
            urlopen(url + "say", b'line=/inform{"city": "Goa"}').close()
            with urlopen(url + "say", b"line=/forget") as response:
                page = response.read().decode()
            assert "Forgot 42" in page
            process.send_signal(signal.SIGINT)
            assert process.wait(60) == 0
        finally:
            process.kill()


def test_a_refused_line_leaves_the_chat_as_it_was(shop):
    say(shop, LAPTOPS)
    for line in ("/serach", ":offer {product: Gift}", ":quit", "x" * 200_000):
        with pytest.raises(InputError):
            say(shop, line)
    assert lines(shop) == [LAPTOPS] and len(shop.session.messages) == 2


def test_the_cards_are_grouped_numbered_and_marked(shop):
    last = say(shop, LAPTOPS, "add the borea", "add another borea")
    groups = {group.title: group.cards for group in Cards(last.after, last.before, shop.settings).groups()}
    assert list(groups) == ["The list", "cart", "Other frames"]
    assert [card.number for card in groups["The list"]] == [1, 2, 3]
    (line,) = groups["cart"]
    assert "Sudo Borea" in line.name and {"active", "it"} <= set(line.marks) and "new" not in line.marks
    assert [(value.slot, value.text) for value in line.values if value.is_changed] == [("quantity", "2")]


def test_the_developer_plays_the_bot_and_puts_a_turn_right(travel, frames_cli):
    assert "An empty frame" in render(travel)
    say(travel, GOA, OFFER, '/select{"hotel": "palm"}', ":meant 2")
    assert "The active frame is now Reef Lodge" in render(travel)
    assert "fails from turn 2" in travel.save(Path("t.yml"), "a bargain")
    say(travel, ":undo")
    assert travel.session.store.current["hotel"] == "Palm Court"
    say(travel, ":undo", ":undo")
    assert len(travel.session.store) == 1 and lines(travel) == [GOA]


def test_an_earlier_message_shows_the_frames_of_its_time(travel):
    say(travel, GOA, OFFER)
    frames = [text(render(travel, at).partition('id="frames"')[2].partition("</section>")[0]) for at in (0, 1, 99)]
    assert "Palm Court" not in frames[0] and "earlier message" in frames[0]
    assert "1 Palm Court" in frames[1] and frames[2] == frames[1]


def test_words_are_marked_by_any_reason_and_no_text_is_lost(travel):
    said = "😀 the second <one>, pls!"
    spans = [(2, 5, "pointer"), (6, 12, "pointer"), (6, 9, "count"), (14, 17, 'a "new" reason'), (20, 23, "")]
    words = tuple(Word(said[start:end], start, end, why) for start, end, why in spans)
    found = reasons.pieces(said, words)
    assert "".join(piece.text for piece in found) == said and reasons.pieces(said, ()) == [(said, None)]
    marked = [("the second", "pointer"), ("one", 'a "new" reason'), ("pls", "")]
    assert [piece for piece in found if piece.why is not None] == marked
    exchange = say(travel, f'{{user: "{said}", intent: select}}')
    exchange.step = evolve(exchange.step, sentence=SimpleNamespace(explained=lambda: words))
    assert '😀 the second pointer < one a "new" reason >, pls unexplained !' in text(render(travel))


@pytest.mark.parametrize(
    ("prediction", "rows"),
    [
        (Prediction({1: 0.2, 2: 0.5}), [("Reef Lodge", 0.5), ("Palm Court", 0.2), ("None of these", 0.3)]),
        (Prediction({1: 0.6, 3: 0.4}), [("Palm Court", 0.6), ("A new frame", 0.4)]),
        (Prediction({2: 1, 1: 1}, several=True), [("Reef Lodge", 1), ("Palm Court", 1)]),
        (Prediction({}), [("No frame", 1)]),
    ],
)
def test_what_the_candidates_leave_over_is_none_of_these(travel, prediction, rows):
    (decision,) = say(travel, GOA, OFFER, '/select{"hotel": "palm"}').step.decisions
    found = reasons.candidates(travel.settings, evolve(decision, prediction=prediction))
    assert [(row.name, round(row.probability, 2)) for row in found] == rows


def test_changes_follow_a_frame_when_its_position_moves(shop):
    say(shop, LAPTOPS, "add the aria", "add the borea")
    removal = say(shop, "remove the aria")
    found = list(reasons.changes(shop.settings, removal.before, removal.after))
    assert found[0] == "Removed Norda Aria from cart" and not any("→" in line for line in found)
    assert list(reasons.changes(shop.settings, FrameStore(), FrameStore())) == []


def call(server, name="", form=None, headers=(), secret=None):
    connection = HTTPConnection(*server.server_address)
    path = f"/{server.secret if secret is None else secret}/{name}"
    connection.request("GET" if form is None else "POST", path, form and urlencode(form), dict(headers))
    with connection.getresponse() as response:
        return response.status, response.read().decode()


@pytest.mark.parametrize(
    "wrong",
    [
        {"headers": {"Host": "shop.example"}},
        {"headers": {"Host": "localhost.shop.example", "Origin": "http://localhost.shop.example"}},
        {"headers": {"Origin": "http://shop.example"}},
        {"headers": {"Origin": "http://127.0.0.1:1"}},
        {"headers": {"Origin": "null"}},
        {"secret": "guess"},
        {"secret": ""},
    ],
)
def test_other_hosts_origins_and_addresses_are_refused(travel, wrong):
    with serving(travel) as server:
        assert server.server_address[0] == "127.0.0.1"
        assert call(server, **wrong)[0] == call(server, "say", {"line": GOA}, **wrong)[0] == 403
        assert lines(travel) == [] and call(server, "say", {"line": GOA})[0] == 200 and lines(travel) == [GOA]


def test_bad_requests_get_a_reason_and_the_server_goes_on(travel):
    Path("notes.yml").write_text("mine: true\n")
    with serving(travel) as server:
        assert call(server, "server.py")[0] == call(server, "../page.py")[0] == 404
        assert call(server, "say", {"line": "  "}) == (400, "Type a message first.")
        assert "no message yet" in call(server, "save", {"file": "t.yml", "name": "a"})[1]
        assert "limit" in call(server, "say", {}, {"Content-Length": "2000000"})[1]
        call(server, "say", {"line": GOA})
        for file in ("t.py", "notes.yml", "notes.yml/t.yml", "t\0.yml"):
            assert call(server, "save", {"file": file, "name": "a"})[0] == 400
        assert "It passes" in call(server, "save", {"file": "t.yml", "name": "a"})[1]
    assert Path("notes.yml").read_text() == "mine: true\n"


def test_a_port_needs_web_and_must_be_free(frames_cli, domains):
    assert "Give --web too" in frames_cli("demo", "--port", 8000).output
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = frames_cli("shell", domains / "travel.yml", "--port", taken.getsockname()[1], "--web")
    assert result.exit_code == 1 and "cannot be used" in result.output
