"""A change that names no line means one that the user has just dealt with, though the bot has shown more."""

from __future__ import annotations

from collections.abc import Sequence

from ..language.item import Item
from ..model.settings import FrameIntent
from ..model.store import FrameStore
from ..resolve.fit import fit_of
from ..resolve.prediction import Prediction
from ..resolve.values import lists_any


def settled_tie(
    frames: FrameStore, intent: FrameIntent, item: Item, prediction: Prediction, just_named: Sequence[int]
) -> Prediction:
    """After "a small latte and a large mocha", "make it small" means the one named last that has another size."""
    is_a_change = intent.on_frame_ref_identified == "update" or item._deed == "swap out"
    if not (is_a_change and _is_a_tie(prediction) and _names_no_line(item)):
        return prediction
    if not (recent := _recent_lines(frames, item, prediction, just_named)):
        return prediction
    changed = [idx for idx in recent if would_change(frames, idx, item._written)]
    having = [idx for idx in changed if all(frames[idx].peek(slot) is not None for slot in item._written)]
    if len(having) > 1 and _names_only_a_slot(item):
        return prediction
    last = (having or changed or recent)[-1]
    return Prediction({last: 1.0}, "the item named last that the message would change", fits=prediction.fits)


def would_change(frames: FrameStore, idx: int, changes: Item) -> bool:
    """A line would if it lacks a new value, or has one that is to go."""
    fit = fit_of(frames[idx], frames, changes._reference)
    return fit.ruled_out or lists_any(frames[idx], changes.excluded) or not fit.holds_all


def _is_a_tie(prediction: Prediction) -> bool:
    chances = prediction.probabilities
    return len(chances) > 1 and len(set(chances.values())) == 1 and not prediction.several


def _names_no_line(item: Item) -> bool:
    said = item._said
    return not (item or said.picks or said.doubt or said.is_described)


def _names_only_a_slot(item: Item) -> bool:
    """ "Change the size to small" has no "it" that could mean the last one."""
    return not item._said.mentions_it and any("SLOT" in token.tags for token in item.wording.terms)


def _recent_lines(frames: FrameStore, item: Item, prediction: Prediction, just_named: Sequence[int]) -> Sequence[int]:
    """Those that the last message named or changed. "One more" does not tell which of several."""
    recent = just_named or [line.idx for _, line in frames.changes if line is not None]
    is_unclear = len(recent) > 1 and item._count[1] != "exactly"
    return recent if prediction.probabilities.keys() >= set(recent) and not is_unclear else ()
