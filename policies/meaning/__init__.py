"""A policy that adds what words mean to the rules' evidence. docs/meaning.md describes it."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from frames import Frame, PolicyError, Prediction, Request
from frames.toolkit import as_list, brief, chances, show

from ..rules import RuleBasedFramePolicy
from .cache import VectorCache
from .encoder import CrossEncoder, Encoder, Vectors

__all__ = ["MeaningFramePolicy"]

DEFAULT_MODEL = "Xenova/all-MiniLM-L6-v2"
_EMPTY_TALK = ("the one", "I mean that one", "it is", "I would like something")
_MOST_TEXTS = 50
_WORD = re.compile(r"[^\W\d_]{3}|[^\W\x00-\u024f]")

# Unrelated texts are this alike by chance, so only what lies above counts. The weights turn that into log-odds.
_WHOLE_FLOOR, _WHOLE_WEIGHT = 0.2, 16.0
_WORD_FLOOR, _WORD_WEIGHT = 0.25, 0.6
# A word that the rules matched is alike in meaning too, and must not count twice.
_RULES_WEIGHT = 0.45
_CLEAR_LEAD = 1.0
_RERANKED, _RERANKER_WEIGHT = 3, 0.3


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
        self._encoder = Encoder(model, int(threads))
        self._reranker = CrossEncoder(reranker, int(threads)) if reranker else None
        self._empty_talk = [self._encoder.encode(text) for text in _EMPTY_TALK]
        self._cache = VectorCache(self._encoder.encode, cache_mb * 1e6)

    @staticmethod
    def locate_model(folder: Path, model: str) -> Path | str:
        return folder / model if (folder / model).is_dir() else model

    def predict(self, request: Request) -> Prediction:
        """The rules find nothing to weigh in "the one where I can work out", so a tie gets a look at the whole text."""
        ruled = super().predict(request)
        is_tie = len(ruled.probabilities) > 1 and len(set(ruled.probabilities.values())) == 1 and not ruled.several
        if is_tie and _only_describes(request):
            scores = self._by_meaning(request, list(ruled.probabilities), request.text, "")
            if _lead(scores) > _CLEAR_LEAD / 2:
                return Prediction(chances(scores), f"{ruled.rule}, by the description", fits=ruled.fits)
        return ruled

    def weigh_words(self, request: Request, scores: dict[int, float]) -> Mapping[int, float]:
        wording = request.values.wording
        meant = self._by_meaning(request, list(scores), wording.wanted, wording.unwanted) if len(scores) > 1 else {}
        # Every message is a little more like one frame. That may rank a list, but not move "it" or answer a question.
        is_ranking = _lead(scores) or (len(request.frames.focus) > 1 and not request.question)
        if _lead(meant) <= (0 if is_ranking else _CLEAR_LEAD):
            return scores
        return self._reranked(request, {idx: _RULES_WEIGHT * score + meant[idx] for idx, score in scores.items()})

    def _reranked(self, request: Request, scores: dict[int, float]) -> dict[int, float]:
        """The reranker is slow, so it reads only the best few. The others get what the worst of those got."""
        if self._reranker is None:
            return scores
        wording, best = request.values.wording, sorted(scores, key=scores.__getitem__, reverse=True)[:_RERANKED]
        found = dict.fromkeys(best, 0.0)
        for said, sign in ((wording.wanted, 1), (wording.unwanted, -1)):
            for idx in best if said else ():
                found[idx] += sign * self._reranker.relevance(said, ". ".join(_texts(request.frames[idx])))
        return {idx: score + _RERANKER_WEIGHT * found.get(idx, min(found.values())) for idx, score in scores.items()}

    def _by_meaning(self, request: Request, candidates: Sequence[int], wanted: str, unwanted: str) -> dict[int, float]:
        """Only what tells the candidates apart counts: a text that all of them hold is left out."""
        texts = {idx: set(_texts(request.frames[idx])) for idx in candidates}
        shared = set.intersection(*texts.values())
        scores = dict.fromkeys(candidates, 0.0)
        for said, sign in ((wanted, 1), (unwanted, -1)):
            if said:
                description = _without(self._empty_talk, self._encoder.encode(said))
                for idx, own in texts.items():
                    scores[idx] += sign * _likeness(description, [self._cache[text] for text in own - shared])
        return scores


def _only_describes(request: Request) -> bool:
    """Whether the message chooses, with no values, pointers or negation. "Book that" and "can I swim?" do not."""
    said, terms = request.values, request.values.wording.terms
    chooses = not request.is_wish and request.intent.on_frame_ref_identified in ("switch", "copy")
    reads_text = said.wording.vocabulary is not None and said.wording.vocabulary.read_text
    is_plain = reads_text and bool(terms) and "?" not in request.text and all(term.sign > 0 for term in terms)
    return chooses and is_plain and not (said or said.pointers or said.wording.mentions_it)


def _lead(scores: Mapping[int, float]) -> float:
    """How far the best candidates are ahead of the next."""
    levels = sorted(set(scores.values()))
    return levels[-1] - levels[-2] if len(levels) > 1 else 0.0


def _texts(frame: Frame) -> list[str]:
    """The frame's values that hold words. The model cannot tell 7:10 from 7:40, so numbers are left to the rules."""

    def shown() -> Iterator[str]:
        for slot, value in frame.items():
            yield from (slot if each is True else show(each) for each in as_list(value) if each is not False)

    return [text.replace("_", " ") for text in shown() if _WORD.search(text)][:_MOST_TEXTS]


def _without(empty_talk: Sequence[Vectors], description: Vectors) -> Vectors:
    """Takes out what the description shares with words like "the one", which are close to any short name."""
    import numpy as np

    directions = np.linalg.qr(np.array([each.whole for each in empty_talk]).T)[0]
    rest = description.whole - directions @ (description.whole @ directions)
    return description._replace(whole=rest / max(float(np.linalg.norm(rest)), 0.1))


def _likeness(description: Vectors, texts: Sequence[Vectors]) -> float:
    """In log-odds: how near the description is to the nearest text, and each of its words to the nearest word."""
    import numpy as np

    if not (texts := [text for text in texts if len(text.words)]):
        return 0.0
    whole = max(float(text.whole @ description.whole) for text in texts)
    words = np.max([(text.words @ description.words.T).max(axis=0) for text in texts], axis=0)
    return _WHOLE_WEIGHT * max(whole - _WHOLE_FLOOR, 0) + _WORD_WEIGHT * float((words - _WORD_FLOOR).clip(0).sum())
