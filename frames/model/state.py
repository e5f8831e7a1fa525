"""The saved form of a store: versioned JSON text. docs/architecture.md describes its keys."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from typing import Any

from . import limits
from .changes import Contents, Ids
from .errors import InputError, StateError, brief
from .frame import Frame, Origin
from .last_change import decode_change
from .message import Entity, Message, Turn
from .question import DialogueState, Pending, Question
from .settings import Slot, SlotTable

VERSION = 1

Parts = tuple[Contents, SlotTable, DialogueState]

_POSITIONS = ("refs", "listed", "focus")
_dumps = json.JSONEncoder(separators=(",", ":"), check_circular=False, ensure_ascii=False).encode
_SURROGATE = re.compile("[\ud800-\udfff]")


def dumps(data: Mapping[str, Any]) -> str:
    text = _dumps(data)
    if not text.isascii():  # half of a surrogate pair cannot be written as UTF-8
        text = _SURROGATE.sub(lambda half: f"\\u{ord(half[0]):04x}", text)
    if len(text) > limits.STATE_CHARACTERS:
        raise InputError(
            f"The frames take {len(text):,} characters, past the limit of {limits.STATE_CHARACTERS:,}. "
            "Lower max_frames, or store ids in place of large values."
        )
    return text


def loads(text: object, what: str = "frame state", version: int = VERSION) -> dict[str, Any]:
    """The object in a piece of versioned JSON text, if this release can read it."""
    if not isinstance(text, str):
        raise StateError(f"The {what} is damaged: it should be JSON text, but is {brief(text)}.")
    if len(text) > limits.STATE_CHARACTERS:
        raise StateError(f"The {what} is past the limit of {limits.STATE_CHARACTERS:,} characters.")
    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise StateError(f"The {what} is damaged: it is not JSON ({error}).") from None
    found = data.get("version") if isinstance(data, dict) else None
    if type(found) is not int or found < 1:
        raise StateError(f"The {what} is damaged: it has no version.")
    if found > version:
        raise StateError(
            f"The {what} has version {found}, and this release reads up to {version}. "
            "It comes from a newer frames-for-rasa: upgrade."
        )
    return dict(data)


def encode(contents: Contents, slots: Mapping[str, Slot], dialogue: DialogueState) -> dict[str, Any]:
    """Rasa keeps every state ever written, so frames are rows under one header, and defaults are left out."""
    frames = contents.frames
    values = [frame._given for frame in frames]
    position = {frame._id: frame._idx for frame in frames}
    in_use: set[str] = set().union(*values)
    retired = sorted(in_use - slots.keys())
    filled = [name for name in slots if name in in_use] + retired
    rows = [list(map(given.get, filled)) for given in values]
    for row in rows:
        while row and row[-1] is None:
            row.pop()
    optional = {
        **{name: [position[id] for id in getattr(contents, name) if id in position] for name in _POSITIONS},
        "initial": {name: slot.initial_value for name, slot in slots.items() if slot.initial_value is not None},
        "retired": retired,
        "cleared": [[idx, n] for idx, given in enumerate(values) if None in given.values() for n in _cleared(given)],
        "offers": [[frame.idx, frame.offered_in] for frame in frames if frame.offered_in is not None],
        "members": [[frame.idx, *frame.origin[1:]] for frame in frames if frame.collection],
        "defaults": [[frame.idx, frame._defaults] for frame in frames if frame._defaults],
        "own_slots": {name: list(slot.collections) for name, slot in slots.items() if slot.collections},
        "numbered": not all(map(position.__contains__, contents.listed)) and _runs(contents.listed),
        "own_lists": _own(contents.own_lists, contents.listed),
        "own_focus": _own(contents.own_focus, contents.focus),
        "lists": [_runs(ids) for ids in contents.lists],
        "page": contents.page,
        "requested_slot": dialogue.requested_slot,
        "active_form": dialogue.active_form,
        "shared": dict(dialogue.shared),
        "history": [[*turn[:3], [Entity(*e).as_dict() for e in turn.entities]] for turn in dialogue.history],
        "pending": dialogue.pending and _encode_pending(dialogue.pending),
        "last_change": dialogue.last_change,
        "failed": dialogue.failed,
        "supplied": dialogue.supplied,
        "declined": dialogue.declined,
    }
    return {
        "version": VERSION,
        "slots": filled + [name for name in slots if name not in in_use],
        "frames": rows,
        "ids": _runs(position),
        "next_id": contents.next_id,
        "visited": _runs(map(position.__getitem__, contents.visited)),
        "used": _runs(map(position.__getitem__, contents.used)),
        **{name: part for name, part in optional.items() if part},
    }


def _own(marks: Mapping[str, Ids], usual: Ids) -> dict[str, Any]:
    """Without collections there is only the usual list or focus, which need not be saved twice."""
    saved = {name: _runs(ids) for name, ids in sorted(marks.items()) if name}
    return {"": _runs(marks.get("", ())), **saved} if saved or marks.get("", ()) != usual else {}


def _cleared(given: Mapping[str, Any]) -> list[str]:
    return sorted(name for name, value in given.items() if value is None)


def _runs(numbers: Any) -> list[list[int]]:
    """[0, 1, 2, 7] as [[0, 3], [7, 1]]: each run's start and length."""
    runs: list[list[int]] = []
    expected = None
    for number in numbers:
        if number == expected:
            runs[-1][1] += 1
        else:
            runs.append([number, 1])
        expected = number + 1
    return runs


def _numbers(runs: Any, most: int) -> tuple[int, ...]:
    if sum(abs(length) for _, length in runs) > most:
        raise ValueError("it lists more frames than it holds")
    return tuple([number for start, length in runs for number in range(start, start + length)])


