"""A row of numbers for each possible answer to a request.

No feature depends on what a slot or an intent is called, so a model carries over to another domain.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple

from frames import Frame, FrameIntent, FrameStore, Prediction, Request
from frames.engine.fit import Fit
from frames.engine.item import Item
from frames.engine.pointing import narrow
from frames.values import key, number, same, show, words_of

NO_MATCH = -1
"""The answer that no frame is meant, which competes with the frames."""
_NEVER = 99


class Rows(NamedTuple):
    answers: list[int]
    values: list[list[float]]
    fits: Sequence[Fit]


def rows_for(request: Request, ruled: Prediction) -> Rows:
    """`ruled` is what the rules say, which the ranker weighs with the rest."""
    scene = _Scene(request, ruled)
    shared = list(scene.of_request().values())
    values = [[*shared, *scene.of_answer(answer).values()] for answer in scene.answers]
    return Rows(scene.answers, values, scene.fits)


def kind_of(request: Request, answer: int) -> str:
    """An answer without its particulars, such as "wish to switch: a new frame"."""
    frames = request.frames
    named = {NO_MATCH: "no match", frames.current_idx: "the active frame", len(frames): "a new frame"}
    stance = "wish" if request.is_wish else "reference"
    return f"{stance} to {request.intent.on_frame_ref_identified}: {named.get(answer, 'another frame')}"


@cache
def feature_names() -> list[str]:
    scene = _Scene(Request(FrameStore(), FrameIntent(), Item()), Prediction({}))
    return [*scene.of_request(), *scene.of_answer(0)]


class _Scene:
    """What the rows of one request have in common."""

    def __init__(self, request: Request, ruled: Prediction) -> None:
        self.request, self.ruled = request, ruled
        self.frames, self.item = frames, item = request.frames, request.values
        self.fits = fits = request.fits(approximate=True)
        self.candidates = [idx for idx, fit in enumerate(fits) if idx not in item.taken and not fit.ruled_out]
        self.answers = [*self.candidates, len(frames), NO_MATCH]
        self.held = [len(fit.matches) + 0.9 * len(fit.near) - 0.1 * len(fit.conflicts) for fit in fits]
        self.most_held = max((self.held[idx] for idx in self.candidates), default=0)
        self.best = [idx for idx in self.candidates if self.held[idx] == self.most_held]
        self.offers = Counter(frame.offered_in for frame in frames)
        self.leaves = [
            frame.idx
            for frame, following in zip(frames, (*frames[1:], None))
            if frame.is_offer and (following is None or _differences(frame._given, following._given))
        ]
        self.bot_text = next((turn.text for turn in request.history[-1:] if turn.speaker == "bot"), "")
        self.words = [_words_in(frame) for frame in frames]
        self.rarity = Counter(word for words in self.words for word in words)
        self.in_message, self.in_reply = self._echoes(request.text), self._echoes(self.bot_text)
        self.pointed = self._pointed([idx for idx in self.best if frames[idx].is_offer] or self.best)
        self.pointed_in_list = self._pointed(frames.listed)
        self.gaps = [self._gap(frame, fit) for frame, fit in zip(frames, fits)]
        self.least_gap = min((self.gaps[idx] for idx in self.candidates), default=0)

    def _echoes(self, text: str) -> list[float]:
        """How much of each frame a text repeats. A word counts for less the more frames hold it."""
        said = _words(text)
        return [sum(1 / self.rarity[word] for word in sorted(words & said)) for words in self.words]

    def _pointed(self, pool: Sequence[int]) -> list[int]:
        return narrow(self.frames, pool, self.item.pointers)[0] if self.item.pointers else []

    def _gap(self, frame: Frame, fit: Fit) -> float:
        """How far the frame's values are from those said: 0 for the same, and up to 1 for each slot."""
        return len(fit.open) + sum(
            _distance(self.item[name], frame._given.get(name)) for name in fit.conflicts + fit.near
        )

    def _carries_over(self, name: str) -> bool:
        return name in self.frames.slots and self.frames.slots[name].carry_over

    def of_request(self) -> dict[str, float]:
        request, frames, item = self.request, self.frames, self.item
        active, fit = frames.current, self.fits[frames.current_idx]
        earlier = [turn for turn in request.history if turn.speaker == "user"]
        entities = [entity for turn in earlier for entity in turn.entities]
        said_now = request.message.entities
        kinds = {pointer.kind for pointer in item.pointers}
        action = request.intent.on_frame_ref_identified
        in_reply = _words(self.bot_text)
        replied = {e.entity: e.value for t in request.history[-1:] if t.speaker == "bot" for e in t.entities}
        return {
            "wish": request.is_wish,
            **{f"will_{each}": action == each for each in ("switch", "populate", "remove", "copy")},
            "may_fail": request.intent.on_frame_match_failed == "stay",
            "values": len(item),
            "lasting_values": sum(map(self._carries_over, item)),
            "numbers": sum(isinstance(key(value), int | float) for value in item.values()),
            "flags": sum(isinstance(value, bool) for value in item.values()),
            "value_words": max((len(_words(show(value))) for value in item.values()), default=0),
            "values_in_reply": sum(_words(show(value)) <= in_reply for value in item.values()),
            "values_unheard": sum(not _words(show(value)) & _words(request.text) for value in item.values()),
            "values_said_before": sum(any(e[:2] == old[:2] for old in entities) for e in said_now),
            "slots_said_before": sum(any(e.entity == old.entity for old in entities) for e in said_now),
            "slots_said_last": sum(
                e.entity == old.entity for t in earlier[-1:] for old in t.entities for e in said_now
            ),
            "slots_in_any_frame": sum(any(frame.is_set(name) for frame in frames) for name in item),
            **{f"points_{kind}": kind in kinds for kind in ("ordinal", "least", "most", "other", "all", "back")},
            "slots_without_value": sum(entity.value is None for entity in said_now),
            "slots_named_in_reply": sum(entity.entity in replied for entity in said_now),
            "slots_left_open_in_reply": sum(replied.get(entity.entity, 0) is None for entity in said_now),
            "reply_slots": len(replied),
            "reply_open_slots": sum(value is None for value in replied.values()),
            "largest_conflicting_number": max((abs(number(item[name]) or 0) for name in fit.conflicts), default=-1),
            "largest_number_replaced": max((abs(number(active._given.get(n)) or 0) for n in fit.conflicts), default=-1),
            "variety": max((len({key(f._given.get(n)) for f in frames} - {None}) for n in item), default=0),
            "inherited_matches": sum(any(n in f.matches for f in self.fits[: active.idx]) for n in fit.matches),
            "active_details": sum(not self._carries_over(name) for name in active._given),
            "answers_request": item.answers_request,
            "bot_requested": frames.requested_slot is not None,
            "gives_requested": frames.requested_slot in item,
            "requested_was_set": active.is_set(frames.requested_slot or ""),
            "message_length": len(request.text),
            "message_asks": "?" in request.text,
            "reply_length": len(self.bot_text),
            "reply_asks": "?" in self.bot_text,
            "turns": len(request.history),
            "same_intent_as_last": bool(earlier) and earlier[-1].intent == request.message.intent,
            "frames": len(frames),
            "listed": len(frames.listed),
            "in_focus": len(frames.focus),
            "list_is_fresh": bool(frames.focus) and frames.focus == frames.listed,
            "best_fitting": len(self.best),
            "most_held": self.most_held,
            "rule_candidates": len(self.ruled.probabilities),
            "rule_says_new": len(frames) in self.ruled.probabilities,
            "active_is_offer": active.is_offer,
            "active_offers": self.offers[active.id],
            "active_size": len(active._given),
            "active_age": len(frames) - 1 - active.idx,
            "active_matches": len(fit.matches),
            "active_near": len(fit.near),
            "active_open": len(fit.open),
            "active_conflicts": len(fit.conflicts),
            "active_lasting_conflicts": sum(map(self._carries_over, fit.conflicts)),
            "active_number_conflicts": sum(isinstance(key(item[name]), int | float) for name in fit.conflicts),
            "active_kind_conflicts": sum(type(item[n]) is not type(active._given.get(n)) for n in fit.conflicts),
            "active_gap": self.gaps[active.idx] - len(fit.open),
            "active_holds_elsewhere": sum(
                any(same(item[name], value) for value in active._given.values()) for name in fit.conflicts + fit.open
            ),
            "conflicts_held_by_others": sum(any(name in f.matches for f in self.fits) for name in fit.conflicts),
            "open_held_by_others": sum(any(name in f.matches for f in self.fits) for name in fit.open),
            "open_contested": sum(any(name in f.conflicts for f in self.fits) for name in fit.open),
        }

    def of_answer(self, answer: int) -> dict[str, float]:
        frames, ruled = self.frames, self.ruled
        is_frame = 0 <= answer < len(frames)
        row: dict[str, float] = {
            "is_new": answer == len(frames),
            "is_no_match": answer == NO_MATCH,
            "rule_probability": (ruled.probabilities or {NO_MATCH: 1}).get(answer, 0),
            "rule_choice": answer == ruled.best,
        }
        return row | (self._of_frame(answer) if is_frame else _not_a_frame())

    def _of_frame(self, idx: int) -> dict[str, float]:
        frames, fit = self.frames, self.fits[idx]
        frame, active = frames.frames[idx], frames.current
        following = frames.frames[idx + 1]._given if idx + 1 < len(frames) else {}
        preceding = frames.frames[idx - 1]._given if idx else {}
        return {
            "is_active": frame is active,
            "is_offer": frame.is_offer,
            "size": len(frame._given),
            "details": sum(not self._carries_over(name) for name in frame._given),
            "matches": len(fit.matches),
            "near": len(fit.near),
            "open": len(fit.open),
            "conflicts": len(fit.conflicts),
            "held_below_best": self.most_held - self.held[idx],
            "gap": self.gaps[idx],
            "gap_above_least": self.gaps[idx] - self.least_gap,
            "age": len(frames) - 1 - idx,
            "age_among_best": _from_end(self.best, idx),
            "use_among_best": _from_end([each for each in frames.used if each in self.best], idx),
            "age_among_offers": _from_end(self.leaves, idx),
            "use_among_offers": _from_end([each for each in frames.used if each in self.leaves], idx),
            "named_slots_set": sum(frame.is_set(entity.entity) for entity in self.request.message.entities),
            "last_used": _from_end(frames.used, idx),
            "last_active": _from_end(frames.visited, idx),
            "place_in_list": _from_end(frames.listed[::-1], idx),
            "place_from_list_end": _from_end(frames.listed, idx),
            "place_from_focus_end": _from_end(frames.focus, idx),
            "own_offers": self.offers[frame.id],
            "offered_with": self.offers[frame.offered_in] if frame.is_offer else 0,
            "offered_in_active": frame.offered_in == active.id,
            "offered_with_active": frame.is_offer and frame.offered_in == active.offered_in,
            "parent_of_active": frame.id == active.offered_in,
            "differs_from_active": _differences(frame._given, active._given),
            "differs_from_following": _differences(frame._given, following) if following else _NEVER,
            "differs_from_preceding": _differences(preceding, frame._given) if preceding else _NEVER,
            "pointed_at": idx in self.pointed and 1 / len(self.pointed),
            "pointed_at_in_list": idx in self.pointed_in_list and 1 / len(self.pointed_in_list),
            "echo_in_message": self.in_message[idx],
            "echo_in_message_below_best": max(self.in_message[i] for i in self.candidates) - self.in_message[idx],
            "echo_in_reply": self.in_reply[idx],
            "echo_in_reply_below_best": max(self.in_reply[i] for i in self.candidates) - self.in_reply[idx],
        }


