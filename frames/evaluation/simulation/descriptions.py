"""The ways to single out an option that a listener could not mistake."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Any

from ...quantities.comparing import number
from .memory import Memory, Option
from .vocabulary import Ways
from .wording import Pointing, Wording


def facts(memory: Memory, option: Option, ways: Ways) -> dict[str, Any]:
    """What an option can be picked by. Of a list, that is its latest value."""
    sayable = {n: v for n, v in option.values.items() if ways.get(n) and v != [] and memory.slots[n].identifies}
    return {name: value[-1] if isinstance(value, list) else value for name, value in sayable.items()}


def by_values(
    memory: Memory, option: Option, ways: Ways, among: Sequence[Option] | None = None
) -> list[dict[str, Any]]:
    """The single values that no other option has or, failing those, the pairs."""
    for size in (1, 2):
        choices = map(dict, combinations(facts(memory, option, ways).items(), size))
        if found := [values for values in choices if memory.holders(values, among) == [option]]:
            return found
    return []


def by_pointer(memory: Memory, option: Option, wording: Wording) -> list[Pointing]:
    return [pointing for pointing in _pointers(memory, option, wording) if pointing]


def _pointers(memory: Memory, option: Option, wording: Wording) -> Iterator[Pointing | None]:
    if memory.trail[-2:-1] == [option]:
        yield wording.pointer("back")
    view = memory.in_view
    # Nobody counts through wishes and offers mixed.
    if option not in view or len(view) < 2 or (not memory.shown and any(other.parent for other in view)):
        return
    yield wording.ordinal(view.index(option) + 1)
    if option is view[-1]:
        yield wording.pointer("last")
    if len(view) == 2 and memory.active in view and option is not memory.active:
        yield wording.pointer("other")
    for name, slot in memory.slots.items():
        if slot.least or slot.most:
            own = number(memory.value(option, name))
            rest = [n for other in view if other is not option and (n := number(memory.value(other, name))) is not None]
            if own is not None and rest and not min(rest) <= own <= max(rest):
                yield wording.extreme("least" if own < min(rest) else "most", name)