def _encode_pending(pending: Pending) -> dict[str, Any]:
    question, message = pending.question, pending.message
    return {
        "slot": question.slot,
        "options": question.options,
        "frame_ids": [list(ids) for ids in question.frame_ids],
        "message": [message.intent, [entity.as_dict() for entity in message.entities], message.text],
        "requested_slot": pending.requested_slot,
        "active_form": pending.active_form,
        "item": pending.item,
        "belief": [list(pair) for pair in pending.belief.items()],
        "settled": [[item, list(ids)] for item, ids in pending.settled.items()],
        "asked": pending.asked,
    }


def decode(data: Mapping[str, Any], slots: SlotTable | None) -> Parts:
    """The frames come under `slots` if those are the ones that they were saved with."""
    try:
        return _decode(data, slots)
    except (TypeError, ValueError, LookupError, AttributeError, OverflowError) as error:
        reason = f"it has no {error}" if isinstance(error, KeyError) else str(error)
        raise StateError(f"The frame state is damaged: {reason}.") from None


def _decode(data: Mapping[str, Any], slots: SlotTable | None) -> Parts:
    columns, rows = data["slots"], data["frames"]
    count = len(rows)
    ids, visited, used = (_numbers(data[name], count) for name in ("ids", "visited", "used"))
    positions = {name: tuple(data.get(name, ())) for name in _POSITIONS}
    if type(columns) is not list or not all(type(name) is str for name in columns):
        raise ValueError("its slot names are not text")
    if not all(type(row) is list and len(row) <= len(columns) for row in rows):
        raise ValueError("a frame does not fit its slots")
    if (
        sorted(set(ids)) != list(ids)
        or min(ids) < 0
        or len(ids) != count
        or type(data["next_id"]) is not int
        or data["next_id"] <= max(ids)
    ):
        raise ValueError("its frame ids clash")
    pointers = [*visited, *(idx for part in positions.values() for idx in part)]
    if (
        not visited
        or sorted(used) != list(range(count))
        or not all(type(i) is int and 0 <= i < count for i in pointers)
    ):
        raise ValueError("it points at a frame that it does not hold")
    values = [{name: value for name, value in zip(columns, row) if value is not None} for row in rows]
    for idx, name in data.get("cleared", ()):
        values[idx][name] = None
    origins = {int(idx): Origin(int(parent)) for idx, parent in data.get("offers", ())}
    for idx, name, source in data.get("members", ()):
        origins[int(idx)] = Origin(None, str(name), None if source is None else int(source))
    if all(idx in origins and origins[idx].collection for idx in range(count)):
        raise ValueError("it has no frame outside the collections")
    defaults = {int(idx): dict(values) for idx, values in data.get("defaults", ())}
    saved = [name for name in columns if name not in data.get("retired", ())]
    if slots is not None and slots.keys() == set(saved):
        schema = slots
    else:
        initial, own = data.get("initial", {}), data.get("own_slots", {})
        schema = SlotTable({n: Slot(n, initial_value=initial.get(n), collections=tuple(own.get(n, ()))) for n in saved})
    table, plain = schema if saved or schema is slots else None, Origin()
    refs, listed, focus = (tuple([ids[idx] for idx in part]) for part in positions.values())
    listed = _ids(data["numbered"]) if "numbered" in data else listed
    contents = Contents(
        tuple([Frame(values[i], table, i, ids[i], *origins.get(i, plain), defaults.get(i)) for i in range(count)]),
        data["next_id"],
        dict.fromkeys([ids[idx] for idx in visited]),
        dict.fromkeys([ids[idx] for idx in used]),
        refs,
        listed,
        focus,
        {name: _ids(runs) for name, runs in data.get("own_lists", {}).items()} or {"": listed},
        {name: _ids(runs) for name, runs in data.get("own_focus", {}).items()} or {"": focus},
        tuple(map(_ids, data.get("lists", ()))),
        int(data.get("page", 0)),
    )
    return contents, schema, _decode_dialogue(data)


def _decode_dialogue(data: Mapping[str, Any]) -> DialogueState:
    return DialogueState(
        requested_slot=_text(data.get("requested_slot")),
        active_form=_text(data.get("active_form")),
        history=tuple(
            Turn(speaker, text, intent, tuple(Entity(**entity) for entity in entities))
            for speaker, text, intent, entities in data.get("history", ())
        ),
        shared=dict(data.get("shared", {})),
        pending=_decode_pending(data["pending"]) if "pending" in data else None,
        last_change=decode_change(data["last_change"]) if "last_change" in data else None,
        failed=tuple(map(str, data.get("failed", ()))),
        supplied=tuple(map(str, data.get("supplied", ()))),
        declined=bool(data.get("declined")),
    )


def _ids(runs: Any) -> Ids:
    return _numbers(runs, limits.LIST_NUMBERS)


def _text(value: object) -> str | None:
    return None if value is None else str(value)


def _decode_pending(data: Mapping[str, Any]) -> Pending:
    pending = Pending(
        Question(str(data["slot"]), list(data["options"]), tuple(tuple(map(int, ids)) for ids in data["frame_ids"])),
        Message(*data["message"]),
        _text(data["requested_slot"]),
        _text(data["active_form"]),
        int(data["item"]),
        {int(id): float(p) for id, p in data["belief"]},
        {int(item): tuple(map(int, ids)) for item, ids in data["settled"]},
        int(data["asked"]),
    )
    if not all(pending.belief.get(id, 0) > 0 for ids in pending.question.frame_ids for id in ids):
        raise ValueError("its question does not fit its candidates")
    return pending
