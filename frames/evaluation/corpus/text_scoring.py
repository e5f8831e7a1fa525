"""The measures for tracking from raw text: the active frame, on turns that stay, switch or start a new frame."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import Any

from .scoring import Guess, doubt_and_speed

KINDS = ("stay", "switch", "new")


def text_summary(guesses: Sequence[Guess]) -> dict[str, Any]:
    """Shares run from 0 to 1. One without any turn behind it is `None`."""
    folds = sorted({guess.dialogue.fold for guess in guesses})
    by_fold = {fold: _rates([guess for guess in guesses if guess.dialogue.fold == fold]) for fold in folds}
    return {"pooled": _rates(guesses), "folds": by_fold, **doubt_and_speed(guesses)}


def text_predictions(guesses: Iterable[Guess]) -> dict[str, int | str]:
    """`{"<dialogue id>:<index of the turn>": the frame's number, counted from 1, or "new"}`."""
    return {f"{guess.dialogue.id}:{guess.number}": _named(guess, guess.active) for guess in guesses}


def probabilities_in(guess: Guess) -> dict[str, Any]:
    """One turn, with its frames named as in `text_predictions`."""
    return {
        "dialogue": guess.dialogue.id,
        "turn": guess.number,
        "expected": _named(guess, guess.turn.labels.active),
        "predicted": _named(guess, guess.active),
        "confidence": guess.confidence,
        "probabilities": [{_named(guess, frame): p for frame, p in each.items()} for each in guess.probabilities],
    }


def text_mistakes(guesses: Iterable[Guess]) -> list[dict[str, Any]]:
    return [
        {
            "dialogue": guess.dialogue.id,
            "turn": guess.number,
            "text": guess.turn.said.text,
            "expected": _described(guess, guess.turn.labels.active),
            "predicted": _described(guess, guess.active),
        }
        for guess in guesses
        if not _is_right(guess)
    ]


def _rates(guesses: Sequence[Guess]) -> dict[str, Any]:
    marks = {kind: [_is_right(g) for g in guesses if _kind(g, g.turn.labels.active) == kind] for kind in KINDS}
    rates = {kind: fmean(each) for kind, each in marks.items() if each}
    return {
        "turns": len(guesses),
        "accuracy": fmean(map(_is_right, guesses)),
        **{kind: rates.get(kind) for kind in KINDS},
        "mean_of_three": fmean(rates.values()) if len(rates) == len(KINDS) else None,
    }


def _is_right(guess: Guess) -> bool:
    return _named(guess, guess.active) == _named(guess, guess.turn.labels.active)


def _named(guess: Guess, frame: int) -> int | str:
    return frame + 1 if frame < guess.frames_before else "new"


def _kind(guess: Guess, frame: int) -> str:
    active_before = guess.dialogue.turns[guess.number - 1].labels.active if guess.number else 0
    return "new" if frame >= guess.frames_before else "stay" if frame == active_before else "switch"


def _described(guess: Guess, frame: int) -> str:
    return {"new": "a new frame", "stay": f"stay in {frame + 1}", "switch": f"switch to {frame + 1}"}[
        _kind(guess, frame)
    ]