@cache
def _not_a_frame() -> dict[str, float]:
    return dict.fromkeys(_Scene(Request(FrameStore(), FrameIntent(), Item()), Prediction({}))._of_frame(0), -1)


def _from_end(order: Sequence[int], idx: int) -> int:
    return len(order) - 1 - order.index(idx) if idx in order else _NEVER


def _differences(values: dict[str, Any], others: dict[str, Any]) -> int:
    return sum(others.get(name) != value for name, value in values.items())


@lru_cache(maxsize=4096)
def _words(text: str) -> frozenset[str]:
    return frozenset(words_of(text[:1000]))


def _words_in(frame: Frame) -> frozenset[str]:
    values = (value for value in frame._given.values() if not isinstance(value, bool))
    return _words(" ".join(value if isinstance(value, str) else show(value) for value in values))


def _distance(said: Any, held: Any) -> float:
    """From 0 to 1: the relative difference of two numbers, or the share of letter pairs that two texts do not share."""
    if isinstance(key(said), int | float) and (b := number(held)) is not None and (a := number(said)) is not None:
        return min(abs(a - b) / (max(abs(a), abs(b)) or 1), 1)
    ours, theirs = _pairs(show(said)), _pairs(show(held))
    return 1 - len(ours & theirs) / (min(len(ours), len(theirs)) or 1)


@lru_cache(maxsize=4096)
def _pairs(text: str) -> frozenset[str]:
    letters = " " + " ".join(words_of(text[:100]))
    return frozenset(letters[at : at + 2] for at in range(len(letters) - 1))
