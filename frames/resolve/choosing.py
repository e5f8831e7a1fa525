"""Ruling candidates out, and choosing among the rest by a pointer."""

from __future__ import annotations

from . import selecting
from .descriptions import clues_of, leaders
from .prediction import Prediction
from .ranges import within
from .ranking import ranked, weighed_for
from .reference import Clue, Select
from .search import Search
from .values import lists_any, without_parents


def chosen(search: Search, candidates: list[int], are_holders: bool = False) -> Prediction:
    """`are_holders` is whether a name or a value has found the candidates."""
    reference, select = search.reference, search.reference.select
    if reference.pool and reference.pool.kind != "it":
        shown = set(search.scene.shown(reference.pool)[0])
        candidates = [idx for idx in candidates if idx in shown]
    left = _in_range(search, _not_refused(search, candidates))
    clues = clues_of(reference, search.frames, left)
    # If the values leave one frame, the words may only look like a pointer.
    if select and (select.is_place or len(candidates) != 1 or candidates != search.held):
        return _pointed_at(search, select, left, clues, are_holders)
    is_settled = are_holders or len(left) < len(candidates) or reference.picks
    return ranked(search, without_parents(search.frames, left), clues, is_settled)


def _not_refused(search: Search, candidates: list[int]) -> list[int]:
    reference = search.reference
    if reference.selects("all") and not all(search.refused):
        return []  # "all but the Tilda", where there is none, may mean another
    if reference.excluded:
        candidates = [idx for idx in candidates if not _holds_excluded(search, idx)]
    elif reference.other and not search.refused:  # in "keep Goa and drop the other", it is the other than Goa
        candidates = selecting.others(search.scene, candidates)
    for unwanted in search.refused:
        candidates = [idx for idx in candidates if idx not in unwanted]
    return candidates


def _holds_excluded(search: Search, idx: int) -> bool:
    """A value in a list rules out only a line that is to be changed or removed."""
    edits = search.scene.action in ("update", "remove")
    return search.fits[idx].ruled_out or (edits and lists_any(search.frames[idx], search.reference.excluded))


def _in_range(search: Search, candidates: list[int]) -> list[int]:
    """A range that is about no slot is ignored, but for "the cheapest under 2 kg", which would then be a guess."""
    reference = search.reference
    for wanted in [each for each in reference.ranges if each.is_firm]:
        if (inside := within(search.frames, candidates, wanted, reference.locale)) is not None:
            search.note(inside, wanted.text, wanted.sign < 0)
            candidates = inside if wanted.sign > 0 else [idx for idx in candidates if idx not in inside]
        elif wanted.must_fit or (reference.selects("least", "most", "all") and not reference.is_described):
            return []
    return candidates


def _pointed_at(search: Search, select: Select, left: list[int], clues: list[Clue], are_holders: bool) -> Prediction:
    search.rule += f', narrowed by "{select.text}"'
    figures = {each.text for each in search.reference.ranges}  # a year may stand in a text
    if restricting := [clue for clue in clues if clue.restricts or clue.text in figures]:
        left = leaders(weighed_for(search, restricting, left).scores)
    if select.is_place:
        return _by_place(search, select, left, are_holders)
    if select.kind == "back":
        return _last_active(search, left, clues)
    if select.kind != "all":
        left = selecting.by_amount(search.frames, left, select, search.reference.locale)
    if select.kind == "all" or select.size > 1:
        return _several(search, select.size, left)
    return ranked(search, without_parents(search.frames, left), clues, is_settled=True)


def _by_place(search: Search, select: Select, left: list[int], are_holders: bool) -> Prediction:
    """A place counts in the list as it was shown. "The second Kestrel" may also count among the Kestrels."""
    rows, allowed = search.scene.rows(search.reference.pool), set(left)
    in_list = search.scene.free(selecting.by_place(rows, select))
    is_whole_list = not are_holders or all(map(allowed.issuperset, rows))
    found = [] if is_whole_list else selecting.by_place([(idx,) for idx in left], select)
    if found or allowed.issuperset(in_list):
        return search.one_of(found or in_list, several=select.size > 1)
    if not left:
        return search.one_of([])
    rule = f"{search.rule}, but the other words fit another frame"
    return search.unsure([*in_list, *left], rule, None if are_holders else left[-1])


def _last_active(search: Search, left: list[int], clues: list[Clue]) -> Prediction:
    if any(clue.weights for clue in clues):
        scores = weighed_for(search, clues, left).scores
        best = max(scores.values(), default=0)
        left = without_parents(search.frames, [idx for idx in left if scores[idx] == best])
    return search.one_of(selecting.last_active(search.frames, left))


def _several(search: Search, size: int, left: list[int]) -> Prediction:
    """ "Both", of three, is a question. "Add both Tildas" does not add the only one."""
    if 1 < size < len(left):
        return search.unsure(left, f"{search.rule}, which fits more than {size}", left[-1])
    reference, kinds = search.reference, {search.frames[idx].origin.copied_from for idx in left}
    if reference.of_one_kind and len(kinds) > 1 and not (reference.ranges or reference.is_described or reference.names):
        return search.unsure(left, f"{search.rule}, which fits several kinds", left[-1])
    is_short = len(left) < size and search.scene.action in ("copy", "populate")
    return search.one_of([] if is_short else left, several=not is_short)
