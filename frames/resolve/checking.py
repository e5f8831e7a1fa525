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
    is_picked = search.reference.clues and meant and (len(meant) == 1 or found.several)
    if not (clue := is_picked and _contradiction(search, meant)):
        return found
    rule = f'{found.rule}, which "{clue.text}" does not fit'
    return unsure(search.scene, [] if found.several else meant, rule, found.fits, meant[0])


def _contradiction(search: Search, meant: list[int]) -> Clue | None:
    """A word that only other frames have."""
    ids = {search.frames[idx].id for idx in meant}
    for clue in clues_of(search.reference, search.frames, meant):
        if max(clue.weights.values(), default=0) > 0 and ids.isdisjoint(clue.weights) and _must_fit(search, clue):
            return clue
    return None


def _must_fit(search: Search, clue: Clue) -> bool:
    """A word that tells what a frame is must, unless a name has picked. So must one that stands where it restricts.

    Where the words themselves have picked, only an edit checks them, since it could lose a thing.
    """
    reference, action = search.reference, search.scene.action
    names_a_thing = clue.names and (not reference.names or reference.mentions_it)
    if search.words and not reference.picks:
        return names_a_thing and action in HARMFUL
    return names_a_thing or (clue.restricts and action != "switch")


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
