"""A memory for the several items a person discusses with a bot.

>>> tracker = FrameTracker.from_domain({
...     "intents": [{"inform": {"can_contain_frame_ref": True}}],
...     "slots": {"city": {"frame_slot": True}},
... })
>>> store = tracker.step(FrameStore(), Message("inform", {"city": "Goa"})).store
>>> tracker.step(store, Message("inform", {"city": "Bali"})).store
FrameStore([{'city': 'Goa'}, {'city': 'Bali'}], current=1)
"""

from .engine.policy import FramePolicy, Prediction, Request
from .engine.step import Step
from .engine.tracker import FrameTracker
from .errors import DomainError, FramesError, InputError, PolicyError, ReadOnlyError, StateError
from .events import FrameCreated, FrameReferenced, FrameRemoved, FrameSwitched, FrameUpdated
from .frame import Frame
from .message import Message
from .question import Question
from .settings import FrameIntent
from .store import FrameStore

__all__ = [
    "DomainError",
    "Frame",
    "FrameCreated",
    "FrameIntent",
    "FramePolicy",
    "FrameReferenced",
    "FrameRemoved",
    "FrameStore",
    "FrameSwitched",
    "FrameTracker",
    "FrameUpdated",
    "FramesError",
    "InputError",
    "Message",
    "PolicyError",
    "Prediction",
    "Question",
    "ReadOnlyError",
    "Request",
    "StateError",
    "Step",
]
