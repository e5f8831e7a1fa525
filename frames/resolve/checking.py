"""What makes a result unsure: a word that contradicts it, another reading, or a word that nothing explains."""

from __future__ import annotations

import math

from .descriptions import clues_of
from .prediction import Prediction
from .reference import Clue, Doubt, Reference
from .scene import HARMFUL, Scene
from .search import IN_DOUBT, SURE, Search, unsure


def unless_contradicted(search: Search, found: Prediction) -> Prediction:
    """ "Add the Marlow in green", where only another frame is green, and "the last piano", which is a drum."""
    meant = [idx for idx, chance in found.probabilities.items() if chance >= SURE] or list(found.probabilities)
    if len(meant) == 1 and search.scene.action == "populate" and search.fits[meant[0]].conflicts:
        return unsure(search.scene, meant, f"{found.rule}, but not all", found.fits, meant[0])
    is_picked = search.reference.clues and (len(meant) == 1 or found.several)
    if not (clue := is_picked and _contradiction(search, meant)):
        return found
    rule = f'{found.rule}, which "{clue.text}" does not fit'
    return unsure(search.scene, [] if found.several else meant, rule, found.fits, meant[0])


def _contradiction(search: Search, meant: list[int]) -> Clue | None:
    """A word that only other frames have, where it must fit or tells what a frame is."""
    reference = search.reference
    is_described = search.words and not reference.picks  # then a word counts only if an edit may lose a thing by it
    if is_described and search.scene.action not in HARMFUL:
        return None
    ids, is_inferred = {search.frames[idx].id for idx in meant}, not reference.names or reference.mentions_it
    for clue in clues_of(reference, search.frames, meant):
        must_fit = (clue.restricts and search.scene.action != "switch" and not is_described) or (
            clue.names and is_inferred
        )
        if must_fit and max(clue.weights.values(), default=0) > 0 and ids.isdisjoint(clue.weights):
            return clue
    return None


def agreed(scene: Scene, readings: list[Prediction]) -> Prediction:
    """The frames that all readings share. If they share none, the user must say which; the first is the favourite."""
    if len(found := [each for each in readings if each.probabilities]) < 2:
        return (found or readings)[0]
    rule, fits = " and ".join(dict.fromkeys(each.rule for each in found)), readings[0].fits
    chances = [each.probabilities for each in found]
    if not (shared := [idx for idx in chances[0] if all(idx in each for each in chances)]):
        return unsure(scene, [idx for each in chances for idx in each], f"{rule} disagree", fits, found[0].best)
    if all(each.several for each in found):
        return Prediction.among(shared, rule, True, fits)
    odds = {idx: math.prod(each[idx] for each in chances) for idx in shared}
    scale = min(1, *(sum(each.values()) for each in chances)) / sum(odds.values())
    return Prediction({idx: each * scale for idx, each in odds.items()}, rule, fits=fits)


def doubted(scene: Scene, found: Prediction, reference: Reference) -> Prediction:
    if not found.probabilities:
        return found
    quoted = ", ".join(f'"{word}"' for word in reference.unexplained[:5]) or "which frame is meant"
    rule = f"{found.rule}, but nothing explains {quoted}"
    if _is_a_miss(scene, reference):
        return Prediction({}, rule, fits=found.fits)
    if not scene.can_ask:
        return found
    empty = {frame.idx for frame in scene.frames if frame.is_empty}  # which no question could name
    chances = {idx: p * IN_DOUBT for idx, p in found.probabilities.items() if idx not in empty}
    return Prediction(chances, rule, found.several, found.fits)


def _is_a_miss(scene: Scene, reference: Reference) -> bool:
    """A look at what is plainly another thing may still be confirmed. A removal that cannot ask needs a pick."""
    if scene.can_ask:
        return reference.doubt >= (Doubt.PLAIN if scene.action in HARMFUL else Doubt.ABSENT)
    is_picked = reference.names or reference.select or reference.values
    return reference.doubt >= Doubt.PLAIN or (scene.action == "remove" and not is_picked)
