"""Which frames a reference's values mean: those of the first tier that has any."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from itertools import compress
from operator import attrgetter
from typing import Any

from ..model.frame import Frame
from ..model.store import FrameStore
from ..quantities.comparing import same
from .fit import Fit, compare, offers_would_fill
from .reference import Reference
from .scene import Scene

Tier = Callable[[FrameStore, dict[int, Fit]], list[int]]


def holders(reference: Reference, scene: Scene) -> tuple[list[int], str, Sequence[Fit]]:
    """The frames that hold the values, the reason, and the comparison that found them."""
    frames, taken = scene.frames, scene.taken
    fits = compare(frames, reference, approximate=bool(reference.excluded))
    exact = compress(enumerate(fits), map(attrgetter("holds_all"), fits))
    if not (eligible := {idx: fit for idx, fit in exact if not fit.ruled_out and idx not in taken}):
        fits = compare(frames, reference, approximate=True)  # near misses take time to find
        eligible = {idx: fit for idx, fit in enumerate(fits) if not fit.ruled_out and idx not in taken}
    for reason, tier in _TIERS[: 2 if scene.action == "remove" else 3 if scene.options else 4]:
        if candidates := tier(frames, eligible):
            return without_searches(scene, candidates), reason, fits
    return [], "no frame holds the values", fits


def has_room(frames: FrameStore, idx: int, fit: Fit) -> bool:
    """Whether the values can be news about this frame."""
    return not fit.conflicts and not offers_would_fill(frames, frames[idx], fit.open)


def lists_any(frame: Frame, values: Mapping[str, Sequence[Any]]) -> bool:
    """Whether one of the frame's lists has one of these values."""
    lists = ((held, values[name]) for name in values if isinstance(held := frame.peek(name), list))
    return any(same(one, other) for held, said in lists for one in held for other in said)


def _holding_all(frames: FrameStore, fits: dict[int, Fit]) -> list[int]:
    return [idx for idx, fit in fits.items() if fit.holds_all]


def _holding_all_approximately(frames: FrameStore, fits: dict[int, Fit]) -> list[int]:
    return [idx for idx, fit in fits.items() if not fit.conflicts and not fit.open]


def _holding_some_without_conflict(frames: FrameStore, fits: dict[int, Fit]) -> list[int]:
    held, parents = _values_held(fits), {frame.offered_in for frame in frames.frames}
    return [
        idx
        for idx, fit in fits.items()
        if not fit.conflicts
        and held[fit] == len(fit.matches) + len(fit.near) > 0
        and not (frames[idx].id in parents and offers_would_fill(frames, frames[idx], fit.open))
    ]


def _holding_most(frames: FrameStore, fits: dict[int, Fit]) -> list[int]:
    held = _values_held(fits)
    most = max(held.values(), default=0)
    return [idx for idx, fit in fits.items() if held[fit] == most > 0]


_TIERS: tuple[tuple[str, Tier], ...] = (
    ("frames holding all the values", _holding_all),
    ("frames holding all the values, some approximately", _holding_all_approximately),
    ("frames holding some of the values and conflicting with none", _holding_some_without_conflict),
    ("frames holding the most values", _holding_most),
)


def _values_held(fits: dict[int, Fit]) -> dict[Fit, int]:
    """A near miss counts only where no frame has the value itself: Mali is not Bali while Bali is there."""
    distinct = set(fits.values())
    exact = {slot for fit in distinct for slot in fit.matches}
    return {fit: len(fit.matches) + len(set(fit.near) - exact) for fit in distinct}


def without_parents(frames: FrameStore, candidates: list[int]) -> list[int]:
    """If the user names Goa and the bot has offered hotels for the Goa search, the hotels are the candidates."""
    if len(candidates) < 2:
        return candidates
    some = [frames.frames[idx] for idx in candidates]
    parents = {frame.offered_in for frame in some}
    return [frame.idx for frame in some if frame.id not in parents]


def without_searches(scene: Scene, candidates: list[int]) -> list[int]:
    """In a bot with a `searches` intent, a search also gives way to another's offer that holds all its values."""
    candidates = without_parents(scene.frames, candidates)
    if len(candidates) < 2 or not scene.has_searches:
        return candidates
    some = [scene.frames[idx] for idx in candidates]
    offers = [frame for frame in some if frame.is_offer]

    def is_answered(search: Frame) -> bool:
        return any(all(same(offer[slot], search[slot]) for slot in search.given if slot in offer) for offer in offers)

    return [frame.idx for frame in some if not (frame._is_search and is_answered(frame))]
