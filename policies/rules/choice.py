"""One reference on its way to a prediction: the frames to choose from, and the ways in which a choice can end."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from frames import Fit, Pointer, Prediction, Request
from frames.toolkit import Counts, Evidence, Said, Weigh, chances, favours_some, leaders, narrow

BY_PLACE = ("ordinal", "middle")
_OF_LISTS = ("list", "everything")
_SURE = 0.8


class Choice:
    def __init__(self, request: Request, fits: Sequence[Fit], weigh: Weigh | None) -> None:
        self.request, self.frames, self.fits, self._weigh = request, request.frames, fits, weigh
        self.evidence, self.action = Evidence(request), request.intent.on_frame_ref_identified
        self.wording = self.evidence.wording
        self.pointers: list[Pointer] = []
        self.list_pointer: Pointer | None = None
        """ "The first list" or "everything so far", which says where the other pointers count."""
        for pointer in self.evidence.pointers:
            if pointer.kind not in _OF_LISTS:
                self.pointers.append(pointer)
            elif self.list_pointer is None:
                self.list_pointer = pointer

    @property
    def it(self) -> Sequence[int]:
        return self.frames.focus or (self.frames.current_idx,)

    @property
    def topic(self) -> int | None:
        """The one frame under discussion, if "it" is not a whole list or an empty frame."""
        it = self.it
        return it[0] if len(it) == 1 and not self.frames[it[0]].is_empty else None

    @property
    def can_ask(self) -> bool:
        return self.request.intent.on_frame_ambiguous == "ask"

    def pool(self) -> tuple[Sequence[int | None], str]:
        """The frames that pointers and descriptions choose from, and what to call them."""
        frames, pointer = self.frames, self.list_pointer
        if pointer and pointer.kind == "everything":
            offers = [idx for idx in self.request.scope if frames[idx].is_offer]
            return offers or self.request.scope, "everything so far"
        if pointer:
            lists, at = frames.lists, pointer.rank - (pointer.rank > 0)
            return lists[at] if -len(lists) <= at < len(lists) else (), f'"{pointer.text}"'
        # After "compare the first and the third", "the cheaper one" is one of those two.
        compares = self.pointers and all(pointer.kind in ("least", "most", "other") for pointer in self.pointers)
        if compares and len(focus := frames.focus) > 1 and focus != frames.listed:
            return focus, "the frames just talked about"
        return (numbered, "the list") if (numbered := frames.numbered) else (self.request.scope, "all frames")

    def eligible(self, frames: Iterable[int | None]) -> list[int]:
        taken, fits = self.request.values.taken, self.fits
        return [idx for idx in frames if idx is not None and idx not in taken and not fits[idx].ruled_out]

    def narrow(self, pool: Sequence[int | None]) -> tuple[list[int], bool]:
        return narrow(self.frames, pool, self.pointers, self.request.values.words)

    def scores(self, candidates: Sequence[int], counts: Counts = bool) -> Mapping[int, float]:
        scores = self.evidence.scores(candidates, counts)
        return self._weigh(self.request, scores) if self._weigh and len(scores) > 1 else scores

    def one_of(self, frames: Sequence[int], reason: str) -> Prediction:
        return Prediction.among(frames, reason, False, self._fits())

    def all_of(self, frames: Sequence[int], reason: str) -> Prediction:
        return Prediction.among(frames, reason, True, self._fits())

    def miss(self, reason: str) -> Prediction:
        return self.one_of([], reason)

    def unsure(self, frames: Iterable[int], reason: str, favourite: int | None = None) -> Prediction:
        """The evidence conflicts. An intent that cannot ask takes the favourite or, with none, finds nothing."""
        odds = {idx: 1.2 if idx == favourite else 1.0 for idx in frames}
        if not (self.can_ask and len(odds) > 1) and (favourite is None or self.action == "remove"):
            return self.miss(reason)
        total = sum(odds.values())
        return Prediction({idx: each / total for idx, each in odds.items()}, reason, False, self._fits())

    def by_scores(self, scores: Mapping[int, float], reason: str) -> Prediction:
        shares = chances(scores)
        words = self.evidence.words_for(leaders(scores)) or self.evidence.words_for(self.evidence.matched)
        reason = f"{reason}, by the words {words}" if words else f"{reason}, by the description"
        if self.action == "remove" and not self.can_ask and max(shares.values()) < _SURE:
            return self.miss(f"{reason}, which is too unsure for a removal")
        return Prediction(shares, reason, False, self._fits())

    def best_described(self, candidates: list[int], reason: str) -> Prediction:
        """One of the candidates. The describing words break a tie, unless they are what a question asks."""
        if len(candidates) > 1 and any(map(is_about_a_pick, self.evidence.said)):
            scores = self.scores(candidates, is_about_a_pick)
            if favours_some(scores):
                return self.by_scores(scores, reason)
        return self.one_of(candidates, reason)

    def _fits(self) -> Sequence[Fit]:
        return self.evidence.explained(self.fits)


def is_about_a_pick(said: Said) -> bool:
    return not (said.asks and said.after_it)
