"""Unit-testing a custom action against given frames."""

from __future__ import annotations

import asyncio
import inspect
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from attrs import frozen
from rasa_sdk import Action, Tracker
from rasa_sdk.executor import ActionExecutor, CollectingDispatcher

from ..domain.project import as_domain
from ..model.events import FrameReferenced, FrameSwitched, FrameUpdated
from ..model.message import Message
from ..model.store import FrameStore
from .loading import engine_for, load, running_call
from .names import SETTINGS_SLOT, STATE_SLOT
from .saving import signals, state_text
from .stock import load_stock_domain, stock_domain

__all__ = ["ActionResult", "run_action"]


@frozen
class ActionResult:
    """What an action did and said."""

    frames: FrameStore
    """The frames after the action."""
    events: list[dict[str, Any]]
    messages: list[dict[str, Any]]


def run_action(
    action: Action,
    frames: Iterable[Mapping[str, Any]] = (),
    *,
    collections: Mapping[str, Iterable[Mapping[str, Any]]] | None = None,
    current: int = 0,
    refs: Iterable[int] = (),
    slots: Mapping[str, Any] | None = None,
    message: Message | None = None,
    domain: str | Path | Mapping[str, Any] = "domain.yml",
) -> ActionResult:
    """Run a sync or async action once. `slots` sets any other slots, and `message` is the user's latest.

    `collections` gives each collection's frames. In `current` and `refs` they count on after `frames`.
    """
    stock = stock_domain(as_domain(domain)) if isinstance(domain, Mapping) else load_stock_domain(Path(domain))
    values = {name: options.get("initial_value") for name, options in stock["slots"].items()}
    engine = engine_for(values[SETTINGS_SLOT], stock)
    given = list(frames)
    store = engine.start(frames if isinstance(frames, FrameStore) else FrameStore(given, min(current, len(given[1:]))))
    store.apply(*(FrameUpdated(frame.idx, dict(frame.given)) for frame in store))  # refuses unknown slots
    for name, lines in (collections or {}).items():
        store = engine.bot_step(store, create=lines, into=name).store
    store = store.apply(*[FrameSwitched(current)] * (current > len(given[1:])))
    store = store.apply(*map(FrameReferenced, refs))
    values |= store.slot_values()
    values |= {**signals(engine.settings.slots, None, store.ref), STATE_SLOT: state_text(store), **(slots or {})}
    said = message or Message(None)
    latest: dict[str, Any] = {
        "text": said.text,
        "intent": {"name": said.intent},
        "entities": [e.as_dict() for e in said.entities],
    }
    latest["intent_ranking"] = [latest["intent"]]

    def tracker(slots: dict[str, Any], events: list[dict[str, Any]]) -> Tracker:
        return Tracker.from_dict({"sender_id": "test", "slots": slots, "events": events, "latest_message": latest})

    dispatcher = CollectingDispatcher()
    token = running_call.set({"tracker": tracker(dict(values), []).current_state(), "domain": stock})
    try:
        returned: Any = action.run(dispatcher, tracker(dict(values), []), stock)
        returned = asyncio.run(returned) if inspect.iscoroutine(returned) else returned
        events = ActionExecutor.validate_events(returned or [], action.name())  # as the action server does
    finally:
        running_call.reset(token)
    for event in events:
        if event.get("event") == "slot":
            values[event["name"]] = event["value"]
        elif event.get("event") in ("reset_slots", "restart"):
            values = {name: options.get("initial_value") for name, options in stock["slots"].items()}
    return ActionResult(load(engine, tracker(values, events)).store, events, dispatcher.messages)
