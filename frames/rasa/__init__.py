"""Frames in a Rasa action server. Importing this registers our actions and adds `tracker.frames`."""

from ..offer import FrameCreated
from . import sdk
from .actions import (
    ActionAskWhichFrame,
    ActionExplainFailure,
    ActionExplainRefusal,
    ActionResumeRequest,
    ActionTrackFrames,
)
from .buttons import payload_for
from .events import ChangeRefused, FrameRemoved, FramesShown, FrameSwitched, FrameUpdated
from .loading import get_frames, read_message
from .sessions import slots_to_carry_over

sdk.extend()

__all__ = [
    "ActionAskWhichFrame",
    "ActionExplainFailure",
    "ActionExplainRefusal",
    "ActionResumeRequest",
    "ActionTrackFrames",
    "ChangeRefused",
    "FrameCreated",
    "FrameRemoved",
    "FrameSwitched",
    "FrameUpdated",
    "FramesShown",
    "get_frames",
    "payload_for",
    "read_message",
    "slots_to_carry_over",
]
