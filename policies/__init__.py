"""The policies that come with Frames for Rasa, and the class to write your own from."""

from frames import FramePolicy, Prediction, Request

from .baselines import ExactMatchFramePolicy, NewestFramePolicy, StayFramePolicy
from .conformance import check_policy
from .learned import LearnedFramePolicy
from .llm import LlmFramePolicy
from .meaning import MeaningFramePolicy
from .phrases import PhrasesFramePolicy
from .rules import RuleBasedFramePolicy

__all__ = [
    "ExactMatchFramePolicy",
    "FramePolicy",
    "LearnedFramePolicy",
    "LlmFramePolicy",
    "MeaningFramePolicy",
    "NewestFramePolicy",
    "PhrasesFramePolicy",
    "Prediction",
    "Request",
    "RuleBasedFramePolicy",
    "StayFramePolicy",
    "check_policy",
]
