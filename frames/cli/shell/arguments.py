"""Reading what follows a shell command."""

from __future__ import annotations

import os
import re
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

from attrs import evolve

from ...domain.files import parse_yaml
from ...evaluation.conversations.reading import BotTurn, UserTurn, parse_conversation
from ...model.errors import InputError, brief, suggest
from ...model.events import FrameCreated, FrameReferenced, FrameRemoved, FrameSwitched, FrameUpdated, ReferencesCleared
from ...model.store import FrameStore
from ...model.values import checked_slots

EDITS = ("set", "delete", "switch")
FIXES = ("create", *EDITS, "ref")

_SAVE = re.compile(r"""(?:"(?P<double>[^"]+)"|'(?P<single>[^']+)'|(?P<bare>\S+))\s*(?P<rest>.*)""")
_FROM = re.compile(r"from\s+(?P<start>[0-9]{1,9})\b\s*(?P<rest>.*)")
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


def bot_turn(command: str, text: str, store: FrameStore) -> BotTurn:
    paged = _FROM.fullmatch(text) if command in ("offer", "show") else None
    start, text = (int(paged["start"]), paged["rest"]) if paged else (1, text)
    match command:
        case "offer":
            return BotTurn(create=tuple(mappings(text)), start=start)
        case "show":
            return BotTurn(show=tuple(_frames(text, store)) if text[:1].isdigit() else text, start=start)
        case "add":
            into, slots = first_word(text)
            return BotTurn(create=tuple(mappings(slots or "{}")), into=into)
        case "edit":
            return BotTurn(edits=tuple(edits(text, store, kinds=EDITS)))
        case "set":
            return BotTurn(set=values(text))
    return BotTurn(clear=text) if command == "clear" else BotTurn(ask=text)


def edits(text: str, store: FrameStore, collections: Collection[str] = (), kinds: Collection[str] = FIXES) -> list[Any]:
    """The events that `:fix` or `:edit` asks for."""
    kind, rest = first_word(text)
    if kind not in kinds:
        raise InputError(f"{brief(kind)} is not an edit. {suggest(kind, kinds)}")
    word, slots = first_word(rest)
    if kind == "create":
        into = word if word and ":" not in word and slots[:1] != ":" else None
        if into and into not in collections:
            raise InputError(f"The domain has no collection {brief(into)}. {suggest(into, collections)}")
        return [FrameCreated(each, into=into) for each in mappings((slots if into else rest) or "{}")]
    chosen = _frames(word if kind == "set" else rest, store)
    if kind == "ref":
        return [ReferencesCleared(), *map(FrameReferenced, chosen)]
    if kind == "delete":
        return [FrameRemoved(idx) for idx in sorted(chosen, reverse=True)]
    if len(chosen) != 1:
        raise InputError(f"'{kind}' takes one frame's number.")
    return [FrameUpdated(chosen[0], values(slots)) if kind == "set" else FrameSwitched(chosen[0])]


def _frames(text: str, store: FrameStore) -> list[int]:
    if max(chosen := positions(text), default=0) >= len(store):
        raise InputError(f"There are only frames 0 to {len(store) - 1}. Give one of them.")
    return chosen


def destination(text: str) -> tuple[Path, str, list[str]]:
    """The file, the name and the tags in `FILE NAME #TAG...`."""
    found = _SAVE.fullmatch(text)
    name = _TAG.sub("", found["rest"]).strip() if found else ""
    if len(name) > 1 and name[0] == name[-1] and name[0] in "'\"":
        name = name[1:-1]
    if not found or not name:
        raise InputError("A test needs a file and a name, like :save tests/trips.yml back to Goa #smoke")
    return yaml_path(found["double"] or found["single"] or found["bare"]), name, _TAG.findall(found["rest"])


def yaml_path(text: str) -> Path:
    path = Path(os.path.expanduser(text))  # noqa: PTH111
    if path.suffix.lower() not in (".yml", ".yaml") or "\0" in text:
        raise InputError(f"{path}: is not the name of a YAML file. Give a file that ends in .yml, then the name.")
    return path
