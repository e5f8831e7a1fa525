"""Rasa's `DucklingEntityExtractor`, against a server that replays what Duckling 0.2 answered on 2027-04-14.

Each line of duckling.jsonl has a model-written pick, the values of three offers, the one meant, and Duckling's answer.
"""

import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from urllib.parse import parse_qs

import agents
import pytest
from rasa_sdk import Action

from frames.rasa import FrameCreated, read_message

PICKS = list(map(json.loads, Path(__file__).with_name("duckling.jsonl").read_text(encoding="utf-8").splitlines()))
ANSWERS = {pick["text"]: pick["answer"] for pick in PICKS}
NAMES = ("Alder", "Beech", "Cedar")
SLOTS = {
    "time": "date",
    "amount-of-money": "price",
    "duration": "nights",
    "distance": "distance",
    "quantity": "weight",
    "number": "guests",
    "ordinal": "floor",
}
CHOOSE = {"can_contain_frame_ref": True, "on_frame_match_failed": "stay", "on_frame_ambiguous": "ask"}
DOMAIN = {
    "intents": ["offer", {"select": CHOOSE}, {"book": CHOOSE}, {"search": {"can_contain_frame_ref": True}}],
    "entities": [*SLOTS, "offers"],
    "slots": {
        "name": {"type": "text", "influence_conversation": False, "frame_slot": True, "mappings": [{"type": "custom"}]},
        **{
            slot: {"type": "any", "frame_slot": True, "mappings": [{"type": "from_entity", "entity": dimension}]}
            for dimension, slot in SLOTS.items()
        },
    },
    "actions": ["action_offer", "action_search"],
    "responses": {"utter_select": [{"text": "{name}"}], "utter_book": [{"text": "Booked {name} on {date}"}]},
}
RULES = {"offer": "action_offer", "search": "action_search", "select": "utter_select", "book": "utter_book"}
EXAMPLES = {"book": ["book"], "search": ["find"], "select": ["take", "^the", "^not"]}
DATA = {
    "rules": [{"rule": intent, "steps": [{"intent": intent}, {"action": action}]} for intent, action in RULES.items()],
    "nlu": [{"intent": name, "examples": "".join(f"- {x}\n" for x in texts)} for name, texts in EXAMPLES.items()],
}


class Duckling(BaseHTTPRequestHandler):
    """A recorded text gets its answer, also after a verb such as "book"."""

    def do_POST(self):
        text = parse_qs(self.rfile.read(int(self.headers["Content-Length"])).decode())["text"][0]
        recorded = max((each for each in ANSWERS if text.endswith(each)), key=len, default="")
        shift = len(text) - len(recorded)
        answer = [{**m, "start": m["start"] + shift, "end": m["end"] + shift} for m in ANSWERS.get(recorded, ())]
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps(answer).encode())

    def log_message(self, *_):
        pass


class ActionOffer(Action):
    def name(self):
        return "action_offer"

    def run(self, dispatcher, tracker, domain):
        return [FrameCreated(offer) for offer in tracker.get_latest_entity_values("offers")]


class ActionSearch(Action):
    def name(self):
        return "action_search"

    def run(self, dispatcher, tracker, domain):
        found = read_message(tracker).fitting(frame for frame in tracker.frames if frame.is_offer)
        dispatcher.utter_message(text=", ".join(frame["name"] for frame in found))
        return []


@pytest.fixture(scope="module")
def agent(tmp_path_factory):
    with HTTPServer(("127.0.0.1", 0), Duckling) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}"
        extractor = {"name": "DucklingEntityExtractor", "url": url, "dimensions": list(SLOTS), "timeout": 60}
        pipeline = [*agents.CONFIG["pipeline"], extractor]
        folder = agents.write_project(tmp_path_factory.mktemp("duckling"), DOMAIN, DATA, "rasa", pipeline=pipeline)
        yield agents.load(agents.train(folder), [ActionOffer, ActionSearch])
        server.shutdown()


def offered(agent, dimension, values):
    chat = agents.Chat(agent)
    chat.tell("offer", offers=[{"name": name, SLOTS[dimension]: value} for name, value in zip(NAMES, values)])
    return chat


def extracted(chat):
    return [entity["text"] for entity in chat.tracker["latest_message"]["entities"]]


@pytest.mark.parametrize("pick", PICKS, ids=lambda pick: pick["text"])
def test_a_recorded_pick(agent, pick):
    chat = offered(agent, pick["dimension"], pick["values"])
    assert chat.say(pick["text"]) == NAMES[pick["meant"]]
    assert extracted(chat) == [match["body"] for match in pick["answer"]]


def test_the_third_is_no_day_for_the_offer_just_taken(agent):
    dates = ["2027-05-12", "2027-06-15", "2027-07-20"]
    chat = offered(agent, "time", dates)
    assert chat.say("take Alder") == "Alder"
    assert chat.say("book the third") == "Booked Cedar on 2027-07-20"
    assert extracted(chat) == ["the third"]
    assert [frame["date"] for frame in chat.frames if frame.is_offer] == dates


def test_an_action_reads_the_range_of_a_wish(agent):
    chat = offered(agent, "amount-of-money", ["$80", "$100", "$140"])
    assert chat.say("find not over $100") == "Alder, Beech"
