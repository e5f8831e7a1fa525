"""A memory for the several items a person discusses with a bot.

>>> tracker = FrameTracker.from_domain({
...     "intents": [{"inform": {"can_contain_frame_ref": True}}],
...     "slots": {"city": {"frame_slot": True}},
... })
>>> store = tracker.step(FrameStore(), Message("inform", {"city": "Goa"})).store
>>> tracker.step(store, Message("inform", {"city": "Bali"})).store
FrameStore([{'city': 'Goa'}, {'city': 'Bali'}], current=1)
"""

from typing import TYPE_CHECKING

from .engine.policy import FramePolicy
from .engine.request import Example, Prediction, Request
from .engine.step import Decision, Refusal, Status, Step
from .language.item import Item
from .language.released import Pointer
from .model.errors import DomainError, FramesError, InputError, PolicyError, ReadOnlyError, StateError
from .model.events import (
    DefaultsChanged,
    FocusChanged,
    FrameEvent,
    FrameOfferedAgain,
    FrameReferenced,
    FrameRemoved,
    FrameRestored,
    FrameSwitched,
    FrameUpdated,
    ListChanged,
    ReferencesCleared,
)
from .model.frame import Frame, Origin
from .model.message import Entity, Message, Turn
from .model.question import DialogueState, Pending, Question
from .model.settings import FrameIntent, Slot, SlotMapping
from .model.store import FrameStore
from .offer import FrameCreated
from .resolve.fit import Fit
from .tracker import FrameTracker

if TYPE_CHECKING:
    from .shown.shown import Shown
else:

    def __getattr__(name):
        """`Shown` needs the YAML reader at once, so it loads on first use."""
        if name != "Shown":
            raise AttributeError(f"module 'frames' has no attribute {name!r}")
        from .shown.shown import Shown

        return Shown


__all__ = [
    "Decision",
    "DefaultsChanged",
    "DialogueState",
    "DomainError",
    "Entity",
    "Example",
    "Fit",
    "FocusChanged",
    "Frame",
    "FrameCreated",
    "FrameEvent",
    "FrameIntent",
    "FrameOfferedAgain",
    "FramePolicy",
    "FrameReferenced",
    "FrameRemoved",
    "FrameRestored",
    "FrameStore",
    "FrameSwitched",
    "FrameTracker",
    "FrameUpdated",
    "FramesError",
    "InputError",
    "Item",
    "ListChanged",
    "Message",
    "Origin",
    "Pending",
    "Pointer",
    "PolicyError",
    "Prediction",
    "Question",
    "ReadOnlyError",
    "ReferencesCleared",
    "Refusal",
    "Request",
    "Shown",
    "Slot",
    "SlotMapping",
    "StateError",
    "Status",
    "Step",
    "Turn",
]
