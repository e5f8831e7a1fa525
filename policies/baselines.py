"""Policies to compare against."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from frames import FrameIntent, FramePolicy, FrameStore


class StayFramePolicy(FramePolicy):
    """Always the active frame, which is what plain Rasa does."""

    def get_best_matching_frame_idx(
        self, frames: FrameStore, current_frame_idx: int, frame_intent: FrameIntent, framed_entities: Mapping[str, Any]
    ) -> int | None:
        return current_frame_idx


class ExactMatchFramePolicy(FramePolicy):
    """The rule of Rasa Frames: exact values only, and the newest of several matches."""

    def get_best_matching_frame_idx(
        self, frames: FrameStore, current_frame_idx: int, frame_intent: FrameIntent, framed_entities: Mapping[str, Any]
    ) -> int | None:
        said = framed_entities.items()
        if frame_intent.states_wishes and all(frames[current_frame_idx].get(n) in (None, v) for n, v in said):
            return current_frame_idx
        return next((f.idx for f in reversed(frames.frames) if said and all(f.get(n) == v for n, v in said)), None)
