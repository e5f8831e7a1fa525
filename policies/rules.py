"""The default policy. docs/behaviour.md states these rules in words."""

from __future__ import annotations

from frames import FramePolicy, Prediction, Request

from .references import resolve_reference
from .wishes import resolve_wish


class RuleBasedFramePolicy(FramePolicy):
    def predict(self, request: Request) -> Prediction:
        return resolve_wish(request) if request.is_wish else resolve_reference(request)
