"""The one function that works out which frames a reference means, for requests, updates and answers alike.

1. Names and values find the candidates. Without either, the candidates are the frames on show.
2. Negations, "other" and ranges rule some out, and a pointer selects among the rest: `choosing.py`.
3. Without a pointer, a description ranks them. If nothing tells, the reference means "it": `ranking.py`.
4. If a word contradicts the result or is unexplained, or another reading disagrees, the engine will ask: `checking.py`.
"""

from __future__ import annotations

from collections.abc import Mapping

from . import selecting
from .checking import agreed, doubted, unless_contradicted
from .choosing import chosen
from .prediction import Prediction
from .reference import Pool, Reference, Stance
from .scene import HARMFUL, Scene
from .search import Search
from .values import has_room, without_searches

_NO_HOLDER = "no frame holds the values"


def resolve(reference: Reference, scene: Scene) -> Prediction:
    return _resolved(reference, scene, _refused(reference, scene))


def _refused(reference: Reference, scene: Scene) -> list[Mapping[int, float]]:
    return [resolve(part, scene._replace(weigh=None)).probabilities for part in reference.without]


def _resolved(reference: Reference, scene: Scene, refused: list[Mapping[int, float]]) -> Prediction:
    search = Search(reference, scene, refused)
    found = _found(search)
    found = _beside(search, found) if reference.step else unless_contradicted(search, found)
    if reference.rivals:
        readings = [found]
        for rival in reference.rivals:
            is_alike = rival.without is reference.without  # which keeps a long message quick
            readings.append(_resolved(rival, scene, refused if is_alike else _refused(rival, scene)))
        found = agreed(scene, readings if reference.values else readings[::-1])
    if scene.has_searches and _would_add_a_search(scene, found.best):
        return Prediction({}, f"{found.rule}, which is a search and no offer", fits=found.fits)
    return doubted(scene, found, reference) if reference.doubt else found


def _would_add_a_search(scene: Scene, idx: int | None) -> bool:
    adds = scene.action == "copy" and scene.intent.into is not None
    return adds and idx is not None and scene.frames[idx]._is_search


def _found(search: Search) -> Prediction:
    reference = search.reference
    if reference.names or reference.among:
        return _named(search, _bearers(search) if reference.names else _among(search))
    if search.held and not _is_news(search):
        return chosen(search, _in_the_list(search, search.held) if search.scene.prefer_list else search.held, True)
    return _with_news(search) if reference.values else _on_show(search)


def _beside(search: Search, found: Prediction) -> Prediction:
    scene, anchors = search.scene, list(found.probabilities)
    next_to = scene.free(selecting.beside(scene.rows(search.reference.pool), anchors, search.reference.step))
    rule = f"the neighbour of {found.rule}"
    return search.one_of(next_to, rule) if len(anchors) == 1 else search.unsure(next_to, rule, None)


# Names


def _named(search: Search, named: list[int]) -> Prediction:
    """Of the frames named, those that hold the values or can take them."""
    held = search.held
    fitting = [idx for idx in named if idx in held] or [idx for idx in named if _takes_values(search, idx, True)]
    if named and held and not fitting:
        return search.unsure([*held, *named], f"{search.rule} and the values disagree", favourite=held[-1])
    return chosen(search, fitting, are_holders=True)


def _bearers(search: Search) -> list[int]:
    """A part of a name, such as "the lodge", may mean the lodge under discussion."""
    reference, names, scene = search.reference, search.reference.names, search.scene
    search.rule = "the name " + ", ".join(f'"{name.text}"' for name in names)
    bearers = without_searches(scene, scene.bearing(frozenset.intersection(*(name.frames for name in names))))
    search.note(bearers, " ".join(name.text for name in names))
    is_partial = not (reference.select or reference.other or any(name.is_whole for name in names))
    if not (is_partial and (topic := scene.topic) in bearers):
        return bearers if reference.pool else _in_the_list(search, bearers)
    if scene.action not in HARMFUL and not reference.is_described:
        return [topic]
    return _in_the_list(search, bearers) if topic in search.frames.listed else bearers


