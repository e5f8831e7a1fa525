"""The interface between the engine and a policy."""

from __future__ import annotations

import numbers
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from inspect import iscoroutine, iscoroutinefunction
from typing import Any, final

from ..language.item import Item
from ..language.statement import Statement
from ..model.errors import PolicyError, brief
from ..model.events import FrameEvent, FrameSwitched
from ..model.settings import FrameIntent
from ..model.store import FrameStore
from . import answering, effects, waiting
from .request import Prediction, Request


class FramePolicy:
    """Works out which frame a message means.

    Override `get_best_matching_frame_idx` to name one frame, or `predict` to see the text and
    the history and give probabilities. One instance serves every conversation, so keep no state.
    Any of the methods may be `async`.
    """

    fallback_intent: FrameIntent | None = None
    """Set this to be asked about messages without an intent too, under these settings."""
    builds_on: FramePolicy | None = None
    """A policy that this one passes turns on to. If that one is async, this one's methods may return coroutines."""

    def get_best_matching_frame_idx(
        self, frames: FrameStore, current_frame_idx: int, frame_intent: FrameIntent, framed_entities: Item
    ) -> int | None:
        """The position of the frame meant, `len(frames)` for a new one, or `None` for no match."""
        owner = _first_to_define(type(self), "predict")
        if owner is FramePolicy:
            raise policy_error(self, "must override get_best_matching_frame_idx or predict")
        request = Request(_store(frames, current_frame_idx), frame_intent, _item(framed_entities))
        return _checked(self, owner.predict(self, request), request, "predict").best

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

    def read_answer(self, request: Request) -> Prediction | Mapping[int, float] | Sequence[float] | int | None:
        """Which of `request.options` a reply to "which one?" leaves, or `None` if it is no answer."""
        return answering.read_answer(request)

    def find_unseen_offers(self, said: Statement) -> Sequence[Mapping[str, Any]]:
        """The backend's items that the message may name. Those not offered yet become offers before one is chosen."""
        return ()

    @final
    def decide(self, request: Request) -> Prediction:
        """Ask whichever method the subclass overrides, and check its answer."""
        return (waiting.on_own_loop if is_async(self) else waiting.at_once)(self.adecide(request))

    @final
    async def adecide(self, request: Request) -> Prediction:
        """`decide`, for an async policy that builds on another."""
        if _deciding_method(self.__class__) == "predict":  # type: ignore[arg-type]
            return _checked(self, await call(self, "predict", request), request, "predict")
        frames, method = request.frames, "get_best_matching_frame_idx"
        answer = await call(self, method, frames, frames.current_idx, request.intent, request.values)
        return _checked(self, answer, request, method)


def policy_error(policy: object, problem: str) -> PolicyError:
    """An error that names the policy's class. A wrapper passes the blame on with `__wrapped__`."""
    owner = type(getattr(policy, "__wrapped__", policy))
    return PolicyError(f"The policy {owner.__module__}.{owner.__qualname__} {problem}.")


async def call(policy: FramePolicy, method: str, *arguments: Any) -> Any:
    """What one of the policy's methods returns. Any failure becomes a `PolicyError`."""
    try:
        answer = getattr(policy, method)(*arguments)
        return await answer if iscoroutine(answer) and is_async(policy) else answer
    except PolicyError:
        raise
    except Exception as error:
        raise policy_error(policy, f"failed in {method}: {type(error).__name__}: {error}") from error


async def answer_in(policy: FramePolicy, request: Request) -> Prediction | None:
    """What the policy makes of a reply to a question. Only the question's candidates can be left."""
    answer = await call(policy, "read_answer", request)
    if answer is None:
        return None
    read, candidates = _checked(policy, answer, request, "read_answer"), {i for o in request.options for i in o}
    left = {idx: chance for idx, chance in read.probabilities.items() if idx in candidates}
    return Prediction(left, read.rule, read.several) if left else None


def is_async(policy: FramePolicy) -> bool:
    own: Any = type(policy)
    return _has_async_method(own) or (policy.builds_on is not None and is_async(policy.builds_on))


def is_quick(policy: FramePolicy) -> bool:
    """Whether the policy's own class sets `never_blocks`. A subclass may well block, so it is not inherited."""
    return bool(vars(type(policy)).get("never_blocks")) and (policy.builds_on is None or is_quick(policy.builds_on))


@cache
def _has_async_method(policy_class: Any) -> bool:
    methods = ("predict", "get_best_matching_frame_idx", "on_frame_ref_identified", "read_answer", "find_unseen_offers")
    return any(iscoroutinefunction(getattr(policy_class, method)) for method in methods)


def _checked(policy: FramePolicy, answer: Any, request: Request, method: str) -> Prediction:
    count = len(request.frames)
    given = answer if isinstance(answer, Prediction) else Prediction(_by_position(answer, count), method)
    probabilities = _valid(given.probabilities, count, given.several)
    if probabilities is None or len(given.fits) not in (0, count):
        raise policy_error(
            policy,
            f"returned {brief(answer)} from {method}. Return a position from 0 to {count - 1}, {count} for a "
            "new frame, None for no match, or probabilities by position that add up to at most 1",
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
    return frames if current == frames.current_idx else frames.apply(FrameSwitched(current))


def _item(values: Mapping[str, Any]) -> Item:
    return values if isinstance(values, Item) else Item(values)
