"""Which frames a reference's values mean: those of the first tier that has any."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import compress
from operator import attrgetter

from frames import Fit, Frame, FrameStore, Request
from frames.toolkit import offers_would_fill, same

Tier = Callable[[FrameStore, dict[int, Fit]], list[int]]


def by_values(request: Request, fits: Sequence[Fit]) -> tuple[list[int], str, Sequence[Fit]]:
    """The candidates, the reason, and the comparison that found them."""
    if not (eligible := _eligible(request, fits, only_holding_all=True)):  # near misses take time to find
        fits = request.fits(approximate=True)
        eligible = _eligible(request, fits)
    for reason, tier in TIERS[:2] if request.intent.on_frame_ref_identified == "remove" else TIERS:
        if candidates := without_parents(request.frames, tier(request.frames, eligible)):
            return without_searches(request, candidates), reason, fits
    return [], "no frame holds the values", fits


def _eligible(request: Request, fits: Sequence[Fit], only_holding_all: bool = False) -> dict[int, Fit]:
    taken = request.values.taken
    rows = compress(enumerate(fits), map(attrgetter("holds_all"), fits)) if only_holding_all else enumerate(fits)
    return {idx: fit for idx, fit in rows if not fit.ruled_out and idx not in taken}


def holding_all(frames: FrameStore, fits: dict[int, Fit]) -> list[int]:
    return [idx for idx, fit in fits.items() if fit.holds_all]


def holding_all_approximately(frames: FrameStore, fits: dict[int, Fit]) -> list[int]:
    return [idx for idx, fit in fits.items() if not fit.conflicts and not fit.open]


def holding_some_without_conflict(frames: FrameStore, fits: dict[int, Fit]) -> list[int]:
    held, parents = _values_held(fits), {frame.offered_in for frame in frames.frames}
    return [
        idx
        for idx, fit in fits.items()
        if not fit.conflicts
        and held[fit] == len(fit.matches) + len(fit.near) > 0
        and not (frames[idx].id in parents and offers_would_fill(frames, frames[idx], fit.open))
    ]


def holding_most(frames: FrameStore, fits: dict[int, Fit]) -> list[int]:
    held = _values_held(fits)
    most = max(held.values(), default=0)
    return [idx for idx, fit in fits.items() if held[fit] == most > 0]


TIERS: tuple[tuple[str, Tier], ...] = (
    ("frames holding all the values", holding_all),
    ("frames holding all the values, some approximately", holding_all_approximately),
    ("frames holding some of the values and conflicting with none", holding_some_without_conflict),
    ("frames holding the most values", holding_most),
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


def without_searches(request: Request, candidates: list[int]) -> list[int]:
    """In a bot with a `searches` intent, a search also gives way to another's offer that holds all its values."""
    vocabulary = request.values.wording.vocabulary
    if len(candidates) < 2 or not vocabulary or not any(intent.searches for intent in vocabulary.intents.values()):
        return candidates
    some = [request.frames[idx] for idx in candidates]
    offers = [frame for frame in some if frame.is_offer]

    def is_answered(search: Frame) -> bool:
        return any(all(same(offer[slot], search[slot]) for slot in search.given if slot in offer) for offer in offers)

    return [frame.idx for frame in some if frame.is_offer or frame.collection or not is_answered(frame)]
