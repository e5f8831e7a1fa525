"""Frames in a Rasa action server. Importing this registers our actions and adds `tracker.frames`."""

from ..offer import FrameCreated
from . import sdk
from .actions import ActionAskWhichFrame, ActionResumeRequest, ActionTrackFrames
from .loading import get_frames

sdk.extend()

__all__ = ["ActionAskWhichFrame", "ActionResumeRequest", "ActionTrackFrames", "FrameCreated", "get_frames"]
