"""What a message says about each thing that it mentions, and whether that is firm enough to overrule a model."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from ..language.tokens import ABOUT_IT
from ..model.message import Word
from ..resolve.descriptions import clues_of
from ..resolve.reference import Name, Reference, Stance
from .view import TAKING, View

SURE = 0.8
_SHORTEST_NUMERIC_KEY = 3  # digits; a shorter number is a place or a count
_ASKS_FOR_ANOTHER = re.compile(
    r"(?i)\b(?:(?:some|any)thing (?:\w+ )?(?:like|to go|that goes|to match)|similar|alternatives?|parecid\w+)\b"
)


class Finding(NamedTuple):
    keys: list[str]
    """The candidates, the likeliest first."""
    why: str
    is_told: bool = True
    """Whether any word says which item is meant."""
    is_sure: bool = False
    """Whether the message means just these."""
    ruled_out: Collection[str] = ()
    """The items against which there is firm evidence."""


def findings(view: View, text: str) -> list[Finding]:
    reading = view.read(text, TAKING)
    found = [_finding(view, _with_numeric_key(view, item._reference), reading.words) for item in reading.items]
    if other := _ASKS_FOR_ANOTHER.search(text):
        why = f'"{other[0]}" may ask for another item than the one that is mentioned'
        return [Finding(each.keys, why, each.is_told) for each in found]
    return [_unless_about_another(view, each, reading.words) for each in found]


def _finding(view: View, reference: Reference, words: Sequence[Word]) -> Finding:
    if reference.select and not (view.memory.listed or reference.names or reference.pool or reference.among):
        return Finding([], f'"{reference.select.text}" needs a list, and none is on show')
    found = view.resolve(reference, TAKING)
    chances = {idx: chance for idx, chance in found.probabilities.items() if idx in view.keys}
    is_sure = max(chances.values(), default=0) >= SURE
    if not (_singles_out(reference) or (is_sure and any(word.why == "pointer" for word in words))):
        return Finding([], found.rule, is_told=any(clue.restricts for clue in reference.clues))
    as_seen = [idx for idx in dict.fromkeys([*view.frames.listed, *chances]) if idx in chances]
    ranked = list(chances) if found.several else sorted(as_seen, key=lambda idx: -chances[idx])
    meant = ranked[:1] if is_sure and not found.several else ranked
    ruled_out = {view.keys[idx] for idx in _ruled_out(view, reference, ranked)}
    return Finding([view.keys[idx] for idx in meant], found.rule, True, is_sure, ruled_out)


def _singles_out(reference: Reference) -> bool:
    return bool(reference.picks or reference.ranges or reference.rivals or any(c.weights for c in reference.clues))


def _with_numeric_key(view: View, reference: Reference) -> Reference:
    """The reader takes a key such as 4711 for a figure. It is the key if no item holds that figure otherwise."""
    if reference.picks:
        said = [reference.select.text] if reference.select and not reference.without else []
    else:
        figures = (each.text for each in reference.ranges if each.sign > 0 and each.tests[0][0] == "=")
        said = [*figures, *reference.unexplained]
    for number in [text.rpartition(" ")[2].lstrip("#") for text in said]:
        is_key = number.isdigit() and len(number) >= _SHORTEST_NUMERIC_KEY and number in view.positions
        if is_key and len(view.holding(number)) == 1:
            return Reference(names=(Name(frozenset([view.positions[number]]), number),))
    return reference


def _unless_about_another(view: View, found: Finding, words: Sequence[Word]) -> Finding:
    """ "Add it in black" and "add it and the belt" are not just about the navy dress, if such items were shown."""
    for word in [word.text for word in words if word.why == ABOUT_IT and word.text.isalpha()]:
        holders = [view.keys[idx] for idx in sorted({*dict(view.holding(word)), *view.named_with(word)})]
        if holders and set(holders).isdisjoint(found.keys):
            return Finding([*holders, *found.keys], f'"{word}" may pick an item, or be said of another')
    return found


def _ruled_out(view: View, reference: Reference, found: list[int]) -> set[int]:
    if not found:
        return set()
    against = _against_names(view, reference)
    if not reference.doubt:
        against |= _against_pointers(view, reference) | _against_values(view, reference, found)
    return against - set(found) - _spoken_for(reference, found)


def _against_names(view: View, reference: Reference) -> set[int]:
    """A part of a name from an earlier list may be an ordinary word, as in "that salon"."""
    firm = [name for name in reference.names if name.is_whole or not name.frames.isdisjoint(view.frames.listed)]
    if not firm or (reference.step and not _has_firm_places(view)):
        return set()
    return set(view.keys).difference(*(name.frames for name in reference.names))


def _against_pointers(view: View, reference: Reference) -> set[int]:
    if reference.select and reference.select.kind not in ("back", "all"):
        is_firm = _has_firm_places(view) if reference.select.is_place else None not in view.memory.listed
        return set(view.keys) if is_firm else set()
    narrows = reference.without or _against_names(view, reference) or any(each.is_firm for each in reference.ranges)
    return set(view.frames.listed) if narrows and not reference.step else set()


def _has_firm_places(view: View) -> bool:
    """After a remark on two of five, "the first" may count in either."""
    it = view.memory.it
    return len(it) < 2 or it == [each for each in view.memory.listed if each is not None]


def _against_values(view: View, reference: Reference, found: list[int]) -> set[int]:
    """A stated value is a field's whole value, or a figure that is sought. A word of a longer text is neither."""
    against = set()
    for clue in clues_of(reference, view.frames, list(view.keys)):
        if all(clue.weights.get(idx, 0) > 0 for idx in found):
            is_figure = reference.stance == Stance.SEEKING and clue not in reference.clues
            slots = {slot for idx, slot in view.holding(clue.text) if idx in found}
            lacking = (idx for idx in view.keys if clue.weights.get(idx, 0) <= 0)
            against |= {idx for idx in lacking if is_figure or not slots.isdisjoint(view.values[idx])}
    return against


def _spoken_for(reference: Reference, found: list[int]) -> set[int]:
    """The items that a word fits which fits none that was found, as "belt" in "a belt for the Wrap dress"."""
    clues = [clue for reading in (reference, *reference.rivals) for clue in reading.clues]
    fitting = [{idx for idx, weight in clue.weights.items() if weight > 0} for clue in clues]
    return {idx for holders in fitting if holders.isdisjoint(found) for idx in holders}
