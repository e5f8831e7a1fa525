"""The measures of Schulz et al. 2017, and the trade of questions against errors."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean, median, pstdev
from typing import Any

from attrs import frozen

from ..uncertainty import Tally, calibration_error
from .dialogues import Act, CorpusTurn, Dialogue, Targets

MEASURES = ("slot", "act", "active")
THRESHOLDS = (0.0, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 0.99)


@frozen
class Guess:
    """A tracker's answers for one user turn, in the annotators' frames."""

    dialogue: Dialogue
    number: int
    active: int
    targets: tuple[Targets, ...]
    confidence: float
    seconds: float
    probabilities: Sequence[Mapping[int, float]]
    """For each time that the policy was asked for the active frame."""

    @property
    def turn(self) -> CorpusTurn:
        return self.dialogue.turns[self.number]

    @property
    def frames_before(self) -> int:
        return len(self.dialogue.turns[self.number - 1].labels.frames) if self.number else 1

    @property
    def is_right(self) -> bool:
        return (self.active, self.targets) == (self.turn.labels.active, self.turn.labels.targets)


def summary(guesses: Sequence[Guess]) -> dict[str, Any]:
    """`pooled`, `folds` and `fold_mean` are laid out as is usual for this task; shares run from 0 to 1."""
    by_fold: dict[int, Counter[str]] = defaultdict(Counter)
    by_act: dict[str, Counter[str]] = defaultdict(Counter)
    for guess in guesses:
        fold, labels = by_fold[guess.dialogue.fold], guess.turn.labels
        fold.update(active_total=1, active_correct=int(guess.active == labels.active))
        for act, given, wanted in zip(guess.turn.said.acts, guess.targets, labels.targets):
            counts = _counts(given, wanted)
            fold.update(counts)
            by_act[act.name].update(counts)
    folds = {fold: _with_rates(by_fold[fold], MEASURES) for fold in sorted(by_fold)}
    acts = sorted(by_act, key=lambda name: (-by_act[name]["act_total"], name))
    return {
        "fold_mean": _fold_mean(list(folds.values())),
        "pooled": _with_rates(sum(by_fold.values(), Counter()), MEASURES),
        "folds": folds,
        "acts": {name: _with_rates(by_act[name], MEASURES[:2]) for name in acts},
        **doubt_and_speed(guesses),
    }


def tallies(guesses: Iterable[Guess], measure: str) -> list[Tally]:
    """The right answers and all answers, in each dialogue."""
    by_dialogue: dict[str, Counter[str]] = defaultdict(Counter)
    for guess in guesses:
        counts, labels = by_dialogue[guess.dialogue.id], guess.turn.labels
        counts.update(active_total=1, active_correct=int(guess.active == labels.active))
        for given, wanted in zip(guess.targets, labels.targets):
            counts.update(_counts(given, wanted))
    return [(counts[f"{measure}_correct"], counts[f"{measure}_total"]) for counts in by_dialogue.values()]


def doubt_and_speed(guesses: Sequence[Guess]) -> dict[str, Any]:
    return {
        "questions": [_asking_below(threshold, guesses) for threshold in THRESHOLDS],
        "calibration_error": calibration_error([(g.confidence, g.active == g.turn.labels.active) for g in guesses]),
        "median_ms": 1000 * median(guess.seconds for guess in guesses),
    }


def _counts(given: Targets, wanted: Targets) -> dict[str, int]:
    return {
        "slot_total": len(wanted.slots),
        "slot_correct": sum(a == b for a, b in zip(given.slots, wanted.slots)),
        "act_total": 1,
        "act_correct": int(given.frames == wanted.frames),
    }


def _with_rates(counts: Counter[str], measures: Iterable[str]) -> dict[str, Any]:
    result: dict[str, Any] = {}
    for measure in measures:
        correct, total = counts[f"{measure}_correct"], counts[f"{measure}_total"]
        result |= {f"{measure}_correct": correct, f"{measure}_total": total}
        result[f"{measure}_accuracy"] = correct / total if total else None
    return result


def _fold_mean(folds: Sequence[dict[str, Any]]) -> dict[str, float | None]:
    result = {}
    for measure in MEASURES:
        rates = [fold[f"{measure}_accuracy"] for fold in folds if fold[f"{measure}_total"]]
        result[f"{measure}_accuracy"] = fmean(rates) if rates else None
        result[f"{measure}_std"] = pstdev(rates) if rates else None
    return result


def _asking_below(threshold: float, guesses: Sequence[Guess]) -> dict[str, float]:
    """An error is a wrong active frame, and a question is taken to prevent it."""
    wrong = [guess for guess in guesses if guess.active != guess.turn.labels.active]
    caught = sum(guess.confidence < threshold for guess in wrong)
    return {
        "threshold": threshold,
        "asked": sum(guess.confidence < threshold for guess in guesses) / len(guesses),
        "errors_caught": caught / len(wrong) if wrong else 0.0,
        "errors_left": (len(wrong) - caught) / len(guesses),
    }


def mistakes(guesses: Iterable[Guess]) -> list[dict[str, Any]]:
    """The turns with any wrong answer. Frames are numbered from 1, as in the corpus."""
    return [
        {
            "dialogue": guess.dialogue.id,
            "turn": guess.number,
            "text": guess.turn.said.text,
            "expected": _described(guess.turn.said.acts, guess.turn.labels.active, guess.turn.labels.targets),
            "predicted": _described(guess.turn.said.acts, guess.active, guess.targets),
        }
        for guess in guesses
        if not guess.is_right
    ]


def _described(acts: Sequence[Act], active: int, targets: Sequence[Targets]) -> str:
    parts = [f"active {active + 1}"]
    for act, each in zip(acts, targets):
        slots = (
            f"{name}{'' if value is None else f'={value}'} @{idx + 1}"
            for (name, value), idx in zip(act.slots, each.slots)
        )
        parts.append(f"{act.name}({', '.join(slots)})" + "".join(f" @{idx + 1}" for idx in sorted(each.frames)))
    return "; ".join(parts)


def official_predictions(dialogues: Iterable[Dialogue], guesses: Iterable[Guess]) -> list[dict[str, Any]]:
    """The format of the corpus's own scorer. Each vector has 1 for the frames chosen."""
    result: dict[str, Any] = {
        dialogue.id: {
            "id": dialogue.id,
            "turns": [{"author": "user" if turn.by_user else "wizard", "labels": {}} for turn in dialogue.turns],
        }
        for dialogue in dialogues
    }
    for guess in guesses:
        count = guess.frames_before
        acts = [_official_act(act, each, count) for act, each in zip(guess.turn.said.acts, guess.targets)]
        result[guess.dialogue.id]["turns"][guess.number]["predictions"] = {"acts": acts}
    return list(result.values())


def _official_act(act: Act, targets: Targets, count: int) -> dict[str, Any]:
    def vector(*chosen: int) -> list[float]:
        return [float(idx in chosen) for idx in range(count + 1)]

    pointers: list[dict[str, Any]] = [
        {"frame": vector(idx), "annotations": [{"key": name, "val": value}]}
        for (name, value), idx in zip(act.slots, targets.slots)
    ]
    pointers.append({"frame": vector(*targets.frames)})
    return {"name": act.name, "args": [{"key": "ref", "val": [pointer]} for pointer in pointers]}
