"""The default policy. docs/behaviour.md and docs/picks.md state these rules in words."""

from __future__ import annotations

from collections.abc import Mapping

from frames import FramePolicy, Prediction, Request
from frames.toolkit import read_answer

from .references import resolve_reference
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
        return resolve_reference(request, self.prefer_list, self.weigh_words)

    def read_answer(self, request: Request) -> Prediction | None:
        return read_answer(request, self.weigh_words)

    def weigh_words(self, request: Request, scores: dict[int, float]) -> Mapping[int, float]:
        """Override this to add evidence of your own, whenever a description may decide.

        `scores` holds each candidate's log-odds by the words that matched: a lead of 1.4 is a probability of 0.8,
        and equal scores are no evidence. The description is in `request.values.wording.wanted` and `.unwanted`.
        """
        return scores
