"""The whole hook, from the decoded tracker to its events, with 100 frames and a growing history.

python benchmarks/hook.py
"""

import json
import logging

from measure import machine, medians
from rasa_sdk import Tracker
from rasa_sdk.executor import CollectingDispatcher
from workload import DOMAIN, messages, spoken, trip

from frames.domain.reader import merge
from frames.engine.waiting import at_once
from frames.rasa import ActionTrackFrames
from frames.rasa.stock import stock_domain

STOCK = stock_domain(merge([DOMAIN]))
HOOK = ActionTrackFrames()
TURNS = (200, 2000)


def hearing(message, slots, events):
    parsed = {"intent": {"name": message.intent}, "text": message.text}
    parsed["entities"] = [entity.as_dict() for entity in message.entities]
    user = {"event": "user", "text": message.text, "parse_data": parsed, "timestamp": len(events)}
    events = [*events, {"event": "action", "name": "action_listen"}, user]
    return Tracker.from_dict({"sender_id": "user", "slots": slots, "events": events, "latest_message": parsed})


def run(tracker):
    return at_once(HOOK.arun(CollectingDispatcher(), tracker, STOCK))


def conversation(turns):
    """The slots and events after so many turns, with a new frame every second turn."""
    slots, events = {name: options.get("initial_value") for name, options in STOCK["slots"].items()}, []
    for turn in range(turns):
        values = trip(turn // 2 % 100) if turn % 2 == 0 else {"adults": 2}
        tracker = hearing(spoken("inform", " ".join(f"{{{slot}}}" for slot in values), **values), slots, events)
        for entity in tracker.latest_message["entities"]:
            del entity["start"], entity["end"]
        changes = run(tracker)
        slots = {**slots, **{event["name"]: event["value"] for event in changes}}
        events = [*tracker.events, *changes, {"event": "action", "name": "utter_ok"}, {"event": "bot", "text": "OK"}]
    return json.loads(json.dumps([slots, events]))


def main():
    logging.getLogger("frames").setLevel(logging.ERROR)
    print(machine())
    histories = [conversation(turns) for turns in TURNS]
    print(f"{'message':28}{'turn 200 ms':>12}{'turn 2000 ms':>14}{'ratio':>7}")
    for name, message in messages(100).items():
        trackers = [hearing(message, *history) for history in histories]
        assert all(len(tracker.frames) == 100 for tracker in trackers)
        short, long = medians(*(lambda tracker=tracker: run(tracker) for tracker in trackers), rounds=200)
        print(f"{name:28}{short:12.3f}{long:14.3f}{long / short:7.2f}")


if __name__ == "__main__":
    main()
