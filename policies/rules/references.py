"""Which frames a reference means: its values pick the candidates, and its pointers narrow them."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from frames import Fit, FrameStore, Pointer, Prediction, Request
from frames.toolkit import narrow, offers_would_fill

Tier = Callable[[FrameStore, dict[int, Fit]], list[int]]


def resolve_reference(request: Request, prefer_list: bool = False) -> Prediction:
    item = request.values
    fits = request.fits(approximate=bool(item.excluded))
    if not item:
        return _without_values(request, fits)
    if not (eligible := _eligible(request, fits, only_holding_all=True)):  # near misses take time to find
        fits = request.fits(approximate=True)
        eligible = _eligible(request, fits)
    for reason, tier in TIERS[:2] if request.intent.on_frame_ref_identified == "remove" else TIERS:
        if candidates := without_parents(request.frames, tier(request.frames, eligible)):
            if prefer_list and not any(pointer.kind == "back" for pointer in item.pointers):
                listed = [idx for idx in candidates if idx in request.frames.listed]
                candidates, reason = (listed, f"{reason}, in the list") if listed else (candidates, reason)
            pointers = [pointer for pointer in item.pointers if len(candidates) > 1 or not pointer.from_words]
            return _pointed_at(request, fits, candidates, pointers, reason)
    return _pointed_at_to_add_values(request, fits)


def _eligible(request: Request, fits: Sequence[Fit], only_holding_all: bool = False) -> dict[int, Fit]:
    taken = request.values.taken
    return {
        idx: fit
        for idx, fit in enumerate(fits)
        if (fit.holds_all or not only_holding_all) and not fit.ruled_out and idx not in taken
    }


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
    """A frame drops out when one of its own offers is a candidate too."""
    if len(candidates) < 2:
        return candidates
    some = [frames.frames[idx] for idx in candidates]
    parents = {frame.offered_in for frame in some}
    return [frame.idx for frame in some if frame.id not in parents]


def _pointed_at(
    request: Request, fits: Sequence[Fit], candidates: Sequence[int], pointers: Sequence[Pointer], reason: str
) -> Prediction:
    several = False
    if pointers:
        candidates, several = narrow(request.frames, candidates, pointers)
        reason += ", narrowed by " + ", ".join(f'"{pointer.text}"' for pointer in pointers)
    if not several:
        candidates = without_parents(request.frames, list(candidates))
    return Prediction.among(candidates, reason, several, fits)


def _without_values(request: Request, fits: Sequence[Fit]) -> Prediction:
    frames, pointers = request.frames, request.values.pointers
    eligible = _eligible(request, fits)
    if pointers and all(pointer.kind == "back" and not pointer.negated for pointer in pointers):
        before = [idx for idx in frames.visited[:-1] if idx in eligible]
        return Prediction.among(before[-1:], "the frame that was active before", fits=fits)
    if pointers or any(not frames.slots[name].is_list for name in request.values.excluded):
        pool, reason = _pool(frames, pointers)
        if not any(pointer.kind == "ordinal" for pointer in pointers):
            return _pointed_at(request, fits, [idx for idx in pool if idx in eligible], pointers, reason)
        counted = _pointed_at(request, fits, pool, pointers, reason)
        return Prediction.among(
            [i for i in counted.probabilities if i in eligible], counted.rule, counted.several, fits
        )
    if frames.focus:
        return Prediction.among(frames.focus, "what was last offered or talked about", fits=fits)
    return Prediction.among([frames.current_idx], "the active frame, as nothing else was talked about", fits=fits)


def _pool(frames: FrameStore, pointers: Sequence[Pointer]) -> tuple[Sequence[int], str]:
    """After "compare the first and the third", "the cheaper one" is one of those two."""
    compares = bool(pointers) and all(pointer.kind in ("least", "most", "other") for pointer in pointers)
    if compares and len(frames.focus) > 1 and frames.focus != frames.listed:
        return frames.focus, "the frames just talked about"
    return (frames.listed, "the list") if frames.listed else (range(len(frames)), "all frames")


def _pointed_at_to_add_values(request: Request, fits: Sequence[Fit]) -> Prediction:
    """In "the second one, for two" no frame holds the value: it is news about the frame pointed at."""
    action, item = request.intent.on_frame_ref_identified, request.values
    if action != "remove" and any(pointer.kind == "ordinal" for pointer in item.pointers):
        pointed = _without_values(request, fits)
        if all(action == "copy" or not fits[idx].conflicts for idx in pointed.probabilities):
            return pointed
    return Prediction({}, "no frame holds the values", fits=fits)
