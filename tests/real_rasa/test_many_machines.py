"""Stateless action servers behind a balancer, with Rasa's Redis tracker store and lock store."""

import itertools
import json
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
import servers

PROJECT = Path(__file__).parent / "bot"


class Balancer(ThreadingHTTPServer):
    """Takes the action servers in turn, and tries the other when one fails, as nginx does."""

    request_queue_size = 128

    def __init__(self, backends):
        super().__init__(("127.0.0.1", 0), Forward)
        self.backends, self.turn, self.served = backends, itertools.count(), set()
        threading.Thread(target=self.serve_forever, daemon=True).start()


class Forward(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        first, status, body = next(self.server.turn) % 2, 502, b"{}"
        for backend in (self.server.backends[first], self.server.backends[1 - first]):
            with suppress(Exception):
                status, body = 200, json.dumps(servers.call(backend.url + "/webhook", request)).encode()
                self.server.served.add(backend.port)
                break
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *arguments):
        pass


@pytest.fixture
def cluster(trained):
    if not shutil.which("redis-server"):
        pytest.skip("needs redis-server")
    folder = trained(PROJECT)
    with ExitStack() as stack:
        redis = stack.enter_context(servers.redis_server(folder))
        actions = [stack.enter_context(servers.action_server(folder, servers.free_port())) for _ in range(2)]
        balancer = stack.enter_context(Balancer(actions))
        stack.callback(balancer.shutdown)
        yield stack.enter_context(servers.rasa_server(folder, balancer.server_port, redis)), actions, balancer


def test_fifty_conversations_survive_a_killed_action_server_and_a_restart_of_rasa(cluster):
    rasa, actions, balancer = cluster
    chats = [servers.Chat(rasa, f"user-{number}") for number in range(50)]

    def everyone(intent, entities, meanwhile=lambda: None):
        def one(chat):
            if chat is chats[25]:
                meanwhile()
            values = {name: value.format(chat.sender) for name, value in entities.items()}
            return chat.say(f"/{intent}{json.dumps(values)}")

        with ThreadPoolExecutor(8) as pool:
            return set(pool.map(one, chats))

    everyone("inform", {"city": "home of {}"})
    assert everyone("search", {"city": "trip of {}"}) == {"Searched with 2 frames"}
    assert len(balancer.served) == 2
    assert everyone("select", {"mention": "1"}, meanwhile=actions[0].kill) == {"Selected Palm Court"}
    assert everyone("search", {"city": "dream of {}"}) == {"Searched with 6 frames"}
    assert everyone("ask_about", {"hotel": "Dune House"}) != {""}
    rasa.kill()
    rasa.start()
    assert everyone("inform", {"city": "trip of {}"}) == {"It costs 1200"}

    for chat in chats:
        frames = chat.frames
        places = ["home"] + ["trip"] * 4 + ["dream"] * 4
        assert [frame["city"] for frame in frames] == [f"{place} of {chat.sender}" for place in places]
        assert ([frame.id for frame in frames], frames.current_idx, frames.refs) == (list(range(9)), 5, (4,))

    # With every action server down, a message is answered from the old slots and changes no frame.
    actions[1].kill()
    assert chats[0].say('/inform{"city": "Leh"}') == "Noted dream of user-0"
    actions[0].start()
    assert chats[0].say('/inform{"city": "Leh"}') == "Noted Leh"
    assert [frame["city"] for frame in chats[0].frames][-2:] == ["dream of user-0", "Leh"]
