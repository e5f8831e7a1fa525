"""The fewest edits that turn the observed frames into the expected ones.

The dearest repair deletes every frame, builds the expected ones and sets both pointers. Keeping an
observed frame as an expected one saves some of that, so the cheapest repair is the assignment that
saves most. A pointer that comes out right is part of its pair's saving.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import Any, Literal

from attrs import frozen

from ...model.store import FrameStore
from ...model.values import key, show

Values = Mapping[str, Any]


@frozen
class Edit:
    """One step of a repair. `frame` is an observed position; created frames are numbered after those."""

    kind: Literal["create", "set", "clear", "delete", "switch", "refer"]
    frame: int | None
    """`None` clears `ref`."""
    slot: str | None = None
    value: Any = None
    is_new: bool = False
    """Whether the frame is the one that the repair has just created."""

    def __str__(self) -> str:
        frame = "it" if self.is_new else f"frame {self.frame}"
        inside = "" if self.is_new else f" in {frame}"
        return {
            "create": "create a frame",
            "set": f"set {self.slot} to {show(self.value) or repr(self.value)}{inside}",
            "clear": f"clear {self.slot}{inside}",
            "delete": f"delete {frame}",
            "switch": f"make {frame} active",
            "refer": "clear ref" if self.frame is None else f"point ref at {frame}",
        }[self.kind]


@frozen
class Repair:
    steps: tuple[Edit, ...] = ()

    @property
    def cost(self) -> int:
        return len(self.steps)

    def __str__(self) -> str:
        return "; ".join(map(str, self.steps)) or "nothing to repair"


def find_repair(observed: FrameStore, expected: FrameStore | Mapping[str, Any]) -> Repair:
    """`expected` is a store, or an `expect` mapping, in which whatever is left out is right as it is.

    >>> print(find_repair(FrameStore([{"city": "Leh"}]), FrameStore([{"city": "Goa"}, {"city": "Leh"}], current=1)))
    create a frame; set city to Goa
    """
    if isinstance(expected, FrameStore):
        expected = {"frames": expected.frames, "current": expected.current_idx, "refs": expected.refs}
    frames = [filled(frame) for frame in observed]
    wanted = [filled(frame) for frame in expected["frames"]] if "frames" in expected else frames
    pointers = _pointers(observed, expected)
    kept = _best_pairs(frames, wanted, pointers)
    return Repair(tuple(_edits(frames, wanted, pointers, kept)))


def filled(values: Values) -> dict[str, Any]:
    return {name: value for name, value in values.items() if value is not None}


def value_keys(values: Values) -> dict[str, Hashable]:
    """Two frames are the same if these are equal."""
    return {name: key(value) for name, value in values.items() if value is not None}


def lacking(frame: Values, wanted: Values) -> dict[str, Any]:
    """The wanted values that a frame does not hold. `None` wants a slot to be empty."""
    return {name: value for name, value in wanted.items() if key(frame.get(name)) != key(value)}


@frozen
class _Pointer:
    kind: Literal["switch", "refer"]
    observed: int | None
    expected: int | None


def _pointers(observed: FrameStore, expected: Mapping[str, Any]) -> list[_Pointer]:
    pointers = []
    if "current" in expected:
        pointers.append(_Pointer("switch", observed.current_idx, expected["current"]))
    if "refs" in expected:
        refs, current = expected["refs"], expected.get("current", observed.current_idx)
        ref = next((idx for idx in refs if idx != current), refs[0] if refs else None)
        if ref is not None or observed.ref is not None:
            pointers.append(_Pointer("refer", observed.ref, ref))
    return pointers


def _best_pairs(frames: Sequence[Values], wanted: Sequence[Values], pointers: list[_Pointer]) -> dict[int, int]:
    """For each expected position, the observed frame that is kept for it."""
    have, want = [value_keys(frame) for frame in frames], [value_keys(frame) for frame in wanted]
    if have == want and all(pointer.observed == pointer.expected for pointer in pointers):
        return {idx: idx for idx in range(len(want))}
    from scipy.optimize import linear_sum_assignment

    pointed = [(pointer.observed, pointer.expected) for pointer in pointers]

    def weight(i: int, j: int) -> int:
        changes = sum(have[i].get(name) != want[j].get(name) for name in have[i].keys() | want[j].keys())
        saving = 2 + len(want[j]) - changes + pointed.count((i, j))
        # Of equally cheap repairs, the one that leaves most frames in place reads best.
        return max(0, saving * (len(have) + 1) + (i == j))

    weights = [[weight(i, j) for j in range(len(want))] for i in range(len(have))]
    rows, columns = linear_sum_assignment(weights, maximize=True)
    return {j: i for i, j in zip(rows.tolist(), columns.tolist()) if weights[i][j]}


def _edits(
    frames: Sequence[Values], wanted: Sequence[Values], pointers: list[_Pointer], kept: Mapping[int, int]
) -> Iterator[Edit]:
    for j, i in kept.items():
        have = value_keys(frames[i])
        yield from (Edit("set", i, name, value) for name, value in wanted[j].items() if have.get(name) != key(value))
        yield from (Edit("clear", i, name) for name in have if name not in wanted[j])
    created = [j for j in range(len(wanted)) if j not in kept]
    for idx, j in enumerate(created, start=len(frames)):
        yield Edit("create", idx, is_new=True)
        yield from (Edit("set", idx, name, value, is_new=True) for name, value in wanted[j].items())
        yield from (Edit(pointer.kind, idx, is_new=True) for pointer in pointers if pointer.expected == j)
    for pointer in pointers:
        # Without `frames`, an expectation may name a position that does not exist.
        target = None if pointer.expected is None else kept.get(pointer.expected, pointer.expected)
        if pointer.expected not in created and target != pointer.observed:
            yield Edit(pointer.kind, target)
    yield from (Edit("delete", i) for i in sorted(set(range(len(frames))) - set(kept.values())))
