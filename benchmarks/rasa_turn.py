"""A whole turn on real Rasa, with frames in each mode and without them.

python benchmarks/rasa_turn.py [--memory] [--cpu]    (in Rasa's environment, with redis-server on the PATH)

Rasa runs in this process. Redis, which holds the conversations and their locks, and the action server are real servers
on loopback. `--memory` keeps conversations in memory, where Rasa is quickest and frames weigh most. `--cpu` counts this
process's CPU time, which suits a busy machine but leaves out the other servers' work.
"""

import asyncio
import gc
import json
import statistics
import sys
import tempfile
import time
from pathlib import Path

from measure import machine
from workload import DOMAIN, SLOTS, name

sys.path.insert(0, str(Path(__file__).parents[1] / "tests" / "real_rasa"))
import agents  # noqa: E402
import servers  # noqa: E402

ROUNDS = {10: 40, 50: 20, 200: 10}
TURNS = tuple(ROUNDS)
KEY = "user" if "--memory" in sys.argv else "tracker:user"
# name: the mode, a catalogue, and whether Rasa's event lookup is cached
BOTS = {
    "stock Rasa": (None, None, False),
    "stock Rasa, cached": (None, None, True),
    "inside Rasa": ("rasa", None, True),
    "inside Rasa, uncached": ("rasa", None, False),
    "action server": ("action_server", None, False),
    "inside Rasa, one item": ("rasa", 1, True),
    "inside Rasa, 5,000 items": ("rasa", 5000, True),
    "action server, one item": ("action_server", 1, False),
    "action server, 5,000 items": ("action_server", 5000, False),
}
RATIOS = [
    ("inside Rasa", "stock Rasa, cached"),
    ("inside Rasa", "stock Rasa"),
    ("inside Rasa, uncached", "stock Rasa"),
    ("action server", "stock Rasa"),
    ("inside Rasa, 5,000 items", "inside Rasa, one item"),
    ("action server, 5,000 items", "action server, one item"),
]


def agent_for(folder, mode, items, url, redis):
    slots = {slot: {**DOMAIN["slots"][slot], "mappings": [{"type": "from_entity", "entity": slot}]} for slot in SLOTS}
    domain = {**DOMAIN, "slots": slots, "responses": {"utter_ok": [{"text": "OK"}]}}
    rules = [{"rule": "note", "steps": [{"intent": "inform"}, {"action": "utter_ok"}]}]
    agents.write_project(
        folder, {**domain, "frames": {"catalogue": "items.yml"} if items else {}}, {"rules": rules}, mode
    )
    hotels = {
        f"{name(n)} Lodge {n}": {"stars": [3, 4, 5][n % 3 :], "dates": [f"{n % 28 + 1} May"]} for n in range(items or 0)
    }
    (folder / "items.yml").write_text(json.dumps({"by": "hotel", "items": hotels}))
    return on_servers(agents.load(agents.train(folder), None), url, redis)


def on_servers(agent, url, redis):
    from rasa.core.lock_store import RedisLockStore
    from rasa.core.tracker_store import RedisTrackerStore
    from rasa.utils.endpoints import EndpointConfig

    agent.processor.action_endpoint = EndpointConfig(url)
    if "--memory" not in sys.argv:
        agent.tracker_store = agent.processor.tracker_store = RedisTrackerStore(agent.domain, "127.0.0.1", redis.port)
        agent.lock_store = agent.processor.lock_store = RedisLockStore("127.0.0.1", redis.port)
    return agent


async def say(agent, turn):
    """Odd turns name a new city, which makes a frame; even turns fill it in."""
    values = {"city": name(turn // 2)} if turn % 2 else {"price": 500 + turn}
    (reply,) = await agent.handle_text("/inform" + json.dumps(values), sender_id="user")
    assert reply["text"] == "OK"


async def histories(agent):
    """The stored conversation two turns before each mark."""
    found = {}
    if KEY in stored(agent):
        del stored(agent)[KEY]
    for turn in range(1, max(TURNS) - 1):
        await say(agent, turn)
        if turn + 2 in TURNS:
            found[turn + 2] = stored(agent)[KEY]
    return found


def stored(agent):
    """The mapping, or the Redis client, in which the conversation lies under KEY."""
    return agent.tracker_store._tracker_store.store if "--memory" in sys.argv else agent.tracker_store.red


async def measure(bots, clock):
    """ms for each round. The bots take turns, so that a busy moment slows them alike."""
    from rasa.shared.core.events import Event

    lookups = {True: Event.resolve_by_type, False: Event.resolve_by_type.__wrapped__}
    plain, framed = await histories(bots["stock Rasa"]), await histories(bots["inside Rasa"])
    assert json.loads(await frame_state(bots["inside Rasa"]))["next_id"] == max(TURNS) // 2 - 1
    gc.freeze()  # or a full collection of TensorFlow's objects lands on one bot or another
    times, sizes = {}, {}
    for turn in TURNS:
        for _ in range(ROUNDS[turn]):
            for bot, (mode, items, cached) in BOTS.items():
                if items and turn > min(TURNS):
                    continue
                Event.resolve_by_type = staticmethod(lookups[cached])
                stored(bots[bot])[KEY] = (framed if mode else plain)[turn]
                start = clock()
                await say(bots[bot], turn - 1)
                await say(bots[bot], turn)
                times.setdefault((bot, turn), []).append((clock() - start) * 500)
                sizes[bot, turn] = len(stored(bots[bot])[KEY]) / 1000
    return times, sizes


async def frame_state(agent):
    return (await agent.tracker_store.retrieve("user")).get_slot("frame_state")


def row(label, cells):
    print(f"{label:58}" + "".join(f"{cell:>14}" for cell in cells))


def main():
    with tempfile.TemporaryDirectory() as root:
        (Path(root) / "actions.py").write_text("import frames.rasa")
        with (
            servers.action_server(Path(root), servers.free_port()) as server,
            servers.redis_server(Path(root)) as redis,
        ):
            kinds = dict.fromkeys((mode, items) for mode, items, _ in BOTS.values())
            built = {
                kind: agent_for(Path(root, str(n)), *kind, f"{server.url}/webhook", redis)
                for n, kind in enumerate(kinds)
            }
            bots = {bot: built[mode, items] for bot, (mode, items, _) in BOTS.items()}
            times, sizes = asyncio.run(measure(bots, time.process_time if "--cpu" in sys.argv else time.perf_counter))
    print(machine())
    row("ms (stored kB) at turn", TURNS)
    for bot in BOTS:
        row(bot, [f"{statistics.median(times[bot, t]):.1f} ({sizes[bot, t]:.0f})" for t in TURNS if (bot, t) in times])
    print()
    for bot, baseline in RATIOS:
        pairs = [zip(times[bot, turn], times[baseline, turn]) for turn in TURNS if (bot, turn) in times]
        row(f"{bot} / {baseline}", [f"{statistics.median(a / b for a, b in each):.2f}" for each in pairs])


if __name__ == "__main__":
    main()
