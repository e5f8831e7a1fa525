"""The fewest edits that turn the observed frames into the expected ones.

The dearest repair deletes every frame, builds the expected ones and sets both pointers. Keeping an
observed frame as an expected one saves some of that, so the cheapest repair is the assignment that
saves most. A pointer that comes out right is part of its pair's saving.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from typing import Any, Literal

from attrs import evolve, frozen

from ...model.store import FrameStore
from ...model.values import key
from .repair_steps import Repair as Repair
from .repair_steps import RepairStep

Values = Mapping[str, Any]
_HOME = ""  # a frame's collection is priced as one more slot, under a name that no slot has


def find_repair(observed: FrameStore, expected: FrameStore | Mapping[str, Any]) -> Repair:
    """`expected` is a store, or an `expect` mapping, in which whatever is left out is right as it is.

    >>> print(find_repair(FrameStore([{"city": "Leh"}]), FrameStore([{"city": "Goa"}, {"city": "Leh"}], current=1)))
    create a frame; set city to Goa
    """
    frames = {frame.idx: dict(frame) for frame in observed}
    homes = {frame.idx: {**frame, _HOME: frame.collection} for frame in observed}
    if isinstance(expected, FrameStore):
        pointers = _pointers(observed, {"current": expected.current_idx, "refs": expected.refs})
        wanted = [{**frame, _HOME: frame.collection} for frame in expected]
        return _numbered(_edits(homes, _exactly(wanted, homes), pointers), len(frames))
    pointers, collections = _pointers(observed, expected), expected.get("collections", {})
    if "frames" in expected:
        places = expected_homes(expected, [frame.collection for frame in observed])
        wanted = [{**frame, _HOME: home} for frame, home in zip(expected["frames"], places)]
        frames = {idx: homes[idx] if homes[idx][_HOME] in collections else frames[idx] for idx in frames}
        return _numbered(_edits(frames, _exactly(wanted, frames), pointers), len(frames))
    steps = [RepairStep(pointer.kind, pointer.expected) for pointer in pointers if pointer.expected != pointer.observed]
    for name, lines in collections.items():
        members = {frame.idx: homes[frame.idx] for frame in observed.collection(name)}
        steps += _edits(members, [{**line, _HOME: name} for line in lines], [])
    if "meant" in expected and not pointers:
        steps += [step for step in _to_mean(observed, expected["meant"]) if step.is_new or step not in steps]
    return _numbered(steps, len(frames))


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


def _exactly(wanted: Sequence[Values], frames: Mapping[int, Values]) -> list[Values]:
    """A slot that an expected frame leaves out is wanted empty."""
    names = dict.fromkeys(name for frame in frames.values() for name in frame)
    return [{**frame, **{name: None for name in names if name not in frame}} for frame in wanted]


def expected_homes(expect: Mapping[str, Any], observed: Sequence[str | None]) -> list[str | None]:
    """The collection of each expected frame. Of two that fit a line, the later is the copy."""
    wanted = expect.get("frames", ())
    homes: list[str | None] = [None] * len(wanted)
    for name, lines in expect.get("collections", {}).items():
        members, end = {idx for idx, home in enumerate(observed) if home == name}, len(wanted)
        for at, line in reversed(list(enumerate(lines))):
            if fitting := [idx for idx in range(at, end) if not homes[idx] and not lacking(wanted[idx], line)]:
                end = max(fitting, key=lambda idx: (idx in members and len(members) == len(lines), idx))
                homes[end] = name
    return homes


def _to_mean(store: FrameStore, wanted: Sequence[Values]) -> list[RepairStep]:
    """Turn to a frame that has the values, or give them to the frame that was meant, whichever is less work."""
    meant = store.refs or (store.current_idx,)
    kind: Literal["switch", "refer"] = "refer" if store.refs or len(wanted) > 1 else "switch"
    costs = [[3 * len(lacking(frame, each)) + 2 * (frame.idx not in meant) for each in wanted] for frame in store]
    kept, steps = {j: i for i, j in _assignment(costs, maximize=False)}, []
    for j, values in enumerate(wanted):
        steps += _changes(kept[j], lacking(store[kept[j]], values)) if j in kept else _creation(values)
        steps += [RepairStep(kind, kept.get(j), is_new=j not in kept)] * (kept.get(j) not in meant)
    return steps or [RepairStep(kind, kept[0])] * (len(meant) > len(wanted))


def _assignment(matrix: list[list[int]], maximize: bool) -> Iterable[tuple[int, int]]:
    from scipy.optimize import linear_sum_assignment

    return zip(*(side.tolist() for side in linear_sum_assignment(matrix, maximize=maximize)))


def _best_pairs(frames: Mapping[int, Values], wanted: Sequence[Values], pointers: list[_Pointer]) -> dict[int, int]:
    """For each expected position, the observed frame that is kept for it."""
    positions, pointed = list(frames), [(pointer.observed, pointer.expected) for pointer in pointers]
    in_place = not any(map(lacking, frames.values(), wanted)) and all(old == new for old, new in pointed)
    if not (frames and wanted) or (in_place and len(frames) == len(wanted)):
        return dict(zip(range(len(wanted)), positions))
    have, filled = [value_keys(frame) for frame in frames.values()], [len(value_keys(frame)) for frame in wanted]
    want = [{name: key(value) for name, value in frame.items()} for frame in wanted]

    def weight(i: int, j: int) -> int:
        changes = sum(have[i].get(name) != value for name, value in want[j].items())
        saving = 2 + filled[j] - changes + pointed.count((i, j))
        # Of equally cheap repairs, the one that leaves most frames in place reads best.
        return max(0, saving * (len(have) + 1) + (i == j))

    weights = [[weight(i, j) for j in range(len(want))] for i in range(len(have))]
    return {j: positions[i] for i, j in _assignment(weights, maximize=True) if weights[i][j]}


def _edits(frames: Mapping[int, Values], wanted: Sequence[Values], pointers: list[_Pointer]) -> Iterator[RepairStep]:
    kept = _best_pairs(frames, wanted, pointers)
    for j, i in kept.items():
        yield from _changes(i, lacking(frames[i], wanted[j]))
    created = [j for j in range(len(wanted)) if j not in kept]
    for j in created:
        yield from _creation(wanted[j])
        yield from (RepairStep(pointer.kind, None, is_new=True) for pointer in pointers if pointer.expected == j)
    for pointer in pointers:
        target = None if pointer.expected is None else kept.get(pointer.expected, pointer.expected)
        if pointer.expected not in created and target != pointer.observed:
            yield RepairStep(pointer.kind, target)
    yield from (RepairStep("delete", i) for i in sorted(frames.keys() - kept.values()))


def _changes(idx: int | None, values: Values) -> list[RepairStep]:
    slots = {name: value for name, value in values.items() if name != _HOME}
    steps = [RepairStep("clear" if v is None else "set", idx, name, v, idx is None) for name, v in slots.items()]
    return steps + [RepairStep("move", idx, None, values.get(_HOME), idx is None)] * (_HOME in values)


def _creation(values: Values) -> list[RepairStep]:
    return [RepairStep("create", None, is_new=True), *_changes(None, lacking({}, values))]


def _numbered(steps: Iterable[RepairStep], count: int) -> Repair:
    """Created frames get the positions after the `count` observed ones."""
    numbered = []
    for step in steps:
        count += step.kind == "create"
        numbered.append(evolve(step, frame=count - 1) if step.is_new else step)
    return Repair(tuple(numbered))
