"""A policy that adds what words mean to the rules' evidence. docs/more-policies.md describes it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

from frames import Frame, PolicyError, Prediction, Request
from frames.toolkit import brief, chances, favours_some

from ..rules import RuleBasedFramePolicy
from .encoder import CrossEncoder, Encoder
from .likeness import Likeness, worded_values

__all__ = ["MeaningFramePolicy"]

DEFAULT_MODEL = "Xenova/all-MiniLM-L6-v2"

Scores = dict[int, float]
Judge = Callable[[str, Mapping[int, Frame]], Scores]

_RULES_WEIGHT = 0.6  # a word that the rules matched is alike in meaning too, and must not count twice
_SURE = 0.98
_CLEAR_LEAD = 1.0
_BARELY = 0.01
_RERANKED = 3
_RELEVANCE_WEIGHT, _CHANCE_RELEVANCE = 0.35, -7.0


class MeaningFramePolicy(RuleBasedFramePolicy):
    """`model` and `reranker` are folders, or names on the Hugging Face hub. They load now, and run on `threads`."""

    _model_options = ("model", "reranker")

    def __init__(
        self,
        model: str | Path = DEFAULT_MODEL,
        cache_mb: float = 100,
        threads: int = 1,
        prefer_list: bool = False,
        reranker: str | Path | None = None,
    ) -> None:
        super().__init__(prefer_list)
        for name, value in (("cache_mb", cache_mb), ("threads", threads)):
            if type(value) not in (int, float) or not value > 0:
                raise PolicyError(f"The policy 'meaning' has '{name}: {brief(value)}'. Give a number above 0.")
        if not isinstance(reranker, str | Path | None):
            raise PolicyError(f"The policy 'meaning' has 'reranker: {brief(reranker)}'. Give a model's name or folder.")
        self._likeness = Likeness(Encoder(model, int(threads)), cache_mb * 1e6)
        self._reranker = CrossEncoder(reranker, int(threads)) if reranker else None

    @staticmethod
    def locate_model(folder: Path, model: str) -> Path | str:
        return folder / model if (folder / model).is_dir() else model

    def predict(self, request: Request) -> Prediction:
        """The rules find nothing to weigh in "the one where I can work out", so a tie gets a look at the whole text."""
        ruled = super().predict(request)
        is_tie = len(ruled.probabilities) > 1 and not favours_some(ruled.probabilities) and not ruled.several
        if is_tie and _only_describes(request):
            scores = self._likeness.scores(request.text, {idx: request.frames[idx] for idx in ruled.probabilities})
            if _lead(scores) > _CLEAR_LEAD:
                return Prediction(chances(_floored(scores)), f"{ruled.rule}, by the description", fits=ruled.fits)
        return ruled

    def weigh_words(self, request: Request, scores: Scores) -> Mapping[int, float]:
        if request.values.ranges or self._rules_are_sure(request):  # the model cannot tell 6:45 from 7:30
            return scores
        meant = _judged(self._likeness.scores, request, scores)
        # Every message is a little more like one frame. That may rank a list, but not move "it" or answer a question.
        is_ranking = favours_some(scores) or (len(request.frames.focus) > 1 and not request.question)
        if not favours_some(meant) or not (is_ranking or _lead(meant) > _CLEAR_LEAD):
            return scores
        joined = self._reranked(request, {idx: _RULES_WEIGHT * scores[idx] + meant[idx] for idx in scores})
        return _floored(joined) if request.values.wording.wanted else joined

    def _rules_are_sure(self, request: Request) -> bool:
        rules = RuleBasedFramePolicy(self.prefer_list)
        ruled = rules.read_answer(request) if request.question else rules.predict(request)
        return ruled is not None and max(ruled.probabilities.values(), default=0) >= _SURE

    def _reranked(self, request: Request, scores: Scores) -> Scores:
        """The reranker is slow, so it reads only the best few. The others get what the worst of those got."""
        if not (reranker := self._reranker):
            return scores

        def relevance(said: str, frames: Mapping[int, Frame]) -> Scores:
            found = {idx: reranker.relevance(said, ". ".join(worded_values(frames[idx]))) for idx in frames}
            return {idx: _RELEVANCE_WEIGHT * (each - _CHANCE_RELEVANCE) for idx, each in found.items()}

        found = _judged(relevance, request, sorted(scores, key=scores.__getitem__, reverse=True)[:_RERANKED])
        return {idx: score + found.get(idx, min(found.values())) for idx, score in scores.items()}


def _judged(judge: Judge, request: Request, candidates: Iterable[int]) -> Scores:
    """What is wanted counts for a frame. What is not counts against the one that it fits best, and ranks no others."""
    wording, frames = request.values.wording, {idx: request.frames[idx] for idx in candidates}
    wanted, unwanted = (
        judge(said, frames) if said else dict.fromkeys(frames, 0.0) for said in (wording.wanted, wording.unwanted)
    )
    second = sorted(unwanted.values())[-2:][0]
    return {idx: wanted[idx] - max(unwanted[idx] - second, 0) for idx in frames}


def _lead(scores: Scores) -> float:
    """How far the best frame is ahead of the next, and of chance."""
    *_, second, best = sorted(scores.values())
    return best - max(second, 0)


def _floored(scores: Scores) -> Scores:
    """A frame that fits no better than chance has no evidence. The best keeps a trace, for a bot that must choose."""
    floor = min(max(scores.values()) - _BARELY, 0)
    return {idx: max(score - floor, 0.0) for idx, score in scores.items()}


def _only_describes(request: Request) -> bool:
    """Whether the message chooses by plain words alone. "Book that" and "can I swim?" do not."""
    said, terms = request.values, request.values.wording.terms
    chooses = not request.is_wish and request.intent.on_frame_ref_identified in ("switch", "copy")
    reads_text = said.wording.vocabulary is not None and said.wording.vocabulary.read_text
    is_plain = reads_text and bool(terms) and "?" not in request.text and all(term.sign > 0 for term in terms)
    return chooses and is_plain and not (said or said.pointers or said.ranges or said.wording.mentions_it)
