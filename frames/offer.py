"""The public `FrameCreated`, which is both a frame event and an event that stock Rasa can carry.

Rasa loses a turn that holds an event it does not know, so this one is also a plain slot event, on a slot that exists
only to carry it. That is the one piece of Rasa's format outside `frames.rasa`: programs import this class from `frames`
and hand it to Rasa, and `import frames` must not load rasa-sdk.
"""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import Any

from .model import events

OFFER_SLOT = "frame_offer"
OFFER_VERSION = 1


class _CoversTheEnginesEvent(type):
    def __instancecheck__(cls, instance: object) -> bool:
        """So that `isinstance(event, FrameCreated)` also holds for the events of a step."""
        return isinstance(instance, events.FrameCreated) if cls is FrameCreated else super().__instancecheck__(instance)


class FrameCreated(events.FrameCreated, dict[str, Any], metaclass=_CoversTheEnginesEvent):
    """Adds a frame with these slot values. From an action that is an offer, or a frame `into` a collection."""

    def __init__(self, slots: Mapping[str, Any], switch_to: bool = False, *, into: str | None = None) -> None:
        super().__init__(slots, switch_to, into=into)
        value = json.dumps(
            {"version": OFFER_VERSION, "slots": self.slots, **({"into": into} if into else {})}, separators=(",", ":")
        )
        self.update(event="slot", timestamp=None, name=OFFER_SLOT, value=value)
