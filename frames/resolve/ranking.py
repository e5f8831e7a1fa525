"""Choosing among candidates by a description, which may also be about the frame under discussion."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence

from .descriptions import Weighed, chances, clues_of, favours_some, leaders, weighed
from .prediction import Prediction
from .reference import Clue, Stance
from .scene import HARMFUL
from .search import SURE, Search
from .values import without_searches

_CHATTER_ODDS = 1.0  # what each further unmatched word of a request or an assent says for "none of these"
_TOPIC_ODDS = 1.0  # the head start of the frame under discussion, against words that may be about it


def ranked(search: Search, left: list[int], clues: list[Clue], is_settled: bool) -> Prediction:
    """`is_settled` is whether something else has picked already, so that the words only break a tie."""
    if is_settled:
        return _tie_broken(search, left, clues)
    if not (clues and left):
        return search.one_of(left) if search.reference.ranges else search.it()
    found = weighed_for(search, clues, left)
    return _beside_topic(search, found, clues) if favours_some(found.scores) else _undescribed(search, clues, found)


def weighed_for(search: Search, clues: Sequence[Clue], candidates: Sequence[int]) -> Weighed:
    """With the policy's own say, and with the words noted for the explanation."""
    found, weigh = weighed(clues, search.frames, candidates), search.scene.weigh
    for idx, words in found.words.items():
        search.words[idx] = list(dict.fromkeys([*search.words.get(idx, ()), *words]))
    return found._replace(scores=dict(weigh(found.scores))) if weigh and len(candidates) > 1 else found


def _tie_broken(search: Search, left: list[int], clues: list[Clue]) -> Prediction:
    if search.scene.action == "populate" and search.reference.names:
        clues = [clue for clue in clues if clue.restricts or clue.names]  # the rest is what is asked
    scores = weighed_for(search, clues, left).scores if clues and len(left) > 1 else {}
    return _by_scores(search, scores, -math.inf) if favours_some(scores) else search.one_of(left)


def _beside_topic(search: Search, found: Weighed, clues: list[Clue]) -> Prediction:
    """Unless the words clearly seek a frame, they may be about the one under discussion."""
    scene, stance, scores = search.scene, search.reference.stance, found.scores
    topic, best = scene.topic, max(scores.values())
    none = found.none if best > 0 else min(scores.values())
    if stance >= Stance.DESCRIBING:
        return _by_scores(search, scores, none)
    none += _CHATTER_ODDS * max(0, found.unmatched - 1)
    if topic not in scores:
        return _by_scores(search, scores, none)
    if scores[topic] < best:
        is_named = stance == Stance.ASKING and (clues[0].names or clues[-1].names)
        may_be_asked = (stance == Stance.ASKING or found.unmatched) and not is_named
        scores = {**scores, topic: best + 0.1 if may_be_asked else scores[topic] + _TOPIC_ODDS}
    result = _by_scores(search, scores, none)
    is_sure = max(result.probabilities.values(), default=SURE) >= SURE
    return result if is_sure or scene.can_ask else search.it()


def _undescribed(search: Search, clues: list[Clue], found: Weighed) -> Prediction:
    """The words tell none of the candidates from the others: all have them, or none has."""
    scene, stance, left = search.scene, search.reference.stance, list(found.scores)
    if found.unmatched and (elsewhere := _elsewhere(search)):
        return elsewhere
    must_fit = scene.action in HARMFUL and any(clue.restricts for clue in clues)
    if stance < Stance.DESCRIBING and not must_fit:
        return search.it()
    if len(left) == 1 and not (found.unmatched and stance == Stance.SEEKING):
        return search.one_of(left)
    rule = f"the description fits {'no frame' if found.unmatched else 'several frames alike'}"
    return search.unsure(left, rule, favourite=scene.topic if scene.topic in left else left[-1])


def _elsewhere(search: Search) -> Prediction | None:
    """The frames of earlier lists and other collections that have all the words and figures."""
    scene, stance, topic = search.scene, search.reference.stance, search.scene.topic
    if stance not in (Stance.SEEKING, Stance.ASKING) and scene.action not in HARMFUL:
        return None
    clues = clues_of(search.reference, search.frames, scene.free(scene.scope))
    clues = [clue for clue in clues if clue.restricts] or clues
    if not (ids := _having_all(clues)):
        return None
    found = without_searches(scene, scene.bearing(ids))
    search.note(found, " ".join(clue.text for clue in clues))
    may_be_the_topic = stance == Stance.ASKING or (stance == Stance.PLAIN and len(search.frames.listed) == 1)
    if may_be_the_topic and topic is not None:  # "the salon" may be the only one on offer
        return None if found == [topic] else search.unsure([topic, *found], "the words fit an earlier frame", topic)
    return search.one_of(found, "all frames" if found else "the words fit a frame that the message cannot mean")


def _having_all(clues: list[Clue]) -> set[int]:
    """The ids of the frames that have every word that any frame has, if those are at least half of the words."""
    known = [clue.weights for clue in clues if max(clue.weights, default=-1) >= 0]
    having = [{id for id, weight in weights.items() if weight > 0} for weights in known]
    return set.intersection(*having) if len(having) * 2 >= len(clues) > 0 else set()


def _by_scores(search: Search, scores: Mapping[int, float], none: float) -> Prediction:
    shares = chances(scores, none)
    words = list(dict.fromkeys(word for idx in [*leaders(scores), *search.words] for word in search.words.get(idx, ())))
    rule = f"{search.rule}, by the {'words ' + ', '.join(words[:8]) if words else 'description'}"
    if search.scene.action == "remove" and not search.scene.can_ask and max(shares.values()) < SURE:
        return search.one_of([], f"{rule}, which is too unsure for a removal")
    return Prediction(shares, rule, False, search.explained())
