"""Carrying slots over to a new session.

Rasa's own way repeats every slot event of the old session, including those that it repeated from the one before. So
each session is longer than the last, and its Redis store compares every event of the session with every stored one.
"""

from __future__ import annotations

from typing import Any

from rasa_sdk import Tracker

from .history import backwards
from .names import OFFER_SLOT, SETTINGS_SLOT, STATE_SLOT


def slots_to_carry_over(tracker: Tracker) -> list[dict[str, Any]]:
    """For `action_session_start`: one event for each slot that was set, and one for each offer not yet saved."""
    kept, seen = [], {SETTINGS_SLOT}
    for event in backwards(tracker.events):
        if event.get("event") != "slot":
            continue
        name = event["name"]
        if name not in seen:
            kept.append({**event, "value": tracker.slots.get(name, event.get("value")), "timestamp": None})
        elif name == OFFER_SLOT and STATE_SLOT not in seen:
            kept.append({**event, "timestamp": None})
        seen.add(name)
    return kept[::-1]
