"""The one function that works out which frames a reference means, for requests, updates and answers alike.

1. Names and values find the *holders*. Without either, the candidates are the frames on show.
2. Negations, "other" and ranges rule candidates out.
3. A pointer selects among the rest, or a description ranks them. If nothing tells, the reference means "it".
4. If another reading disagrees, or a word is unexplained, the answer is unsure, and the engine will ask.
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping, Sequence

from ..model.store import FrameStore
from . import selecting
from .descriptions import chances, clues_of, favours_some, leaders, weighed
from .fit import Fit, compare
from .prediction import Prediction
from .ranges import within
from .reference import Clue, Doubt, Pool, Reference, Select, Stance
from .scene import HARMFUL, Scene
from .values import has_room, holders, lists_any, without_parents, without_searches

IN_DOUBT = 0.45  # the most that is left of a probability when a word is unexplained
_CHATTER_ODDS = 1.0  # what each further unmatched word of a request or an assent says for "none of these"
_TOPIC_ODDS = 1.0  # the head start of the frame under discussion, against words that may be about it


def resolve(reference: Reference, scene: Scene) -> Prediction:
    found = _Search(reference, scene).result()
    if reference.rivals:
        readings = [found, *(resolve(rival, scene) for rival in reference.rivals)]
        found = _agreed(scene, readings if reference.values else readings[::-1])
    if scene.has_searches and scene.action == "copy" and scene.intent.into and _is_a_search(scene, found.best):
        return Prediction({}, f"{found.rule}, which is a search and no offer", fits=found.fits)
    if reference.doubt and found.probabilities:
        found = _doubted(scene, found, reference)
    return found


def _is_a_search(scene: Scene, idx: int | None) -> bool:
    return idx is not None and not (scene.frames[idx].is_offer or scene.frames[idx].collection)


def _agreed(scene: Scene, readings: list[Prediction]) -> Prediction:
    """The frames that all readings share. If they share none, the user must say which; the first is the favourite."""
    if len(found := [each for each in readings if each.probabilities]) < 2:
        return found[0] if found else readings[0]
    rule, fits = " and ".join(dict.fromkeys(each.rule for each in found)), readings[0].fits
    if shared := [idx for idx in found[0].probabilities if all(idx in each.probabilities for each in found)]:
        if all(each.several for each in found):
            return Prediction.among(shared, rule, True, fits)
        odds = {idx: math.prod(each.probabilities[idx] for each in found) for idx in shared}
        scale = min(1, *(sum(each.probabilities.values()) for each in found)) / sum(odds.values())
        return Prediction({idx: each * scale for idx, each in odds.items()}, rule, fits=fits)
    frames = [idx for each in found for idx in each.probabilities]
    return _unsure(scene, frames, f"{rule} disagree", fits, favourite=found[0].best)


def _doubted(scene: Scene, found: Prediction, reference: Reference) -> Prediction:
    quoted = ", ".join(f'"{word}"' for word in reference.unexplained[:5]) or "which frame is meant"
    rule = f"{found.rule}, but nothing explains {quoted}"
    is_blind_removal = scene.action == "remove" and not (
        scene.can_ask or reference.names or reference.select or reference.values
    )
    is_another = reference.doubt == Doubt.PLAIN and (scene.action in HARMFUL or not scene.can_ask)
    if is_blind_removal or is_another or reference.doubt == Doubt.ABSENT:
        return Prediction({}, rule, fits=found.fits)
    if not scene.can_ask:
        return found
    empty = {frame.idx for frame in scene.frames if frame.is_empty}  # which no question could name
    doubted = {idx: p * IN_DOUBT for idx, p in found.probabilities.items() if idx not in empty}
    return Prediction(doubted, rule, found.several, found.fits)


def _unsure(scene: Scene, frames: Iterable[int], rule: str, fits: Sequence[Fit], favourite: int | None) -> Prediction:
    """The evidence conflicts or is lacking. An intent that cannot ask takes the favourite, or else finds nothing."""
    odds = {idx: 1.2 if idx == favourite and not scene.options else 1.0 for idx in frames}
    if not scene.can_ask and (favourite is None or scene.action == "remove"):
        odds = {}
    total = sum(odds.values()) / (IN_DOUBT if len(odds) == 1 else 1)
    return Prediction({idx: each / total for idx, each in odds.items()}, rule, fits=fits)


class _Search:
    """One reading of a reference, on its way to a prediction."""

    def __init__(self, reference: Reference, scene: Scene) -> None:
        self.reference, self.scene = reference, scene
        self.frames: FrameStore = scene.frames
        self.words: dict[int, list[str]] = {}
        self.held: list[int] = []
        self.none, self.unmatched = 0.0, 0
        if reference.values:
            self.held, self.rule, self.fits = holders(reference, scene)
        else:
            self.rule, self.fits = "", compare(self.frames, reference, approximate=True)

    def result(self) -> Prediction:
        reference = self.reference
        is_overruled = self.held and not any(name.is_own for name in reference.names) and not self._bears_names()
        if (reference.names and not is_overruled) or reference.among:
            found = self._named()
        elif self.held and not self._is_news():
            found = self._chosen(self._in_list_if(self.held, self.scene.prefer_list), are_holders=True)
        elif reference.values:
            found = self._with_news()
        else:
            found = self._on_show()
        return self._beside(found) if reference.step else self._unless_contradicted(found)

    def _unless_contradicted(self, found: Prediction) -> Prediction:
        """ "Add the Marlow in green", where only another frame is green, and "the last piano", which is a drum."""
        reference, meant = self.reference, list(found.probabilities)
        if len(meant) == 1 and self.scene.can_ask and self.scene.action == "populate" and self.fits[meant[0]].conflicts:
            return _unsure(self.scene, meant, f"{found.rule}, but not all", found.fits, meant[0])
        if not (reference.clues or reference.ranges) or not (len(meant) == 1 or found.several):
            return found
        is_described = self.words and not (reference.picks or self.held)
        is_inferred = not reference.names or (reference.mentions_it and self.scene.action in HARMFUL)
        ids = {self.frames[idx].id for idx in meant}
        for clue in () if is_described else clues_of(reference, self.frames, meant):
            is_for_others = max(clue.weights.values(), default=0) > 0 and ids.isdisjoint(clue.weights)
            must_fit = (clue.restricts and self.scene.action != "switch") or (clue.names and is_inferred)
            if is_for_others and must_fit:
                rule = f'{found.rule}, which "{clue.text}" does not fit'
                if found.several:
                    return Prediction({}, rule, fits=found.fits)
                return _unsure(self.scene, meant, rule, found.fits, meant[0])
        return found

    # Step 1: the candidates.

    def _bears_names(self) -> bool:
        """Whether a frame with the values also has the city or the brand that the words give."""
        return any(all(self.frames[idx].id in name.frames for name in self.reference.names) for idx in self.held)

    def _named(self) -> Prediction:
        named = self._bearers() if self.reference.names else self._among()
        if not self.reference.values or not named:
            return self._chosen(named, are_holders=True)
        fitting = [idx for idx in named if idx in self.held] or [idx for idx in named if self._takes_values(idx, True)]
        if fitting or not self.held:
            return self._chosen(fitting, are_holders=True)
        rule = f"{self.rule} and the values disagree"
        return _unsure(self.scene, [*self.held, *named], rule, self.fits, favourite=self.held[-1])

    def _bearers(self) -> list[int]:
        reference, names, scene = self.reference, self.reference.names, self.scene
        self.rule = "the name " + ", ".join(f'"{name.text}"' for name in names)
        bearers = without_searches(scene, scene.bearing(frozenset.intersection(*(name.frames for name in names))))
        self._note(bearers, " ".join(name.text for name in names))
        is_partial = not (reference.select or reference.other or any(name.is_whole for name in names))
        if is_partial and scene.topic is not None and scene.topic in bearers:
            is_vague = scene.action not in HARMFUL and reference.stance < Stance.SEEKING and not reference.is_described
            return [scene.topic] if is_vague else self._in_list_if(bearers, scene.topic in self.frames.listed)
        return self._in_list_if(bearers, not reference.pool)

    def _among(self) -> list[int]:
        parts = [resolve(each, self.scene) for each in self.reference.among]
        self.rule = " and ".join(part.rule for part in parts)
        is_whole = all(part.probabilities for part in parts)
        return list(dict.fromkeys(idx for part in parts for idx in part.probabilities)) if is_whole else []

    def _in_list_if(self, candidates: list[int], prefers_list: bool) -> list[int]:
        goes_back = self.reference.select is not None and self.reference.select.kind == "back"
        listed = set(self.frames.listed) if prefers_list and len(candidates) > 1 and not goes_back else ()
        return [idx for idx in candidates if idx in listed] or candidates

    def _on_show(self) -> Prediction:
        reference, scene, select = self.reference, self.scene, self.reference.select
        is_about_it = reference.stance == Stance.ABOUT_IT and scene.topic is not None
        if not (reference.picks or self._rules_out()) and (is_about_it or not (reference.ranges or reference.clues)):
            return self._it()
        if select and select.kind == "back" and not scene.options:
            self.rule = "the frame that was active before"
            earlier = scene.free(scene.scope if reference.is_described else self.frames.visited[:-1])
            return self._chosen([idx for idx in earlier if scene.action != "populate" or not self.frames[idx].is_empty])
        shown, self.rule = scene.shown(reference.pool or self._just_compared())
        return self._chosen(scene.free(dict.fromkeys(shown)))

    def _just_compared(self) -> Pool | None:
        """After "compare the first and the third", "the cheaper one" and "both" choose from those two."""
        select, it = self.reference.select, self.scene.it
        compares = select.kind in ("least", "most") or select.size == len(it) if select else self.reference.other
        is_place = select is not None and select.is_place
        return Pool("it") if compares and not (is_place or self.reference.without) and len(it) > 1 else None

    def _rules_out(self) -> bool:
        """What a list lacks picks a line that is to be changed or removed. Elsewhere it is taken off."""
        slots = [self.frames.slots[name] for name in self.reference.excluded if name in self.frames.slots]
        return any(not slot.is_list or self.scene.action in ("update", "remove") for slot in slots)

    def _it(self) -> Prediction:
        rule = "what was last offered or talked about" if self.frames.focus else "the active frame"
        return self._one_of(self.scene.it, rule)

    # Values that pick nothing are news about the frame that the rest of the reference means.

    def _is_news(self) -> bool:
        """In "book it for Friday", the value is news about "it", even if another frame is for Friday already."""
        topic = self.scene.topic
        if self.reference.stance != Stance.ABOUT_IT or self.reference.picks or topic is None:
            return False
        may_take = topic in self.held or self.frames[topic].is_offer
        return may_take and self.scene.action != "remove" and self._takes_values(topic, False)

    def _with_news(self) -> Prediction:
        reference, scene, select = self.reference, self.scene, self.reference.select
        by_place = select is not None and select.is_place
        is_sought = reference.stance == Stance.SEEKING or (select is not None and select.kind == "back")
        found = self._on_show()
        if scene.action == "remove" or (is_sought and not (by_place or (self.words and not select))):
            return self._one_of([], "no frame holds the values")
        takes_offer = scene.action != "populate" and all(self.frames[idx].is_offer for idx in found.probabilities)
        if not (select or self.words or (not scene.options and (takes_offer or reference.mentions_it))):
            return self._one_of([], "no frame holds the values")
        kept = {idx: p for idx, p in found.probabilities.items() if self._takes_values(idx, by_place)}
        share = 1 if found.several or not kept else sum(found.probabilities.values()) / sum(kept.values())
        rule = f"{found.rule}, of which the values are news" if kept else "no frame holds the values"
        return Prediction({idx: p * share for idx, p in kept.items()}, rule, found.several, found.fits)

    def _takes_values(self, idx: int, is_picked: bool) -> bool:
        """A copy of a frame that was clearly picked takes other values on top, unless only the backend sets them."""
        fit, slots = self.fits[idx], self.frames.slots
        if any(slots[name].fixed for name in (*fit.conflicts, *fit.open) if name in slots):
            return False
        return (is_picked and self.scene.action == "copy") or has_room(self.frames, idx, fit)

    # Steps 2 and 3: ruling out, and choosing.

    def _chosen(self, candidates: list[int], are_holders: bool = False) -> Prediction:
        reference, select = self.reference, self.reference.select
        if are_holders and reference.pool and reference.pool.kind != "it":
            candidates = [idx for idx in candidates if idx in self.scene.shown(reference.pool)[0]]
        left = self._allowed(candidates)
        clues = clues_of(reference, self.frames, left)
        if select and select.at >= 0 and not select.is_place and candidates == self.held and len(candidates) == 1:
            select = None  # the values settle it, so the words may only look like a pointer
        if select is None:
            is_settled = are_holders or len(left) < len(candidates) or reference.picks
            return self._described(without_parents(self.frames, left), clues, is_settled)
        self.rule += f', narrowed by "{select.text}"'
        if restricting := [clue for clue in clues if clue.restricts]:
            left = leaders(self._scores(restricting, left))
        if select.is_place:
            return self._by_place(select, left, are_holders)
        return self._selected(select, left, clues)

    def _allowed(self, candidates: list[int]) -> list[int]:
        reference, scene = self.reference, self.scene
        if reference.excluded:
            candidates = [idx for idx in candidates if not self.fits[idx].ruled_out]
        if reference.excluded and scene.action in ("update", "remove"):
            candidates = [idx for idx in candidates if not lists_any(self.frames[idx], reference.excluded)]
        # In "keep Goa and drop the other", it is the other than Goa.
        if reference.other and not (reference.without or reference.excluded):
            candidates = selecting.others(scene, candidates)
        for part in reference.without:
            unwanted = resolve(part, scene._replace(weigh=None)).probabilities
            if not unwanted and reference.select and reference.select.kind == "all" and scene.action in HARMFUL:
                return []  # "all but the Tilda", where there is none, may mean another
            candidates = [idx for idx in candidates if idx not in unwanted]
        compares = reference.select is not None and reference.select.kind in ("least", "most", "all")
        for wanted in reference.ranges:
            if wanted.is_firm and (inside := within(self.frames, candidates, wanted, reference.locale)) is not None:
                self._note(inside, wanted.text, wanted.sign < 0)
                candidates = inside if wanted.sign > 0 else [idx for idx in candidates if idx not in inside]
            elif wanted.must_fit or (wanted.is_firm and compares and not reference.is_described):
                return []
        return candidates

    def _by_place(self, select: Select, left: list[int], are_holders: bool) -> Prediction:
        """A place counts in the list as it was shown. "The second Kestrel" may also count among the Kestrels."""
        rows = self.scene.rows(self.reference.pool)
        in_list = self.scene.free(selecting.by_place(rows, select))
        is_whole_list = not are_holders or set(left).issuperset(idx for row in rows for idx in row) and bool(rows)
        found = [] if is_whole_list else selecting.by_place([(idx,) for idx in left], select)
        if found := found or (in_list if set(left).issuperset(in_list) else []):
            return self._one_of(found, self.rule, several=select.size > 1)
        if not in_list or not left:
            return self._one_of([], self.rule)
        rule = f"{self.rule}, but the other words fit another frame"
        return _unsure(self.scene, [*in_list, *left], rule, self._explained(), None if are_holders else left[-1])

    def _selected(self, select: Select, left: list[int], clues: list[Clue]) -> Prediction:
        if select.kind == "back":
            if any(clue.weights for clue in clues):
                left = without_parents(self.frames, leaders(self._scores(clues, left)))
            return self._one_of(selecting.last_active(self.frames, left), self.rule)
        if select.kind != "all":
            left = selecting.by_amount(self.frames, left, select, self.reference.locale)
        if select.size > 1 and len(left) > select.size:  # "both", of three
            return _unsure(self.scene, left, f"{self.rule}, which fits more than {select.size}", self.fits, left[-1])
        if len(left) < select.size and self.scene.action in ("copy", "populate"):  # "both Tildas" is not one Tilda
            return self._one_of([], self.rule)
        if select.kind == "all" or select.size > 1:
            return self._one_of(left, self.rule, several=True)
        return self._described(without_parents(self.frames, left), clues, is_settled=True)

    def _described(self, left: list[int], clues: list[Clue], is_settled: bool) -> Prediction:
        """`is_settled` is whether something else has picked already, so that the words only break a tie."""
        if is_settled and self.scene.action == "populate" and self.reference.names:
            clues = [clue for clue in clues if clue.restricts or clue.names]  # the rest is what is asked
        if not clues or not left or (is_settled and len(left) == 1):
            return self._one_of(left, self.rule) if is_settled or self.reference.ranges else self._it()
        scores = self._scores(clues, left)
        is_told = favours_some(scores) or min(scores.values()) != 0
        if is_settled:
            return self._by_scores(scores, -1e9) if is_told else self._one_of(left, self.rule)
        return self._beside_topic(scores) if is_told else self._undescribed(left, clues)

    def _beside_topic(self, scores: Mapping[int, float]) -> Prediction:
        """Unless the words clearly seek a frame, they may be about the one under discussion."""
        topic, stance, best = self.scene.topic, self.reference.stance, max(scores.values())
        none = self.none if best > 0 else min(scores.values())
        if stance >= Stance.DESCRIBING:
            return self._by_scores(scores, none)
        none += _CHATTER_ODDS * max(0, self.unmatched - 1)
        if topic is None or topic not in scores:
            return self._by_scores(scores, none)
        odds = best + 0.1 if stance == Stance.ASKING or self.unmatched else scores[topic] + _TOPIC_ODDS
        found = (
            self._by_scores({**scores, topic: odds}, none) if scores[topic] < best else self._by_scores(scores, none)
        )
        is_sure = max(found.probabilities.values(), default=0) >= 0.8
        return found if is_sure or self.scene.can_ask or self.scene.action == "remove" else self._it()

    def _undescribed(self, left: list[int], clues: list[Clue]) -> Prediction:
        """The words tell none of the candidates from the others: all have them, or none has."""
        scene, stance, topic = self.scene, self.reference.stance, self.scene.topic
        unmatched = self.unmatched
        if unmatched and (elsewhere := self._elsewhere()):
            return elsewhere
        is_meant = stance >= Stance.DESCRIBING or (scene.action in HARMFUL and any(clue.restricts for clue in clues))
        if not is_meant:
            return self._it()
        if len(left) == 1 and not (unmatched and stance == Stance.SEEKING):
            return self._one_of(left, self.rule)
        rule = f"the description fits {'no frame' if unmatched else 'several frames alike'}"
        return _unsure(scene, left, rule, self.fits, favourite=topic if topic in left else left[-1])

    def _elsewhere(self) -> Prediction | None:
        """The frames of earlier lists and other collections that have all the words and figures."""
        scene, stance = self.scene, self.reference.stance
        if stance not in (Stance.SEEKING, Stance.ASKING) and not (stance == Stance.PLAIN and scene.action in HARMFUL):
            return None
        clues = clues_of(self.reference, self.frames, scene.free(scene.scope))
        clues = [clue for clue in clues if clue.restricts] or clues
        having = [
            {id for id, weight in clue.weights.items() if weight > 0}
            for clue in clues
            if max(clue.weights, default=-1) >= 0
        ]
        if len(having) * 2 < len(clues) or not (ids := set.intersection(*having)):
            return None
        found = without_searches(scene, scene.bearing(ids))
        self._note(found, " ".join(clue.text for clue in clues))
        may_be_the_topic = stance == Stance.ASKING or (stance == Stance.PLAIN and len(self.frames.listed) == 1)
        if may_be_the_topic and scene.topic is not None:  # "the salon" may be the only one on offer
            return _unsure(scene, [scene.topic, *found], "the words fit an earlier frame", self.fits, scene.topic)
        return self._one_of(found, "all frames" if found else "the words fit a frame that the message cannot mean")

    def _beside(self, found: Prediction) -> Prediction:
        rows = self.scene.rows(self.reference.pool)
        anchors = list(found.probabilities)
        next_to = self.scene.free(selecting.beside(rows, anchors, self.reference.step))
        rule = f"the neighbour of {found.rule}"
        return self._one_of(next_to, rule) if len(anchors) == 1 else _unsure(self.scene, next_to, rule, self.fits, None)

    # The prediction, and its explanation.

    def _scores(self, clues: Sequence[Clue], candidates: Sequence[int]) -> Mapping[int, float]:
        scores, self.unmatched, self.none, words = weighed(clues, self.frames, candidates)
        self.words.update({idx: list(dict.fromkeys([*self.words.get(idx, ()), *words[idx]])) for idx in words})
        return self.scene.weigh(scores) if self.scene.weigh and len(scores) > 1 else scores

    def _by_scores(self, scores: Mapping[int, float], none: float) -> Prediction:
        shares = chances(scores, none)
        words = [word for idx in [*leaders(scores), *self.words] for word in self.words.get(idx, ())]
        rule = f"{self.rule}, by the {'words ' + ', '.join(list(dict.fromkeys(words))[:8]) if words else 'description'}"
        if self.scene.action == "remove" and not self.scene.can_ask and max(shares.values()) < 0.8:
            return self._one_of([], f"{rule}, which is too unsure for a removal")
        return Prediction(shares, rule, False, self._explained())

    def _one_of(self, frames: Sequence[int], rule: str, several: bool = False) -> Prediction:
        return Prediction.among(frames, rule, several, self._explained())

    def _note(self, frames: Iterable[int], words: str, against: bool = False) -> None:
        for idx in frames:
            self.words.setdefault(idx, []).append(f'{"not " * against}"{words}"')

    def _explained(self) -> Sequence[Fit]:
        if not self.words:
            return self.fits
        fits = list(self.fits)
        for idx, words in self.words.items():
            fits[idx] = fits[idx]._replace(words=tuple(words))
        return fits
