"""Reading Rasa's events, newest first, so that the cost does not grow with the conversation."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice
from typing import Any

from ..model.errors import InputError
from ..model.message import HISTORY_TURNS, Message, Turn

Event = Mapping[str, Any]

_RESETS = ("restart", "session_started", "reset_slots")
_EVENTS_PER_TURN = 30


def backwards(events: Sequence[Event], stop_at: Collection[str] = _RESETS) -> Iterator[Event]:
    """The events that still count, newest first: not those that were undone or came before a reset."""
    undoing: list[str] = []  # the kinds of event to skip back to, the next one last
    for event in reversed(events):
        kind = event.get("event")
        if kind in ("restart", "session_started") and kind in stop_at:
            return
        if kind == "rewind":
            undoing += ["action", "user"]
        elif kind == "undo":
            undoing.append("action")
        elif undoing:
            if kind == undoing[-1]:
                undoing.pop()
        elif kind in stop_at:
            return
        else:
            yield event


def message_of(parse_data: Mapping[str, Any], text: str | None = None) -> Message:
    """The message in a tracker's `latest_message`, or a user event's `parse_data`."""
    intent = (parse_data.get("intent") or {}).get("name") or None
    entities = [entity for entity in parse_data.get("entities") or () if "value" in entity]
    return Message(intent, entities, text or parse_data.get("text"))


def user_events(events: Sequence[Event]) -> Iterator[Event]:
    return (event for event in backwards(events, ("restart", "session_started")) if event.get("event") == "user")


def earlier_turns(events: Sequence[Event]) -> tuple[Turn, ...]:
    """The messages before the user's latest, oldest first."""
    turns: list[Turn] = []
    past_latest = False
    for event in islice(backwards(events, ("restart", "session_started")), HISTORY_TURNS * _EVENTS_PER_TURN):
        kind = event.get("event")
        if not past_latest:
            past_latest = kind == "user"
        elif kind == "bot":
            turns.append(Turn("bot", event.get("text") or ""))
        elif kind == "user":
            with suppress(InputError):  # it was refused, and logged, in its own turn
                message = message_of(event.get("parse_data") or {}, event.get("text"))
                turns.append(Turn("user", message.text, message.intent, message.entities))
        if len(turns) == HISTORY_TURNS:
            break
    return tuple(reversed(turns))
