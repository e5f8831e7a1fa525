"""The policies that come with Frames for Rasa, and the class to write your own from."""

from frames import FramePolicy, Prediction, Request

from .baselines import ExactMatchFramePolicy, StayFramePolicy
from .rules import RuleBasedFramePolicy

__all__ = ["ExactMatchFramePolicy", "FramePolicy", "Prediction", "Request", "RuleBasedFramePolicy", "StayFramePolicy"]
