"""The answers that compete in a ranking, their kinds, and the prediction that their shares make."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from frames import Example, Fit, Prediction, Request

from ..rules import RuleBasedFramePolicy

NO_MATCH = -1
"""The answer that no frame is meant, which competes with the frames."""
RULES = RuleBasedFramePolicy()
# Below this a frame is no candidate, so that a question does not offer it.
_NEGLIGIBLE = 0.02


def settings_of(request: Request) -> str:
    """What the intent does with the frame, such as "switch" or "copy into a collection"."""
    intent = request.intent
    uses = {" into a collection": intent.into, " within a collection": intent.within, " a search": intent.searches}
    return intent.on_frame_ref_identified + "".join(use for use, is_set in uses.items() if is_set)


def kind_of(request: Request, answer: int) -> str:
    """An answer without its particulars, such as "wish to switch: a new frame"."""
    frames = request.frames
    named = {NO_MATCH: "no match", frames.current_idx: "the active frame", len(frames): "a new frame"}
    stance = "wish" if request.is_wish else "reference"
    return f"{stance} to {settings_of(request)}: {named.get(answer, 'another frame')}"


def may_fail(request: Request) -> bool:
    return request.intent.on_frame_match_failed == "stay"


def right_answers(example: Example, ruled: Prediction) -> Mapping[int, float]:
    """A turn that expects a question teaches doubt between the candidates, whichever the user then chose."""
    if example.asked and len(ruled.probabilities) > 1 and ruled.probabilities.keys() >= set(example.answer):
        return ruled.probabilities
    return dict.fromkeys(example.answer or (NO_MATCH,), 1.0)


def prediction_from(shares: Mapping[int, float], rule: str, fits: Sequence[Fit]) -> Prediction:
    best = max(shares.values())
    if shares.get(NO_MATCH) == best:
        return Prediction({}, f"{rule}: no frame is meant (p={best:.2f})", fits=fits)
    likely = {idx: share for idx, share in shares.items() if idx != NO_MATCH and share >= min(_NEGLIGIBLE, best)}
    return Prediction(likely, rule, fits=fits)
