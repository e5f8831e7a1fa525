"""The default policy. docs/behaviour.md states these rules in words."""

from __future__ import annotations

from frames import FramePolicy, Prediction, Request

from .references import resolve_reference
from .wishes import resolve_wish


class RuleBasedFramePolicy(FramePolicy):
    """With `prefer_list`, values that fit several frames mean those in the list last shown, if any is there."""

    prefer_list = False
    never_blocks = True

    def __init__(self, prefer_list: bool = False) -> None:
        self.prefer_list = prefer_list

    def predict(self, request: Request) -> Prediction:
        return resolve_wish(request) if request.is_wish else resolve_reference(request, self.prefer_list)
