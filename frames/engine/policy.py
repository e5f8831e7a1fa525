"""The interface between the engine and a policy."""

from __future__ import annotations

import numbers
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Any, final

from attrs import Factory, frozen

from ..errors import PolicyError, brief
from ..events import FrameEvent
from ..message import Message, Turn
from ..settings import FrameIntent
from ..store import FrameStore
from . import effects
from .fit import Fit, compare
from .item import Item


@frozen
class Request:
    """Everything that a policy may know when it decides about one item of a message."""

    frames: FrameStore
    intent: FrameIntent
    values: Item
    message: Message = Factory(lambda: Message(None))

    @property
    def text(self) -> str:
        return self.message.text

    @property
    def history(self) -> tuple[Turn, ...]:
        """The last ten messages of both speakers, oldest first."""
        return self.frames.history

    @property
    def is_wish(self) -> bool:
        return effects.is_wish(self.intent, self.values)

    def fits(self, approximate: bool = False) -> list[Fit]:
        """How each frame compares with the values."""
        return compare(self.frames, self.values, approximate)


@frozen
class Prediction:
    """A probability for each candidate's position. `len(frames)` is a new frame; no candidate is no match."""

    probabilities: Mapping[int, float]
    rule: str = ""
    """Why, in a few words, for the explanation."""
    several: bool = False
    """Whether the message means all the candidates, in this order, and not one of them."""
    fits: Sequence[Fit] = ()
    """The comparison that the decision rested on."""

    @classmethod
    def among(
        cls, candidates: Sequence[int], rule: str = "", several: bool = False, fits: Sequence[Fit] = ()
    ) -> Prediction:
        """Equal shares."""
        share = 1.0 if several or not candidates else 1 / len(candidates)
        return cls(dict.fromkeys(candidates, share), rule, several, fits)

    @property
    def best(self) -> int | None:
        """The likeliest candidate, and the newest of equals."""
        return max(zip(self.probabilities.values(), self.probabilities))[1] if self.probabilities else None


class FramePolicy:
    """Works out which frame a message means.

    Override `get_best_matching_frame_idx` to name one frame, or `predict` to see the text and
    the history and give probabilities. One instance serves every conversation, so keep no state.
    """

    def get_best_matching_frame_idx(
        self, frames: FrameStore, current_frame_idx: int, frame_intent: FrameIntent, framed_entities: Item
    ) -> int | None:
        """The position of the frame meant, `len(frames)` for a new one, or `None` for no match."""
        owner = _first_to_define(type(self), "predict")
        if owner is FramePolicy:
            raise self._error("must override get_best_matching_frame_idx or predict")
        request = Request(_store(frames, current_frame_idx), frame_intent, _item(framed_entities))
        return self._checked(owner.predict(self, request), request, "predict").best

    def on_frame_ref_identified(
        self,
        frames: FrameStore,
        current_frame_idx: int,
        framed_entities: Item,
        ref_frame_idx: int,
        frame_intent: FrameIntent,
    ) -> list[FrameEvent]:
        """The events that follow once the frame is known. By default, what the intent's settings say."""
        return effects.events_for(
            _store(frames, current_frame_idx), ref_frame_idx, _item(framed_entities), frame_intent
        )

    def predict(self, request: Request) -> Prediction | Mapping[int, float] | Sequence[float] | int | None:
        """A `Prediction`, or just the probabilities, by position."""
        frames = request.frames
        return self.get_best_matching_frame_idx(frames, frames.current_idx, request.intent, request.values)

    @final
    def decide(self, request: Request) -> Prediction:
        """Ask whichever method the subclass overrides, and check its answer."""
        method = _deciding_method(self.__class__)  # type: ignore[arg-type]
        try:
            answer = self.predict(request) if method == "predict" else FramePolicy.predict(self, request)
        except PolicyError:
            raise
        except Exception as error:
            raise self._error(f"failed in {method}: {type(error).__name__}: {error}") from error
        return self._checked(answer, request, method)

    def _error(self, problem: str) -> PolicyError:
        return PolicyError(f"The policy {type(self).__module__}.{type(self).__qualname__} {problem}.")

    def _checked(self, answer: Any, request: Request, method: str) -> Prediction:
        count = len(request.frames)
        given = answer if isinstance(answer, Prediction) else Prediction(_by_position(answer, count), method)
        probabilities = _valid(given.probabilities, count, given.several)
        if probabilities is None or len(given.fits) not in (0, count):
            raise self._error(
                f"returned {brief(answer)} from {method}. Return a position from 0 to {count - 1}, {count} for a "
                "new frame, None for no match, or probabilities by position that add up to at most 1"
            )
        if given.fits and probabilities is given.probabilities:
            return given
        return Prediction(probabilities, given.rule, given.several, given.fits or request.fits())


def _by_position(answer: Any, count: int) -> Any:
    if answer is None:
        return {}
    if isinstance(answer, numbers.Integral):
        return {answer: 1.0}
    if hasattr(answer, "tolist"):  # a numpy array
        answer = answer.tolist()
    is_row = isinstance(answer, list | tuple) and len(answer) in (count, count + 1)
    return dict(enumerate(answer)) if is_row else answer


def _valid(probabilities: Any, count: int, several: bool) -> Mapping[int, float] | None:
    if not isinstance(probabilities, (dict, Mapping)):
        return None
    result, clean = {}, type(probabilities) is dict
    for idx, p in probabilities.items():
        if type(idx) is not int or type(p) is not float:
            if isinstance(idx, bool) or not isinstance(idx, numbers.Integral) or not isinstance(p, numbers.Real):
                return None
            idx, p, clean = int(idx), float(p), False
        if not (0 <= idx <= count and 0 <= p <= 1.0001):
            return None
        if p:
            result[idx] = p
    if not several and sum(result.values()) > 1.0001:
        return None
    return probabilities if clean and len(result) == len(probabilities) else result


def _first_to_define(policy_class: type, method: str) -> Any:
    return next(base for base in policy_class.__mro__ if method in vars(base))


@cache
def _deciding_method(policy_class: Any) -> str:
    """The method overridden furthest down wins, so either kind of policy can subclass the other."""
    hook = "get_best_matching_frame_idx"
    depth = policy_class.__mro__.index
    owner = _first_to_define(policy_class, "predict")
    return "predict" if depth(owner) <= depth(_first_to_define(policy_class, hook)) else hook


def _store(frames: Iterable[Mapping[str, Any]], current: int) -> FrameStore:
    """The hooks also take plain lists and dicts, which makes them easy to call from a test."""
    if not isinstance(frames, FrameStore):
        return FrameStore(frames, current)
    return frames if current == frames.current_idx else frames._switch(current)


def _item(values: Mapping[str, Any]) -> Item:
    return values if isinstance(values, Item) else Item(values)
