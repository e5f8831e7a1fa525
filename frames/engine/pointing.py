"""Narrowing candidate frames by pointers."""

from __future__ import annotations

from collections.abc import Sequence

from ..language.comparing import number
from ..language.item import Pointer
from ..model.store import FrameStore

_RANKING = ("ordinal", "least", "most")


def narrow(frames: FrameStore, candidates: Sequence[int], pointers: Sequence[Pointer]) -> tuple[list[int], bool]:
    """The candidates pointed at, and whether all of them are meant and not one among them."""
    pool = list(candidates)
    unwanted = {idx for p in pointers if p.negated and p.kind != "all" for idx in _pick(frames, pool, p)}
    wanted = [pointer for pointer in pointers if not pointer.negated]
    references = _references([pointer for pointer in wanted if pointer.kind in _RANKING])
    # Ordinals count in the list as it was shown, whatever else the message rules out.
    if not any(pointer.kind == "ordinal" for pointer in wanted):
        pool = [idx for idx in pool if idx not in unwanted]
        if any(pointer.kind == "other" for pointer in wanted):
            pool = _others(frames, pool)
    picked: dict[int, None] = {}
    for reference in references or [[]]:
        chosen = pool
        for pointer in reversed(reference):  # "the cheaper of the first two"
            chosen = _pick(frames, chosen, pointer)
        picked.update(dict.fromkeys(chosen))
    if references:
        several = len(references) > 1 or references[0][0].size > 1
    else:
        several = any(pointer.kind == "all" for pointer in wanted)
    if not several and any(pointer.kind == "back" for pointer in wanted):
        return _most_recently_active(frames, list(picked)), False
    return list(picked), several


def _references(pointers: list[Pointer]) -> list[list[Pointer]]:
    """ "The first and the third" is two references; "the cheapest of the first three" is one."""
    references: list[list[Pointer]] = []
    for pointer in pointers:
        last = references[-1][-1] if references else None
        if last is None or pointer.separate or (pointer.slot == last.slot and pointer.size == 1):
            references.append([])
        references[-1].append(pointer)
    return references


def _pick(frames: FrameStore, pool: list[int], pointer: Pointer) -> list[int]:
    if pointer.kind == "ordinal":
        return by_position(pool, pointer)
    if pointer.kind == "other":
        return _others(frames, pool)
    if pointer.kind == "back":
        return [idx for idx in frames.visited[-2:-1] if idx in pool]
    return _by_amount(frames, pool, pointer)


def by_position(pool: Sequence[int], pointer: Pointer) -> list[int]:
    if not 1 <= abs(pointer.rank) <= len(pool):
        return []
    if pointer.rank > 0:
        return list(pool[pointer.rank - 1 :][: pointer.size])
    return list(pool[: len(pool) + pointer.rank + 1][-pointer.size :])


def _by_amount(frames: FrameStore, pool: list[int], pointer: Pointer) -> list[int]:
    slot = pointer.slot or ""
    amounts = {idx: amount for idx in pool if (amount := number(frames.frames[idx].peek(slot))) is not None}
    highest = pointer.kind == "most"
    if pointer.size > 1:
        return sorted(amounts, key=amounts.__getitem__, reverse=highest)[: pointer.size]
    wanted = sorted(set(amounts.values()), reverse=highest)[pointer.rank - 1 : pointer.rank]
    return [idx for idx, amount in amounts.items() if amount in wanted]


def _others(frames: FrameStore, pool: list[int]) -> list[int]:
    """Not the active frame or, where that is no candidate, not the one just talked about."""
    this = (
        frames.focus[0] if frames.current_idx not in pool and len(frames.focus) == 1 < len(pool) else frames.current_idx
    )
    return [idx for idx in pool if idx != this]


def _most_recently_active(frames: FrameStore, pool: list[int]) -> list[int]:
    """Going back leaves the active frame if it can."""
    candidates = set(pool)
    for idx in (*frames.visited[-2::-1], frames.current_idx):
        if idx in candidates:
            return [idx]
    return pool
