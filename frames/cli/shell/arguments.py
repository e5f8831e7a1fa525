"""Reading what follows a shell command."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from attrs import evolve

from ...domain.files import parse_yaml
from ...evaluation.conversations.reading import BotTurn, UserTurn, parse_conversation
from ...model.errors import InputError, brief, suggest
from ...model.events import FrameCreated, FrameReferenced, FrameRemoved, FrameSwitched, FrameUpdated, ReferencesCleared
from ...model.store import FrameStore
from ...model.values import checked_slots

FIXES = ("create", "set", "delete", "switch", "ref")

_SAVE = re.compile(r"""(?:"(?P<double>[^"]+)"|'(?P<single>[^']+)'|(?P<bare>\S+))\s*(?P<rest>.*)""")
_TAG = re.compile(r"(?:^|\s)#(\S+)")


def first_word(text: str) -> tuple[str, str]:
    word = re.split(r"[\s{\[]", text, maxsplit=1)[0]
    return word, text[len(word) :].strip()


def mappings(text: str) -> list[dict[str, Any]]:
    """`{city: Goa}, {city: Leh}`, in YAML or JSON. One alone needs no braces."""
    bracketed = text if text.startswith("[") else f"[{text}]" if text.startswith("{") else f"[{{{text}}}]"
    try:
        found = parse_yaml(bracketed, "")
    except InputError:
        found = None
    if not text or not isinstance(found, list) or not all(isinstance(each, Mapping) for each in found):
        raise InputError(
            f"{brief(text)} is not slots with values. "
            "Write them like {city: Goa, budget: 1500}, and quote a value that holds a comma."
        )
    for name in (name for each in found for name, value in each.items() if value is None):
        if not re.search(rf"{re.escape(str(name))}['\"]?\s*:", text):  # a cut value, or a forgotten colon
            raise InputError(f"{brief(name)} has no value. Write 'slot: value', and quote a value that holds a comma.")
    return [checked_slots(each) for each in found]


def turn(text: str) -> UserTurn | BotTurn:
    """One turn, written as in a conversation file."""
    return evolve(parse_conversation({"name": "", "turns": [parse_yaml(text, "the turn")]}).turns[0], place="")


def values(text: str) -> dict[str, Any]:
    return {name: value for each in mappings(text) for name, value in each.items()}


def positions(text: str) -> list[int]:
    """`1 2` or `1, 2`; `none` is no position."""
    words = [] if text == "none" else text.replace(",", " ").split()
    if not text or not all(re.fullmatch(r"[0-9]{1,9}", word) for word in words):
        raise InputError(f"{brief(text)} is not a frame's number. Give one from the table's first column.")
    return list(dict.fromkeys(map(int, words)))


def edit(text: str) -> Callable[[FrameStore], FrameStore]:
    """What `:fix` is to do."""
    kind, rest = first_word(text)
    if kind not in FIXES:
        raise InputError(f":fix needs to know what to do. {suggest(kind, FIXES)}")

    def apply(store: FrameStore) -> FrameStore:
        if kind == "create":
            return store.apply(*map(FrameCreated, mappings(rest or "{}")))
        which, slots = first_word(rest) if kind == "set" else (rest, "")
        chosen = positions(which)
        if not all(idx < len(store) for idx in chosen) or (kind in ("set", "switch") and len(chosen) != 1):
            raise InputError(f"The last message left frames 0 to {len(store) - 1}. Give one of them.")
        if kind == "set":
            return store.apply(FrameUpdated(chosen[0], values(slots)))
        if kind == "ref":
            return store.apply(ReferencesCleared(), *map(FrameReferenced, chosen))
        if kind == "switch":
            return store.apply(FrameSwitched(chosen[0]))
        return store.apply(*map(FrameRemoved, sorted(chosen, reverse=True)))

    return apply


def destination(text: str) -> tuple[Path, str, list[str]]:
    """The file, the name and the tags in `FILE NAME #TAG...`."""
    found = _SAVE.fullmatch(text)
    name = _TAG.sub("", found["rest"]).strip() if found else ""
    if len(name) > 1 and name[0] == name[-1] and name[0] in "'\"":
        name = name[1:-1]
    if not found or not name:
        raise InputError("A test needs a file and a name, like :save tests/trips.yml back to Goa #smoke")
    path = Path(os.path.expanduser(found["double"] or found["single"] or found["bare"]))  # noqa: PTH111
    if path.suffix.lower() not in (".yml", ".yaml"):
        raise InputError(f"{path}: is not the name of a YAML file. Give the file first, ending in .yml, then the name.")
    return path, name, _TAG.findall(found["rest"])
