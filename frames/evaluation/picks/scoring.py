"""Putting each pick to a policy, in a conversation of its own, and counting what the bot then does."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from statistics import fmean, median
from time import perf_counter
from typing import Any, Literal

from attrs import evolve, frozen

from ...domain.parser import load_settings
from ...engine.policy import FramePolicy
from ...engine.request import Prediction, Request
from ...engine.step import Step
from ...model.errors import FramesError, InputError, suggest
from ...model.events import FrameSwitched
from ...model.settings import Settings
from ...model.values import show, words_of
from ...tracker import FrameTracker
from ..uncertainty import Tally, calibration_error
from .reading import Pick

Outcome = Literal["right", "wrong", "asks", "misses"]
MEASURES = ("right", "wrong", "asks", "misses", "best_is_right")
_REFERS = {"can_contain_frame_ref": True, "on_frame_match_failed": "stay", "on_frame_ambiguous": "ask"}
_INTENTS = [{"select": _REFERS}, {"ask_about": {**_REFERS, "on_frame_ref_identified": "populate"}}]


class SharedWords(FramePolicy):
    """The baseline: the offer of the last list that has the most words in common with the message."""

    def predict(self, request: Request) -> Prediction:
        said, frames = set(words_of(request.text)), request.frames
        counts = {idx: len(said & set(words_of(show(list(frames[idx].values()))))) for idx in frames.listed}
        return Prediction.among([idx for idx in counts if counts[idx] == max(counts.values())], "shared words")


@frozen
class Answer:
    pick: Pick
    outcome: Outcome
    probabilities: Mapping[int, float]
    """By place in the last list. The offers of earlier lists are below 0."""
    rule: str
    seconds: float

    @property
    def best(self) -> int | None:
        return Prediction(self.probabilities).best

    def tally(self, measure: str) -> Tally:
        """`best_is_right` is what a bot that never asks would get. It needs an offer that was meant."""
        if measure != "best_is_right":
            return int(self.outcome == measure), 1
        return (0, 0) if self.pick.gold is None else (int(self.best == self.pick.gold), 1)


class Examiner:
    """Without a bot's `settings`, the slots are the picks' own, and the bot asks when it is unsure."""

    def __init__(self, policy: FramePolicy, settings: Settings | None = None) -> None:
        self._policy, self._bot = policy, settings and FrameTracker(settings, policy)
        self._by_slots: dict[str, FrameTracker] = {}

    def answer(self, pick: Pick) -> Answer:
        try:
            return _answer(self._bot or self._tracker_for(pick), pick)
        except FramesError as error:
            raise type(error)(f"The pick on line {pick.line}: {error}") from error

    def _tracker_for(self, pick: Pick) -> FrameTracker:
        slots = pick.slots or _slots_of(pick)
        if (name := json.dumps(slots)) not in self._by_slots:
            patient = evolve(load_settings({"intents": _INTENTS, "slots": slots}), policy_timeout=3600)
            self._by_slots[name] = FrameTracker(patient, self._policy)
        return self._by_slots[name]


def _slots_of(pick: Pick) -> dict[str, Any]:
    held = [(slot, value) for offers in pick.lists for offer in offers for slot, value in offer.items()]
    lists = {slot for slot, value in held if isinstance(value, list)}
    names = [*(slot for slot, _ in held), *(each.entity for each in pick.message.entities)]
    return {name: {"type": "list" if name in lists else "any", "frame_slot": True} for name in names}


def _answer(tracker: FrameTracker, pick: Pick) -> Answer:
    referring = [name for name, intent in tracker.settings.intents.items() if intent.can_contain_frame_ref]
    if (intent := pick.message.intent) not in referring:
        raise InputError(f"the domain has no intent '{intent}' that refers to frames. {suggest(intent, referring)}")
    store = tracker.start()
    for offers in pick.lists:
        store = tracker.bot_step(store, create=offers).store
    places = {frame.idx: frame.idx - len(store) for frame in store} | {idx: at for at, idx in enumerate(store.listed)}
    if len(store.listed) != len(pick.lists[-1]):
        raise InputError("the domain does not keep its offers apart. Check the domain's 'key' and 'max_frames'.")
    if pick.focus is not None:
        store = tracker.bot_step(store, edits=[FrameSwitched(store.listed[pick.focus])]).store
    start = perf_counter()
    step = tracker.step(store, pick.message)
    seconds = perf_counter() - start
    prediction = step.decisions[-1].prediction if step.decisions else Prediction({}, step.note)
    chances = {places[idx]: chance for idx, chance in prediction.probabilities.items() if idx in places}
    meant = set() if pick.gold is None else {store.listed[pick.gold]}
    return Answer(pick, _outcome(step, meant), chances, prediction.rule, seconds)


def _outcome(step: Step, meant: set[int]) -> Outcome:
    if step.question:
        return "asks"
    chosen = {idx for decision in step.decisions for idx in decision.chosen}
    return "right" if chosen == meant else "wrong" if chosen else "misses"


def summary(answers: Sequence[Answer]) -> dict[str, Any]:
    """Shares run from 0 to 1. One without any pick behind it is `None`."""
    counted = {name: [hit for hit, total in (each.tally(name) for each in answers) if total] for name in MEASURES}
    claims = [(max(a.probabilities.values()), a.best == a.pick.gold) for a in answers if a.probabilities]
    return {
        "picks": len(answers),
        **{name: fmean(hits) if hits else None for name, hits in counted.items()},
        "calibration_error": calibration_error(claims),
        "median_ms": 1000 * median(each.seconds for each in answers),
    }
