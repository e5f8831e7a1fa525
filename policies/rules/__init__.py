"""The default policy: the rules for wishes, and the resolver for references. docs/behaviour.md states them in words."""

from __future__ import annotations

from collections.abc import Mapping

from frames import FramePolicy, Prediction, Request
from frames.engine.answering import read_answer
from frames.engine.request import scene_of
from frames.resolve.resolver import resolve

from .wishes import resolve_wish


class RuleBasedFramePolicy(FramePolicy):
    """With `prefer_list`, values that fit several frames mean those in the list last shown, if any is there."""

    prefer_list = False
    never_blocks = True

    def __init__(self, prefer_list: bool = False) -> None:
        self.prefer_list = prefer_list

    def predict(self, request: Request) -> Prediction:
        if request.is_wish:
            return resolve_wish(request)
        return resolve(request.values._reference, scene_of(request, self.weigh_words, self.prefer_list))

    def read_answer(self, request: Request) -> Prediction | None:
        return read_answer(request, self.weigh_words)

    def weigh_words(self, request: Request, scores: dict[int, float]) -> Mapping[int, float]:
        """Override this to add evidence of your own, whenever a description may decide.

        `scores` holds each candidate's log-odds by the words that matched. A lead of 1.4 is a probability of 0.8, and
        0 is no evidence. The description is in `request.values.wording.wanted` and `.unwanted`.
        """
        return scores
