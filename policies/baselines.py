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
    """The rule of Rasa Frames: the newest frame that holds exactly the values said.

    Failing that, a wish stays in the active frame unless it conflicts with it.
    """

    def get_best_matching_frame_idx(
        self, frames: FrameStore, current_frame_idx: int, frame_intent: FrameIntent, framed_entities: Mapping[str, Any]
    ) -> int | None:
        said = framed_entities.items()
        for idx in reversed(range(len(frames))) if said else ():
            if all(frames[idx].get(name) == value for name, value in said):
                return idx
        active = frames[current_frame_idx]
        if frame_intent.states_wishes and all(active.get(name) in (None, value) for name, value in said):
            return current_frame_idx
        return None
