"""A policy that asks a language model when the rules are unsure. docs/more-policies.md describes it."""

from __future__ import annotations

import logging
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from attrs import evolve

from frames import FramePolicy, PolicyError, Prediction, Request
from frames.toolkit import Evidence, brief, is_payload, words_of

from ..rules import RuleBasedFramePolicy
from .prompt import Prompt
from .replies import NoAnswer
from .server import Server

__all__ = ["LlmFramePolicy"]

MAX_CANDIDATES = 30
_MODEL = "the language model"
_log = logging.getLogger(__name__)


class LlmFramePolicy(FramePolicy):
    """`url` and `model` may also come from FRAMES_LLM_URL and FRAMES_LLM_MODEL. The key is FRAMES_LLM_API_KEY.

    The model is asked when the rules' best candidate is below `ask_below`, and has `timeout` seconds.
    `parameters` go into each request, in place of `{"temperature": 0}`.
    """

    def __init__(
        self,
        url: str | None = None,
        model: str | None = None,
        timeout: float = 3,
        ask_below: float = 0.8,
        parameters: Mapping[str, Any] | None = None,
        prefer_list: bool = False,
    ) -> None:
        for name, value, most in (("timeout", timeout, 600), ("ask_below", ask_below, 1)):
            if type(value) not in (int, float) or not 0 < value <= most:
                raise PolicyError(
                    f"The policy 'llm' has '{name}: {brief(value)}'. Give a number above 0, up to {most}."
                )
        parameters = {"temperature": 0} if parameters is None else parameters
        self._server = Server(url, model, timeout, parameters)
        self._rules, self._ask_below = RuleBasedFramePolicy(prefer_list), ask_below

    @staticmethod
    def locate_model(folder: Path, model: str) -> str:
        """The model is the server's name for it, and no file."""
        return model

    @staticmethod
    def needed_model(prediction: Prediction) -> bool:
        """Whether the rules left this one to the model. The shell counts those."""
        return _MODEL in prediction.rule

    async def predict(self, request: Request) -> Prediction:  # type: ignore[override]
        ruled = self._rules.decide(request)
        if request.is_wish or self._is_sure(ruled) or not _has_words(request):
            return ruled
        return await self._ask(request, list(ruled.probabilities) or _open_candidates(request), ruled)

    async def read_answer(self, request: Request) -> Prediction | None:  # type: ignore[override]
        ruled: Any = self._rules.read_answer(request)
        if (ruled and self._is_sure(ruled)) or not _has_words(request) or not (ruled or _may_be_answer(request)):
            return ruled  # type: ignore[no-any-return]
        candidates = list(ruled.probabilities) if ruled else [idx for option in request.options for idx in option]
        answer = await self._ask(request, candidates, ruled or Prediction({}))
        return answer if answer.probabilities else None

    def _is_sure(self, ruled: Prediction) -> bool:
        return max(ruled.probabilities.values(), default=0) >= self._ask_below or len(ruled.probabilities) == 1

    async def _ask(self, request: Request, candidates: Sequence[int], ruled: Prediction) -> Prediction:
        """The model's choice or else, with the reason added, what the rules said."""
        if not candidates:
            return ruled
        try:
            chosen, because = await self._choice(request, sorted(candidates))
        except NoAnswer as problem:
            _log.warning("The language model did not decide, so the rules did: %s.", problem)
            return evolve(ruled, rule=f"{ruled.rule}; {_MODEL} did not decide: {problem}")
        if chosen is None:
            return evolve(ruled, rule=f"{ruled.rule}; {_MODEL} was unsure too")
        return Prediction({chosen: 1.0}, f"{_MODEL}'s choice" + f" ({because})" * bool(because), fits=ruled.fits)

    async def _choice(self, request: Request, candidates: Sequence[int]) -> tuple[int | None, str]:
        if len(candidates) > MAX_CANDIDATES:
            raise NoAnswer(f"it is not asked about more than {MAX_CANDIDATES} candidates")
        prompt = Prompt(request, candidates)
        answer = await self._server.ask(prompt.messages(), prompt.schema())
        try:
            return prompt.read(answer)
        except (ValueError, RecursionError):
            raise NoAnswer("its answer was not one of the candidates") from None


def _has_words(request: Request) -> bool:
    return not is_payload(request.message) and bool(words_of(request.text))


def _open_candidates(request: Request) -> list[int]:
    """For a message that the rules missed. "The fifth one" of three stays a miss, and "not Goa" still counts."""
    frames, fits, taken = request.frames, request.fits(approximate=True), request.values.taken
    is_elsewhere = request.values and any(fits[idx].holds_all for idx in taken)  # the engine looks there next
    if request.values.pointers or is_elsewhere:
        return []
    free = [idx for idx in request.scope if not (idx in taken or fits[idx].ruled_out or frames[idx].is_empty)]
    return Evidence(request).allowed(free)


def _may_be_answer(request: Request) -> bool:
    """A message with values of its own, or with another intent, is the user moving on."""
    said = request.values
    return not (said or said.pointers) and request.message.intent in (None, "nlu_fallback", request.intent.name)
