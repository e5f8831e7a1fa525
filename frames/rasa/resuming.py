"""Running the first request's own rule or story, once its question is answered.

The question's turns are rewound and the request is put to Rasa again, with the slots as they are now.
Stories, forms and `/back` then see a conversation in which nothing had to be asked. When a message
drops a question inside a form, that message is put again in the same way, so that the form sees it.
"""

from __future__ import annotations

import uuid
from typing import Any

from rasa_sdk import Tracker
from rasa_sdk.events import ActionExecuted, SlotSet, UserUtteranceReverted, UserUttered

from ..model import state
from ..model.question import Pending
from .history import Event, backwards
from .names import STATE_SLOT, STATUS_SLOT

NOTE = "resume"

_CHECKED = ("intent", "intent_ranking", "entities", "response_selector")
_ENTITY_TYPES: dict[str, Any] = {"start": int, "end": int, "confidence": float, "role": str, "group": str}


def note(pending: Pending, answered: bool, status: str | None) -> dict[str, Any]:
    first = pending.message
    parse_data = {
        "text": first.text,
        "intent": {"name": first.intent, "confidence": 1.0},
        "entities": [entity.as_dict() for entity in first.entities],
    }
    return {NOTE: {"request": parse_data, "turns": pending.asked + 1, "answered": answered, "status": status}}


def resume(tracker: Tracker) -> list[dict[str, Any]]:
    plan = state.loads(tracker.slots.get(STATE_SLOT))[NOTE]
    request = plan["request"]
    turns = _last_turns(tracker.events, plan["turns"])
    first: Event = turns[-1][0]
    if len(turns) < plan["turns"] or (first.get("text") or "") != request["text"]:
        turns = turns[:1]  # a new session, a reminder or a failure has come between, and that is not taken back
        first = UserUttered(request["text"], request)
    latest, stated = turns[0]
    earlier = {name: value for _, slots in reversed(turns[1:]) for name, value in slots.items()}
    ours = {STATUS_SLOT: plan["status"], STATE_SLOT: tracker.slots[STATE_SLOT]}
    # A form takes slot events after a message as its answers, and would keep the request's rule from running.
    before, after = ({**earlier, **stated}, {}) if plan["answered"] else (earlier, stated)
    return [
        *(UserUtteranceReverted() for _ in turns),
        ActionExecuted("action_listen"),
        *(SlotSet(name, value) for name, value in before.items() if name not in ours),
        _put_again(first if plan["answered"] else latest, latest),
        *(SlotSet(name, value) for name, value in after.items() if name not in ours),
        *(SlotSet(name, value) for name, value in ours.items()),
    ]


def _put_again(message: Event, latest: Event) -> dict[str, Any]:
    """A new message for the event broker, with the channel and metadata of the user's latest."""
    return {
        **UserUttered(message.get("text"), _for_the_schema(message.get("parse_data") or {})),
        "input_channel": latest.get("input_channel"),
        "metadata": {**(latest.get("metadata") or {}), "repeats_message_id": message.get("message_id")},
        "message_id": uuid.uuid4().hex,
    }


def _for_the_schema(parsed: Event) -> dict[str, Any]:
    """Rasa drops all of an action's events for what its own NLU may give, such as a null or a group of 1."""
    kept = {name: _without_nulls(part) for name, part in parsed.items() if name in _CHECKED and part is not None}
    others = {name: part for name, part in parsed.items() if name not in (*_CHECKED, "message_id", "metadata")}
    entities = [_entity(entity) for entity in parsed.get("entities") or () if "entity" in entity]
    return {**others, **kept, "intent": {"name": "", **kept.get("intent", {})}, "entities": entities}


def _without_nulls(part: Any) -> Any:
    if isinstance(part, list):
        return [_without_nulls(each) for each in part]
    return {k: _without_nulls(v) for k, v in part.items() if v is not None} if isinstance(part, dict) else part


def _entity(entity: Event) -> dict[str, Any]:
    given = {name: part for name, part in entity.items() if part is not None or name not in _ENTITY_TYPES}
    fitted = {name: kind(given[name]) for name, kind in _ENTITY_TYPES.items() if name in given}
    return {"value": None, **given, **fitted}


def _last_turns(events: list[Event], count: int) -> list[tuple[Event, dict[str, Any]]]:
    """The last user events, newest first, each with the slots that were set in its turn."""
    turns: list[tuple[Event, dict[str, Any]]] = []
    slots: dict[str, Any] = {}
    for event in backwards(events):
        if event.get("event") == "slot":
            slots.setdefault(event["name"], event.get("value"))
        elif event.get("event") == "user":
            turns.append((event, slots))
            slots = {}
            if len(turns) == count:
                break
    return turns