def _among(search: Search) -> list[int]:
    parts = [resolve(each, search.scene) for each in search.reference.among]
    search.rule = " and ".join(part.rule for part in parts)
    is_whole = all(part.probabilities for part in parts)
    return list(dict.fromkeys(idx for part in parts for idx in part.probabilities)) if is_whole else []


def _in_the_list(search: Search, candidates: list[int]) -> list[int]:
    """Those in the list come first, unless the user goes back."""
    listed = () if search.reference.selects("back") else set(search.frames.listed)
    return [idx for idx in candidates if idx in listed] or candidates


# The frames on show


def _on_show(search: Search) -> Prediction:
    reference, scene, frames = search.reference, search.scene, search.frames
    if _only_means_it(search):
        return search.it()
    if reference.selects("back"):
        search.rule = "the frame that was active before"
        earlier = scene.free(scene.scope if reference.is_described else frames.visited[:-1])
        return chosen(search, [idx for idx in earlier if scene.action != "populate" or not frames[idx].is_empty])
    shown, search.rule = scene.shown(reference.pool or _just_compared(search))
    return chosen(search, scene.free(dict.fromkeys(shown)))


def _only_means_it(search: Search) -> bool:
    reference = search.reference
    if reference.picks or (reference.excluded and _rules_out(search)):
        return False
    is_about_it = reference.stance == Stance.ABOUT_IT and search.scene.topic is not None
    return is_about_it or not (reference.ranges or reference.clues)


def _rules_out(search: Search) -> bool:
    """What a list lacks picks a line that is to be changed or removed. Elsewhere it is taken off."""
    slots = [search.frames.slots[name] for name in search.reference.excluded if name in search.frames.slots]
    return any(not slot.is_list or search.scene.action in ("update", "remove") for slot in slots)


def _just_compared(search: Search) -> Pool | None:
    """After "compare the first and the third", "the cheaper one" and "both" choose from those two."""
    reference, select = search.reference, search.reference.select
    if reference.without or (select and select.is_place) or len(it := search.scene.it) < 2:
        return None
    compares = select.kind in ("least", "most") or select.size == len(it) if select else reference.other
    return Pool("it") if compares else None


# Values that pick nothing are news about the frame that the rest of the reference means.


def _is_news(search: Search) -> bool:
    """In "book it for Friday", the value is news about "it", even if another frame is for Friday already."""
    is_about_it = search.reference.stance == Stance.ABOUT_IT and search.reference.mentions_it
    topic = search.scene.topic if is_about_it else None
    return topic is not None and _takes_values(search, topic, False)


def _with_news(search: Search) -> Prediction:
    found, is_by_place = _on_show(search), search.reference.selects("ordinal", "middle")
    candidates = found.probabilities if _may_be_news(search, found, is_by_place) else {}
    if not (kept := {idx: p for idx, p in candidates.items() if _takes_values(search, idx, is_by_place)}):
        return search.one_of([], _NO_HOLDER)
    share = 1 if found.several else sum(candidates.values()) / sum(kept.values())
    rule = f"{found.rule}, of which the values are news"
    return Prediction({idx: p * share for idx, p in kept.items()}, rule, found.several, found.fits)


def _may_be_news(search: Search, found: Prediction, is_by_place: bool) -> bool:
    """Something else must tell the frame. "The one for Friday" and "back to Goa" seek a frame that has the value."""
    reference, scene = search.reference, search.scene
    if scene.action == "remove":
        return False
    if reference.stance == Stance.SEEKING or reference.selects("back"):
        return is_by_place or bool(search.words)
    takes_an_offer = scene.action != "populate" and all(search.frames[idx].is_offer for idx in found.probabilities)
    return bool(reference.select or search.words or takes_an_offer or reference.mentions_it)


def _takes_values(search: Search, idx: int, is_picked: bool) -> bool:
    """A copy of a frame that was clearly picked takes other values on top, unless only the backend sets them."""
    fit, slots = search.fits[idx], search.frames.slots
    if any(slots[name].fixed for name in (*fit.conflicts, *fit.open) if name in slots):
        return False
    return (is_picked and search.scene.action == "copy") or has_room(search.frames, idx, fit)
