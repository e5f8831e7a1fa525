"""Policies to compare against."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from frames import FrameIntent, FramePolicy, FrameStore, Request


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


class NewestFramePolicy(FramePolicy):
    """Never resolves a reference, so an intent set to `most_recent` takes the newest frame.

    A wish stays in the active frame unless it conflicts with it. What this scores in the benchmark comes from the
    gold acts and the adapter, not from finding frames.
    """

    def predict(self, request: Request) -> int | None:
        frames = request.frames
        if not request.is_wish:
            return None
        return len(frames) if request.fits()[frames.current_idx].conflicts else frames.current_idx
