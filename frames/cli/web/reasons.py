"""Why a message went where it did: its words, the candidates, and what changed."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from ...engine.step import Decision
from ...model.frame import Frame
from ...model.message import Word
from ...model.settings import Settings
from ...model.store import FrameStore
from ...model.values import show
from ..terminal import question_line
from .cards import card_name

_MOST_CANDIDATES = 6
_MOST_NAMES = 5
_LEAST_SHOWN = 0.005


class Piece(NamedTuple):
    """A stretch of a message. `why` is `None` for what lies between its words."""

    text: str
    why: str | None = None


class Candidate(NamedTuple):
    name: str
    probability: float
    is_chosen: bool = False
    place: str = ""


def pieces(text: str, words: Iterable[Word]) -> list[Piece]:
    """The whole text, with neighbours joined if the same thing explained them."""
    result: list[Piece] = []
    end = 0
    for word in sorted(words, key=lambda word: word.start):
        if word.start < end:
            continue
        if result and result[-1].why == word.why and not text[end : word.start].strip():
            result[-1] = Piece(result[-1].text + text[end : word.end], word.why)
        else:
            result += [Piece(text[end : word.start]), Piece(text[word.start : word.end], word.why)]
        end = word.end
    return [piece for piece in (*result, Piece(text[end:])) if piece.text]


def candidates(settings: Settings, decision: Decision) -> list[Candidate]:
    """The likeliest first. What their probabilities leave over goes to "none of these"."""
    frames, prediction = decision.frames, decision.prediction
    rows = [
        Candidate(card_name(settings, frames[idx]), chance, idx in decision.chosen, _place(frames[idx]))
        if idx < len(frames)
        else Candidate("A new frame", chance, idx in decision.chosen)
        for idx, chance in sorted(prediction.probabilities.items(), key=lambda pair: -pair[1])
    ]
    if prediction.several and rows:
        return rows
    rows, others = rows[:_MOST_CANDIDATES], rows[_MOST_CANDIDATES:]
    rest = [
        Candidate(f"{len(others)} more", sum(row.probability for row in others)),
        Candidate("None of these" if rows else "No frame", 1 - sum(prediction.probabilities.values())),
    ]
    return rows + [row for row in rest if row.probability >= _LEAST_SHOWN]


def _place(frame: Frame) -> str:
    return f"frame {frame.idx}" + (f" in {frame.collection}" if frame.collection else "")


def changes(settings: Settings, before: FrameStore, after: FrameStore) -> Iterator[str]:
    """Two stores are compared, not a step's events read, so that this also tells what actions and fixes did."""
    for home, frames in _missing(before, after).items():
        yield f"Removed {_listing(settings, frames)}" + (f" from {home}" if home else "")
    for home, frames in _missing(after, before).items():
        yield f"Added {_listing(settings, frames)}" + (f" to {home}" if home else "")
    for frame in after:
        if (earlier := before.by_id(frame.id)) is not None and (edits := _edits(earlier, frame)):
            yield f"{card_name(settings, frame)}: {edits}"
    if edits := _edits(before.shared, after.shared):
        yield f"Shared slots: {edits}"
    yield from _attention(settings, before, after)


def _attention(settings: Settings, before: FrameStore, after: FrameStore) -> Iterator[str]:
    if after.current.id != before.current.id:
        yield f"The active frame is now {card_name(settings, after.current)} ({_place(after.current)})"
    if _it(after) not in (_it(before), [after.current.id]):
        yield f"“It” now means {_listing(settings, [after[idx] for idx in after.focus])}"
    if (pending := after.dialogue.pending) and after.question != before.question:
        yield f"A question is open: {question_line(settings, pending)}"


def _missing(store: FrameStore, other: FrameStore) -> dict[str | None, list[Frame]]:
    """The frames that `other` lacks, by collection."""
    found: dict[str | None, list[Frame]] = {}
    for frame in store:
        if other.by_id(frame.id) is None:
            found.setdefault(frame.collection, []).append(frame)
    return found


def _listing(settings: Settings, frames: list[Frame]) -> str:
    names, more = [card_name(settings, frame) for frame in frames[:_MOST_NAMES]], len(frames) - _MOST_NAMES
    return ", ".join(names) + (f" and {more} more" if more > 0 else "")


def _edits(before: Mapping[str, Any], after: Mapping[str, Any]) -> str:
    slots = [slot for slot in dict.fromkeys([*after, *before]) if before.get(slot) != after.get(slot)]
    return "; ".join(f"{slot} {_shown(before.get(slot))} → {_shown(after.get(slot))}" for slot in slots)


def _shown(value: Any) -> str:
    return "empty" if value is None else show(value)


def _it(store: FrameStore) -> list[int]:
    return [store[idx].id for idx in store.focus or [store.current_idx]]
