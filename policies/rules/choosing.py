"""Choosing among a reference's candidates by its pointers, ranges and descriptions."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from frames import Fit, Pointer, Prediction, Request
from frames.toolkit import Evidence, Weigh, chances, lead, leaders, narrow

from .tiers import without_parents

_BY_PLACE = ("ordinal", "middle")
_SURE = 0.8


class Choice:
    def __init__(self, request: Request, evidence: Evidence, fits: Sequence[Fit], weigh: Weigh | None) -> None:
        self.request, self.frames, self.evidence, self.fits, self._weigh = (
            request,
            request.frames,
            evidence,
            fits,
            weigh,
        )
        self.action = request.intent.on_frame_ref_identified
        self.pointers = list(evidence.pointers)
        self._lists = [pointer for pointer in self.pointers if pointer.kind in ("list", "everything")]
        if self._lists:
            self.pointers = [pointer for pointer in self.pointers if pointer.kind not in ("list", "everything")]
        if evidence.ranges:
            self.pointers = [pointer for pointer in self.pointers if not self._is_figure(pointer)]

    # Predictions

    def all_of(self, frames: Sequence[int], reason: str, several: bool = True) -> Prediction:
        return Prediction.among(frames, reason, several and len(frames) > 1, self.evidence.explained(self.fits))

    def miss(self, reason: str) -> Prediction:
        return self.all_of([], reason)

    def unsure(self, frames: Iterable[int], reason: str, favourite: int | None = None) -> Prediction:
        """The evidence conflicts. An intent that cannot ask takes the favourite or, with none, finds nothing."""
        if self.request.intent.on_frame_ambiguous != "ask" and (favourite is None or self.action == "remove"):
            return self.miss(reason)
        odds = {idx: 1.2 if idx == favourite else 1.0 for idx in frames}
        shares = {idx: each / sum(odds.values()) for idx, each in odds.items()}
        return Prediction(shares, reason, fits=self.evidence.explained(self.fits))

    def _by_scores(self, scores: Mapping[int, float], reason: str) -> Prediction:
        shares = chances(scores)
        words = self.evidence.words_for(leaders(scores)) or self.evidence.words_for(scores)
        reason = f"{reason}, by the words {words}" if words else f"{reason}, by the description"
        if self.action == "remove" and self.request.intent.on_frame_ambiguous != "ask" and max(shares.values()) < _SURE:
            return self.miss(f"{reason}, which is too unsure for a removal")
        return Prediction(shares, reason, fits=self.evidence.explained(self.fits))

    # Candidates

    def it(self) -> Sequence[int]:
        return self.frames.focus or (self.frames.current_idx,)

    def has_settled(self, idx: int) -> bool:
        """Whether there is something under discussion: an empty first frame is not."""
        return not self.frames[idx].is_empty

    def eligible(self, frames: Iterable[int | None]) -> list[int]:
        taken, fits = self.request.values.taken, self.fits
        return [idx for idx in frames if idx is not None and idx not in taken and not fits[idx].ruled_out]

    def _narrow(self, pool: Sequence[int | None]) -> tuple[list[int], bool]:
        return narrow(self.frames, pool, self.pointers, self.request.values.words)

    def _pool(self) -> tuple[Sequence[int | None], str]:
        """After "compare the first and the third", "the cheaper one" is one of those two."""
        frames = self.frames
        for pointer in self._lists[:1]:
            lists = frames.lists
            if pointer.kind == "everything":
                offers = [idx for idx in self.request.scope if frames[idx].is_offer]
                return offers or self.request.scope, "everything so far"
            at = pointer.rank - (pointer.rank > 0)
            return lists[at] if -len(lists) <= at < len(lists) else (), f'the list "{pointer.text}"'
        compares = bool(self.pointers) and all(p.kind in ("least", "most", "other") for p in self.pointers)
        if compares and len(frames.focus) > 1 and frames.focus != frames.listed:
            return frames.focus, "the frames just talked about"
        return (numbered, "the list") if (numbered := frames.numbered) else (self.request.scope, "all frames")

    def _is_figure(self, pointer: Pointer) -> bool:
        """Past the end of the list, "the 20th" is a date and "4" a number, if a frame holds them."""
        pool = self._pool()[0]
        if pointer.kind != "ordinal" or pointer.rank <= len(pool) or not pointer.text[:1].isdigit():
            return False
        return pointer.may_be_day or bool(self._holding_figure(pointer, self.eligible(pool)))

    def _holding_figure(self, pointer: Pointer, candidates: list[int]) -> list[int]:
        scores = self.evidence.scores(candidates, lambda said: said.start == pointer.at)
        return [idx for idx, score in scores.items() if score]

    # Choosing

    def without_values(self) -> Prediction:
        frames, pointers, evidence = self.frames, self.pointers, self.evidence
        if pointers and all(pointer.kind == "back" and not pointer.negated for pointer in pointers):
            before = self.eligible(frames.visited[:-1])
            scores = evidence.scores(self.eligible(self.request.scope)) if evidence.has_words else {}
            if lead(scores) and len(leaders(scores)) < len(scores):  # "back to the one with the pool"
                return self.among_holders(leaders(scores), "the description")
            return self.all_of(evidence.allowed(before)[-1:], "the frame that was active before")
        if pointers:
            return self.pointed_in_list()
        excludes = any(not frames.slots[name].is_list for name in self.request.values.excluded)
        if excludes or self._lists or any(name.negated for name in evidence.names):
            return self._of_the_rest()
        if evidence.has_words and (described := self._described()):
            return described
        reason = "what was last offered or talked about"
        return self.about(self.it(), reason if frames.focus else "the active frame, as nothing else was talked about")

    def about(self, it: Sequence[int], reason: str) -> Prediction:
        wording = self.evidence.wording
        they = (
            len(it) > 1
            and self.action == "populate"
            and any(t.asks and t.word in wording.words.sets["they"] for t in wording.terms)
        )
        return self.all_of(it, reason, several=they)

    def _of_the_rest(self) -> Prediction:
        pool, reason = self._pool()
        left = without_parents(self.frames, self.evidence.allowed(self.eligible(pool)))
        if self.action == "remove" and self.evidence.names:  # is "not Alder" the one to go, or the one to stay?
            return self.unsure(self.eligible(pool), "the message only says what it does not mean")
        it = self.it()
        if len(it) == 1 and it[0] in left and self.evidence.wording.mentions_it and not self.evidence.describing(left):
            return self.all_of(it, "what was last talked about")
        return self._weighed(left, f"{reason}, without what is ruled out")

    def _weighed(self, candidates: list[int], reason: str, clauses: Any = bool) -> Prediction:
        if len(candidates) > 1 and self.evidence.has_words:
            scores = self._scores(candidates, clauses)
            if lead(scores):
                return self._by_scores(scores, reason)
        return self.all_of(candidates, reason, several=False)

    def _scores(self, candidates: list[int], clauses: Any) -> Mapping[int, float]:
        scores = self.evidence.scores(candidates, clauses)
        return self._weigh(self.request, scores) if self._weigh else scores

    def _described(self) -> Prediction | None:
        """What a message without names, values and pointers describes. `None` leaves it with "it"."""
        evidence, wording, it = self.evidence, self.evidence.wording, self.it()
        is_settled = len(it) == 1 and self.has_settled(it[0])
        refers = self.action == "populate"

        def about_it(said: Any) -> bool:
            return bool(said.after_it and (is_settled or refers or said.asks))

        if all(map(about_it, evidence.said)) and not any(t.word in wording.words.sets["things"] for t in wording.terms):
            return None
        pool, reason = self._pool()
        candidates = without_parents(self.frames, self.eligible(pool))
        marked = evidence.describing(candidates)

        def counts(said: Any) -> bool:
            return said.clause in marked or not about_it(said) and not (is_settled and wording.mentions_it)

        if not any(map(counts, evidence.said)):
            return None
        left = evidence.allowed(candidates, counts)
        scores = self._scores(left, counts) if len(left) > 1 else evidence.scores(left, counts)
        is_marked = any(said.clause in marked for said in evidence.said)
        if (
            is_marked
            and not evidence.matched
            and not lead(scores)
            and evidence.unmatched
            and len(pool) < len(self.request.scope)
        ):
            everywhere = evidence.scores(without_parents(self.frames, self.eligible(self.request.scope)), counts)
            if len(leaders(everywhere)) < len(everywhere) and max(everywhere.values()) > 0 and not evidence.unmatched:
                return self._by_scores(everywhere, "all frames")
        if len(left) == len(candidates) and not lead(scores):
            if is_settled and is_marked and len(left) > 1 and evidence.unmatched:
                return self.unsure(left, "the description fits no frame", it[0]) if it[0] in left else None
            return None
        if not left:
            return self.miss(f"{reason} has no frame in the range")
        found = self._by_scores(scores, reason)
        if not is_settled or is_marked or it[0] in leaders(scores) and len(leaders(scores)) == 1:
            return found
        if it[0] in leaders(scores):
            return None
        asks = any(said.asks for said in evidence.said)
        if (
            not asks
            and not evidence.unmatched
            and (not refers or wording.is_among(0, "the", "suggestions", "separators"))
        ):
            return found
        if (refers or asks) and not evidence.modifies_a_noun():
            return None  # "is the pool heated?"
        return self.unsure([*leaders(scores), *it], f'{found.rule}, unless they are about "it"', it[0])

    def pointed_in_list(self) -> Prediction:
        pool, reason = self._pool()
        if not any(pointer.kind in _BY_PLACE for pointer in self.pointers):
            return self._narrowed(self.eligible(pool), reason)
        counted, several = self._narrow(pool)
        reason += _narrowed_by(self.pointers)
        found = self.eligible(counted)
        if any(name.negated for name in self.evidence.names):
            found = self.evidence.allowed(found, lambda _: False)
        if self.evidence.has_words and not several:
            if all(pointer.negated for pointer in self.pointers):
                return self._weighed(self.evidence.allowed(found), reason)
            described = self._restricted(self.eligible(pool))
            if self.pointers[0].text[:1].isdigit() and not self.pointers[0].text.isdecimal():
                described = self._holding_figure(self.pointers[0], self.eligible(pool)) or described
            if found and described and not set(found) & set(described):
                among = self._narrow(described)[0] or described
                return self.unsure([*found, *among], f"{reason}, which the description contradicts", among[-1])
        return self.all_of(found if several else without_parents(self.frames, found), reason, several)

    def among_holders(self, held: list[int], reason: str, allow_ordinals: bool = True) -> Prediction:
        """`held` are the frames that hold the message's values, or bear its name."""
        evidence, ordinals = self.evidence, [p for p in self.pointers if p.kind in _BY_PLACE and not p.negated]
        if self._lists:
            held = [idx for idx in held if idx in self._pool()[0]]
        if ordinals and (numbered := self.frames.numbered) and not self._lists:
            in_list = self.eligible(self._narrow(numbered)[0])
            among = self._narrow(held)[0]
            covers_list = set(held).issuperset(self.frames.listed)
            if (
                covers_list
                or in_list
                and set(in_list) <= set(held)
                and (not among or evidence.stands_apart(ordinals[0]))
            ):
                return self.pointed_in_list()
            if not among and len(held) > 1 and not in_list:
                return self.miss(reason + _narrowed_by(ordinals))
            if ordinals[0].from_words and (not among or in_list and evidence.stands_apart(ordinals[0])):
                reason += f', but "{ordinals[0].text}" points elsewhere'
                return self.unsure([*held, *in_list], reason) if in_list else self.miss(reason)
        if len(held) == 1 and not ordinals:  # the values settle it, so the words may only look like pointers
            self.pointers = [pointer for pointer in self.pointers if not pointer.from_words]
        return self._narrowed(held, reason)

    def _narrowed(self, candidates: list[int], reason: str) -> Prediction:
        evidence = self.evidence
        if not self.pointers:
            if not evidence.has_words and not evidence.names:
                return self.all_of(candidates, reason, several=False)
            return self._weighed(evidence.allowed(candidates, _is_no_question), reason, _is_no_question)
        if evidence.has_words or evidence.names:
            candidates = self._restricted(candidates)
        found, several = self._narrow(candidates)
        reason += _narrowed_by(self.pointers)
        if several:
            return self.all_of(found, reason)
        return self._weighed(without_parents(self.frames, found), reason, _is_no_question)

    def _restricted(self, candidates: list[int]) -> list[int]:
        """In "the cheapest with a pool" the pool restricts. In "does the cheapest have a pool?" it does not."""
        restricts = self.evidence.restricting(self.pointers)
        left = self.evidence.allowed(candidates, restricts)
        return leaders(self.evidence.scores(left, restricts))


def _is_no_question(said: Any) -> bool:
    return not said.asks or not said.after_it


def _narrowed_by(pointers: Sequence[Pointer]) -> str:
    return ", narrowed by " + ", ".join(f'"{pointer.text}"' for pointer in pointers[:8])
