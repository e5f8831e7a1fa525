"""A conversation as Rasa keeps it: a list of events, and the state that they add up to."""

from __future__ import annotations

import time
from collections.abc import Iterable, Mapping
from itertools import takewhile
from typing import Any

from attrs import Factory, define

from ...rasa.history import backwards

Event = dict[str, Any]


@define
class State:
    slots: dict[str, Any]
    message: dict[str, Any] = Factory(dict)
    action: str = "action_listen"
    loop: dict[str, Any] = Factory(dict)

    @property
    def form(self) -> str | None:
        return self.loop.get("name")


class EventLog:
    def __init__(self, domain: Mapping[str, Any]) -> None:
        self._initial = {"requested_slot": None} | {n: slot.get("initial_value") for n, slot in domain["slots"].items()}
        self.events: list[Event] = []
        self.state = State(dict(self._initial))

    def add(self, events: Iterable[Mapping[str, Any]]) -> None:
        for event in events:
            self.events.append({**event, "timestamp": event.get("timestamp") or time.time()})
            if event["event"] in ("rewind", "undo", "restart", "session_started"):
                self.replay()
            else:
                self._apply(event)

    def replay(self) -> None:
        self.state = State(dict(self._initial))
        for event in [*backwards(self.events, ("restart", "session_started"))][::-1]:
            self._apply(event)

    def _apply(self, event: Mapping[str, Any]) -> None:
        state = self.state
        match event["event"]:
            case "slot" if event["name"] in state.slots:
                state.slots[event["name"]] = event["value"]
            case "reset_slots":
                state.slots = dict(self._initial)
            case "user":
                state.message = {**event["parse_data"], "text": event["text"]}
            case "action":
                state.action = event["name"]
                if state.loop and event["name"] == state.form:
                    state.loop = {**state.loop, "rejected": False}
            case "active_loop":
                state.loop = {"name": event["name"], "rejected": False} if event["name"] else {}
            case "action_execution_rejected" if state.loop:
                state.loop = {**state.loop, "rejected": True}

    def slots_set_this_turn(self) -> dict[str, Any]:
        this_turn = [*takewhile(lambda event: event["event"] != "user", backwards(self.events))]
        return {event["name"]: event["value"] for event in reversed(this_turn) if event["event"] == "slot"}

    def as_tracker(self, extra: Iterable[Event] = ()) -> dict[str, Any]:
        """What Rasa sends to an action server. `extra` holds slot events that only this action will see."""
        state, extra = self.state, list(extra)
        return {
            "sender_id": "demo",
            "slots": state.slots | {event["name"]: event["value"] for event in extra},
            "latest_message": state.message,
            "events": [*self.events, *extra],
            "active_loop": state.loop,
            "latest_action_name": state.action,
        }
