"""Drives our actions through rasa-sdk's executor, keeping the slots and events as Rasa would."""

import asyncio
import json

from rasa_sdk import Tracker
from rasa_sdk.events import SlotSet
from rasa_sdk.executor import ActionExecutor

from frames import Message
from frames.domain.project import read_domain
from frames.domain.reader import merge
from frames.rasa import ActionAskWhichFrame, ActionTrackFrames, FrameCreated
from frames.rasa.stock import stock_domain


class SdkBot:
    def __init__(self, domain):
        self.events, self.latest, self.messages, self.active_loop = [], {}, [], {}
        self.executor = ActionExecutor()
        self.executor.register_action(ActionTrackFrames())
        self.executor.register_action(ActionAskWhichFrame())
        self.deploy(domain)

    def deploy(self, domain):
        self.domain = stock_domain(merge([domain]) if isinstance(domain, dict) else read_domain(domain))
        self.slots = {name: options.get("initial_value") for name, options in self.domain["slots"].items()}
        events, self.events = self.events, []
        self.apply(events)

    def apply(self, events):
        for event in events:
            self.events.append(event)
            if event["event"] == "slot" and event["name"] in self.slots:
                self.slots[event["name"]] = event["value"]

    def state(self):
        parts = {"slots": self.slots, "events": self.events, "latest_message": self.latest}
        return json.loads(json.dumps({"sender_id": "user", "active_loop": self.active_loop, **parts}))

    def run(self, action):
        request = {"next_action": action, "tracker": self.state(), "domain": self.domain, "version": "3.6.21"}
        result = asyncio.run(self.executor.run(request))
        result = result if isinstance(result, dict) else result.model_dump()
        self.messages = result["responses"]
        return json.loads(json.dumps(result["events"]))

    def say(self, intent, entities=None, text="", **more):
        """The hook's events."""
        listed = entities if isinstance(entities, list) else [e.as_dict() for e in Message(intent, entities).entities]
        self.latest = {"intent": {"name": intent}, "entities": listed, "text": text}
        user = {"event": "user", "text": text, "parse_data": self.latest, "timestamp": len(self.events), **more}
        self.apply([{"event": "action", "name": "action_listen"}, user])
        events = self.run("action_track_frames")
        self.apply(events)
        return events

    def act(self, *events, name="action_custom"):
        """An action that returns these events."""

        def action(dispatcher, tracker, domain):
            return list(events)

        self.executor.register_function(name, action)
        self.apply([{"event": "action", "name": name}, *self.run(name)])

    def offer(self, *offers, **slots):
        self.act(*(SlotSet(name, value) for name, value in slots.items()), *map(FrameCreated, offers))

    @property
    def frames(self):
        return Tracker.from_dict(self.state()).frames

    @property
    def shown(self):
        return [dict(frame) for frame in self.frames]
