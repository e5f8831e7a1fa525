"""Narrowing candidate frames by pointers."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeVar

from ..language.comparing import number
from ..language.item import Pointer
from ..language.measures import is_unreadable, measure, scale_of
from ..language.words import Words
from ..model.store import FrameStore

BY_PLACE = ("ordinal", "middle")
_RANKING = (*BY_PLACE, "least", "most")

T = TypeVar("T")
Pool = Sequence[int | None]
"""Positions, with `None` where a frame that the user saw has gone."""


def narrow(
    frames: FrameStore, candidates: Pool, pointers: Sequence[Pointer], words: Words | None = None
) -> tuple[list[int], bool]:
    """The candidates pointed at, and whether all of them are meant and not one among them.

    `words` lets values be read in the bot's language.
    """
    pointers = list({pointer._replace(at=-1): None for pointer in pointers}) if len(pointers) > 9 else pointers
    pool = candidates
    unwanted = {idx for p in pointers if p.negated and p.kind != "all" for idx in _pick(frames, pool, p, words)}
    wanted = [pointer for pointer in pointers if not pointer.negated]
    kinds = {pointer.kind for pointer in wanted}
    references = _references([pointer for pointer in wanted if pointer.kind in _RANKING])
    # Ordinals count in the list as it was shown, whatever else the message rules out.
    if kinds.isdisjoint(BY_PLACE):
        pool = [idx for idx in pool if idx not in unwanted]
        if "other" in kinds:
            pool = _others(frames, pool)
    picked: dict[int | None, None] = {}
    is_sure = True
    for reference in references or [[]]:
        chosen = pool
        for pointer in reversed(reference):  # "the cheaper of the first two"
            chosen = _pick(frames, chosen, pointer, words)
        if None in chosen or not chosen and any(pointer.kind in BY_PLACE for pointer in reference):
            return [], False  # "the first and the ninth" of three must not quietly become the first
        is_sure &= not reference or reference[0].size == 1 or len(chosen) <= reference[0].size
        picked.update(dict.fromkeys(chosen))
    found = [idx for idx in picked if idx is not None]
    several = is_sure and (len(references) > 1 or references[0][0].size > 1) if references else "all" in kinds
    if not several and "back" in kinds:
        return _most_recently_active(frames, found), False
    return found, several


def _references(pointers: list[Pointer]) -> list[list[Pointer]]:
    """ "The first and the third" is two references; "the cheapest of the first three" is one."""
    references: list[list[Pointer]] = []
    for pointer in pointers:
        last = references[-1][-1] if references else None
        if last is None or pointer.separate or (pointer.slot == last.slot and pointer.size == 1):
            references.append([])
        references[-1].append(pointer)
    return references


def _pick(frames: FrameStore, pool: Pool, pointer: Pointer, words: Words | None) -> Pool:
    if pointer.kind in BY_PLACE:
        return by_position(pool, pointer)
    if pointer.kind == "other":
        return _others(frames, pool)
    if pointer.kind == "back":
        return [idx for idx in frames.visited[-2:-1] if idx in pool]
    return _by_amount(frames, pool, pointer, words) if pointer.slot else []


def by_position(pool: Sequence[T], pointer: Pointer) -> list[T]:
    """The middle of four is the second or the third."""
    if pointer.kind == "middle":
        return list(pool[(len(pool) - 1) // 2 : len(pool) // 2 + 1])
    if not 1 <= abs(pointer.rank) <= len(pool):
        return []
    if pointer.rank > 0:
        return list(pool[pointer.rank - 1 : pointer.rank - 1 + pointer.size])
    return list(pool[: len(pool) + pointer.rank + 1][-pointer.size :])


def _by_amount(frames: FrameStore, pool: Pool, pointer: Pointer, words: Words | None) -> list[int]:
    """A value that cannot be read or compared may be the one, so its frame stays a candidate."""
    held = {idx: frames.frames[idx].peek(pointer.slot or "") for idx in pool if idx is not None}
    amounts = {
        idx: amount for idx, value in held.items() if value is not None and (amount := number(value, words)) is not None
    }
    written = [(idx, value) for idx, value in held.items() if isinstance(value, str | dict)]
    if len({scale_of(read) for _, value in written if (read := measure(value, words))} - {None}) > 1:
        return list(amounts)
    unreadable = [idx for idx, value in written if is_unreadable(value, words)]
    highest = pointer.kind == "most"
    if pointer.size > 1:
        return sorted(amounts, key=amounts.__getitem__, reverse=highest)[: pointer.size] + unreadable
    wanted = sorted(set(amounts.values()), reverse=highest)[pointer.rank - 1 : pointer.rank]
    return [idx for idx, amount in amounts.items() if amount in wanted] + unreadable


def _others(frames: FrameStore, pool: Pool) -> Pool:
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
