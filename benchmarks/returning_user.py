"""A turn in a user's first and tenth session on real Rasa, with Redis and carry-over.

python benchmarks/returning_user.py [--cpu]    (as for rasa_turn.py)

A session has two rounds of a wish, a search with five results and a pick. The bot without frames keeps the results in
a list slot. Its session start is Rasa's own, and so is that of "action server".
"""

import asyncio
import gc
import json
import logging
import statistics
import sys
import tempfile
import time
from pathlib import Path

from measure import machine
from rasa_turn import KEY, agents, on_servers, row, servers, stored
from workload import name

ROUNDS = {1: 10, 10: 5}
SELECT = {"can_contain_frame_ref": True, "on_frame_match_failed": "stay"}
DOMAIN = {
    "intents": ["search", {"inform": {"can_contain_frame_ref": True}}, {"select": SELECT}],
    "entities": ["city", "hotel", "price"],
    "slots": {
        **{
            slot: {"type": "any", "frame_slot": True, "mappings": [{"type": "from_entity", "entity": slot}]}
            for slot in ("city", "hotel", "price")
        },
        "results": {"type": "list", "influence_conversation": False, "mappings": []},
    },
    "responses": {"utter_ok": [{"text": "OK"}]},
    "session_config": {"session_expiration_time": 60, "carry_over_slots_to_new_session": True},
}
RULES = {"inform": "utter_ok", "search": "action_search", "select": "utter_ok"}
ACTIONS = """
from rasa_sdk import Action
from rasa_sdk.events import ActionExecuted, SessionStarted, SlotSet
from frames.rasa import FrameCreated, slots_to_carry_over

class Search(Action):
    def name(self):
        return "action_search"

    def run(self, dispatcher, tracker, domain):
        dispatcher.utter_message(text="OK")
        city = tracker.get_slot("city")
        results = [{"city": city, "hotel": f"{city} Lodge {n}", "price": 100 * n} for n in range(1, 6)]
        return map(FrameCreated, results) if "frame_state" in tracker.slots else [SlotSet("results", results)]

class SessionStart(Action):
    def name(self):
        return "action_session_start"

    def run(self, dispatcher, tracker, domain):
        return [SessionStarted(), *slots_to_carry_over(tracker), ActionExecuted("action_listen")]
"""
# name: the mode, the bot's other actions, and whether Rasa's event lookup is cached
BOTS = {
    "list slot": (None, [], False),
    "list slot, cached": (None, [], True),
    "inside Rasa": ("rasa", [], True),
    "action server": ("action_server", [], False),
    "action server, own session start": ("action_server", ["action_session_start"], False),
}
RATIOS = [("inside Rasa", "list slot, cached"), *((bot, "list slot") for bot in BOTS if BOTS[bot][0])]


def agent_for(folder, mode, actions, url, redis):
    rules = [{"rule": intent, "steps": [{"intent": intent}, {"action": action}]} for intent, action in RULES.items()]
    agents.write_project(folder, {**DOMAIN, "actions": ["action_search", *actions]}, {"rules": rules}, mode)
    return on_servers(agents.load(agents.train(folder), None), url, redis)


async def visit(agent, session):
    for city in (name(2 * session), name(2 * session + 1)):
        for text in (f'/inform{{"city": "{city}"}}', "/search", f'/select{{"hotel": "{city} Lodge 2"}}'):
            (reply,) = await agent.handle_text(text, sender_id="user")
            assert reply["text"] == "OK"


async def histories(agent):
    """The stored conversation before each mark, a day old."""
    found, text = {}, None
    for session in range(1, max(ROUNDS)):
        found[session] = text
        restore(agent, text)
        await visit(agent, session)
        data = json.loads(stored(agent)[KEY])
        text = json.dumps({**data, "events": [{**e, "timestamp": e["timestamp"] - 86400} for e in data["events"]]})
    return {**found, max(ROUNDS): text}


def restore(agent, text):
    stored(agent).set(KEY, text) if text else stored(agent).delete(KEY)


async def measure(bots, clock):
    from rasa.shared.core.events import Event

    lookups = {True: Event.resolve_by_type, False: Event.resolve_by_type.__wrapped__}
    before = {bot: await histories(agent) for bot, agent in bots.items()}
    gc.freeze()
    times, sizes = {}, {}
    for session, rounds in ROUNDS.items():
        for bot in [*BOTS] * rounds:
            Event.resolve_by_type = staticmethod(lookups[BOTS[bot][2]])
            restore(bots[bot], before[bot][session])
            start = clock()
            await visit(bots[bot], session)
            times.setdefault((bot, session), []).append((clock() - start) * 1000 / 6)
            sizes[bot, session] = len(stored(bots[bot])[KEY]) / 1000
    return times, sizes


def main():
    logging.getLogger("frames").setLevel(logging.ERROR)  # the tenth session drops old frames, and says so
    with tempfile.TemporaryDirectory() as root:
        (Path(root) / "actions.py").write_text(ACTIONS)
        with (
            servers.action_server(Path(root), servers.free_port()) as server,
            servers.redis_server(Path(root)) as redis,
        ):
            bots = {
                bot: agent_for(Path(root, str(n)), mode, actions, f"{server.url}/webhook", redis)
                for n, (bot, (mode, actions, _)) in enumerate(BOTS.items())
            }
            times, sizes = asyncio.run(measure(bots, time.process_time if "--cpu" in sys.argv else time.perf_counter))
    print(machine())
    row("ms a turn (stored kB) in session", ROUNDS)
    for bot in BOTS:
        row(bot, [f"{statistics.median(times[bot, s]):.1f} ({sizes[bot, s]:.0f})" for s in ROUNDS])
    print()
    for bot, baseline in RATIOS:
        pairs = [zip(times[bot, session], times[baseline, session]) for session in ROUNDS]
        row(f"{bot} / {baseline}", [f"{statistics.median(a / b for a, b in each):.2f}" for each in pairs])


if __name__ == "__main__":
    main()
