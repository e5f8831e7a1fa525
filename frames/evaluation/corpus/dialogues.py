"""Reading the corpus. What was said and what the annotators answered are separate types from here on.

Frames are counted from 0, as in a store; the file counts them from 1.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from attrs import frozen

from ...domain.files import read_json
from ...model.errors import InputError, brief

FILE_BYTES = 200_000_000
FOLD_OF_USER = {
    "U21E41CQP": 1, "U23KPC9QV": 1, "U21RP4FCY": 2, "U22HTHYNP": 3, "U22K1SX9N": 4, "U231PNNA3": 5,
    "U23KR88NT": 6, "U24V2QUKC": 7, "U260BGVS6": 8, "U2709166N": 9, "U2AMZ8TLK": 10,
}  # fmt: skip
_POINTERS = ("ref", "read", "write")


@frozen
class Act:
    name: str
    slots: tuple[tuple[str, Any], ...] = ()


@frozen
class Utterance:
    """All that a tracker may know of the turn that it predicts."""

    text: str
    acts: tuple[Act, ...]


@frozen
class Targets:
    """The frame of each slot of one act, and the frames of the act itself."""

    slots: tuple[int, ...]
    frames: frozenset[int]


@frozen
class Labels:
    """The annotators' answers for one turn."""

    active: int
    targets: tuple[Targets, ...]
    mentioned: tuple[int, ...]
    """The frames that the acts name, in order."""
    frames: tuple[Mapping[str, Any], ...]


@frozen
class CorpusTurn:
    by_user: bool
    said: Utterance
    labels: Labels


@frozen
class Dialogue:
    id: str
    fold: int
    turns: tuple[CorpusTurn, ...]


def read_corpus(path: Path) -> list[Dialogue]:
    if path.suffix == ".zip":
        raise InputError(f"{path}: is an archive. Unzip it, and name the frames.json inside.")
    data = read_json(path, FILE_BYTES)
    if not isinstance(data, list) or not data:
        raise InputError(f"{path}: is not the Frames corpus, which is a list of dialogues. Name its frames.json.")
    dialogues: dict[str, Dialogue] = {}
    for number, entry in enumerate(data, 1):
        dialogue = _dialogue(entry, f"{path}, dialogue {number}")
        if dialogues.setdefault(dialogue.id, dialogue) is not dialogue:
            raise InputError(f"{path}, dialogue {number}: the id {brief(dialogue.id)} is used twice. Keep one.")
    return list(dialogues.values())


def _dialogue(data: Any, place: str) -> Dialogue:
    turns: list[CorpusTurn] = []
    where = place
    try:
        if data["user_id"] not in FOLD_OF_USER:
            raise ValueError(f"the user_id {brief(data['user_id'])} belongs to none of the ten folds")
        id = str(data["id"])
        for number, turn in enumerate(data["turns"]):
            where = f"{place}, turn {number}"
            turns.append(_turn(turn, turns[-1].labels.frames if turns else ({},)))
    except (KeyError, TypeError, ValueError, AttributeError) as error:
        problem = f"the key {error} is missing" if isinstance(error, KeyError) else str(error)
        raise InputError(f"{where}: {problem}. Use the corpus's frames.json as it was published.") from None
    return Dialogue(id, FOLD_OF_USER[data["user_id"]], tuple(turns))


def _turn(data: Any, earlier: Sequence[Mapping[str, Any]]) -> CorpusTurn:
    labels, by_user = data["labels"], data["author"] == "user"
    acts = tuple(map(_act, labels["acts_without_refs" if by_user else "acts"]))
    frames: list[Mapping[str, Any]] = [_values(frame) for frame in labels["frames"]]
    # Most frames outlast a turn unchanged, and sharing them saves most of the memory.
    frames[: len(earlier)] = [old if old == new else new for old, new in zip(earlier, frames)]
    active = _position(labels["active_frame"])
    if not isinstance(data["text"], str) or active >= len(frames) or len(frames) < len(earlier):
        raise ValueError("it lacks its text, its active frame or an earlier frame")
    targets = tuple(_targets(act, active) for act in labels["acts"])
    if by_user and [len(act.slots) for act in acts] != [len(each.slots) for each in targets]:
        raise ValueError("'acts' and 'acts_without_refs' hold different slots")
    mentioned = tuple(dict.fromkeys(idx for act in labels["acts"] for idx in _named(act) if idx < len(frames)))
    return CorpusTurn(by_user, Utterance(data["text"], acts), Labels(active, targets, mentioned, tuple(frames)))


def _act(data: Any) -> Act:
    slots = [(str(arg["key"]), arg.get("val")) for arg in data["args"] if arg["key"] not in (*_POINTERS, "id")]
    return Act(str(data["name"]), tuple(slots))


def _values(frame: Any) -> dict[str, Any]:
    """A frame lists every value that a slot was given. The last one that is not negated stands."""
    pairs = ((name, each) for name, given in frame["info"].items() for each in given)
    return {name: each["val"] for name, each in pairs if not each["negated"] and each["val"] is not None}


def _position(frame_id: Any) -> int:
    if type(frame_id) is not int or frame_id < 1:
        raise ValueError(f"{brief(frame_id)} is not the number of a frame")
    return frame_id - 1


def _targets(act: Any, active: int) -> Targets:
    slots, frames, has_refs = [], set(), False
    for arg in act["args"]:
        if arg["key"] in _POINTERS:
            for pointer in arg["val"]:
                has_refs = True
                slots += [_position(pointer["frame"])] * len(pointer.get("annotations") or ())
                if not pointer.get("annotations"):
                    frames.add(_position(pointer["frame"]))
        elif arg["key"] != "id":
            slots.append(active)
    return Targets(tuple(slots), frozenset(frames if has_refs else [active]))


def _named(act: Any) -> Iterator[int]:
    """An offer names the frame that it makes. Its `ref` only says where the values came from."""
    made = [arg["val"] - 1 for arg in act["args"] if arg["key"] == "id" and type(arg["val"]) is int]
    yield from made or (_position(p["frame"]) for arg in act["args"] if arg["key"] in _POINTERS for p in arg["val"])
