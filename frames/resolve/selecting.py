"""Choosing among candidates: by place, by comparing a slot, by going back, or by taking a neighbour."""

from __future__ import annotations

from collections.abc import Sequence

from ..model.store import FrameStore
from ..quantities.quantity import on_one_scale
from ..quantities.reading import Locale, is_unreadable, measure_all
from .ranges import values_in
from .reference import Select
from .scene import HARMFUL, Row, Scene


def by_place(rows: Sequence[Row], select: Select) -> list[int]:
    """Nothing, if a place is past the end or its offer has gone. The middle of four is either of two. One has none."""
    count, rank = len(rows), select.rank
    if select.kind == "middle":
        chosen = rows[(count - 1) // 2 : count // 2 + 1] if count > 1 else []
    elif not 1 <= abs(rank) <= count:
        return []
    else:
        chosen = rows[rank - 1 : rank - 1 + select.size] if rank > 0 else rows[: count + rank + 1][-select.size :]
    return [idx for row in chosen for idx in row] if all(chosen) else []


def by_amount(frames: FrameStore, candidates: Sequence[int], select: Select, locale: Locale) -> list[int]:
    """A value that cannot be read or compared may be the one, so its frame stays a candidate."""
    held = values_in(frames, candidates, select.slot or "")
    read = measure_all(held, locale)
    if (scale := on_one_scale(list(read.values()))) is None:
        return list(read)
    amounts, highest = dict(zip(read, scale)), select.kind == "most"
    unreadable = [idx for idx in sorted(held.keys() - read) if is_unreadable(held[idx], locale)]
    if select.size > 1:
        return sorted(amounts, key=amounts.__getitem__, reverse=highest)[: select.size] + unreadable
    wanted = sorted(set(scale), reverse=highest)[select.rank - 1 : select.rank]
    return [idx for idx, amount in amounts.items() if amount in wanted] + unreadable


def others(scene: Scene, candidates: Sequence[int]) -> list[int]:
    """Not the active frame or, where that is no candidate, not the one just talked about."""
    this, focus = scene.frames.current_idx, scene.frames.focus
    if len(focus) == 1 < len(candidates) and (this not in candidates or scene.action in HARMFUL):
        this = focus[0]
    return [idx for idx in candidates if idx != this]


def last_active(frames: FrameStore, candidates: Sequence[int]) -> list[int]:
    """Going back leaves the active frame if it can."""
    order, among = (*frames.visited[-2::-1], frames.current_idx), set(candidates)
    return next(([idx] for idx in order if idx in among), list(candidates))


def beside(rows: Sequence[Row], anchors: Sequence[int], step: int) -> list[int]:
    places = [at + step for at, row in enumerate(rows) if any(idx in anchors for idx in row)]
    return [idx for at in places if 0 <= at < len(rows) for idx in rows[at]]
