"""A whole turn on real Rasa with Redis: frames, a hook that does nothing, and no hook.

python benchmarks/rasa_turn.py [CONVERSATIONS]    (in Rasa's environment, with redis-server on the PATH)
"""

import json
import statistics
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

import redis
from measure import machine
from workload import DOMAIN, SLOTS, name

from frames.domain.reader import merge
from frames.domain.yaml_writing import dump_yaml
from frames.rasa.stock import stock_domain, stock_rules

sys.path.insert(0, str(Path(__file__).parents[1] / "tests" / "real_rasa"))
import servers  # noqa: E402

TURNS = (10, 50, 200)
WINDOW = 6
IDLE_HOOK = """
from rasa_sdk import Action

class Idle(Action):
    def name(self):
        return "action_track_frames"

    def run(self, dispatcher, tracker, domain):
        return []
"""
BOTS = ("frames", "idle hook", "idle hook, no slots", "no hook")


def write_bot(folder, bot):
    domain = stock_domain(merge([{**DOMAIN, "responses": {"utter_ok": [{"text": "OK"}]}}]))
    for slot, options in domain["slots"].items():
        if bot in ("idle hook", "no hook") and slot in SLOTS:  # Rasa fills the slots itself, as in any plain bot
            options["mappings"] = [{"type": "from_entity", "entity": slot}]
        elif bot == "no hook":
            options["mappings"] = []
    rules = stock_rules(domain)
    rules["rules"].append({"rule": "note", "steps": [{"intent": "inform"}, {"action": "utter_ok"}]})
    config = {"recipe": "default.v1", "assistant_id": "bench", "language": "en", "pipeline": []}
    (folder / "data").mkdir(parents=True)
    (folder / "domain.yml").write_text(dump_yaml(domain))
    (folder / "data" / "rules.yml").write_text(dump_yaml(rules))
    (folder / "config.yml").write_text(dump_yaml({**config, "policies": [{"name": "RulePolicy"}]}))
    (folder / "actions.py").write_text("import frames.rasa" if bot == "frames" else IDLE_HOOK)
    servers.rasa(folder, "train")


def message(turn):
    """Odd turns name a new city, which makes a frame; even turns fill it in."""
    return "/inform" + json.dumps({"city": name(turn // 2)} if turn % 2 else {"price": 500 + turn})


def main(conversations=3):
    print(machine())
    times = {(bot, turn): [] for bot in BOTS for turn in TURNS}
    stored = {}
    with tempfile.TemporaryDirectory() as root, ExitStack() as stack:
        store = stack.enter_context(servers.redis_server(Path(root)))
        running = {}
        for number, bot in enumerate(BOTS):
            folder, port = Path(root, str(number)), servers.free_port()
            write_bot(folder, bot)
            stack.enter_context(servers.action_server(folder, port))
            running[bot] = stack.enter_context(servers.rasa_server(folder, port, store))
        client = redis.Redis("127.0.0.1", store.port)
        for _ in range(conversations):
            chats = {bot: servers.Chat(server) for bot, server in running.items()}
            for turn in range(1, max(TURNS) + 1):
                for bot, chat in chats.items():  # in turn, so that a busy moment slows them alike
                    start = time.perf_counter()
                    assert chat.say(message(turn)) == "OK"
                    elapsed = time.perf_counter() - start
                    for mark in TURNS:
                        if mark - WINDOW < turn <= mark:
                            times[bot, mark].append(elapsed * 1000)
                            stored[bot, mark] = client.strlen(f"tracker:{chat.sender}") / 1000
            assert len(chats["frames"].frames) == 100
    print(f"{'turn':>4}  {'bot':22}{'ms':>7}{'stored kB':>11}{'frames / this':>15}")
    for turn in TURNS:
        for bot in BOTS:
            ratio = statistics.median(a / b for a, b in zip(times["frames", turn], times[bot, turn]))
            print(f"{turn:4}  {bot:22}{statistics.median(times[bot, turn]):7.1f}{stored[bot, turn]:11.0f}{ratio:15.2f}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
